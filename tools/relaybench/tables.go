package main

import (
	"bufio"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// The usual sizes of the table's messages, in bytes.
const (
	moveSize    = 1100
	receiptSize = 400
)

var stamp = regexp.MustCompile(`"message":"(\d+) (\d+) `)

// hall is tables of two players, each of whom reads the table's topic.
type hall struct {
	server *server
	tables int
	start  time.Time

	lock sync.Mutex
	// delays is from just before each POST until a reader has the message. Only messages in their order count.
	delays []time.Duration
}

func topicOf(table int) string { return "table-" + strconv.Itoa(table) }

func seat(s *server, tables int) (*hall, error) {
	h := &hall{server: s, tables: tables, start: time.Now()}
	for player := range 2 * tables {
		conn, err := s.subscribe(player, topicOf(player/2))
		if err != nil {
			return nil, err
		}
		stream := bufio.NewReader(conn)
		if status, _ := stream.ReadString('\n'); !strings.Contains(status, " 200 ") {
			return nil, fmt.Errorf("player %d was refused: %q", player, status)
		}
		go h.listen(stream)
	}
	return h, nil
}

func (h *hall) listen(stream *bufio.Reader) {
	for expected := 0; ; {
		line, err := stream.ReadSlice('\n')
		if err != nil {
			return
		}
		if match := stamp.FindSubmatch(line); match != nil && string(match[1]) == strconv.Itoa(expected) {
			sent, _ := strconv.ParseInt(string(match[2]), 10, 64)
			delay := time.Since(h.start) - time.Duration(sent)
			h.lock.Lock()
			h.delays = append(h.delays, delay)
			h.lock.Unlock()
			expected++
		}
	}
}

func (h *hall) delivered() []time.Duration {
	h.lock.Lock()
	defer h.lock.Unlock()
	return slices.Sorted(slices.Values(h.delays))
}

// play reports on a spell of play, and returns how many deliveries were missed.
func (h *hall) play(length, pace time.Duration) (lost int) {
	var players sync.WaitGroup
	var refused atomic.Int64
	messages, begun := 2*int(length/pace), time.Now()
	for table := range h.tables {
		players.Go(func() {
			offset := pace * time.Duration(table) / time.Duration(2*h.tables)
			for number := range messages {
				time.Sleep(time.Until(begun.Add(offset + pace*time.Duration(number)/2)))
				text := fmt.Sprintf("%d %d ", number, time.Since(h.start))
				text += strings.Repeat("x", []int{moveSize, receiptSize}[number%2]-len(text))
				if h.server.post(2*table+(number+1)/2%2, topicOf(table), text) != http.StatusOK {
					refused.Add(1)
				}
			}
		})
	}
	players.Wait()
	due := 2 * messages * h.tables
	for deadline := time.Now().Add(5 * time.Second); len(h.delivered()) < due && time.Now().Before(deadline); {
		time.Sleep(100 * time.Millisecond)
	}
	delays := h.delivered()
	fmt.Printf("%d tables: %d messages in %v, %d refused; %d of %d deliveries\n",
		h.tables, messages*h.tables, time.Since(begun).Round(time.Second), refused.Load(), len(delays), due)
	if len(delays) > 0 {
		at := func(share float64) time.Duration {
			return delays[int(share*float64(len(delays)-1))].Round(100 * time.Microsecond)
		}
		fmt.Printf("  delivery: median %v, p99 %v, slowest %v\n", at(0.5), at(0.99), at(1))
	}
	return due - len(delays)
}
