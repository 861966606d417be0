// Package yamlmap reads the YAML (or TOML) settings that authors write, keeping each
// value's place and its text as typed.
package yamlmap

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// MaxBytes is the most YAML that is read at once.
const MaxBytes = 256 << 10

// Node is a scalar, a list or a mapping. In a mapping, each item has a key.
type Node struct {
	Key   string
	KeyAt diag.Place
	At    diag.Place
	Text  string
	Items []*Node

	IsList, IsMap bool
	log           *diag.Log
}

type reader struct {
	start   diag.Place
	text    string
	lines   []int // the offset of each
	anchors map[string]*Node
	log     *diag.Log
}

var (
	// What YAML refuses or misreads, but people type: odd spaces around a key, a
	// full-width colon, no space after the colon. Each is mended without moving a line.
	leadingPattern = regexp.MustCompile(`(?m)^[ \t\x{3000}\x{a0}]*(?:-[ \t\x{3000}\x{a0}]+|[A-Za-z][\w.-]*[ \t\x{3000}\x{a0}]*[:：][ \t\x{3000}\x{a0}]*)?`)
	tightPattern   = regexp.MustCompile(`(?m)^([A-Za-z][\w.-]*:)(\S)`)
	oddSpaces      = strings.NewReplacer("\t", " ", "\u3000", " ", "\u00a0", " ", "：", ":")
	deepPattern    = regexp.MustCompile(`(?:[\[{]\s*){50}|(?:- +){50}`)
)

// Parse reads a mapping that starts at the beginning of a line. On a fault it logs it and returns nil.
func Parse(text string, start diag.Place, log *diag.Log) *Node {
	if !withinLimits(text, start, log) {
		return nil
	}
	r := &reader{start: start, text: text, anchors: map[string]*Node{}, log: log}
	mended := text
	if strings.ContainsAny(text, "\t\u3000\u00a0：") {
		mended = leadingPattern.ReplaceAllStringFunc(text, oddSpaces.Replace)
	}
	if strings.Count(mended, ":") > strings.Count(mended, ": ")+strings.Count(mended, ":\n") {
		mended = tightPattern.ReplaceAllString(mended, "$1 $2")
	}
	file, err := parser.ParseBytes([]byte(straightenQuotes(mended)), 0)
	if err != nil {
		at, message := start, err.Error()
		if fault, ok := errors.AsType[yaml.Error](err); ok {
			at, message = r.place(fault.GetToken()), fault.GetMessage()
		}
		log.Errorf(at, "these settings cannot be read: %s", message).
			Suggest("write each as `name: value`, once, and put quotes around a value that holds `: ` or starts with a symbol")
		return nil
	}
	root := &Node{At: start, log: log}
	for _, doc := range file.Docs {
		if _, directive := doc.Body.(*ast.DirectiveNode); doc.Body != nil && !directive {
			root = r.convert(doc.Body)
			break
		}
	}
	if root.IsList || root.Text != "" {
		log.Errorf(root.At, "these settings cannot be read").Suggest("write each on its own line as `name: value`")
		return nil
	}
	return root
}

func withinLimits(text string, start diag.Place, log *diag.Log) bool {
	manyBrackets := strings.Count(text, "[")+strings.Count(text, "- ") > 50
	if len(text) > MaxBytes || manyBrackets && deepPattern.MatchString(text) {
		log.Errorf(start, "these settings are too long or nested too deeply").Suggest("keep them under %d kB", MaxBytes>>10)
		return false
	}
	return true
}

func (r *reader) place(t *token.Token) diag.Place {
	if t == nil || t.Position == nil {
		return r.start
	}
	if r.lines == nil {
		r.lines = []int{0}
		for line := range strings.Lines(r.text) {
			r.lines = append(r.lines, r.lines[len(r.lines)-1]+len(line))
		}
	}
	offset := r.lines[min(max(t.Position.Line, 1), len(r.lines))-1]
	column := 1
	for i, c := range r.text[offset:] {
		if column >= t.Position.Column || c == '\n' {
			return r.start.Plus(offset + i)
		}
		column++
	}
	return r.start.Plus(offset)
}

func (r *reader) convert(from ast.Node) *Node {
	n := &Node{At: r.place(from.GetToken()), log: r.log}
	switch from := from.(type) {
	case *ast.MappingNode:
		n.IsMap = true
		for _, pair := range from.Values {
			item, key := *r.convert(pair.Value), r.convert(pair.Key)
			item.Key, item.KeyAt = key.Text, key.At
			n.Items = append(n.Items, &item)
		}
	case *ast.SequenceNode:
		n.IsList = true
		for _, value := range from.Values {
			n.Items = append(n.Items, r.convert(value))
		}
	case *ast.AnchorNode:
		n = r.convert(from.Value)
		r.anchors[from.Name.String()] = n
	case *ast.AliasNode:
		if target := r.anchors[from.Value.String()]; target != nil {
			return target
		}
		r.log.Errorf(n.At, "a value cannot start with `*`").Suggest("put quotes around it")
	case *ast.TagNode:
		return r.convert(from.Value)
	case *ast.LiteralNode:
		n.Text = strings.TrimSpace(from.Value.Value)
	case *ast.StringNode:
		n.Text = from.Value
	case *ast.NullNode:
	default:
		n.Text = from.GetToken().Value
	}
	return n
}

