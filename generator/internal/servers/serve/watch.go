package serve

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/hoshi-go/hoshi/generator/internal/build/config"
	"github.com/hoshi-go/hoshi/generator/internal/build/content"
)

const (
	// settleTime lets the several writes of one save pass.
	settleTime = 20 * time.Millisecond
	// longestWait keeps a steady stream of changes from putting off the build for ever.
	longestWait = time.Second
)

// Watcher tells when a site's sources change.
type Watcher struct {
	dir    string
	events *fsnotify.Watcher
}

// Watch starts to watch a site's folder. It watches folders and never files,
// since editors save by renaming another file over the old one.
func Watch(dir string) (*Watcher, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	w := &Watcher{dir, events}
	if err := w.addFolders(); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// Close stops watching.
func (w *Watcher) Close() error { return w.events.Close() }

func (w *Watcher) matters(path string) bool {
	relative, err := filepath.Rel(w.dir, path)
	names := strings.Split(relative, string(filepath.Separator))
	return err == nil && slices.Contains(config.Sources, names[0]) && !slices.ContainsFunc(names, content.Ignored) && !slices.Contains(names, "node_modules")
}

// addFolders watches every folder that is there now. Watches are not recursive, and a renamed folder loses its own.
func (w *Watcher) addFolders() error {
	for _, watched := range w.events.WatchList() {
		if watched != w.dir {
			_ = w.events.Remove(watched) // it may be gone already
		}
	}
	return filepath.WalkDir(w.dir, func(path string, entry fs.DirEntry, _ error) error {
		if entry == nil || !entry.IsDir() {
			return nil
		}
		if path != w.dir && !w.matters(path) {
			return fs.SkipDir
		}
		if err := w.events.Add(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	})
}

// Wait returns when something has changed and the changes have settled.
func (w *Watcher) Wait(ctx context.Context) error {
	var settled, overdue <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-settled:
			return w.addFolders()
		case <-overdue:
			return w.addFolders()
		case event := <-w.events.Events:
			if event.Op == fsnotify.Chmod || !w.matters(event.Name) {
				continue
			}
		case <-w.events.Errors: // events were lost, so anything may have changed
		}
		settled = time.After(settleTime)
		if overdue == nil {
			overdue = time.After(longestWait)
		}
	}
}
