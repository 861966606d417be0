// Package build runs the stages that turn a site's folder into files.
//
// Builder.build is the whole pipeline. It loads the pages' front matter, the theme and the catalogs
// side by side (prepare). A pageWriter (pages.go) then parses, renders and writes each page in every
// language. Last come the files beside the pages (unused.go), the indexes (publish.go) and the service
// worker (offline.go). Under `hoshi serve`, a build reuses what it can of the one before (refresh.go),
// and notes which files the pages' blocks have read (reads.go).
package build

import (
	"cmp"
	"context"
	"io/fs"
	"maps"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/hoshi-go/hoshi/engine/cpu/browser"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/diagram"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/homework"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/lesson"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/viewer"
	"github.com/hoshi-go/hoshi/generator/internal/build/config"
	"github.com/hoshi-go/hoshi/generator/internal/build/content"
	"github.com/hoshi-go/hoshi/generator/internal/build/output"
	"github.com/hoshi-go/hoshi/generator/internal/build/render"
	"github.com/hoshi-go/hoshi/generator/internal/build/school"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/internal/enginebuild"
	"github.com/hoshi-go/hoshi/internal/filecache"
)

// Builder builds sites, one at a time, and remembers what the next build can use again.
type Builder struct {
	// Progress, if set, hears what is being done. total is 0 if there is nothing to count.
	Progress func(task string, done, total int)
	// Note, if set, hears how a block that takes long is getting on.
	Note func(line string)

	// stopped reports whether the build that is running has been cancelled.
	stopped func() bool
	// rules is the rule set of the site that is being built.
	rules string

	defaults fs.FS
	cacheDir string
	kinds    block.Kinds
	catalogs locale.Catalogs
	checked  map[string]checkedCatalog           // by language
	engine   func() (enginebuild.Modules, error) // loadEngine, remembered
	theme    *preparedTheme
	last     *lastBuild
	reprove  bool
}

// New returns a builder that takes the theme, the catalogs and the engine from defaults.
// It keeps proofs, the bundled theme and the compiled engine in cacheDir, unless that is "".
func New(defaults fs.FS, cacheDir string) *Builder {
	b := &Builder{defaults: defaults, cacheDir: cacheDir, kinds: diagram.Kinds(), checked: map[string]checkedCatalog{}, Progress: func(string, int, int) {}}
	maps.Copy(b.kinds, lesson.Kinds(cacheDir))
	maps.Copy(b.kinds, viewer.Kinds())
	maps.Copy(b.kinds, homework.Kinds())
	b.engine = sync.OnceValues(b.loadEngine)
	return b
}

func (b *Builder) loadEngine() (enginebuild.Modules, error) {
	announce := sync.OnceFunc(func() { b.Progress("Compiling the engine, this once", 0, 0) })
	return enginebuild.Load(b.defaults, b.cacheDir, announce, enginebuild.Variants...)
}

// Options vary a build.
type Options struct {
	Base   *config.BaseURL // overrides the site's
	Drafts bool
	// Serving builds for `hoshi serve`, with live reload and the author's aids. Relay is then used if the site sets none.
	Serving bool
	Relay   string
	// NoEngine leaves out the compiled engine, for builds that only check.
	NoEngine bool
}

// Result is what a build found.
type Result struct {
	Diagnostics []*diag.Diagnostic `json:"diagnostics"`
	Exercises   []block.Report     `json:"exercises"`
	Puzzles     []block.Report     `json:"puzzles"`

	Failed bool   `json:"-"`
	Pages  int    `json:"-"`
	Base   string `json:"-"` // the site's path
	// LeftOut lists the files that are not published, since only drafts use them or pages show only a part of them.
	LeftOut []string `json:"-"`
	Offline Offline  `json:"-"`
	// Sources lists what blocks have read or looked for, wherever in the site's folder. It is set only when serving.
	Sources []string `json:"-"`
}

// Forget makes the next build use nothing of the last one's folder, which has been replaced.
func (b *Builder) Forget() { b.last = nil }

