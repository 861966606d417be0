package main

import (
	"fmt"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

const (
	floodPosters  = 32
	floodMessages = 400_000
	floodVisitors = 100_000
	// With the tables' own, these are more streams than the relay takes.
	floodReaders = 2500
	floodTopics  = 50 // that the readers are on
)

// flood posts the longest messages from many visitors, mostly to new topics, while other readers never read.
func (s *server) flood(length time.Duration) {
	for reader := range floodReaders {
		if conn, err := s.subscribe(reader, "flood-"+strconv.Itoa(reader%floodTopics)); err == nil {
			defer conn.Close()
		}
	}
	text, begun := strings.Repeat("x", 4095), time.Now()
	var (
		posters  sync.WaitGroup
		count    atomic.Int64
		lock     sync.Mutex
		statuses = map[int]int{}
	)
	for range floodPosters {
		posters.Go(func() {
			for time.Since(begun) < length && count.Load() < floodMessages {
				number := int(count.Add(1))
				topic := number
				if number%49 == 0 {
					topic %= floodTopics
				}
				status := s.post(number%floodVisitors, "flood-"+strconv.Itoa(topic), text)
				lock.Lock()
				statuses[status]++
				lock.Unlock()
			}
		})
	}
	var samples []string
	for range 5 {
		time.Sleep(length / 5)
		samples = append(samples, s.memory("VmRSS"))
	}
	posters.Wait()
	fmt.Printf("flood, with the tables still seated: %d messages, %d MB; by status %v\n", count.Load(), count.Load()*int64(len(text))/1e6, statuses)
	fmt.Printf("  memory after each fifth: %s\n", strings.Join(samples, ", "))
}
