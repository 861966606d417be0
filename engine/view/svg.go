package view

import (
	"math"
	"strconv"

	"github.com/hoshi-go/hoshi/engine/board"
)

const (
	margin           = 68
	coordinateMargin = 100
	coordinateOffset = 73
	hexagonOffset    = 66
	cropOverhang     = 48 // how far lines run past a cropped side
)

// Diagram returns a still SVG with only the elements that show. It carries
// plain colours of its own, so it reads without a style sheet. label is its text alternative.
func (s *Scene) Diagram(label string) string { return s.draw(false, label) }

// Skeleton returns an SVG with every element that a frame can show, in this scene's state.
func (s *Scene) Skeleton() string { return s.draw(true, "") }

type drawing struct {
	*Scene
	layout                   *board.Layout
	live                     bool
	left, top, right, bottom int // the outermost points shown
	out                      []byte
}

// put appends a template, replacing each # with the next number.
func (d *drawing) put(template string, numbers ...int) {
	for i := range len(template) {
		if template[i] == '#' && len(numbers) > 0 {
			d.out, numbers = strconv.AppendInt(d.out, int64(numbers[0]), 10), numbers[1:]
		} else {
			d.out = append(d.out, template[i])
		}
	}
}

// text appends text with its markup characters escaped.
func (d *drawing) text(text string) {
	for i := range len(text) {
		if c := text[i]; c == '&' || c == '<' || c == '>' || c == '"' {
			d.out = append(d.out, "&#"+strconv.Itoa(int(c))+";"...)
		} else {
			d.out = append(d.out, c)
		}
	}
}

func (s *Scene) draw(live bool, label string) string {
	d := &drawing{Scene: s, layout: s.Position.Layout, live: live, left: math.MaxInt32, top: math.MaxInt32}
	for p, site := range d.layout.Sites {
		if s.Shows(board.Point(p)) {
			d.left, d.right = min(d.left, site.X), max(d.right, site.X)
			d.top, d.bottom = min(d.top, site.Y), max(d.bottom, site.Y)
		}
	}
	d.open(label)
	if d.layout.IsGrid() {
		d.grid()
	} else {
		d.tiling()
		d.dots()
	}
	if s.Coordinates {
		d.coordinates()
	}
	for p := range d.layout.Sites {
		d.point(board.Point(p))
	}
	for _, line := range s.Lines {
		d.line(line)
	}
	d.put("</svg>")
	return string(d.out)
}

func (d *drawing) open(label string) {
	beside, above, shape := margin, margin, "hexagon"
	if d.Coordinates {
		beside = coordinateMargin
	}
	if d.layout.IsGrid() {
		above, shape = beside, "grid"
	}
	width, height := d.right-d.left+2*beside, d.bottom-d.top+2*above
	d.put(`<svg class="board `+shape+`" viewBox="# # # #" width="#" height="#"`,
		d.left-beside, d.top-above, width, height, width*2/5, height*2/5)
	if !d.live {
		d.put(` role="img" aria-label="`)
		d.text(label)
		d.put(`"`)
	}
	d.put(` font-size="50" text-anchor="middle">`)
}

func (d *drawing) grid() {
	last := d.layout.Sites[d.layout.Len()-1]
	left, right := max(d.left-cropOverhang, 0), min(d.right+cropOverhang, last.X)
	top, bottom := max(d.top-cropOverhang, 0), min(d.bottom+cropOverhang, last.Y)
	for _, class := range [...]string{"lines", "rim"} {
		d.put(`<path class="` + class + `" stroke="gray" stroke-width="3" d="`)
		for x := d.left; x <= d.right; x += board.Step {
			onRim := x == 0 || x == last.X
			if onRim == (class == "rim") {
				d.put("M# #V#", x, top, bottom)
			}
		}
		for y := d.top; y <= d.bottom; y += board.Step {
			onRim := y == 0 || y == last.Y
			if onRim == (class == "rim") {
				d.put("M# #H#", left, y, right)
			}
		}
		d.put(`"/>`)
	}
	for _, p := range d.Stars {
		if site := d.layout.Sites[p]; d.Shows(p) {
			d.put(`<circle class="star" cx="#" cy="#" r="9"/>`, site.X, site.Y)
		}
	}
}

func (d *drawing) polyline(points []board.Point) {
	command := "M# #"
	for _, p := range points {
		d.put(command, d.layout.Sites[p].X, d.layout.Sites[p].Y)
		command = "L# #"
	}
}

