package serve

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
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
	// folderCheckTime is how often the site's folder is looked for. No event tells when it is made again.
	folderCheckTime = 250 * time.Millisecond
)

// Watcher tells when a site's sources change.
type Watcher struct {
	dir    string
	folder fs.FileInfo // what was at dir when it was last watched, or nil
	events *fsnotify.Watcher

	// followed holds the files and folders that matter wherever they are, and onTheWay the folders that lead to them.
	followed, onTheWay map[string]bool
	sources            []string  // as Follow was given them
	since              time.Time // when the last build began
	missed             bool      // something has changed that Wait has not yet told of
}

// Watch starts to watch a site's folder. It watches folders and never files,
// since editors save by renaming another file over the old one.
func Watch(dir string) (*Watcher, error) {
	events, err := fsnotify.NewWatcher()
	if err != nil {
		return nil, err
	}
	w := &Watcher{dir: dir, events: events}
	if err := w.restart(); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// Close stops watching.
func (w *Watcher) Close() error { return w.events.Close() }

// Follow also watches the files and folders that a build has read, by their slash-separated paths in the site.
func (w *Watcher) Follow(sources []string) {
	w.sources = sources
	before := maps.Clone(w.followed)
	w.followSources()
	for path := range w.followed {
		if before[path] || w.isSource(path) {
			continue
		}
		if info, err := os.Stat(path); err == nil && info.ModTime().After(w.since) {
			w.missed = true
		}
	}
}

func (w *Watcher) followSources() {
	for _, source := range w.sources {
		w.follow(filepath.Join(w.dir, filepath.FromSlash(source)))
	}
}

// follow watches a path that need not exist, and where it leads if it is a link.
func (w *Watcher) follow(path string) {
	if w.followed[path] || !strings.HasPrefix(path, w.dir+string(filepath.Separator)) {
		return
	}
	w.followed[path] = true
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		_ = w.events.Add(path) // it may be gone already
	}
	for folder := filepath.Dir(path); folder != w.dir && !w.onTheWay[folder]; folder = filepath.Dir(folder) {
		w.onTheWay[folder] = true
		_ = w.events.Add(folder) // if it is not there yet, the folder above will tell
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		w.follow(target)
	}
}

// isSource reports whether a path is one that every build reads.
func (w *Watcher) isSource(path string) bool {
	relative, err := filepath.Rel(w.dir, path)
	names := strings.Split(relative, string(filepath.Separator))
	return err == nil && slices.Contains(config.Sources, names[0]) && !slices.ContainsFunc(names, content.IsLitter) && !slices.Contains(names, "node_modules")
}

func (w *Watcher) matters(path string) bool {
	inFollowedFolder := w.followed[filepath.Dir(path)] && !content.IsLitter(filepath.Base(path))
	return w.followed[path] || w.onTheWay[path] || inFollowedFolder || w.isSource(path)
}

// restart watches every folder that is there now. Watches are not recursive, and a renamed folder loses its own.
func (w *Watcher) restart() error {
	replaced := w.isReplaced()
	for _, watched := range w.events.WatchList() {
		if watched != w.dir || replaced {
			_ = w.events.Remove(watched) // it may be gone already
		}
	}
	w.folder, _ = os.Stat(w.dir) // nil while it is gone
	w.since, w.missed = time.Now(), false
	w.followed, w.onTheWay = map[string]bool{}, map[string]bool{}
	w.followSources()
	return filepath.WalkDir(w.dir, func(path string, entry fs.DirEntry, _ error) error {
		if entry != nil && entry.Type()&fs.ModeSymlink != 0 && w.isSource(path) {
			w.follow(path)
		}
		if entry == nil || !entry.IsDir() {
			return nil
		}
		if path != w.dir && !w.isSource(path) {
			return fs.SkipDir
		}
		if err := w.events.Add(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		return nil
	})
}

// isReplaced reports whether the site's folder has gone, come back or become another since it was watched.
func (w *Watcher) isReplaced() bool {
	now, err := os.Stat(w.dir)
	if err != nil || w.folder == nil {
		return (err != nil) != (w.folder == nil)
	}
	// A new folder can get the number of the deleted one, but not its watch.
	return !os.SameFile(w.folder, now) || !slices.Contains(w.events.WatchList(), w.dir)
}

// Wait returns when something has changed and the changes have settled.
func (w *Watcher) Wait(ctx context.Context) error {
	if w.missed {
		return w.restart()
	}
	folderCheck := time.NewTicker(folderCheckTime)
	defer folderCheck.Stop()
	var settled, overdue <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			w.missed = settled != nil
			return ctx.Err()
		case <-settled:
			return w.restart()
		case <-overdue:
			return w.restart()
		case <-folderCheck.C:
			if !w.isReplaced() {
				continue
			}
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

// Run runs a build, and cancels it if something changes meanwhile. It reports whether the build finished undisturbed.
func (w *Watcher) Run(ctx context.Context, build func(context.Context)) (finished bool, err error) {
	running, stop := context.WithCancel(ctx)
	done := make(chan struct{})
	go func() {
		defer close(done)
		defer stop()
		build(running)
	}()
	err = w.Wait(running)
	stop()
	<-done
	if errors.Is(err, context.Canceled) && ctx.Err() == nil {
		return true, nil
	}
	return false, err
}
