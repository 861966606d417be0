// Package block defines the fenced blocks that become boards: how one is read,
// what it gives translators, and how it is put on a page.
package block

import (
	"bytes"
	"io/fs"

	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// Kinds maps the word after a fence to the function that reads such a block.
// A function logs every fault that it finds, and may then return nil. Pages are
// read in parallel, so it must be safe for concurrent use.
type Kinds map[string]func(*Source) Block

// Source is a block as it was written.
type Source struct {
	Kind   string
	At     diag.Place // the word after the opening fence; At.File is the page
	Fields []*Field
	Body   []Line // the position, without blank lines
	Files  fs.FS  // the site's folder
	Log    *diag.Log
	Rules  string // the site's rule set for Go, or "" for the usual one

	// Withholds is set by a block that shows only a part of the files that it
	// reads. They are then not published, unless something else needs them.
	Withholds bool

	// Stopped, if set, reports whether the build is no longer wanted.
	Stopped func() bool
	// Progress, if set, shows a line about work that takes long.
	Progress func(line string)
}

// Block is a block that has been read. It is rendered once for each language.
type Block interface {
	// Scene is the board as it first appears, or nil. Translators see it beside
	// the texts, and coordinates in the prose nearby light up on it.
	Scene() *view.Scene
	// Texts returns all of the author's writing that Render passes to the page.
	Texts() []locale.Text
	// Render writes the block's HTML, which the page wraps in an element of its own.
	Render(w *bytes.Buffer, page Page)
}

// Exercise is a block that a learner completes.
type Exercise interface {
	Block
	Report() Report
}

// Set is a block that holds many exercises.
type Set interface {
	Block
	Reports() []Report
}

// Referrer is a block that looks up exercises. Its page is rendered once all pages have been read.
type Referrer interface {
	Block
	RefersToExercises()
}

// Destination is where an address leads.
type Destination struct {
	URL     string // "" if it leads nowhere
	Missing bool   // the site has no such thing, not even one that it has chosen not to offer
	// These are there if it is a page of the site. Only a Referrer sees its exercises and puzzles.
	Route              string
	Exercises, Puzzles []Report
}

// Report is an exercise as `hoshi check --json` lists it.
type Report struct {
	File      string   `json:"file"`
	ID        string   `json:"id"`
	Proved    bool     `json:"proved"`
	Solutions []string `json:"solutions"`
	*Position          // nil without a board

	// Goal and Result are as an author would write them.
	Goal   string `json:"goal,omitempty"`
	Result string `json:"result,omitempty"`
	// Inferred says that the author named no goal, or no group for it.
	Inferred bool     `json:"inferred,omitempty"`
	Grade    int      `json:"grade,omitempty"`
	Themes   []string `json:"themes,omitempty"`
	// Set is the id of the set that it belongs to, Number its place there, and Source the SGF file that holds it.
	Set    string `json:"set,omitempty"`
	Number int    `json:"number,omitempty"`
	Source string `json:"source,omitempty"`

	SetTitle locale.Text `json:"-"`
	At       diag.Place  `json:"-"` // where the id is written
}

// Position is the board on which a learner starts.
type Position struct {
	Game   string   `json:"game"`
	Size   int      `json:"size,omitempty"`
	Height int      `json:"height,omitempty"` // only if the board is not square
	Play   string   `json:"play"`
	Black  []string `json:"black"`
	White  []string `json:"white"`
	Flips  []string `json:"flips,omitempty"` // from the starting tiling, in order
}

// Page is the page being rendered, in one language.
type Page interface {
	// Message returns an interface message as plain text. Its values come in
	// pairs of name and value; "count" chooses the plural form.
	Message(key string, values ...any) string
	// HTML returns a text, translated, as inline HTML with its links resolved and checked.
	HTML(locale.Text) string
	// Plain returns a text, translated, without markup and not escaped.
	Plain(locale.Text) string
	// Need makes the page load the theme's script and style sheet with a name, such as "lesson".
	Need(entry string)
	// Attach publishes JSON that the block's script fetches when it needs it, and returns its URL.
	Attach(data []byte) string
	// Lookup follows an address as a link would; "" is this page. If it is missing, that goes to the log, unless it is nil.
	Lookup(address string, at diag.Place, log *diag.Log) Destination
	// StudyURL returns the address of the study board, or "" if the site has none.
	StudyURL() string
	// Authoring reports whether the page is being built by `hoshi serve`.
	Authoring() bool
}
