package cli

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"time"
)

// progress keeps one line of a terminal up to date during long work. Anywhere else it prints only notes, and seldom.
type progress struct {
	file       *os.File
	isTerminal bool

	lock  sync.Mutex
	next  time.Time // when the line may change again
	width int
	// nextNote is when a note may be shown.
	nextNote time.Time
}

func newProgress(file *os.File) *progress {
	info, err := file.Stat()
	return &progress{file: file, isTerminal: err == nil && info.Mode()&os.ModeCharDevice != 0}
}

// note shows how a long piece of work, such as a proof, is getting on.
func (p *progress) note(line string) {
	const onTerminal, inLog = 100 * time.Millisecond, 5 * time.Second
	p.lock.Lock()
	defer p.lock.Unlock()
	now := time.Now()
	switch {
	case now.Before(p.nextNote):
	case p.isTerminal:
		p.nextNote = now.Add(onTerminal)
		p.print(line)
	default:
		p.nextNote = now.Add(inLog)
		fmt.Fprintln(p.file, line)
	}
}

func (p *progress) show(task string, done, total int) {
	const delay, interval = 300 * time.Millisecond, 100 * time.Millisecond
	if !p.isTerminal {
		return
	}
	p.lock.Lock()
	defer p.lock.Unlock()
	now := time.Now()
	if p.next.IsZero() {
		p.next = now.Add(delay) // quick work needs no line
	}
	if total == 0 {
		p.print(task + "…")
	} else if now.After(p.next) {
		p.next = now.Add(interval)
		p.print(fmt.Sprintf("%s: %d of %d", task, done, total))
	}
}

func (p *progress) clear() {
	p.lock.Lock()
	defer p.lock.Unlock()
	p.next = time.Time{}
	if p.width > 0 {
		p.print("")
	}
}

func (p *progress) print(line string) {
	fmt.Fprint(p.file, "\r", strings.Repeat(" ", p.width), "\r", line)
	p.width = len(line)
}
