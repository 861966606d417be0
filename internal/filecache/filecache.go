// Package filecache keeps the results of slow work between runs. Without a cache, work is only slower, so nothing here fails.
package filecache

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"sync"
	"time"
)

// Dir returns the folder for Hoshi's caches: $HOSHI_CACHE, or one in the user's cache. It is "" if there is none.
func Dir() string {
	if dir := os.Getenv("HOSHI_CACHE"); dir != "" {
		return dir
	}
	if dir, err := os.UserCacheDir(); err == nil {
		return filepath.Join(dir, "hoshi")
	}
	return ""
}

// Key is equal for equal files and equal other inputs.
func Key(files map[string][]byte, others ...any) string {
	hash := sha256.New()
	fmt.Fprintln(hash, others...)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintln(hash, name, len(files[name]))
		hash.Write(files[name])
	}
	return hex.EncodeToString(hash.Sum(nil)[:12])
}

// Get returns what Put stored under a name, or nil. A dir of "" holds nothing.
func Get(dir, name string) []byte {
	blob, file := openEntry(dir, name)
	if blob == nil {
		return nil
	}
	defer file.Close()
	data, err := blob.Bytes()
	if err != nil {
		return nil
	}
	return data
}

// Open is Get for a large entry. Its file stays open while the blob is in use, so it may be pruned meanwhile.
func Open(dir, name string) *Blob {
	blob, _ := openEntry(dir, name)
	return blob
}

// Put stores data under a name that ends in a Key. The first Put to a folder also clears out its old entries.
func Put(dir, name string, data []byte) {
	if dir == "" || os.MkdirAll(dir, 0o755) != nil {
		return
	}
	if _, done := pruned.LoadOrStore(dir, true); !done {
		prune(dir)
	}
	// Another process may have the entry open, so it is replaced and never written over.
	path := filepath.Join(dir, name)
	partial := filepath.Join(dir, "partial"+rand.Text()+"-"+name)
	if os.WriteFile(partial, encodeEntry(data), 0o644) != nil || os.Rename(partial, path) != nil {
		_ = os.Remove(partial)
	}
}

// An entry goes when it has not been used for this long, or when more recent ones fill this much.
const (
	longestUnused = 30 * 24 * time.Hour
	mostBytes     = 256 << 20
)

var (
	pruned sync.Map // the folders that this process has pruned
	// These keep prune from other files, since $HOSHI_CACHE can be any folder.
	entryName  = regexp.MustCompile(`^(\w+-)*[0-9a-f]{24,}$`)
	folderName = regexp.MustCompile(`^(proofs|[0-9a-f]{24,})$`)
)

func prune(dir string) {
	type entry struct {
		path string
		fs.FileInfo
	}
	var entries []entry
	_ = filepath.WalkDir(dir, func(path string, found fs.DirEntry, err error) error {
		if err != nil || path == dir {
			return err
		}
		if found.IsDir() && !folderName.MatchString(found.Name()) {
			return fs.SkipDir
		}
		if info, _ := found.Info(); info != nil && info.Mode().IsRegular() && entryName.MatchString(info.Name()) {
			entries = append(entries, entry{path, info})
		}
		return nil
	})
	slices.SortFunc(entries, func(a, b entry) int { return b.ModTime().Compare(a.ModTime()) })
	var total int64
	for _, e := range entries {
		total += e.Size()
		if total <= mostBytes && time.Since(e.ModTime()) <= longestUnused {
			continue
		}
		_ = os.Remove(e.path)
		if folder := filepath.Dir(e.path); folder != filepath.Clean(dir) {
			_ = os.Remove(folder) // this succeeds once it is empty
		}
	}
}
