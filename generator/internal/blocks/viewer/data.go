package viewer

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// treeData is Tree in theme/scripts/viewer/tree.ts.
type treeData struct {
	Skeleton string     `json:"skeleton"`
	Opening  int        `json:"opening"`
	Steps    []stepData `json:"steps"`
}

// stepData is what differs from the parent step.
type stepData struct {
	Parent   int                 `json:"parent"`
	Number   int                 `json:"number"`
	Move     *moveData           `json:"move,omitempty"`
	Points   map[int][]string    `json:"points,omitempty"`
	Edges    []bool              `json:"edges,omitempty"`
	Tiles    []bool              `json:"tiles,omitempty"`
	Links    map[string][]string `json:"links,omitempty"`
	Groups   []groupData         `json:"groups,omitempty"`
	Gone     []string            `json:"gone,omitempty"` // the first stone of each group that has changed or left
	Pointers string              `json:"pointers,omitempty"`
}

type moveData struct {
	Action   string   `json:"action"`
	Color    string   `json:"color"`
	Captured []string `json:"captured"`
}

type groupData struct {
	Stones    []string `json:"stones"`
	Liberties []string `json:"liberties"`
}

// snapshot is all that the live board shows at one step.
type snapshot struct {
	Points       [][]string
	Edges, Tiles []bool
	groups       []groupData
}

// encode prepares the data, which is the same in every language.
func (v *viewer) encode() *viewer {
	tree := treeData{Skeleton: skeleton(v.steps[0].scene, nil), Opening: v.opening}
	before := &snapshot{}
	for i, s := range v.steps {
		if s.parent != i-1 {
			before = snapshotOf(v.steps[s.parent].scene)
		}
		after := snapshotOf(s.scene)
		data := difference(s, before, after)
		if s.scene.Lines != nil {
			// Arrows and lines come last in a skeleton.
			data.Pointers = strings.TrimPrefix(skeleton(v.steps[0].scene, s.scene.Lines), tree.Skeleton)
		}
		tree.Steps, before = append(tree.Steps, data), after
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false) // it would double the skeleton
	if err := encoder.Encode(tree); err != nil {
		panic(err)
	}
	// Only these can end a script element, or change how it is read.
	v.data = []byte(strings.NewReplacer("</", `<\/`, "<!", `\u003c!`).Replace(out.String()))
	return v
}

// skeleton returns a bare board's SVG without its closing tag.
func skeleton(first *view.Scene, lines []view.Line) string {
	bare := view.NewScene(board.NewPosition(first.Position.Layout))
	bare.Stars = first.Stars
	bare.Crop = first.Crop
	bare.Coordinates = first.Coordinates
	bare.Lines = lines
	return strings.TrimSuffix(bare.Skeleton(), "</svg>")
}

func snapshotOf(scene *view.Scene) *snapshot {
	var w wire.Writer
	scene.WriteFrame(&w, "")
	s, pos := &snapshot{}, &scene.Position
	if err := json.Unmarshal(w.Bytes(), s); err != nil {
		panic(err)
	}
	for _, group := range append(pos.Groups(board.Black), pos.Groups(board.White)...) {
		s.groups = append(s.groups, groupData{pos.Layout.Names(group), pos.Layout.Names(pos.Touching(group, board.Empty))})
	}
	return s
}

func difference(s step, before, after *snapshot) stepData {
	l := s.state.Layout()
	data := stepData{Parent: s.parent, Number: s.number, Points: map[int][]string{}}
	if s.moved {
		data.Move = &moveData{s.state.Last.Name(l), s.state.Mover.String(), l.Names(s.state.Captured)}
	}
	for i, point := range after.Points {
		if before.Points == nil || !slices.Equal(point, before.Points[i]) {
			for point[len(point)-1] == "" {
				point = point[:len(point)-1]
			}
			data.Points[i] = point
		}
	}
	if !slices.Equal(before.Edges, after.Edges) {
		data.Edges, data.Tiles, data.Links = after.Edges, after.Tiles, map[string][]string{}
		for _, p := range l.Listing() {
			data.Links[l.Name(p)] = l.Names(s.state.Position.Neighbors(p))
		}
	}
	data.Groups = groupsMissing(after.groups, before.groups)
	for _, group := range groupsMissing(before.groups, after.groups) {
		data.Gone = append(data.Gone, group.Stones[0])
	}
	return data
}

// groupsMissing returns those of the groups that the others do not include.
func groupsMissing(groups, others []groupData) []groupData {
	return slices.DeleteFunc(slices.Clone(groups), func(g groupData) bool {
		return slices.ContainsFunc(others, func(other groupData) bool {
			return slices.Equal(g.Stones, other.Stones) && slices.Equal(g.Liberties, other.Liberties)
		})
	})
}
