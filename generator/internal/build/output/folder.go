package output

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// ManifestName is the file that lists what Hoshi wrote to a folder. Nothing else there is ever deleted or replaced.
const ManifestName = ".hoshi-files"

const (
	manifestHeader = "hoshi-files 1"
	stagingPrefix  = ".hoshi-stage-"
)

// Folder builds a site beside its destination, and puts it in place in one step.
type Folder struct {
	destination string
	staging     string

	lock    sync.Mutex
	written []string
	made    sync.Map // the folders that exist in the staging folder
}

// NewFolder starts a build into a folder. End it with Close, after Publish if it succeeded.
func NewFolder(destination string) (*Folder, error) {
	destination, err := filepath.Abs(destination)
	if err != nil {
		return nil, err
	}
	if resolved, err := filepath.EvalSymlinks(destination); err == nil {
		destination = resolved
	}
	if info, err := os.Stat(destination); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is a file, not a folder: choose another with --out", destination)
	}
	// The staging folder must be on the destination's file system. Inside it is the last resort.
	parents := []string{filepath.Dir(destination), destination}
	if !sameDevice(parents[0], destination) {
		parents = parents[1:]
	}
	for _, parent := range parents {
		removeAbandonedStaging(parent)
		f := &Folder{destination: destination}
		err = os.MkdirAll(parent, 0o777)
		if err == nil {
			f.staging, err = os.MkdirTemp(parent, stagingPrefix+strconv.Itoa(os.Getpid())+"-")
		}
		if err == nil {
			return f, nil
		}
	}
	return nil, err
}

// removeAbandonedStaging clears up after builds that were killed.
func removeAbandonedStaging(parent string) {
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		rest, isStaging := strings.CutPrefix(entry.Name(), stagingPrefix)
		owner, _, _ := strings.Cut(rest, "-")
		if pid, err := strconv.Atoi(owner); isStaging && err == nil && !running(pid) {
			_ = os.RemoveAll(filepath.Join(parent, entry.Name()))
		}
	}
}

// staged returns where a file is in the new site.
func (f *Folder) staged(name string) string {
	return filepath.Join(f.staging, "site", filepath.FromSlash(name))
}

