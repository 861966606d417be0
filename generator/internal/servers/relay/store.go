package relay

import (
	"container/list"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// grace is how long a visitor's topic is safe from making way for that visitor's next one.
const grace = 10 * time.Minute

// account adds up what the relay, or one visitor, holds.
type account struct {
	quota    *Quota
	bytes    int
	streams  int
	topics   list.List // of *topic, the least recently used first
	nonEmpty list.List // those of them that hold messages, the least recently written first
}

type visitor struct {
	account
	requests *rate.Limiter
}

// entry is a topic's place in an account.
type entry struct {
	*account
	listed, inNonEmpty *list.Element
}

type topic struct {
	name    string
	entries [2]entry // its maker's, then the relay's
	log     []*message
	dropped int // how many messages came before log[0]
	bytes   int
	readers []*reader
	used    time.Time
}

// reader is a place in a topic. It has no queue of its own, so a slow one costs no memory.
type reader struct {
	topic   *topic
	visitor *visitor
	place   int // counted from the topic's first message ever
	wake    chan struct{}
}

// store holds all of a relay's state. Whatever it forgets, the players still have.
type store struct {
	limits Limits

	lock     sync.Mutex
	total    account
	topics   map[string]*topic
	visitors map[netip.Addr]*visitor
}

func newStore(limits Limits) *store {
	s := &store{limits: limits, topics: map[string]*topic{}, visitors: map[netip.Addr]*visitor{}}
	s.total.quota = &s.limits.Total
	return s
}

func (s *store) usage() Usage {
	s.lock.Lock()
	defer s.lock.Unlock()
	return Usage{Topics: len(s.topics), Bytes: s.total.bytes, Streams: s.total.streams}
}

// admit counts a request against its visitor's rate.
func (s *store) admit(from netip.Addr) *refusal {
	s.lock.Lock()
	defer s.lock.Unlock()
	v, refused := s.visitor(from)
	if refused == nil && !v.requests.Allow() {
		return tooFast
	}
	return refused
}

func (s *store) visitor(address netip.Addr) (*visitor, *refusal) {
	v := s.visitors[address]
	if v == nil {
		if len(s.visitors) >= s.limits.Visitors {
			return nil, full
		}
		v = &visitor{requests: rate.NewLimiter(rate.Limit(s.limits.Rate), s.limits.Burst)}
		v.quota = &s.limits.Visitor
		s.visitors[address] = v
	}
	return v, nil
}

// open returns a topic, which it makes if need be.
func (s *store) open(v *visitor, name string) (*topic, *refusal) {
	t := s.topics[name]
	if t == nil {
		if !s.freeTopicSlot(&v.account, grace) {
			return nil, tooManyNames
		}
		if !s.freeTopicSlot(&s.total, 0) {
			return nil, full
		}
		// The name is part of a request line, which it must not keep alive.
		t = &topic{name: strings.Clone(name)}
		for i, a := range []*account{&v.account, &s.total} {
			t.entries[i] = entry{account: a, listed: a.topics.PushBack(t)}
		}
		s.topics[t.name] = t
	}
	t.touch()
	return t, nil
}

// freeTopicSlot reports whether an account can take one more topic, perhaps in place of one that has been idle for a time.
func (s *store) freeTopicSlot(a *account, idle time.Duration) bool {
	if a.topics.Len() < a.quota.Topics {
		return true
	}
	for range a.topics.Len() {
		t := a.topics.Front().Value.(*topic)
		if len(t.readers) > 0 {
			t.touch()
			continue
		}
		if time.Since(t.used) < idle {
			break
		}
		s.remove(t)
		return true
	}
	return false
}

func (s *store) remove(t *topic) {
	for len(t.log) > 0 {
		t.dropOldest()
	}
	for _, e := range t.entries {
		e.topics.Remove(e.listed)
	}
	delete(s.topics, t.name)
}

func (t *topic) touch() {
	t.used = time.Now()
	for _, e := range t.entries {
		e.topics.MoveToBack(e.listed)
	}
}

func (t *topic) append(m *message) {
	t.log = append(t.log, m)
	t.bytes += m.cost()
	for i := range t.entries {
		e := &t.entries[i]
		e.bytes += m.cost()
		if e.inNonEmpty == nil {
			e.inNonEmpty = e.nonEmpty.PushBack(t)
		}
		e.nonEmpty.MoveToBack(e.inNonEmpty)
	}
}

func (t *topic) dropOldest() {
	cost := t.log[0].cost()
	t.log[0] = nil
	t.log, t.dropped, t.bytes = t.log[1:], t.dropped+1, t.bytes-cost
	for i := range t.entries {
		e := &t.entries[i]
		e.bytes -= cost
		if len(t.log) == 0 {
			e.nonEmpty.Remove(e.inNonEmpty)
			e.inNonEmpty, t.log = nil, nil
		}
	}
}

// add stores a message and wakes the topic's readers. A visitor who is over quota loses its own old messages first.
func (s *store) add(from netip.Addr, name string, m *message) *refusal {
	s.lock.Lock()
	defer s.lock.Unlock()
	v, refused := s.visitor(from)
	if refused != nil {
		return refused
	}
	t, refused := s.open(v, name)
	if refused != nil {
		return refused
	}
	t.append(m)
	for t.bytes > s.limits.TopicBytes {
		t.dropOldest()
	}
	for _, e := range t.entries {
		for e.bytes > e.quota.Bytes {
			e.nonEmpty.Front().Value.(*topic).dropOldest()
		}
	}
	for _, r := range t.readers {
		select {
		case r.wake <- struct{}{}:
		default:
		}
	}
	return nil
}

// subscribe starts a reader: at the end if since is "", after the message with that id, or else at the start.
func (s *store) subscribe(from netip.Addr, name, since string) (*reader, *refusal) {
	s.lock.Lock()
	defer s.lock.Unlock()
	v, refused := s.visitor(from)
	switch {
	case refused != nil:
		return nil, refused
	case v.streams >= v.quota.Streams:
		return nil, tooManyOpen
	case s.total.streams >= s.total.quota.Streams:
		return nil, full
	}
	t, refused := s.open(v, name)
	if refused != nil {
		return nil, refused
	}
	skipped := len(t.log)
	if since != "" {
		skipped = slices.IndexFunc(t.log, func(m *message) bool { return m.id == since }) + 1
	}
	r := &reader{topic: t, visitor: v, place: t.dropped + skipped, wake: make(chan struct{}, 1)}
	t.readers = append(t.readers, r)
	v.streams++
	s.total.streams++
	return r, nil
}

func (s *store) unsubscribe(r *reader) {
	s.lock.Lock()
	defer s.lock.Unlock()
	r.visitor.streams--
	s.total.streams--
	t := r.topic
	t.readers = slices.DeleteFunc(t.readers, func(other *reader) bool { return other == r })
	t.touch()
	if len(t.readers) == 0 && len(t.log) == 0 {
		s.remove(t)
	}
}

// next returns a reader's next message, if there is one. overrun means that it was dropped before it was read.
func (s *store) next(r *reader) (m *message, overrun bool) {
	s.lock.Lock()
	defer s.lock.Unlock()
	index := r.place - r.topic.dropped
	if index < 0 || index == len(r.topic.log) {
		return nil, index < 0
	}
	r.place++
	return r.topic.log[index], false
}

// sweep forgets idle topics, and visitors of whom there is nothing to remember.
func (s *store) sweep() {
	s.lock.Lock()
	defer s.lock.Unlock()
	for _, t := range s.topics {
		if len(t.readers) == 0 && time.Since(t.used) >= s.limits.Expiry {
			s.remove(t)
		}
	}
	for address, v := range s.visitors {
		if v.streams == 0 && v.topics.Len() == 0 && v.requests.Tokens() >= float64(s.limits.Burst) {
			delete(s.visitors, address)
		}
	}
}
