package markdown

import (
	"bytes"
	"cmp"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"

	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// diagramFences are the words that other programs put on a Sensei's Library diagram.
var diagramFences = []string{"go", "baduk", "weiqi", "igo", "goban", "sl", "diagram"}

// fence converts a fenced block: one of Hoshi's, another program's diagram, or code.
func (c *converter) fence(node *ast.FencedCodeBlock) {
	if node.Info == nil {
		c.code(node, "")
		return
	}
	start := node.Info.Segment.Start
	info := block.NewLine(string(node.Info.Segment.Value(c.source)), c.Body.Plus(start))
	word := append(info.Words(), block.Line{})[0].Text
	kind, raw := strings.ToLower(word), c.raw(node)
	wasMended := c.mendedFences[bytes.LastIndexByte(c.source[:start], '\n')+1]
	switch {
	case c.Kinds[kind] != nil && wasMended:
		c.guessedBlock(node, kind, info.At)
	case c.Kinds[kind] != nil:
		c.block(node, kind, info.At, c.Log)
	case kind == "baduk", slices.Contains(diagramFences, kind) && strings.HasPrefix(strings.TrimSpace(raw), "$$"):
		c.guessedBlock(node, "board", info.At)
	default:
		if strings.Contains(raw, ". .") || strings.Contains(raw, "$$") {
			if nearest := diag.Nearest(word, slices.Collect(maps.Keys(c.Kinds))); nearest != "" {
				c.Log.Errorf(info.At, "`%s` is not a kind of block", word).Suggest("did you mean `%s`?", nearest)
			}
		}
		c.code(node, word)
	}
}

// guessedBlock converts what was probably meant as a block. If it is at fault, it is shown as typed, with a warning.
func (c *converter) guessedBlock(node ast.Node, kind string, at diag.Place) {
	if !c.block(node, kind, at, c.Log.Lenient()) {
		c.code(node, "")
	}
}

// block reads a node's lines as a block of some kind, and reports whether it could.
func (c *converter) block(node ast.Node, kind string, at diag.Place, log *diag.Log) bool {
	read := c.Kinds[kind]
	if read == nil {
		return false
	}
	var lines []block.Line
	for _, segment := range node.Lines().Sliced(0, node.Lines().Len()) {
		lines = append(lines, block.NewLine(string(c.source[segment.Start:segment.Stop]), c.Body.Plus(segment.Start)))
	}
	files := &openedFiles{FS: c.Files}
	src := &block.Source{Kind: kind, At: at, Files: files, Log: log, Rules: c.Rules, Stopped: c.Stopped, Progress: c.Progress}
	src.SetLines(lines)
	c.blocks++
	c.doc.HasBlocks = true
	parsed := read(src)
	for _, path := range files.paths {
		c.doc.Files = append(c.doc.Files, FileUse{path, src.Withholds})
	}
	if parsed == nil {
		return false
	}
	c.add(part{kind: blockPart, html: kind, block: parsed, source: c.spanOf(node, at), id: c.newAnchor("board " + strconv.Itoa(c.blocks)), guessed: log.IsLenient()})
	if exercise, ok := parsed.(block.Exercise); ok {
		c.addExercise(exercise.Report())
	}
	if _, ok := parsed.(block.Referrer); ok {
		c.doc.RefersToExercises = true
	}
	if set, ok := parsed.(block.Set); ok {
		for _, report := range set.Reports() {
			c.addExercise(report)
		}
	}
	return true
}

func (c *converter) addExercise(report block.Report) {
	// The blocks of two sets must differ in their ids too, whatever problems they hold.
	name := cmp.Or(report.Set, report.ID)
	earlier, taken := c.exerciseIDs[name]
	switch {
	case !taken:
		c.exerciseIDs[name] = report.At
	case earlier != report.At && report.Number <= 1:
		c.Log.Errorf(report.At, "the id `%s` is already used on line %d", name, earlier.Line()).
			Suggest("give each exercise its own id: progress is kept by it")
	}
	if report.Solutions == nil {
		report.Solutions = []string{}
	}
	c.doc.Exercises = append(c.doc.Exercises, report)
}

// openedFiles notes the files that a block opens.
type openedFiles struct {
	fs.FS
	lock  sync.Mutex
	paths []string
}

func (f *openedFiles) Open(name string) (fs.File, error) {
	f.lock.Lock()
	f.paths = append(f.paths, name)
	f.lock.Unlock()
	return f.FS.Open(name)
}

func (f *openedFiles) Stat(name string) (fs.FileInfo, error) { return fs.Stat(f.FS, name) }

func (f *openedFiles) ReadDir(name string) ([]fs.DirEntry, error) { return fs.ReadDir(f.FS, name) }

// bareDiagram is a run of lines that start with `$$`, as Sensei's Library and forums write a diagram.
type bareDiagram struct{ ast.BaseBlock }

var (
	kindBareDiagram = ast.NewNodeKind("BareDiagram")
	// A diagram's first or second line is an edge or a row of points, which tells it from a formula.
	bareDiagramPattern = regexp.MustCompile(`^(?:\$\$.*\n[ >]*)?\$\$[ \t]*(?:[+|]?[ \t]*(?:[-–—][ \t]?){3,}\+?|\|?(?:[ \t]*[.,?#@_\w]){0,19}?[ \t]*[.,XO](?:[ \t]+[.,?#@_\w])+[ \t|]*|\|[.,?#@\w \t|]+)[ \t]*(?:\n|$)`)
)

func (*bareDiagram) Kind() ast.NodeKind { return kindBareDiagram }

func (*bareDiagram) IsRaw() bool { return true }

func (d *bareDiagram) Dump(source []byte, level int) { ast.DumpHelper(d, source, level, nil, nil) }

type bareDiagramParser struct{}

func (bareDiagramParser) Trigger() []byte { return []byte{'$'} }

func (p bareDiagramParser) Open(_ ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	_, segment := reader.PeekLine()
	if !bareDiagramPattern.Match(bytes.TrimLeft(reader.Source()[segment.Start:], " ")) {
		return nil, parser.NoChildren
	}
	node := &bareDiagram{}
	p.Continue(node, reader, context)
	return node, parser.NoChildren
}

func (bareDiagramParser) Continue(node ast.Node, reader text.Reader, _ parser.Context) parser.State {
	line, segment := reader.PeekLine()
	if !bytes.HasPrefix(bytes.TrimSpace(line), []byte("$$")) {
		return parser.Close
	}
	node.Lines().Append(segment)
	reader.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

func (bareDiagramParser) Close(ast.Node, text.Reader, parser.Context) {}

func (bareDiagramParser) CanInterruptParagraph() bool { return true }

func (bareDiagramParser) CanAcceptIndentedLine() bool { return false }
