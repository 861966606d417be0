package build

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/generator/internal/build/config"
	"github.com/hoshi-go/hoshi/generator/internal/build/content"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/internal/filecache"
)

// lastBuild is what `hoshi serve` keeps of a good build. Most saves change only
// the body of one page, and then only that page and the listing pages are rendered again.
type lastBuild struct {
	sharedInputs string
	writer       *pageWriter
	warnings     []*diag.Diagnostic
}

// sharedInputs is equal for two builds if nothing that one page can see of the
// others, or of the rest of the site, has changed.
func sharedInputs(files fs.FS, settings *config.Config, options Options, site *content.Site) string {
	var all strings.Builder
	isPage := map[string]bool{}
	for _, page := range site.Pages {
		fmt.Fprintln(&all, page.Route, page.Path)
		if page.Body.File != nil && !page.Glossary {
			isPage[page.Path] = true
			fmt.Fprintln(&all, page.Body.File.Text[:page.Body.Offset], page.Title.Source, site.Origins.Files[page.Path])
		}
	}
	for _, source := range config.Sources {
		content.Walk(files, source, &diag.Log{}, func(path string) {
			if info, err := fs.Stat(files, path); err == nil && !isPage[path] {
				fmt.Fprintln(&all, path, info.Size(), info.ModTime().UnixNano())
			}
		})
	}
	return filecache.Key(nil, all.String(), settings.File.Text, options)
}

// refresh gives the last build's pages their new bodies, and forgets what came of those that changed.
func (l *lastBuild) refresh(now *content.Site, out *publisher) *pageWriter {
	writer, changed := l.writer, map[string]bool{}
	for i, page := range writer.site.Content.Pages {
		body := now.Pages[i].Body
		wasEdited := body.File != nil && body.File.Text != page.Body.File.Text
		if wasEdited || writer.needsExercises[i] {
			page.Body = body
			writer.lastHTML[i] = nil
			changed[page.Path] = true
			writer.site.Links.Forget(page)
		}
	}
	for _, warning := range l.warnings {
		if !changed[warning.Path] {
			out.log.Add(warning)
		}
	}
	writer.out, writer.site.Log = out, out.log
	writer.site.Content.Unpublished = now.Unpublished
	return writer
}

// isCurrent reports whether the files that the last build's blocks read are as they were.
func (l *lastBuild) isCurrent() bool {
	return !slices.ContainsFunc(l.writer.sources, func(files *pageFiles) bool { return files != nil && files.changed() })
}

// blockSources lists the files and folders that blocks have read or looked for.
func (s *pageWriter) blockSources() []string {
	var paths []string
	for _, files := range s.sources {
		if files != nil {
			paths = slices.AppendSeq(paths, maps.Keys(files.read))
		}
	}
	return paths
}
