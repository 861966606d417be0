package build

import (
	"errors"
	"io/fs"
	"path"
	"strings"
	"sync"
	"time"

	"golang.org/x/text/unicode/norm"
)

// pageFiles is the site's folder as one page's blocks see it. It notes what they read.
type pageFiles struct {
	site fs.FS

	lock sync.Mutex
	read map[string]stamp // files and folders by path, and those that were looked for in vain
}

// stamp differs for two versions of a file. It is zero for one that is not there.
type stamp struct {
	size     int64
	modified time.Time
}

func stampOf(info fs.FileInfo, err error) stamp {
	if err != nil {
		return stamp{}
	}
	return stamp{info.Size(), info.ModTime()}
}

func newPageFiles(site fs.FS) *pageFiles { return &pageFiles{site: site, read: map[string]stamp{}} }

// Open implements fs.FS.
func (f *pageFiles) Open(name string) (fs.File, error) {
	saved, _, _ := f.find(name)
	return f.site.Open(saved)
}

// Stat implements fs.StatFS, which opens nothing: opening a pipe would wait for ever.
func (f *pageFiles) Stat(name string) (fs.FileInfo, error) {
	_, info, err := f.find(name)
	return info, err
}

// ReadDir implements fs.ReadDirFS.
func (f *pageFiles) ReadDir(name string) ([]fs.DirEntry, error) {
	saved, _, _ := f.find(name)
	return fs.ReadDir(f.site, saved)
}

// find notes a file, and returns the name that it is saved under.
func (f *pageFiles) find(name string) (string, fs.FileInfo, error) {
	info, err := fs.Stat(f.site, name)
	if errors.Is(err, fs.ErrNotExist) && norm.NFC.String(name) != norm.NFD.String(name) {
		name = savedSpelling(f.site, name)
		info, err = fs.Stat(f.site, name)
	}
	f.lock.Lock()
	defer f.lock.Unlock()
	if _, known := f.read[name]; !known {
		f.read[name] = stampOf(info, err)
	}
	return name, info, err
}

// savedSpelling returns a path with its accents as they are on disk: macOS saves them apart from their letters.
func savedSpelling(site fs.FS, name string) string {
	saved := "."
	for part := range strings.SplitSeq(name, "/") {
		entries, _ := fs.ReadDir(site, saved)
		for _, entry := range entries {
			if norm.NFC.String(entry.Name()) == norm.NFC.String(part) {
				part = entry.Name()
			}
		}
		saved = path.Join(saved, part)
	}
	return saved
}

// changed reports whether anything that was read is now different.
func (f *pageFiles) changed() bool {
	for name, before := range f.read {
		now := stampOf(fs.Stat(f.site, name))
		if now.size != before.size || !now.modified.Equal(before.modified) {
			return true
		}
	}
	return false
}
