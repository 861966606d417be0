package build

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"io"
	"io/fs"
	"strings"
	"sync"

	"github.com/hoshi-go/hoshi/generator/internal/build/config"
	"github.com/hoshi-go/hoshi/generator/internal/build/content"
	"github.com/hoshi-go/hoshi/generator/internal/build/markdown"
	"github.com/hoshi-go/hoshi/generator/internal/build/output"
	"github.com/hoshi-go/hoshi/generator/internal/build/render"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/internal/filecache"
)

// publisher passes files to a sink, sees that no two share a path, and notes their hashes.
type publisher struct {
	sink    output.Sink
	log     *diag.Log
	hashing bool // only the service worker needs hashes

	lock sync.Mutex
	// files is by path in lower case, since some file systems do not tell the difference.
	files  map[string]*published
	shared sync.Map // the paths of attachments
}

type published struct {
	path   string
	source string // "" if Hoshi made it
	hash   [sha256.Size]byte
	size   int64
}

func newPublisher(sink output.Sink, hashing bool, log *diag.Log) *publisher {
	return &publisher{sink: sink, log: log, hashing: hashing, files: map[string]*published{}}
}

// claim returns nil, and logs why, if the path is taken.
func (p *publisher) claim(path, source string) *published {
	p.lock.Lock()
	defer p.lock.Unlock()
	key := strings.ToLower(path)
	if twin := p.files[key]; twin != nil {
		first := min(source, twin.source)
		second := max(source, twin.source)
		p.log.Errorf(diag.Start(cmp.Or(second, config.FileName)), "this would be published as %s, and so would %s", key, cmp.Or(first, "a file that Hoshi makes")).
			Suggest("rename or move it")
		return nil
	}
	p.files[key] = &published{path: path, source: source}
	return p.files[key]
}

func (p *publisher) publish(path string, data []byte, source string) error {
	file := p.claim(path, source)
	if file == nil {
		return nil
	}
	file.size = int64(len(data))
	if p.hashing {
		file.hash = sha256.Sum256(data)
	}
	return p.sink.Write(path, bytes.NewBuffer(data))
}

func (p *publisher) copy(files fs.FS, from content.File) error {
	opened, err := files.Open(from.Path)
	if err != nil {
		p.log.Unreadable(from.Path, err)
		return nil
	}
	defer opened.Close()
	file, hash := p.claim(from.Route[1:], from.Path), sha256.New()
	if file == nil {
		return nil
	}
	if info, err := opened.Stat(); err == nil {
		file.size = info.Size()
	}
	err = p.sink.Write(from.Route[1:], io.TeeReader(opened, hash))
	hash.Sum(file.hash[:0])
	return err
}

// publishFiles writes what does not depend on the pages' bodies.
func (p *publisher) publishFiles(files fs.FS, site *render.Site) error {
	for _, file := range site.Content.Files {
		if !file.IsStatic() {
			continue
		}
		if err := p.copy(files, file); err != nil {
			return err
		}
	}
	for path, blob := range site.Bundle.Blobs {
		if err := p.publishBlob(path, blob); err != nil {
			return err
		}
	}
	return cmp.Or(p.publishAll(site.Bundle.Files), p.publishAll(site.Sitemaps()))
}

func (p *publisher) publishBlob(path string, blob *filecache.Blob) error {
	file := p.claim(path, "")
	if file == nil {
		return nil
	}
	file.size, file.hash = blob.Size, blob.Sum
	return p.sink.Write(path, blob.Reader())
}

// publishIndexes writes what is made from all the pages.
func (p *publisher) publishIndexes(site *render.Site, sections [][][]markdown.Heading) error {
	made := map[string][]byte{}
	if p.files["robots.txt"] == nil && site.Config.Base.Path == "/" {
		made["robots.txt"] = site.Robots()
	}
	for i, e := range site.Editions {
		made[e.Folder+manifestName] = e.Manifest()
		made[e.Folder+searchName] = e.SearchIndex(sections[i])
	}
	return p.publishAll(made)
}

func (p *publisher) publishAll(made map[string][]byte) error {
	for path, data := range made {
		if err := p.publish(path, data, ""); err != nil {
			return err
		}
	}
	return nil
}
