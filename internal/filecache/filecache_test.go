package filecache

import (
	"os"
	"path/filepath"
	"testing"
	"time"
)

func TestOnlyEntriesThatNobodyUsesArePruned(t *testing.T) {
	dir, longAgo := t.TempDir(), time.Now().Add(-2*longestUnused)
	used, unused, foreign := "engine-"+Key(nil, 1), "engine-"+Key(nil, 2), "notes.txt"
	for _, name := range []string{used, unused, foreign} {
		Put(dir, name, []byte(name))
		if err := os.Chtimes(filepath.Join(dir, name), longAgo, longAgo); err != nil {
			t.Fatal(err)
		}
	}
	Get(dir, used)
	pruned.Delete(dir) // as in a later run
	Put(dir, Key(nil, 3), []byte("new"))
	for name, kept := range map[string]bool{used: true, unused: false, foreign: true} {
		if got := Get(dir, name); (got != nil) != kept {
			t.Errorf("%s holds %q", name, got)
		}
	}
}

func TestAnOpenEntryOutlivesItsFileAndADamagedOneIsRefused(t *testing.T) {
	dir, name := t.TempDir(), "engine-"+Key(nil, 1)
	Put(dir, name, []byte("the first"))
	blob := Open(dir, name)
	Put(dir, name, []byte("the second"))
	data, err := blob.Bytes()
	if err != nil || string(data) != "the first" || blob.Sum != BlobOf(data).Sum {
		t.Errorf("got %q, %v", data, err)
	}
	for _, size := range []int64{headerSize + 3, 3} {
		err = os.Truncate(filepath.Join(dir, name), size)
		if err != nil || Open(dir, name) != nil {
			t.Errorf("an entry cut to %d bytes was opened (%v)", size, err)
		}
	}
}

func TestAnEntryWithAnyByteChangedIsRefused(t *testing.T) {
	dir, name := t.TempDir(), "proof-"+Key(nil, 1)
	whole := encodeEntry([]byte("alive"))
	for i := range whole {
		whole[i] ^= 1
		err := os.WriteFile(filepath.Join(dir, name), whole, 0o644)
		if err != nil || Get(dir, name) != nil {
			t.Errorf("an entry with byte %d changed was read (%v)", i, err)
		}
		whole[i] ^= 1
	}
}
