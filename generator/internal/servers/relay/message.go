package relay

import (
	"crypto/rand"
	"encoding/json"
	"time"
)

const (
	idLength = 12 // as ntfy's
	// messageOverhead is about what a stored message costs beside its JSON.
	messageOverhead = 96
)

// message is encoded once, however many read it.
type message struct {
	id   string
	json string // one line, with its end
}

func newMessage(event, topic, text string) *message {
	id := rand.Text()[:idLength]
	encoded, _ := json.Marshal(struct { // strings and numbers always encode
		ID      string `json:"id"`
		Time    int64  `json:"time"`
		Event   string `json:"event"`
		Topic   string `json:"topic"`
		Message string `json:"message,omitempty"`
	}{id, time.Now().Unix(), event, topic, text})
	return &message{id: id, json: string(encoded) + "\n"}
}

func (m *message) cost() int { return len(m.json) + messageOverhead }
