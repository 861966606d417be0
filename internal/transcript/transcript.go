// Package transcript reads the sample requests in engine/api/testdata, for the tests of the engine and of its module.
package transcript

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/internal/testenv"
)

// Requests returns the requests of each transcript, by its path.
func Requests(tb testing.TB) map[string][]string {
	tb.Helper()
	paths, _ := filepath.Glob(filepath.Join(testenv.Root(tb), "engine", "api", "testdata", "*.jsonl"))
	if len(paths) == 0 {
		tb.Fatal("there are no transcripts")
	}
	requests := map[string][]string{}
	for _, path := range paths {
		requests[path] = Lines(tb, path)
	}
	return requests
}

// Lines returns the lines of a file.
func Lines(tb testing.TB, path string) []string {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return strings.Split(strings.TrimSpace(strings.ReplaceAll(string(data), "\r\n", "\n")), "\n")
}

// Finish makes a request and steps its job, if it has one, to the end.
func Finish(call func(string) []byte, request string) string {
	for {
		reply := call(request)
		var running struct{ Job int }
		if err := json.Unmarshal(reply, &running); err != nil || running.Job == 0 {
			return string(reply)
		}
		request = fmt.Sprintf(`{"op":"step","job":%d}`, running.Job)
	}
}
