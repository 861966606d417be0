package build

import (
	"crypto/sha256"
	"encoding/hex"

	"github.com/hoshi-go/hoshi/generator/internal/build/assets"
	"github.com/hoshi-go/hoshi/generator/internal/build/render"
)

// attachment is data that a page's script fetches when it needs it, such as a part of a problem set.
// It is named for its content, so pages and languages that attach the same data share one file.
type attachment struct {
	path     string
	language string
	data     []byte // nil once it is published, unless `hoshi serve` will publish it again
}

// attacher returns the function with which a page attaches data in one language.
func (s *pageWriter) attacher(page int, e *render.Edition) func([]byte) string {
	return func(data []byte) string {
		sum := sha256.Sum256(data)
		path := assets.Folder + "parts/" + hex.EncodeToString(sum[:8]) + ".json"
		s.attached[page] = append(s.attached[page], attachment{path, e.Tag, data})
		return path
	}
}

func (s *pageWriter) publishAttachments(page int) error {
	for i, file := range s.attached[page] {
		if file.data == nil {
			continue
		}
		if !s.site.Serving {
			s.attached[page][i].data = nil
		}
		if err := s.out.publishShared(file.path, file.data); err != nil {
			return err
		}
	}
	return nil
}

// publishShared publishes a file that is named for its content, unless that has been done.
func (p *publisher) publishShared(path string, data []byte) error {
	if _, done := p.shared.LoadOrStore(path, true); done {
		return nil
	}
	return p.publish(path, data, "")
}
