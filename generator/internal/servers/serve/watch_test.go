package serve_test

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/hoshi-go/hoshi/generator/internal/servers/serve"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

func TestTheWatcherFollowsEditorsAndFolders(t *testing.T) {
	dir := t.TempDir()
	testsite.Write(t, dir, map[string]string{"hoshi.yaml": ""})
	watcher, err := serve.Watch(dir)
	if err != nil {
		t.Fatal(err)
	}
	defer watcher.Close()
	changed := func(limit time.Duration) bool {
		ctx, cancel := context.WithTimeout(t.Context(), limit)
		defer cancel()
		return watcher.Wait(ctx) == nil
	}
	expect := func(what string) {
		t.Helper()
		if !changed(time.Minute) {
			t.Fatalf("%s went unnoticed", what)
		}
		for changed(100 * time.Millisecond) { // a slow machine may split one change
			t.Log("a second rebuild for", what)
		}
	}
	write := func(name string) { testsite.Write(t, dir, map[string]string{name: "text"}) }
	rename := func(from, to string) {
		if err := os.Rename(filepath.Join(dir, from), filepath.Join(dir, to)); err != nil {
			t.Fatal(err)
		}
	}

	for range 3 {
		write("hoshi.yaml.tmp")
		rename("hoshi.yaml.tmp", "hoshi.yaml")
		expect("a save by renaming")
	}
	write("content/a/b/one.md")
	expect("a new folder")
	write("content/a/b/two.md")
	expect("a file in a new folder")
	rename("content/a", "content/c")
	expect("a renamed folder")
	write("content/c/b/two.md")
	expect("a save in a renamed folder")

	write("content/c/.two.md.swp")
	write("public/index.html")
	if changed(200 * time.Millisecond) {
		t.Error("a swap file or the output caused a rebuild")
	}
}

func TestASaveStopsTheBuildThatIsRunning(t *testing.T) {
	dir := t.TempDir()
	watcher, err := serve.Watch(dir)
	if err != nil {
		t.Fatal(err)
	}
	defer watcher.Close()
	if finished, err := watcher.Run(t.Context(), func(context.Context) {}); !finished || err != nil {
		t.Errorf("an undisturbed build: got %v, %v", finished, err)
	}
	finished, err := watcher.Run(t.Context(), func(ctx context.Context) {
		testsite.Write(t, dir, map[string]string{"hoshi.yaml": ""})
		<-ctx.Done()
	})
	if finished || err != nil {
		t.Errorf("a build that never ends: got %v, %v", finished, err)
	}
}
