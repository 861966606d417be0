// Package peer talks GTP to another Go program, for tests and tools.
package peer

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/internal/testenv"
)

// ErrRefused is wrapped by the error for a command that the program answers with "?".
var ErrRefused = errors.New("refused")

// Engine is a running program.
type Engine struct {
	process *exec.Cmd
	in      io.WriteCloser
	out     *bufio.Reader
}

// Start runs a program that speaks GTP on its standard input and output. Close it after use.
func Start(path string, args ...string) (*Engine, error) {
	process := exec.Command(path, args...)
	in, err := process.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := process.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := process.Start(); err != nil {
		return nil, err
	}
	return &Engine{process, in, bufio.NewReader(out)}, nil
}

// Ask sends a command and returns the answer without its "=".
func (e *Engine) Ask(format string, args ...any) (string, error) {
	command := fmt.Sprintf(format, args...)
	if _, err := io.WriteString(e.in, command+"\n"); err != nil {
		return "", fmt.Errorf("%s: %w", command, err)
	}
	var reply strings.Builder
	for {
		line, err := e.out.ReadString('\n')
		if err != nil {
			return "", fmt.Errorf("%s: %w", command, err)
		}
		if strings.TrimSpace(line) != "" {
			reply.WriteString(line)
		} else if reply.Len() > 0 {
			break
		}
	}
	answer, ok := strings.CutPrefix(reply.String(), "=")
	if !ok {
		return "", fmt.Errorf("%s: %w: %s", command, ErrRefused, strings.Trim(answer, "? \r\n"))
	}
	return strings.TrimSpace(answer), nil
}

// Must is Ask for tests: it fails the test on an error.
func (e *Engine) Must(tb testing.TB, format string, args ...any) string {
	tb.Helper()
	answer, err := e.Ask(format, args...)
	if err != nil {
		tb.Fatal(err)
	}
	return answer
}

// Close stops the program, even in the middle of a search.
func (e *Engine) Close() {
	_ = e.process.Process.Kill() // it may have ended already
	_ = e.process.Wait()
}

// GNUGo starts GNU Go for the length of a test.
func GNUGo(tb testing.TB, args ...string) *Engine {
	tb.Helper()
	path := testenv.Program(tb, "install it with `apt install gnugo`", "gnugo")
	engine, err := Start(path, append([]string{"--mode", "gtp"}, args...)...)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(engine.Close)
	return engine
}
