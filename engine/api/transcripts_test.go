package api_test

import (
	"flag"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/api"
	"github.com/hoshi-go/hoshi/internal/transcript"
)

var update = flag.Bool("update", false, "store the engine's present replies as the expected ones")

// skeleton matches a board's SVG, which is long and belongs to the tests of package view.
var skeleton = regexp.MustCompile(`"skeleton":"<svg(\\.|[^"])*"`)

func TestTranscriptsGetTheirStoredReplies(t *testing.T) {
	for path, requests := range transcript.Requests(t) {
		engine, stored := new(api.Engine), strings.TrimSuffix(path, ".jsonl")+".replies"
		var replies []string
		for _, request := range requests {
			reply := transcript.Finish(engine.Call, request)
			replies = append(replies, skeleton.ReplaceAllString(reply, `"skeleton":"…"`))
		}
		if *update {
			if err := os.WriteFile(stored, []byte(strings.Join(replies, "\n")+"\n"), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		want := transcript.Lines(t, stored)
		for i, reply := range replies {
			if i >= len(want) || reply != want[i] {
				t.Errorf("%s:%d: %.300s\nnow gets %.1000s", stored, i+1, requests[i], reply)
			}
		}
		if !slices.Equal(replies, want) {
			t.Error("if the change is meant, run `go test ./engine/api -update` and read the difference")
		}
	}
}
