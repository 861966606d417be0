package content

import (
	"errors"
	"io/fs"
	"path"
	"regexp"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// The folders of a site that hold its content, and the route at which each is published.
var mounts = []struct{ folder, route string }{{"content", "/"}, {"lessons", LessonsRoute}, {"static", "/"}}

// File is a file that is published as it is.
type File struct {
	Path  string // in the site's folder
	Route string
}

// IsStatic reports whether the file is in static/, and so is published whatever pages do.
func (f File) IsStatic() bool { return strings.HasPrefix(f.Path, "static/") }

// Ignored reports whether a build passes over a file or folder because of its name.
func Ignored(name string) bool { return IsLitter(name) || strings.HasPrefix(name, "#") }

// IsLitter reports whether a file or folder is one that editors and systems leave lying around.
func IsLitter(name string) bool {
	switch strings.ToLower(path.Ext(name)) {
	case ".swp", ".swx", ".swo", ".tmp", ".bak", ".orig", ".crswap":
		return true
	}
	hidden := strings.HasPrefix(name, ".") && name != ".well-known" && name != ".nojekyll" && name != ".htaccess"
	autosaved := strings.HasPrefix(name, "#") && strings.HasSuffix(name, "#")
	return hidden || autosaved || strings.HasPrefix(name, "~$") || strings.HasSuffix(name, "~") ||
		strings.Contains(name, "___jb_") || name == "4913" || name == "Thumbs.db" || name == "desktop.ini"
}

// nearlyMarkdownPattern matches the endings of files that were meant as pages. Notepad and TextEdit add the second one unseen.
var nearlyMarkdownPattern = regexp.MustCompile(`(?i)(?:\.(?:md|markdown)(?:\.(?:txt|rtf|docx?)|\s+)|\.(?:mdx|mdown|mkd|mkdn|rmd|qmd)|[．。]md|[.．。]ｍｄ)$`)

func isMarkdown(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".md" || extension == ".markdown"
}

// pageRoute turns /rules/go.md into /rules/go/, and /rules/index.md into /rules/.
func pageRoute(file string) string {
	folder, name := path.Split(strings.TrimSuffix(file, path.Ext(file)))
	if strings.EqualFold(strings.TrimPrefix(name, "_"), "index") {
		return folder
	}
	return folder + name + "/"
}

// scan reads the front matter of every page and lists the other files, both in order of path.
func scan(site fs.FS, log *diag.Log) (pages []*Page, files []File) {
	var sources []File
	for _, mount := range mounts {
		Walk(site, mount.folder, log, func(file string) {
			route := mount.route + strings.TrimPrefix(file, mount.folder+"/")
			if isMarkdown(file) && mount.folder != "static" {
				sources = append(sources, File{file, pageRoute(route)})
				return
			}
			files = append(files, File{file, route})
			if name := path.Base(file); mount.folder != "static" && nearlyMarkdownPattern.MatchString(name) {
				log.Warnf(diag.Start(file), "this is not a page, since its name does not end in `.md`").
					Suggest("save it as plain text with the name `%s`, or move it to static/", nearlyMarkdownPattern.ReplaceAllString(name, ".md"))
			}
		})
	}
	pages = make([]*Page, len(sources))
	var group errgroup.Group
	workers := runtime.GOMAXPROCS(0)
	for worker := range workers {
		group.Go(func() error {
			for i := worker; i < len(sources); i += workers {
				pages[i] = readPage(site, sources[i].Path, sources[i].Route, log)
			}
			return nil
		})
	}
	_ = group.Wait() // faults go to the log
	return pages, files
}

// Walk calls found for each ordinary file below a folder, in order, following
// links to files. A folder that does not exist has none.
func Walk(site fs.FS, folder string, log *diag.Log, found func(path string)) {
	_ = fs.WalkDir(site, folder, func(file string, entry fs.DirEntry, err error) error {
		if err == nil && Ignored(entry.Name()) && !IsLitter(entry.Name()) && (entry.IsDir() || isMarkdown(file)) {
			log.Warnf(diag.Start(file), "this is left out, since its name starts with `#`").
				Suggest("rename it to `%s`", strings.TrimLeft(entry.Name(), "# "))
		}
		switch {
		case err != nil:
			if !errors.Is(err, fs.ErrNotExist) {
				log.Unreadable(file, err)
			}
		case entry.IsDir() && (Ignored(entry.Name()) || entry.Name() == "node_modules"):
			return fs.SkipDir
		case Ignored(entry.Name()), entry.IsDir():
		case entry.Type().IsRegular():
			found(file)
		default:
			if info, err := fs.Stat(site, file); err != nil {
				log.Unreadable(file, err)
			} else if info.Mode().IsRegular() {
				found(file)
			} else {
				log.Errorf(diag.Start(file), "this is a link to a folder, or not an ordinary file").Suggest("copy the files here instead")
			}
		}
		return nil
	})
}