// Build checks a site and writes it to a sink. Faults in the site are in the result; the error is for any other.
func (b *Builder) Build(ctx context.Context, files fs.FS, options Options, sink output.Sink) (*Result, error) {
	log := &diag.Log{}
	result := &Result{Exercises: []block.Report{}, Puzzles: []block.Report{}}
	var err error
	if settings := config.Load(files, log); settings != nil {
		if options.Base != nil {
			settings.Base = *options.Base
		}
		if settings.Relay == "" {
			settings.Relay = options.Relay
		}
		result.Base = settings.Base.Path
		err = b.build(ctx, files, settings, options, newPublisher(sink, !options.Serving, log), result)
	}
	if ctx.Err() != nil {
		log, err = &diag.Log{}, ctx.Err() // a proof that was cut short is no fault of the author's
	}
	result.Diagnostics, result.Failed = log.Sorted(), log.Failed()
	return result, err
}

func (b *Builder) build(ctx context.Context, own fs.FS, settings *config.Config, options Options, out *publisher, result *Result) (err error) {
	log, last, now := out.log, b.last, &lastBuild{}
	b.last = nil
	b.stopped = func() bool { return ctx.Err() != nil }
	b.rules = settings.Rules
	files := school.Borrow(own, b.defaults, settings, log)
	pages := sync.OnceValue(func() *content.Site { return content.Load(files, settings, options.Drafts, log) })
	if options.Serving {
		now.sharedInputs = sharedInputs(files, settings, options, pages())
	}
	if last != nil && last.sharedInputs == now.sharedInputs && last.isCurrent() {
		now.writer = last.refresh(pages(), out)
	} else {
		now.writer, err = b.prepare(files, settings, options, pages, out)
		if err != nil {
			return err
		}
	}
	site := now.writer.site
	var work errgroup.Group
	work.Go(func() error { return out.publishFiles(files, site) })
	work.Go(func() error { return now.writer.run(ctx) })
	// What a stopped block made of its source is worth nothing.
	if err := cmp.Or(work.Wait(), ctx.Err()); err != nil {
		return err
	}
	result.Sources = now.writer.blockSources()
	result.Puzzles = append(result.Puzzles, now.writer.puzzles...)
	site.Links.CheckAnchors(log)
	result.LeftOut, err = now.writer.publishPagesFiles()
	if err != nil {
		return err
	}
	result.Exercises = now.writer.reports()
	result.Pages = len(site.Content.Pages) * len(site.Editions)
	err = out.publishIndexes(site, now.writer.sections)
	if err == nil && !options.Serving {
		result.Offline, err = now.writer.publishServiceWorker()
	}
	if err == nil && options.Serving && !log.Failed() {
		b.last, now.warnings = now, log.Sorted()
	}
	return err
}

// prepare loads all that pages are rendered with, side by side.
func (b *Builder) prepare(files fs.FS, settings *config.Config, options Options, pages func() *content.Site, out *publisher) (*pageWriter, error) {
	log := out.log
	site := &render.Site{Config: settings, Serving: options.Serving, Log: log}
	var languages []*locale.Language
	var engine enginebuild.Modules
	var engineErr error
	var stages sync.WaitGroup
	stages.Go(func() { b.prepareTheme(files, log) })
	stages.Go(func() { languages = b.languages(files, settings, pages, log) })
	if !options.NoEngine {
		stages.Go(func() { engine, engineErr = b.engine() })
	}
	site.Content = pages()
	stages.Wait()
	if engineErr != nil {
		return nil, engineErr
	}

	site.Links = content.NewLinks(site.Content, settings.Base.Path)
	site.Bundle = b.theme.bundle.Clone()
	useOwnLogo(files, site.Bundle, log)
	for _, variant := range enginebuild.Variants {
		site.Bundle.AddBlob(variant.File(), cmp.Or(engine[variant], filecache.BlobOf(nil)))
	}
	for name, data := range browser.Files() {
		site.Bundle.Add(name, data)
	}
	if sheet := render.ColorSheet(settings.Colors); sheet != nil {
		site.Bundle.Add("colors.css", sheet)
	}
	site.AddEditions(languages, b.theme.layouts)
	return b.newPageWriter(files, site, out), nil
}
