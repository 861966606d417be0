// Relaybench starts `hoshi host` on loopback with its default limits, seats tables at it, and then floods it.
//
//	go run ./tools/relaybench [-tables 2000] [-play 30s] [-pace 5s] [-flood 20s]
package main

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"time"
)

func main() {
	tables := flag.Int("tables", 2000, "tables, each with two players")
	play := flag.Duration("play", 30*time.Second, "how long they play")
	pace := flag.Duration("pace", 5*time.Second, "the time between moves at a table; each move has a receipt")
	flood := flag.Duration("flood", 20*time.Second, "how long the flood lasts at most")
	flag.Parse()
	if err := run(*tables, *play, *pace, *flood); err != nil {
		log.Fatal(err)
	}
}

func run(tables int, play, pace, flood time.Duration) error {
	dir, err := os.MkdirTemp("", "relaybench-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	s, err := start(dir)
	if err != nil {
		return err
	}
	defer s.stop()
	hall, err := seat(s, tables)
	if err != nil {
		return err
	}
	lost := hall.play(play, pace)
	fmt.Printf("  peak memory %s\n", s.memory("VmHWM"))
	s.flood(flood)
	fmt.Printf("  peak memory %s\n", s.memory("VmHWM"))
	if lost > 0 {
		return errors.New("messages were lost")
	}
	return nil
}

// server is the process under test.
type server struct {
	command *exec.Cmd
	address string
	client  *http.Client
}

func start(dir string) (*server, error) {
	binary, public := filepath.Join(dir, "hoshi.exe"), filepath.Join(dir, "public")
	if output, err := exec.Command("go", "build", "-o", binary, "github.com/hoshi-go/hoshi").CombinedOutput(); err != nil {
		return nil, fmt.Errorf("%w\n%s", err, output)
	}
	if err := errors.Join(os.Mkdir(public, 0o777), os.WriteFile(filepath.Join(public, "index.html"), nil, 0o666)); err != nil {
		return nil, err
	}
	// The benchmark is the proxy, so that each visitor can have an address of its own.
	command := exec.Command(binary, "host", dir, "--addr", "127.0.0.1:0", "--trusted-proxy", "127.0.0.1")
	command.Stderr = os.Stderr
	output, err := command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := command.Start(); err != nil {
		return nil, err
	}
	s := &server{command: command, client: &http.Client{
		Timeout: 30 * time.Second, Transport: &http.Transport{MaxIdleConnsPerHost: 200, MaxConnsPerHost: 200},
	}}
	line, _ := bufio.NewReader(output).ReadString('\n')
	s.address = regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(line)
	if s.address == "" {
		s.stop()
		return nil, errors.New("hoshi host did not start")
	}
	return s, nil
}

func (s *server) stop() {
	_ = s.command.Process.Kill() // it may have ended already
	_ = s.command.Wait()
}

// memory reads a figure of the process's resident memory, where Linux gives one.
func (s *server) memory(field string) string {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.command.Process.Pid))
	match := regexp.MustCompile(field + `:\s*(\d+) kB`).FindSubmatch(status)
	if match == nil {
		return "unknown"
	}
	kibibytes, _ := strconv.Atoi(string(match[1]))
	return fmt.Sprintf("%d MB", kibibytes*1024/1e6)
}

// visitorName is only ever written in a header. It is in the range that is reserved for benchmarks.
func visitorName(number int) string {
	return fmt.Sprintf("198.%d.%d.%d", 18+number>>16&1, number>>8&255, number&255)
}

// post returns the status, or 0 if there was no answer.
func (s *server) post(visitor int, topic, text string) int {
	request, _ := http.NewRequest(http.MethodPost, "http://"+s.address+"/relay/"+topic, strings.NewReader(text))
	request.Header.Set("X-Forwarded-For", visitorName(visitor))
	response, err := s.client.Do(request)
	if err != nil {
		return 0
	}
	defer response.Body.Close()
	_, _ = io.Copy(io.Discard, response.Body) // so that the connection is used again
	return response.StatusCode
}

// subscribe asks for a stream. With HTTP/1.0, its lines come without chunks around them.
func (s *server) subscribe(visitor int, topic string) (net.Conn, error) {
	conn, err := net.Dial("tcp", s.address)
	if err == nil {
		_, err = fmt.Fprintf(conn, "GET /relay/%s/sse?since=all HTTP/1.0\r\nX-Forwarded-For: %s\r\n\r\n", topic, visitorName(visitor))
	}
	return conn, err
}
