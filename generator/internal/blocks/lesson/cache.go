package lesson

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"os"
	"path/filepath"
	"sync"

	"github.com/hoshi-go/hoshi/internal/filecache"
)

// cache keeps what the engine has worked out, by a hash of the question. Losing it only costs time.
type cache struct {
	dir    string
	memory sync.Map // from a key to JSON
}

// newCache keeps answers in a folder for this very program, since another build may answer differently.
func newCache(dir string) *cache {
	program, _ := os.Executable()
	info, err := os.Stat(program)
	if err != nil || dir == "" {
		return &cache{}
	}
	return &cache{dir: filepath.Join(dir, "proofs", digest(info.Size(), info.ModTime().UnixNano()))}
}

func digest(values ...any) string {
	text, _ := json.Marshal(values) // only plain data is passed
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:16])
}

// cached returns the answer to a question, and calls work only if it has none.
func cached[Answer any](c *cache, work func() Answer, question ...any) Answer {
	answer, _ := cachedIf(c, func() (Answer, bool) { return work(), true }, question...)
	return answer
}

// cachedIf is cached for work that may be broken off, and whose answer is then not kept.
func cachedIf[Answer any](c *cache, work func() (Answer, bool), question ...any) (answer Answer, whole bool) {
	key := digest(question...)
	if json.Unmarshal(c.load(key), &answer) == nil {
		return answer, true
	}
	answer, whole = work()
	text, err := json.Marshal(answer)
	if whole && err == nil {
		c.memory.Store(key, text)
		filecache.Put(c.dir, key, text)
	}
	return answer, whole
}

func (c *cache) load(key string) []byte {
	if stored, ok := c.memory.Load(key); ok {
		return stored.([]byte)
	}
	return filecache.Get(c.dir, key)
}
