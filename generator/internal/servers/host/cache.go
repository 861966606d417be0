package host

import (
	"crypto/sha256"
	"encoding/hex"
	"io"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"sync"

	"github.com/hoshi-go/hoshi/generator/internal/build/render"
	"github.com/hoshi-go/hoshi/generator/internal/servers/relay"
)

const (
	// maxPrepared is the size of the largest file that is compressed. Larger ones are sent from the disk.
	maxPrepared = 8 << 20
	cacheBytes  = 24 << 20
)

var noRelay = regexp.MustCompile(`<html\s[^>]*?\b(data-relay=(?:"` + render.NoRelay + `"|` + render.NoRelay + `))[\s>]`)

// prepared is a file as it is sent.
type prepared struct {
	source     fs.FileInfo
	plain      []byte
	compressed map[string]func() []byte // by coding; each compresses on first need
	hash       string

	once sync.Once
	err  error
}

// cache keeps compressed files. The zero value is empty.
type cache struct {
	lock  sync.Mutex
	files map[string]*prepared
	bytes int64
}

func sameVersion(a, b fs.FileInfo) bool {
	return os.SameFile(a, b) && a.Size() == b.Size() && a.ModTime().Equal(b.ModTime())
}

// prepare compresses each version of a file once, however many ask for it at the same time.
func (c *cache) prepare(name string, file io.Reader, info fs.FileInfo) (*prepared, error) {
	p := c.entry(name, info)
	p.once.Do(func() { p.err = p.read(name, file) })
	if p.err != nil {
		c.lock.Lock()
		defer c.lock.Unlock()
		c.forget(name)
	}
	return p, p.err
}

func (c *cache) entry(name string, info fs.FileInfo) *prepared {
	c.lock.Lock()
	defer c.lock.Unlock()
	if p := c.files[name]; p != nil && sameVersion(p.source, info) {
		return p
	}
	c.forget(name)
	// A map's order is random, which is good enough for choosing what to drop.
	for other := range c.files {
		if c.bytes+info.Size() <= cacheBytes {
			break
		}
		c.forget(other)
	}
	if c.files == nil {
		c.files = map[string]*prepared{}
	}
	c.files[name] = &prepared{source: info}
	c.bytes += info.Size()
	return c.files[name]
}

func (c *cache) forget(name string) {
	if p := c.files[name]; p != nil {
		c.bytes -= p.source.Size()
		delete(c.files, name)
	}
}

func (p *prepared) read(name string, file io.Reader) (err error) {
	p.plain, err = io.ReadAll(file)
	if err != nil {
		return err
	}
	if path.Ext(name) == ".html" {
		p.plain = withRelay(p.plain)
	}
	sum := sha256.Sum256(p.plain)
	p.hash = hex.EncodeToString(sum[:12])
	p.compressed = map[string]func() []byte{}
	for _, c := range codings {
		p.compressed[c.name] = sync.OnceValue(func() []byte { return c.compress(p.plain) })
	}
	return nil
}

// withRelay switches this server's relay on in a page that was built without one.
func withRelay(page []byte) []byte {
	at := noRelay.FindSubmatchIndex(page)
	if at == nil {
		return page
	}
	return slices.Concat(page[:at[2]], []byte(`data-relay="`+relay.Path+`"`), page[at[3]:])
}