// Allow reports the keys that are not listed or are repeated. A near miss is an
// error; any other is only a warning, since it may be meant for another program.
func (n *Node) Allow(keys ...string) { n.AllowWithNewer(keys, nil) }

// AllowWithNewer is Allow with more keys, whose near misses are only warnings:
// a site that had `theme` before there was `themes` must still build.
func (n *Node) AllowWithNewer(first, newer []string) {
	keys := slices.Concat(first, newer)
	for _, item := range n.Items {
		switch {
		case n.Get(item.Key) != item:
			n.log.Errorf(item.KeyAt, "`%s` is given twice", item.Key).Suggest("remove one of the two")
		case slices.ContainsFunc(keys, func(key string) bool { return strings.EqualFold(key, item.Key) }):
		case diag.Nearest(item.Key, first) != "":
			n.log.Errorf(item.KeyAt, "`%s` is not a setting", item.Key).SuggestOneOf(item.Key, keys)
		default:
			warning := n.log.Warnf(item.KeyAt, "`%s` is not a setting, so it is ignored", item.Key).SuggestOneOf(item.Key, keys)
			if ours, known := ourKeys[strings.ToLower(item.Key)]; known && slices.Contains(keys, ours.key) {
				warning.Suggest("%s", ours.advice)
			}
		}
	}
}

// ourKeys gives our setting for each that Hugo, Jekyll, Zola or Obsidian calls otherwise.
var ourKeys = map[string]struct{ key, advice string }{
	"published": {"draft", "to keep a page from being published, write `draft: true`"},
	"publish":   {"draft", "to keep a page from being published, write `draft: true`"},
	"weight":    {"order", "to sort a page among its neighbours, write `order`"},
	"nav_order": {"order", "to sort a page among its neighbours, write `order`"},
	"date":      {"updated", "to show a date on the page, write `updated`"},
	"lastmod":   {"updated", "to show a date on the page, write `updated`"},
	"summary":   {"description", "to show a line under the title, write `description`"},
}

// Get returns the item with a key in any letter case, or nil.
func (n *Node) Get(key string) *Node {
	for _, item := range n.Items {
		if strings.EqualFold(item.Key, key) {
			return item
		}
	}
	return nil
}

// Scalar returns the item with a key if it is a single value that is not empty, or nil.
func (n *Node) Scalar(key string) *Node {
	item := n.Get(key)
	if item != nil && (item.IsList || item.IsMap) {
		n.log.Errorf(item.KeyAt, "`%s` must be a single value", item.Key).Suggest("write it on one line, in quotes")
		return nil
	}
	if item == nil || strings.TrimSpace(item.Text) == "" {
		return nil
	}
	item.Text = strings.TrimSpace(item.Text)
	return item
}

// List returns the values under a key, written as a list or with commas.
func (n *Node) List(key string) []*Node {
	item := n.Get(key)
	if item == nil {
		return nil
	}
	if item.IsMap || slices.ContainsFunc(item.Items, func(value *Node) bool { return value.IsList || value.IsMap }) {
		n.log.Errorf(item.KeyAt, "`%s` must be a list", item.Key).Suggest("write it as `%s: [one, two]`", key)
		return nil
	}
	values := slices.Clone(item.Items)
	for word := range strings.FieldsSeq(strings.ReplaceAll(item.Text, ",", " ")) {
		values = append(values, &Node{At: item.At, Text: word, log: n.log})
	}
	return values
}

// Bool returns the yes or no under a key, or the fallback.
func (n *Node) Bool(key string, fallback bool) bool {
	item := n.Scalar(key)
	if item == nil {
		return fallback
	}
	switch strings.ToLower(item.Text) {
	case "true", "yes", "on":
		return true
	case "false", "no", "off":
		return false
	}
	n.log.Errorf(item.At, "`%s` cannot be `%s`", item.Key, item.Text).Suggest("write `true` or `false`")
	return fallback
}

// Number returns the number under a key, or the fallback.
func (n *Node) Number(key string, fallback float64) float64 {
	item := n.Scalar(key)
	if item == nil {
		return fallback
	}
	number, err := strconv.ParseFloat(item.Text, 64)
	if err != nil {
		n.log.Errorf(item.At, "`%s` cannot be `%s`", item.Key, item.Text).Suggest("write a number, such as 2")
		return fallback
	}
	return number
}
