package relay

import "time"

// Quota bounds what is held at one time.
type Quota struct {
	Topics  int
	Bytes   int // of stored messages
	Streams int
}

// Limits bound everything that a relay holds or does.
type Limits struct {
	Total   Quota
	Visitor Quota // for one address; a topic counts against the address that made it
	// Visitors is how many addresses are remembered.
	Visitors int
	// TopicBytes is how much a topic keeps. Its oldest messages go first.
	TopicBytes int
	// A visitor may make Burst requests at once, and then Rate a second.
	Burst int
	Rate  float64
	// Expiry is how long a topic is kept after its last message or reader.
	Expiry time.Duration
	// MessageTimeout is how long one message may take to arrive or to be read.
	MessageTimeout time.Duration
	Keepalive      time.Duration
}

// DefaultLimits suit a small server. One visitor may be a whole classroom behind one address.
func DefaultLimits() Limits {
	return Limits{
		Total:          Quota{Topics: 20_000, Bytes: 32 << 20, Streams: 6000},
		Visitor:        Quota{Topics: 200, Bytes: 4 << 20, Streams: 100},
		Visitors:       50_000,
		TopicBytes:     512 << 10,
		Burst:          300,
		Rate:           20,
		Expiry:         12 * time.Hour,
		MessageTimeout: 10 * time.Second,
		Keepalive:      25 * time.Second,
	}
}

// Usage is what a relay holds.
type Usage struct {
	Topics  int `json:"topics"`
	Bytes   int `json:"bytes"`
	Streams int `json:"streams"`
}
