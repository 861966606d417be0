package markdown

import (
	"bytes"
	"net/url"
	"strconv"

	"github.com/yuin/goldmark/ast"

	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// span is a place in a block's first line and one in its last, fences included.
type span struct{ first, last diag.Place }

func (c *converter) spanOf(node ast.Node, first diag.Place) span {
	count := node.Lines().Len()
	if count == 0 {
		return span{first, first}
	}
	lastLine := node.Lines().At(count - 1)
	// A fence that is never closed runs to the end of what holds it.
	following := bytes.TrimLeft(c.source[lastLine.Stop:], " \t>")
	isClosed := bytes.HasPrefix(following, []byte("```")) || bytes.HasPrefix(following, []byte("~~~"))
	if node.Kind() == ast.KindFencedCodeBlock && isClosed {
		return span{first, c.Body.Plus(lastLine.Stop)}
	}
	return span{first, c.Body.Plus(lastLine.Start)}
}

// writeEditLink writes a link with all that the study board needs to ask `hoshi serve` for the block.
func (r *Renderer) writeEditLink(p *part) {
	if !r.Editable || r.Study == "" || p.block.Scene() == nil {
		return
	}
	file := p.source.first.File
	if r.digest == "" {
		r.digest = file.Digest()
	}
	fragment := url.Values{
		"edit": {file.Path}, "digest": {r.digest}, "anchor": {p.id},
		"first": {strconv.Itoa(p.source.first.Line())}, "last": {strconv.Itoa(p.source.last.Line())},
	}
	r.out.WriteString(`<a class="edit-link" href="` + escape(r.Study+"#"+fragment.Encode()) + `">` + escape(r.Message("study.edit")) + `</a>`)
}
