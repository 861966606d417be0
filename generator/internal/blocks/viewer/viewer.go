// Package viewer reads and renders the blocks that a reader steps through.
// Every position is worked out here, so their pages never load the engine.
package viewer

import (
	"bytes"
	"fmt"
	"html"

	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/diagram"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
)

// Kinds returns the `game` and `sequence` blocks.
func Kinds() block.Kinds { return block.Kinds{"game": readGame, "sequence": readSequence} }

// step is one position of a tree. A parent comes before its children, and its first child continues its line.
type step struct {
	parent      int // -1 for the first
	state       *rules.State
	scene       *view.Scene
	moved       bool // whether a move leads to it
	number      int  // of the last move
	comment     locale.Text
	inVariation bool
}

type viewer struct {
	steps   []step
	opening int              // the step that shows first
	still   *diagram.Diagram // for readers without scripts
	players [3]string
	result  string // as SGF writes it
	data    []byte

	questions []question
}

// add appends a step and returns its index.
func (v *viewer) add(s step) int {
	if s.comment.Source != "" {
		s.comment.Picture = diagram.Picture(s.scene)
	}
	v.steps = append(v.steps, s)
	return len(v.steps) - 1
}

func (v *viewer) Scene() *view.Scene { return v.still.Scene }

func (v *viewer) Texts() []locale.Text {
	texts := v.still.Texts()
	for _, s := range v.steps {
		if s.comment.Source != "" {
			texts = append(texts, s.comment)
		}
	}
	for _, q := range v.questions {
		if q.prompt.Source != "" {
			texts = append(texts, q.prompt)
		}
	}
	return texts
}

func (v *viewer) Render(w *bytes.Buffer, page block.Page) {
	page.Need("viewer")
	w.WriteString(`<figure class="viewer"><div class="viewer-board">` + v.still.SVG(page) + `</div><div class="viewer-side">`)
	v.writePlayers(w, page)
	w.WriteString(`<p class="viewer-status"></p><ul class="viewer-comments">`)
	for i, s := range v.steps {
		v.writeComment(w, page, i, s)
		v.writeQuestion(w, page, i)
	}
	w.WriteString(`</ul>`)
	v.writeStudyLink(w, page)
	w.WriteString(`</div><script type="application/json">`)
	w.Write(v.data)
	w.WriteString(`</script>`)
	if caption := v.still.Caption; caption.Source != "" {
		w.WriteString("<figcaption>" + page.HTML(caption) + "</figcaption>")
	}
	w.WriteString(`</figure>`)
}

func (v *viewer) writePlayers(w *bytes.Buffer, page block.Page) {
	var line string
	for i, color := range []string{"black", "white"} {
		if name := v.players[i+1]; name != "" {
			line += fmt.Sprintf(`<span class="viewer-player"><span class="viewer-stone %s" role="img" aria-label="%s"></span><bdi>%s</bdi></span> `,
				color, html.EscapeString(page.Message("board.color."+color)), html.EscapeString(name))
		}
	}
	if result := describeResult(v.result, page); result != "" {
		line += `<span class="viewer-result">` + html.EscapeString(result) + `</span>`
	}
	if line != "" {
		w.WriteString(`<p class="viewer-players">` + line + `</p>`)
	}
}

// writeComment writes a comment, which the script shows at its step. Without scripts, those of the main line are a list.
func (v *viewer) writeComment(w *bytes.Buffer, page block.Page, index int, s step) {
	if s.comment.Source == "" {
		return
	}
	class, heading := "viewer-comment", ""
	if s.inVariation {
		class += " aside"
	}
	if index == v.opening {
		class += " current"
	}
	if s.moved {
		heading = `<b>` + html.EscapeString(page.Message("viewer.move", "number", s.number)) + `</b> `
	}
	fmt.Fprintf(w, `<li class="%s" data-step="s%d">%s<span dir="auto">%s</span></li>`, class, index, heading, page.HTML(s.comment))
}
