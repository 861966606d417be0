package render

import (
	"cmp"
	"slices"

	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/build/content"
	"github.com/hoshi-go/hoshi/generator/internal/build/markdown"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// ExerciseGroup is what a teacher can set from the pages of one folder.
type ExerciseGroup struct {
	Folder Link
	Items  []ExerciseItem
}

// ExerciseItem is all the exercises of a page, or one problem set on it.
type ExerciseItem struct {
	Page     Link
	Set      string // the set's id, or ""
	SetTitle string // or else its id
	Count    int
}

// ExerciseGroups lists all that can be set as homework. Only the `class` layout can see it.
func (p *Page) ExerciseGroups() []ExerciseGroup {
	var groups []ExerciseGroup
	var visit func(folder *content.Page)
	visit = func(folder *content.Page) {
		items := p.edition.exerciseItems(folder)
		for _, child := range folder.Children {
			if len(child.Children) == 0 {
				items = append(items, p.edition.exerciseItems(child)...)
			}
		}
		if len(items) > 0 {
			groups = append(groups, ExerciseGroup{Link{folder, p.edition}, items})
		}
		for _, child := range folder.Children {
			if len(child.Children) > 0 {
				visit(child)
			}
		}
	}
	visit(p.edition.site.Content.Home)
	return groups
}

func (e *Edition) exerciseItems(page *content.Page) []ExerciseItem {
	reports := e.site.Reports[page]
	var items []ExerciseItem
	// A page with nothing but sets is offered as those.
	if slices.ContainsFunc(reports, func(report block.Report) bool { return report.Set == "" }) {
		items = append(items, ExerciseItem{Page: Link{page, e}, Count: len(reports)})
	}
	for i, report := range reports {
		if report.Set == "" {
			continue
		}
		if i == 0 || reports[i-1].Set != report.Set {
			_, title := markdown.Targets(e.text(report.SetTitle)) // without its markup
			items = append(items, ExerciseItem{Page: Link{page, e}, Set: report.Set, SetTitle: cmp.Or(title, report.Set)})
		}
		items[len(items)-1].Count++
	}
	return items
}

// lookup is block.Page's Lookup, for the blocks of a page.
func (e *Edition) lookup(from *content.Page, address string, at diag.Place, log *diag.Log) block.Destination {
	target := markdown.Target{URL: e.URL(from.Route), Route: from.Route}
	if address != "" {
		target = e.site.Links.Resolve(from, e.Root, markdown.Link{Address: address, At: at, Log: log})
	}
	found := block.Destination{URL: target.URL, Route: target.Route, Missing: target.URL == "" && !target.Withheld}
	if page := e.site.Content.Page(target.Route); page != nil {
		found.Exercises = e.site.Reports[page]
		if page.Layout == content.PuzzlesLayout {
			found.Puzzles = e.site.Puzzles
		}
	}
	return found
}
