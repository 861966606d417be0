package lesson

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"html"
	"html/template"
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/exercise"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/engine/wire"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/diagram"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
)

// textID numbers a panel's hidden texts from 1. Zero is none.
type textID int

// phrase is something to say, as HTML in the page's language.
type phrase func(block.Page) string

// say returns an interface message as a phrase.
func say(key string, values ...any) phrase {
	return func(page block.Page) string { return html.EscapeString(page.Message(key, values...)) }
}

// script is what the browser needs to run a panel: Script in theme/scripts/lesson/script.ts.
type script struct {
	Kind      string          `json:"kind"`
	ID        string          `json:"id,omitempty"`
	Record    json.RawMessage `json:"record,omitempty"`
	Look      json.RawMessage `json:"look,omitempty"`
	Goal      json.RawMessage `json:"goal,omitempty"`
	Unproved  bool            `json:"unproved,omitempty"` // the engine's verdicts on the goal are not certain
	Replies   []firstReply    `json:"replies,omitempty"`
	Solutions []string        `json:"solutions,omitempty"`
	Answer    []string        `json:"answer,omitempty"`
	Lines     []*variation    `json:"lines,omitempty"`
	Subject   string          `json:"subject,omitempty"`
	Color     string          `json:"color,omitempty"`
	Units     [][]string      `json:"units,omitempty"`
	Hints     []textID        `json:"hints,omitempty"`
	Done      textID          `json:"done,omitempty"`
	Otherwise textID          `json:"otherwise,omitempty"`
	Working   textID          `json:"working,omitempty"`
	Level     int             `json:"level,omitempty"`
	Guide     bool            `json:"guide,omitempty"`
}

// panel is a board with a prompt, controls and a place for feedback.
type panel struct {
	*startingBoard // nil for a question without a board
	data           script
	prompt         locale.Text
	defaultPrompt  phrase
	note           phrase // small print under the prompt
	showsTurn      bool
	lines          []*variation
	options        []option
	answerLine     []string // the moves of the main solution
	working        phrase   // how a sum is made

	hidden []locale.Text // by textID
	quoted []locale.Text
}

// addText keeps a text for the script to show.
func (p *panel) addText(text locale.Text) textID {
	if text.Source == "" {
		return 0
	}
	p.hidden = append(p.hidden, text)
	return textID(len(p.hidden))
}

// quote returns an author's text as a phrase.
func (p *panel) quote(text locale.Text) phrase {
	if text.Source == "" {
		return func(block.Page) string { return "" }
	}
	p.quoted = append(p.quoted, text)
	return func(page block.Page) string { return page.HTML(text) }
}

func (p *panel) Scene() *view.Scene {
	if p.startingBoard == nil {
		return nil
	}
	return exercise.SceneAsDrawn(p.drawing, p.state)
}

func (p *panel) Texts() []locale.Text {
	texts := slices.Concat([]locale.Text{p.prompt}, p.quoted, p.hidden)
	if p.startingBoard != nil {
		texts = append(texts, p.Diagram.Texts()...)
	}
	return slices.DeleteFunc(texts, func(text locale.Text) bool { return text.Source == "" })
}

//go:embed panel.html
var panelSource string

var panelTemplate = template.Must(template.New("panel").Parse(panelSource))

type renderedOption struct {
	Label, Why template.HTML
	Right      bool
}

// rendered is a panel in one language, for panel.html.
type rendered struct {
	block.Page
	script
	Script, Turn, Answer, Proof  string
	Flips                        bool
	Prompt, Note, Board, Caption template.HTML
	Texts                        []template.HTML
	Options                      []renderedOption
}

func (p *panel) Render(w *bytes.Buffer, page block.Page) {
	page.Need("lesson")
	out := p.localize(page)
	if p.startingBoard != nil {
		p.renderBoard(out)
	}
	out.write(w)
}

// localize returns all of the panel but its board, in a page's language.
func (p *panel) localize(page block.Page) *rendered {
	out := &rendered{Page: page, script: p.data}
	out.script.Answer = p.answerLine
	if p.prompt.Source != "" {
		out.Prompt = template.HTML(page.HTML(p.prompt))
	} else if p.defaultPrompt != nil {
		out.Prompt = template.HTML(p.defaultPrompt(page))
	}
	if p.note != nil {
		out.Note = template.HTML(p.note(page))
	}
	for _, text := range p.hidden {
		out.Texts = append(out.Texts, template.HTML(page.HTML(text)))
	}
	if p.working != nil {
		out.Texts = append(out.Texts, template.HTML(p.working(page)))
		out.Working = textID(len(out.Texts))
	}
	for _, o := range p.options {
		out.Options = append(out.Options, renderedOption{template.HTML(o.label(page)), template.HTML(o.why(page)), o.right})
	}
	separator := page.Message("list.separator")
	out.Answer = strings.Join(p.answerLine, separator)
	if out.Answer == "" {
		out.Answer = strings.Join(p.data.Solutions, separator)
	}
	if page.Authoring() && p.data.ID != "" {
		out.Proof = page.Message("lesson.author", "solutions", strings.Join(p.data.Solutions, separator))
	}
	return out
}

func (out *rendered) write(w *bytes.Buffer) {
	out.Script = string(encode(out.script))
	if err := panelTemplate.Execute(w, out); err != nil {
		panic(err) // the template is fixed, and a buffer takes any write
	}
}

func (p *panel) encodeBoard(into *script) {
	var drawing wire.Writer
	exercise.WriteLook(&drawing, p.drawing)
	into.Record, into.Look = p.record().JSON(), drawing.Bytes()
}

func (p *panel) renderBoard(out *rendered) {
	p.encodeBoard(&out.script)
	plays := slices.Contains([]string{"goal", "tree", "open", "try", "sandbox", "match"}, p.data.Kind)
	out.Flips = plays && p.state.Game.Traits().Flips
	if p.showsTurn || plays && p.data.Kind != "sandbox" {
		out.Turn = p.state.ToPlay.String()
	}
	shown := &diagram.Diagram{Start: p.state, Flips: p.Flips, Scene: p.Scene(), Alt: p.Alt}
	out.Board = template.HTML(shown.SVG(out.Page))
	if p.Caption.Source != "" {
		out.Caption = template.HTML(out.HTML(p.Caption))
	}
}
