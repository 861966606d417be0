package build

import (
	"cmp"
	"context"
	"io/fs"
	"runtime"
	"slices"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/build/content"
	"github.com/hoshi-go/hoshi/generator/internal/build/markdown"
	"github.com/hoshi-go/hoshi/generator/internal/build/render"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// pageWriter parses, renders and writes each page and then forgets its HTML, so that memory grows slowly with the site.
type pageWriter struct {
	*Builder
	files fs.FS
	site  *render.Site
	out   *publisher

	// These are by page, and sections first by language.
	parsed         []*markdown.Document // parsed, but not yet written
	exercises      [][]block.Report
	needsExercises []bool // the page lists or looks up exercises, so it is written once all of them are known
	sections       [][][]markdown.Heading
	lastHTML       [][][]byte // the HTML in each language, only when serving
	attached       [][]attachment
	blockFiles     [][]markdown.FileUse
	sources        []*pageFiles   // only when serving
	puzzles        []block.Report // of the whole site
	written        atomic.Int64
}

func (b *Builder) newPageWriter(files fs.FS, site *render.Site, out *publisher) *pageWriter {
	pages := site.Content.Pages
	s := &pageWriter{
		Builder: b, files: files, site: site, out: out,
		parsed: make([]*markdown.Document, len(pages)), exercises: make([][]block.Report, len(pages)), lastHTML: make([][][]byte, len(pages)),
	}
	s.needsExercises = make([]bool, len(pages))
	s.attached = make([][]attachment, len(pages))
	s.blockFiles = make([][]markdown.FileUse, len(pages))
	s.sources = make([]*pageFiles, len(pages))
	for range site.Editions {
		s.sections = append(s.sections, make([][]markdown.Heading, len(pages)))
	}
	for i, page := range pages {
		if page.Glossary {
			s.read(i)
			for _, e := range site.Editions {
				e.Glossary.AddTerms(s.parsed[i], e.Language, e.URL(page.Route))
			}
		}
	}
	return s
}

func (s *pageWriter) run(ctx context.Context) error {
	pages := s.site.Content.Pages
	s.written.Store(0)
	s.site.Reports = nil
	err := forEach(ctx, len(pages), func(i int) error {
		s.read(i)
		if s.needsExercises[i] {
			return nil
		}
		return s.write(i)
	})
	if err != nil {
		return err
	}
	s.site.Puzzles = s.puzzles
	s.site.Reports = map[*content.Page][]block.Report{}
	for i, reports := range s.exercises {
		s.site.Reports[pages[i]] = reports
	}
	err = forEach(ctx, len(pages), func(i int) error {
		if !s.needsExercises[i] {
			return nil
		}
		return s.write(i)
	})
	if err != nil {
		return err
	}
	notFound := &content.Page{Route: render.NotFoundRoute, TitleKey: "missing.title", Layout: "404"}
	html, _ := s.render(s.site.Editions[0], notFound, &markdown.Document{}, nil)
	return s.out.publish(render.NotFoundRoute[1:], html, "")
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
	in := markdown.Input{Body: page.Body, Title: page.Title.Source, TitleInBody: page.TitleInBody, Kinds: b.kinds, Files: files, Log: log}
	in.Rules, in.Stopped, in.Progress = b.rules, b.stopped, b.Note
	switch {
	case page.PuzzleGames != nil:
		return b.parsePuzzlesPage(in, page)
	case page.Body.File == nil:
		return &markdown.Document{}
	}
	return markdown.Parse(in)
}

func (s *pageWriter) read(i int) {
	if page := s.site.Content.Pages[i]; s.parsed[i] == nil && s.lastHTML[i] == nil {
		files := newPageFiles(s.files)
		if s.site.Serving {
			s.sources[i] = files
		}
		s.parsed[i] = s.parse(files, page, s.site.Log)
		s.blockFiles[i] = s.parsed[i].Files
		s.exercises[i] = s.parsed[i].Exercises
		s.needsExercises[i] = len(page.Children) > 0 || page.Layout == "class" || s.parsed[i].RefersToExercises
		if page.PuzzleGames != nil {
			s.puzzles = s.parsed[i].Puzzles
		}
		s.site.Links.SetAnchors(page, s.parsed[i].Anchors)
	}
}

func (s *pageWriter) write(i int) error {
	page, translations := s.site.Content.Pages[i], s.lastHTML[i]
	if translations == nil {
		s.attached[i] = nil
		for language, e := range s.site.Editions {
			html, sections := s.render(e, page, s.parsed[i], s.attacher(i, e))
			translations = append(translations, html)
			if err := s.publishAttachments(i); err != nil {
				return err
			}
			if isCore(s.site.Content, page) {
				s.sections[language][i] = sections
			}
		}
	}
	if err := s.publishAttachments(i); err != nil {
		return err
	}
	s.parsed[i] = nil
	if s.site.Serving {
		s.lastHTML[i] = translations
	}
	for language, e := range s.site.Editions {
		if err := s.out.publish(e.Folder+page.Route[1:]+"index.html", translations[language], page.Path); err != nil {
			return err
		}
	}
	s.Progress("Building pages", int(s.written.Add(1)), len(s.parsed))
	return nil
}

func (s *pageWriter) render(e *render.Edition, page *content.Page, doc *markdown.Document, attach func([]byte) string) ([]byte, []markdown.Heading) {
	html, sections, err := e.Render(page, doc, isCore(s.site.Content, page), attach)
	if err != nil {
		s.theme.layouts.Report(err, s.site.Log)
	}
	return html, sections
}

// isCore reports whether a page is searched in full and kept for offline use. On
// a large site, where that would be too much to download, only the school is.
func isCore(site *content.Site, page *content.Page) bool {
	const smallSite = 300
	if len(site.Pages) <= smallSite {
		return true
	}
	isTool := page.Route == content.PlayRoute || site.Generated()[page.Layout] == page
	return isTool || page == site.Home || page.IsLesson() || page.Game != "" || page.Glossary
}

func (s *pageWriter) reports() []block.Report {
	reports := append([]block.Report{}, slices.Concat(s.exercises...)...)
	slices.SortStableFunc(reports, func(a, b block.Report) int { return cmp.Compare(a.File, b.File) })
	return reports
}
