package notation

import (
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/record"
)

// Write returns the draft as a fenced block, without a final line end. It fails if the block's position cannot be reached.
func (d *Draft) Write() (string, *record.Fault) {
	now, fault := d.parts()
	if fault != nil {
		return "", fault
	}
	fences := [2]string{"```" + d.Kind(), "```"}
	if d.Source == nil {
		return fenced(fences, newLines(now)), nil
	}
	before, _ := (&Draft{Tree: d.Source.Tree, Node: d.Source.Start, Source: d.Source}).parts()
	r := revision{source: d.Source, kind: d.Kind(), before: before, now: now}
	if d.Source.fences[0] != "" && r.kind == d.Source.Kind {
		fences = d.Source.fences
	}
	return fenced(fences, r.lines()), nil
}

func fenced(fences [2]string, lines []string) string {
	return fences[0] + "\n" + strings.Join(lines, "\n") + "\n" + fences[1]
}

func newLines(all parts) (lines []string) {
	for _, part := range all {
		if part.key == bodyKey && len(lines) > 0 {
			lines = append(lines, "")
		}
		lines = append(lines, part.lines...)
	}
	return lines
}

// revision writes a block over its source. It compares what would be written for the source with
// what would be written now, and replaces only the settings in which the two differ.
type revision struct {
	source      *Document
	kind        string
	before, now parts
}

// positionKeys depend on one another, so they are replaced together.
var positionKeys = [...]string{"game", "size", "flips", "crop", "labels", "first", "moves", bodyKey}

func (r *revision) differs(key string) bool {
	before, _ := r.before.get(key)
	now, _ := r.now.get(key)
	return !slices.Equal(before, now)
}

func (r *revision) isRedrawn() bool {
	// A sequence's numbered stones are moves too.
	movesDiffer := r.kind == Sequence && r.differs(linesKey)
	return r.kind != r.source.Kind || movesDiffer || slices.ContainsFunc(positionKeys[:], r.differs)
}

// isNewForm reports whether the block has become another kind of block or of exercise.
func (r *revision) isNewForm() bool {
	_, hasGoal := r.now.get("goal")
	return r.kind != r.source.Kind || hasGoal != r.source.hasGoal()
}

// replaces reports whether the source's lines for a key give way to the draft's.
func (r *revision) replaces(key string) bool {
	_, hasSay := r.now.get(key)
	switch {
	case r.isNewForm():
		return hasSay || !r.outlastsForm(key)
	case !hasSay:
		return false
	case slices.Contains(positionKeys[:], key), key == linesKey && r.kind == Sequence:
		return r.isRedrawn()
	}
	// The old drawing may have said who plays, or held the caption.
	return r.differs(key) || r.isRedrawn() && key != linesKey && r.source.Field(key) == nil
}

// outlastsForm reports whether a setting still means something in the block's new form.
func (r *revision) outlastsForm(key string) bool {
	switch key {
	case "", "alt", "coordinates":
		return true
	case "caption":
		return r.source.Kind != Board
	}
	return r.kind == Exercise && slices.Contains([]string{"id", "hint", "done"}, key)
}

// keys returns the key of the part that each of the source's lines belongs to, or "" for a blank line.
func (r *revision) keys() []string {
	s := r.source
	keys := make([]string, len(s.lines))
	claim := func(key string, offset int) {
		keys[slices.IndexFunc(s.lines, func(line Line) bool { return line.Offset == offset && line.Text != "" })] = key
	}
	for _, field := range s.Fields {
		key := field.Key
		if s.hasLines() && (isLineKey(key) || key == "why") || s.Kind == Sequence && (key == "move" || key == "moves") {
			key = linesKey
		}
		claim(key, field.Offset)
		for _, line := range field.More {
			claim(key, line.Offset)
		}
	}
	for _, line := range s.Body {
		claim(bodyKey, line.Offset)
	}
	return keys
}

// additions returns the settings that the source has no line for.
func (r *revision) additions(keys []string) (lines []string) {
	for _, part := range r.now {
		if r.replaces(part.key) && !slices.Contains(keys, part.key) {
			lines = append(lines, part.lines...)
		}
	}
	// A plain grid has coordinates unless it says otherwise, and a `$$` diagram has none.
	if r.isRedrawn() && !r.source.diagram.Scene.Coordinates && r.source.Field("coordinates") == nil {
		lines = append(lines, "coordinates: no")
	}
	return lines
}

func (r *revision) lines() (lines []string) {
	keys := r.keys()
	additions := r.additions(keys)
	// They follow the last setting above the drawing.
	additionsAt := slices.Index(keys, bodyKey)
	for additionsAt > 0 && keys[additionsAt-1] == "" {
		additionsAt--
	}
	needsGap := len(additions) > 0 || r.isRedrawn()
	for i, key := range keys {
		if i == additionsAt {
			lines = append(lines, additions...)
		}
		isFirst := slices.Index(keys, key) == i
		if key == bodyKey && isFirst && needsGap && len(lines) > 0 && strings.TrimSpace(lines[len(lines)-1]) != "" {
			lines = append(lines, "")
		}
		switch {
		case key == "" && len(lines) == 0 && i > 0: // the settings above it have gone
		case !r.replaces(key):
			lines = append(lines, r.source.raw[i])
		case isFirst:
			replacement, _ := r.now.get(key)
			lines = append(lines, replacement...)
		}
	}
	return lines
}
