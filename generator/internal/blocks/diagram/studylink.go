package diagram

import (
	"bytes"
	"encoding/json"
	"html"
	"net/url"
	"strconv"
	"strings"

	"github.com/hoshi-go/hoshi/engine/notation"
	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/engine/tree"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
)

// longestInLink is the most SGF that a link holds itself. More goes into a file that it names.
const longestInLink = 2000

// Tree returns the position and its numbered moves.
func (d *Diagram) Tree() *tree.Tree {
	drawn := notation.Diagram{Start: d.Start, Flips: d.Flips, Scene: d.Scene}
	for _, move := range d.Moves {
		drawn.Moves = append(drawn.Moves, notation.Move{Number: move.Number, Color: move.Color, Action: move.Action})
	}
	return drawn.Tree()
}

// WriteStudyLink writes a link that opens a tree on the study board, at one of its Nodes.
// Its fragment is a Fragment of theme/scripts/study/links.ts.
func WriteStudyLink(w *bytes.Buffer, page block.Page, game *tree.Tree, at int) {
	text, fault := sgf.WriteTree(game)
	if fault != nil {
		return
	}
	fragment := url.Values{"at": {strconv.Itoa(at)}}
	if len(text) <= longestInLink {
		fragment.Set("sgf", strings.TrimSpace(text))
	} else {
		source, _ := json.Marshal(map[string]string{"text": text}) // strings always encode
		fragment.Set("file", page.Attach(source))
	}
	address, label := html.EscapeString(page.StudyURL()+"#"+fragment.Encode()), html.EscapeString(page.Message("study.open-here"))
	w.WriteString(`<a class="study-link needs-js" href="` + address + `" title="` + label + `"></a>`)
}
