package cli

import (
	"fmt"
	"os"
	"strings"
	"sync"
	"time"
)

// progress keeps one line of a terminal up to date during long work. Anywhere else it prints nothing.
type progress struct {
	terminal *os.File

	lock  sync.Mutex
	next  time.Time // when the line may change again
	width int
}

func newProgress(file *os.File) *progress {
	if info, err := file.Stat(); err != nil || info.Mode()&os.ModeCharDevice == 0 {
		return &progress{}
	}
	return &progress{terminal: file}
}

func (p *progress) show(task string, done, total int) {
	const delay, interval = 300 * time.Millisecond, 100 * time.Millisecond
	if p.terminal == nil {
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
	p.next = (time.Time{})
	if p.width > 0 {
		p.print("")
	}
}

func (p *progress) print(line string) {
	fmt.Fprint(p.terminal, "\r", strings.Repeat(" ", p.width), "\r", line)
	p.width = len(line)
}
