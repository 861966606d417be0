package build

import (
	"io/fs"
	"path"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/hoshi-go/hoshi/generator/internal/build/content"
	"github.com/hoshi-go/hoshi/generator/internal/build/markdown"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/generator/internal/input/gamefile"
)

// fileSet holds paths in the site's folder, however their accents are stored.
type fileSet map[string]bool

func (s fileSet) add(name string) { s[norm.NFC.String(name)] = true }

func (s fileSet) has(name string) bool { return s[norm.NFC.String(name)] }

// hasAbove reports whether the set holds a file or any of the folders that it is in.
func (s fileSet) hasAbove(name string) bool {
	for ; name != "."; name = path.Dir(name) {
		if s.has(name) {
			return true
		}
	}
	return false
}

// publishPagesFiles publishes the files beside the pages, and returns those that it left out.
//
// A file that no page mentions is published, since people may have its address.
// One that is mentioned is published only if a published page links to it or shows all of it.
func (s *pageWriter) publishPagesFiles() (leftOut []string, err error) {
	site := s.site.Content
	shownWhole, partlyShown, linked := fileSet{}, fileSet{}, fileSet{}
	for _, uses := range s.blockFiles {
		for _, use := range uses {
			if use.Withheld {
				partlyShown.add(use.Path)
			} else {
				shownWhole.add(use.Path)
			}
		}
	}
	s.warnOfHiddenParts(partlyShown, shownWhole)
	for _, page := range s.site.Content.Pages {
		for _, file := range s.site.Links.FilesOf(page) {
			linked.add(file.Path)
		}
	}
	private := s.filesOfUnpublishedPages()
	for _, file := range s.site.Content.Files {
		isWanted := linked.has(file.Path) || shownWhole.has(file.Path)
		isSecret := partlyShown.has(file.Path) || private.hasAbove(file.Path)
		switch {
		case file.IsStatic(): // already published
		case !linked.has(file.Path) && site.Origins.Borrowed(file.Path):
		case isSecret && !isWanted:
			leftOut = append(leftOut, file.Path)
		default:
			if err := s.out.copy(s.files, file); err != nil {
				return nil, err
			}
		}
	}
	return leftOut, nil
}

// warnOfHiddenParts tells an author who hides a game's comments that readers can get them all the same.
func (s *pageWriter) warnOfHiddenParts(partlyShown, shownWhole fileSet) {
	if len(partlyShown) == 0 {
		return
	}
	warn := func(file content.File, at diag.Place, why, remedy string) {
		if partlyShown.has(file.Path) && !shownWhole.has(file.Path) && s.hasComments(file) {
			s.site.Log.Warnf(at, "%s is published whole, with its comments, since %s", file.Path, why).
				Suggest("if they are private, %s", remedy)
		}
	}
	for _, page := range s.site.Content.Pages {
		for _, linked := range s.site.Links.FilesOf(page) {
			warn(linked.File, linked.At, "this links to it", "remove this link, or link to a copy without them")
		}
	}
	for _, file := range s.site.Content.Files {
		if file.IsStatic() {
			warn(file, diag.Start(file.Path), "it is in static/", "move it beside the page that shows it")
		}
	}
}

var sgfCommentPattern = regexp.MustCompile(`(?:^|[^A-Z])C\s*\[[^\]]`)

func (s *pageWriter) hasComments(file content.File) bool {
	data, err := fs.ReadFile(s.files, file.Path)
	return err == nil && sgfCommentPattern.Match(data)
}

// filesOfUnpublishedPages returns the files and folders that drafts mention, and each folder that is a draft's own.
func (s *pageWriter) filesOfUnpublishedPages() fileSet {
	site, files := s.site.Content, fileSet{}
	for _, page := range site.Unpublished {
		if page.Body.File == nil || page.Borrowed {
			continue
		}
		links, values := markdown.Mentions(page.Body, s.kinds)
		for _, link := range links {
			s.site.Links.Resolve(page, "", link)
		}
		for _, linked := range s.site.Links.FilesOf(page) {
			files.add(linked.Path)
		}
		s.site.Links.Forget(page)
		for _, value := range values {
			s.addNamedFiles(files, page, value)
		}
		if page.IsIndex() && site.Page(page.Route) == nil {
			files.add(path.Dir(page.Path))
		}
	}
	return files
}

// addNamedFiles adds what a block's value names, if it is a file, a folder of games or a pattern.
func (s *pageWriter) addNamedFiles(files fileSet, page *content.Page, value string) {
	value = strings.ReplaceAll(strings.Trim(value, `"'“”„‘’`), `\`, "/")
	if value == "" {
		return
	}
	for _, name := range []string{path.Join(path.Dir(page.Path), value), path.Join(".", value)} {
		if info, err := fs.Stat(s.files, name); err != nil || !info.IsDir() {
			files.add(name)
		}
		for _, match := range gamefile.Expand(s.files, name) {
			files.add(match)
		}
	}
}