// tiling draws a path for each tile and edge when live, and else one for each shade and one for all edges.
func (d *drawing) tiling() {
	if d.live {
		for i := range d.layout.Tiles {
			tile := &d.layout.Tiles[i]
			d.switchable("tile shade"+strconv.Itoa(tile.Orientation), !d.joined(tile.Diagonal), tile.Corners[:])
		}
		for i := range d.layout.Edges {
			d.switchable("edge", d.joined(d.layout.Edges[i]), d.layout.Edges[i][:])
		}
		return
	}
	for orientation := range 3 {
		d.put(`<path class="tile shade#" fill="none" d="`, orientation)
		for i := range d.layout.Tiles {
			if tile := &d.layout.Tiles[i]; tile.Orientation == orientation && !d.joined(tile.Diagonal) {
				d.polyline(tile.Corners[:])
			}
		}
		d.put(`"/>`)
	}
	d.put(`<path class="edge" stroke="gray" stroke-width="3" d="`)
	for i := range d.layout.Edges {
		if d.joined(d.layout.Edges[i]) {
			d.polyline(d.layout.Edges[i][:])
		}
	}
	d.put(`"/>`)
}

// dots shows a tiling's points, which a bend in a line does not make plain. Each is the round end of a stroke.
func (d *drawing) dots() {
	d.put(`<path class="dots" stroke="gray" stroke-width="19" stroke-linecap="round" d="`)
	for i, site := range d.layout.Sites {
		if p := board.Point(i); d.Shows(p) && (d.live || d.Position.At(p) == board.Empty) {
			d.put("M# #h0", site.X, site.Y)
		}
	}
	d.put(`"/>`)
}

func (d *drawing) switchable(class string, present bool, points []board.Point) {
	if !present {
		class += " absent"
	}
	d.put(`<path class="` + class + `" d="`)
	d.polyline(points)
	d.put(`"/>`)
}

// coordinates names a grid's rows on the left and its columns below, and the ends of a hexagon's rows.
func (d *drawing) coordinates() {
	size := 28
	if !d.live || d.right-d.left >= 10*board.Step {
		size = 36 // diagrams and wide boards are shown smaller
	}
	d.put(`<g class="coordinates" aria-hidden="true" font-size="#">`, size)
	for p, site := range d.layout.Sites {
		letter, number := site.Name[:1], site.Name[1:]
		switch {
		case !d.Shows(board.Point(p)):
		case !d.layout.IsGrid():
			if site.Column == 0 {
				d.coordinate(site.X-hexagonOffset, site.Y, site.Name)
			}
			if site.Column == len(d.layout.Rows[site.Row])-1 {
				d.coordinate(site.X+hexagonOffset, site.Y, site.Name)
			}
		default:
			if site.X == d.left {
				d.coordinate(site.X-coordinateOffset, site.Y, number)
			}
			if site.Y == d.bottom {
				d.coordinate(site.X, site.Y+coordinateOffset, letter)
			}
		}
	}
	d.put("</g>")
}

func (d *drawing) coordinate(x, y int, text string) {
	d.put(`<text x="#" y="#">`+text+"</text>", x, y+11)
}

func (d *drawing) point(p board.Point) {
	site, note, stone := d.layout.Sites[p], d.Notes[p], d.Position.At(p)
	if !d.Shows(p) || !d.live && stone == board.Empty && note == (Note{}) {
		return
	}
	d.put(`<g class="`+d.pointClass(p)+`" data-point="`+site.Name+`" transform="translate(# #)">`, site.X, site.Y)
	ink := [...]string{"black", "white", "black"}[stone]
	if d.live || stone != board.Empty {
		d.put(`<circle class="shadow" cx="4" cy="7" r="55" fill="none"/>`)
	}
	d.put(`<circle class="stone" r="48" ` + [...]string{`fill="none"`, `fill="black"`, `fill="white" stroke="gray"`}[stone] + `/>`)
	if d.live || note.Class != "" {
		d.put(`<g fill="none"><circle class="halo" r="50"/><circle class="cue" r="20"/>` +
			`<path class="area" d="M-17-17h34v34h-34z"/><path class="bar" d="M-16-16l32 32m0-32l-32 32"/></g>`)
	}
	if d.live || note.Mark != NoMark {
		d.put(`<path class="mark" fill="none" stroke="` + ink + `" d="` + markPaths[note.Mark] + `"/>`)
	}
	if d.live || note.Label != "" {
		d.put(`<text class="label" y="18" fill="` + ink + `">`)
		d.text(note.Label)
		d.put("</text>")
	}
	d.put("</g>")
}

func (d *drawing) line(line Line) {
	from, to := d.layout.Sites[line.From], d.layout.Sites[line.To]
	d.put(`<path class="pointer" fill="none" stroke="gray" d="M# #L# #`, from.X, from.Y, to.X, to.Y)
	dx, dy := to.X-from.X, to.Y-from.Y
	if length := int(math.Sqrt(float64(dx*dx + dy*dy))); line.Arrow && length > 0 {
		const barbBack, barbAside = 30, 17
		backX, backY := to.X-dx*barbBack/length, to.Y-dy*barbBack/length
		asideX, asideY := dy*barbAside/length, -dx*barbAside/length
		d.put("M# #L# #L# #", backX+asideX, backY+asideY, to.X, to.Y, backX-asideX, backY-asideY)
	}
	d.put(`"/>`)
}
