package build

import (
	"cmp"
	"context"
	"io/fs"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/hoshi-go/hoshi/generator/internal/block"
	"github.com/hoshi-go/hoshi/generator/internal/content"
	"github.com/hoshi-go/hoshi/generator/internal/diag"
	"github.com/hoshi-go/hoshi/generator/internal/markdown"
	"github.com/hoshi-go/hoshi/generator/internal/render"
)

// pageStage parses, renders and writes each page and then forgets it, so that memory does not grow with the site.
type pageStage struct {
	*Builder
	files fs.FS
	site  *render.Site
	out   *publisher

	// These are by page, and sections first by language.
	held      []*markdown.Document // parsed, but not yet written
	exercises [][]block.Report
	sections  [][][]markdown.Heading
	written   atomic.Int64
}

func (s *pageStage) run(ctx context.Context) error {
	pages := s.site.Content.Pages
	s.held, s.exercises = make([]*markdown.Document, len(pages)), make([][]block.Report, len(pages))
	for range s.site.Editions {
		s.sections = append(s.sections, make([][]markdown.Heading, len(pages)))
	}
	for i, page := range pages {
		if page.Glossary {
			s.read(i)
			for _, e := range s.site.Editions {
				e.Glossary.AddTerms(s.held[i], e.Language, e.URL(page.Route))
			}
		}
	}
	// A page that lists others waits until their exercises are known.
	err := forEach(ctx, len(pages), func(i int) error {
		if s.read(i); len(pages[i].Children) > 0 {
			return nil
		}
		return s.write(i)
	})
	if err != nil {
		return err
	}
	s.site.Exercises = map[*content.Page][]string{}
	for i, reports := range s.exercises {
		for _, report := range reports {
			s.site.Exercises[pages[i]] = append(s.site.Exercises[pages[i]], report.ID)
		}
	}
	if err := forEach(ctx, len(pages), s.write); err != nil {
		return err
	}
	notFound := &content.Page{Route: render.NotFoundRoute, TitleKey: "missing.title", Layout: "404"}
	_, err = s.render(s.site.Editions[0], notFound, &markdown.Document{}, render.NotFoundRoute[1:])
	return err
}

// forEach runs a task for each index below count, on all cores.
func forEach(ctx context.Context, count int, task func(i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	var next atomic.Int64
	for range runtime.GOMAXPROCS(0) {
		group.Go(func() error {
			for i := int(next.Add(1)) - 1; i < count; i = int(next.Add(1)) - 1 {
				if err := cmp.Or(ctx.Err(), task(i)); err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

func (b *Builder) parse(files fs.FS, page *content.Page, log *diag.Log) *markdown.Document {
	if page.Body.File == nil {
		return &markdown.Document{}
	}
	return markdown.Parse(markdown.Input{Body: page.Body, Title: page.Title.Source, Kinds: b.kinds, Files: files, Log: log})
}

func (s *pageStage) read(i int) {
	if page := s.site.Content.Pages[i]; s.held[i] == nil {
		s.held[i] = s.parse(s.files, page, s.site.Log)
		s.exercises[i] = s.held[i].Exercises
		s.site.Links.SetAnchors(page, s.held[i].Anchors)
	}
}

func (s *pageStage) write(i int) error {
	page, doc := s.site.Content.Pages[i], s.held[i]
	if doc == nil {
		return nil
	}
	s.held[i] = nil
	for language, e := range s.site.Editions {
		sections, err := s.render(e, page, doc, e.Folder+page.Route[1:]+"index.html")
		if err != nil {
			return err
		}
		if isCore(s.site.Content, page) {
			s.sections[language][i] = sections
		}
	}
	s.Progress("Building pages", int(s.written.Add(1)), len(s.held))
	return nil
}

func (s *pageStage) render(e *render.Edition, page *content.Page, doc *markdown.Document, path string) ([]markdown.Heading, error) {
	html, sections, err := e.Render(page, doc, isCore(s.site.Content, page))
	if err != nil {
		s.theme.layouts.Report(err, s.site.Log)
	}
	return sections, s.out.publish(path, html, page.Path)
}

// isCore reports whether a page is searched in full and kept for offline use. On
// a large site, where that would be too much to download, only the school is.
func isCore(site *content.Site, page *content.Page) bool {
	const smallSite = 300
	return len(site.Pages) <= smallSite || page == site.Home || page.IsLesson() || page.Game != "" || page.Glossary || page.Route == content.PlayRoute
}

func (s *pageStage) reports() []block.Report {
	reports := append([]block.Report{}, slices.Concat(s.exercises...)...)
	slices.SortStableFunc(reports, func(a, b block.Report) int { return cmp.Compare(a.File, b.File) })
	return reports
}