func (f *Folder) makeFolder(name string) error {
	if _, ok := f.made.Load(name); ok {
		return nil
	}
	if name != "." {
		if err := f.makeFolder(path.Dir(name)); err != nil {
			return err
		}
	}
	if err := os.Mkdir(f.staged(name), 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	f.made.Store(name, true)
	return nil
}

// Write implements Sink.
func (f *Folder) Write(name string, data io.Reader) error {
	if !fs.ValidPath(name) || strings.Contains(name, "\n") {
		return fmt.Errorf("%q cannot be a file's name", name)
	}
	f.lock.Lock()
	f.written = append(f.written, name)
	f.lock.Unlock()
	return f.create(name, data)
}

func (f *Folder) create(name string, data io.Reader) error {
	if err := f.makeFolder(path.Dir(name)); err != nil {
		return err
	}
	file, err := os.OpenFile(f.staged(name), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, data)
	return errors.Join(err, file.Close())
}

// Close removes the staging folder, with whichever site is left in it.
func (f *Folder) Close() error { return os.RemoveAll(f.staging) }

// Publish replaces the previous site, and keeps every file that Hoshi did not write.
func (f *Folder) Publish() error {
	slices.Sort(f.written)
	if err := f.create(ManifestName, strings.NewReader(manifestHeader+"\n"+strings.Join(f.written, "\n")+"\n")); err != nil {
		return err
	}
	info, err := os.Stat(f.destination)
	if errors.Is(err, fs.ErrNotExist) {
		return os.Rename(f.staged("."), f.destination)
	} else if err != nil {
		return err
	}
	own, foreign, err := f.sortExisting()
	if err != nil {
		return err
	}
	if !f.canExchange() {
		return f.moveIn(own)
	}
	err = f.swapIn(foreign, info.Mode())
	if err != nil {
		return f.moveIn(own)
	}
	return nil
}

// swapIn gives the new site the foreign files and the folder's mode, and swaps the two folders in one step.
func (f *Folder) swapIn(foreign []string, mode fs.FileMode) error {
	if err := f.carry(foreign); err != nil {
		return err
	}
	if err := os.Chmod(f.staged("."), mode); err != nil {
		return err
	}
	return exchange(f.staged("."), f.destination)
}

// canExchange is false if the swap would take the staging folder itself away, or the folder that this program runs in.
func (f *Folder) canExchange() bool {
	here, _ := os.Getwd()
	return !Contains(f.destination, f.staging) && !Contains(f.destination, here)
}

// Contains reports whether a path is a folder or lies below it. Both must be absolute.
func Contains(folder, other string) bool {
	relative, err := filepath.Rel(folder, other)
	return err == nil && filepath.IsLocal(relative)
}

// sortExisting sorts what is in the destination, and fails if the new site would replace something foreign.
func (f *Folder) sortExisting() (own, foreign []string, err error) {
	manifest, _ := os.ReadFile(filepath.Join(f.destination, ManifestName))
	ours := map[string]bool{ManifestName: true}
	for name := range strings.Lines(string(manifest)) {
		for name = strings.TrimRight(name, "\r\n"); !ours[name]; name = path.Dir(name) {
			ours[name] = true
		}
	}
	err = fs.WalkDir(os.DirFS(f.destination), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == ".":
			return err
		case strings.HasPrefix(name, stagingPrefix):
			return fs.SkipDir
		case ours[name] && (entry.IsDir() || entry.Type().IsRegular()):
			own = append(own, name)
			return nil
		}
		staged, err := os.Lstat(f.staged(name))
		switch {
		case err != nil:
			foreign = append(foreign, name)
		case staged.IsDir() != entry.IsDir() || !entry.IsDir() && !f.unchanged(name):
			return fmt.Errorf("the site needs the place of %s, which Hoshi did not write: move that away, or choose another folder with --out",
				filepath.Join(f.destination, name))
		}
		return nil
	})
	return own, foreign, err
}

func (f *Folder) unchanged(name string) bool {
	before, errBefore := os.ReadFile(filepath.Join(f.destination, name))
	after, errAfter := os.ReadFile(f.staged(name))
	return errBefore == nil && errAfter == nil && bytes.Equal(before, after)
}

// carry gives foreign files a second name in the new site, so that they are the same files after the swap.
func (f *Folder) carry(foreign []string) error {
	for _, name := range foreign {
		from := filepath.Join(f.destination, name)
		info, err := os.Lstat(from)
		err = errors.Join(err, f.makeFolder(path.Dir(name)))
		if err != nil {
			return err
		}
		if info.IsDir() {
			err = errors.Join(f.makeFolder(name), os.Chmod(f.staged(name), info.Mode()))
		} else {
			err = os.Link(from, f.staged(name))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// moveIn is for where folders cannot be swapped. Pages come after the assets
// that they need, and old files go last, so each page works at every moment.
func (f *Folder) moveIn(previous []string) error {
	// Should this be cut short, the next build must know both sets of files as its own.
	both := manifestHeader + "\n" + strings.Join(slices.Concat(f.written, previous), "\n") + "\n"
	interim := filepath.Join(f.staging, ManifestName)
	if err := os.WriteFile(interim, []byte(both), 0o666); err != nil {
		return err
	}
	if err := os.Rename(interim, filepath.Join(f.destination, ManifestName)); err != nil {
		return err
	}
	for _, pages := range []bool{false, true} {
		for _, name := range f.written {
			if to := filepath.Join(f.destination, name); strings.HasSuffix(name, ".html") == pages {
				if err := errors.Join(os.MkdirAll(filepath.Dir(to), 0o777), os.Rename(f.staged(name), to)); err != nil {
					return err
				}
			}
		}
	}
	for _, name := range slices.Backward(previous) {
		if _, kept := slices.BinarySearch(f.written, name); !kept && name != ManifestName {
			_ = os.Remove(filepath.Join(f.destination, name)) // a folder that is still in use stays
		}
	}
	return os.Rename(f.staged(ManifestName), filepath.Join(f.destination, ManifestName))
}
