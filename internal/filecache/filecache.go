// Package filecache keeps the results of slow work between runs. Without a cache, work is only slower, so nothing here fails.
package filecache

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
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
	if dir == "" {
		return nil
	}
	entry, _ := os.ReadFile(filepath.Join(dir, name))
	// The checksum in front tells a whole entry from one cut short.
	if len(entry) < sha256.Size || sha256.Sum256(entry[sha256.Size:]) != [sha256.Size]byte(entry) {
		return nil
	}
	return entry[sha256.Size:]
}

// Put stores data under a name.
func Put(dir, name string, data []byte) {
	if dir != "" && os.MkdirAll(dir, 0o755) == nil {
		sum := sha256.Sum256(data)
		_ = os.WriteFile(filepath.Join(dir, name), append(sum[:], data...), 0o644)
	}
}
