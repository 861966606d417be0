package yamlmap

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"time"

	"github.com/pelletier/go-toml/v2"

	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// ParseTOML is Parse for the TOML front matter of Hugo and Zola.
func ParseTOML(text string, start diag.Place, log *diag.Log) *Node {
	if !withinLimits(text, start, log) {
		return nil
	}
	var settings map[string]any
	err := toml.Unmarshal([]byte(text), &settings)
	if err != nil {
		at := start
		if fault, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, column := fault.Position()
			at = start.File.AtLine(start.Line() + line - 1).Plus(column - 1)
		}
		log.Errorf(at, "these settings cannot be read: %v", err).
			Suggest("between lines of `+++`, write each as `name = \"value\"`, with straight quotes")
		return nil
	}
	r := tomlReader{keys: map[string]tomlKey{}, log: log}
	for _, match := range tomlKeyPattern.FindAllStringSubmatchIndex(text, -1) {
		key := text[match[2]:match[3]]
		if _, seen := r.keys[key]; !seen {
			r.keys[key] = tomlKey{start.Plus(match[2]), start.Plus(match[1])}
		}
	}
	return r.convert(settings, start)
}

// tomlKeyPattern finds where keys are written, which the decoder does not tell.
var tomlKeyPattern = regexp.MustCompile(`(?m)^[ \t\[]*["']?([^=\]"'\n]+?)["']?[ \t]*[=\]][ \t]*`)

type tomlKey struct{ at, valueAt diag.Place }

type tomlReader struct {
	keys map[string]tomlKey
	log  *diag.Log
}

func (r tomlReader) convert(value any, at diag.Place) *Node {
	n := &Node{At: at, log: r.log}
	switch value := value.(type) {
	case map[string]any:
		n.IsMap = true
		for key, inner := range value {
			written := cmp.Or(r.keys[key], tomlKey{at, at})
			item := r.convert(inner, written.valueAt)
			item.Key, item.KeyAt = key, written.at
			n.Items = append(n.Items, item)
		}
		slices.SortFunc(n.Items, func(a, b *Node) int {
			return cmp.Or(cmp.Compare(a.KeyAt.Offset, b.KeyAt.Offset), cmp.Compare(a.Key, b.Key))
		})
	case []any:
		n.IsList = true
		for _, inner := range value {
			n.Items = append(n.Items, r.convert(inner, at))
		}
	case time.Time:
		n.Text = value.Format(time.RFC3339)
	default:
		n.Text = fmt.Sprint(value)
	}
	return n
}
