package build

import (
	"context"
	"errors"
	"os"
	"testing"
	"testing/fstest"

	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/build/output"
	"github.com/hoshi-go/hoshi/internal/filecache"
	"github.com/hoshi-go/hoshi/internal/testenv"
)

func TestACancelledBuildStopsItsBlocksAndKeepsNothing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	b, reads := New(os.DirFS(testenv.Root(t)), filecache.Dir()), 0
	b.Note = func(string) { cancel() }
	b.kinds["slow"] = func(src *block.Source) block.Block { //nolint:unparam // every kind has this signature
		reads++
		src.Progress("still going")
		if src.Stopped() {
			src.Log.Warnf(src.At, "this was cut short").Suggest("try again")
		}
		return nil
	}
	site := fstest.MapFS{"hoshi.yaml": {Data: []byte("title: Test")}, "content/p.md": {Data: []byte("# A\n```slow\n```")}}
	options := Options{Serving: true, NoEngine: true}
	result, err := b.Build(ctx, site, options, output.Discard{})
	if !errors.Is(err, context.Canceled) || len(result.Diagnostics) > 0 {
		t.Errorf("got %v and %v", err, result.Diagnostics)
	}
	result, err = b.Build(t.Context(), site, options, output.Discard{})
	if err != nil || len(result.Diagnostics) > 0 || reads != 2 {
		t.Errorf("the next build gave %v and %v, after %d readings", err, result.Diagnostics, reads)
	}
}
