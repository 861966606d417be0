package lesson

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"os"
	"path/filepath"
	"sync"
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
	key := digest(question...)
	if stored, ok := c.load(key); ok {
		var answer Answer
		if json.Unmarshal(stored, &answer) == nil {
			return answer
		}
	}
	answer := work()
	if text, err := json.Marshal(answer); err == nil {
		c.store(key, text)
	}
	return answer
}

func (c *cache) load(key string) ([]byte, bool) {
	if stored, ok := c.memory.Load(key); ok {
		return stored.([]byte), true
	}
	if c.dir == "" {
		return nil, false
	}
	stored, err := os.ReadFile(filepath.Join(c.dir, key+".json"))
	return stored, err == nil
}

// store ignores failures. A file that was cut short is not valid JSON, so it counts as absent.
func (c *cache) store(key string, text []byte) {
	c.memory.Store(key, text)
	if c.dir != "" && os.MkdirAll(c.dir, 0o755) == nil {
		_ = os.WriteFile(filepath.Join(c.dir, key+".json"), text, 0o644)
	}
}
