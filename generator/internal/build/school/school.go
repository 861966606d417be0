// Package school lays the parts of Hoshi's own school that a site borrows under the site's folder.
package school

import (
	"errors"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/generator/internal/build/config"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

const (
	everything   = "all"
	homeName     = "home"
	homePage     = "content/index.md"
	puzzleFolder = "lessons/puzzles"
)

// Folder is a site's folder with what it borrows. The site's own file always wins.
type Folder struct {
	site, school fs.FS

	borrowed map[string]bool          // files
	entries  map[string][]fs.DirEntry // what is borrowed in each folder
	// titleOnly holds the indexes of the folders of which only a part is borrowed.
	titleOnly map[string]bool
}

// Borrow reads a site's `school` setting. With none, the folder is just the site's.
func Borrow(site, school fs.FS, settings *config.Config, log *diag.Log) *Folder {
	f := &Folder{site: site, school: school, borrowed: map[string]bool{}, entries: map[string][]fs.DirEntry{}, titleOnly: map[string]bool{}}
	if len(settings.School) == 0 {
		return f
	}
	files := listFiles(school)
	parts := partsOf(files)
	var chosen []string
	if !settings.Root.Get("school").IsList {
		log = log.Lenient() // a club may have noted its school's name here, before this was a setting
	}
	for _, item := range settings.School {
		name := partName(strings.ToLower(strings.ReplaceAll(item.Text, `\`, "/")))
		if parts[name] == "" {
			log.Errorf(item.At, "the school has no part `%s`", item.Text).SuggestOneOf(name, slices.Sorted(maps.Keys(parts)))
			continue
		}
		chosen = append(chosen, parts[name])
	}
	isChosen := func(file string) bool {
		return slices.ContainsFunc(chosen, func(part string) bool { return part == "." || file == part || isIn(file, part) })
	}
	for _, file := range files {
		isPart := path.Ext(file) == ".md" || isIn(file, puzzleFolder)
		isAboveAChapter := path.Base(file) == "index.md" && file != homePage &&
			slices.ContainsFunc(chosen, func(part string) bool { return isIn(part, path.Dir(file)) && part != puzzleFolder })
		switch {
		case isChosen(file), !isPart: // any chapter may need any picture or game
			f.add(file)
		case isAboveAChapter:
			f.add(file)
			f.titleOnly[file] = f.borrowed[file]
		}
	}
	return f
}

func isIn(file, folder string) bool { return strings.HasPrefix(file, folder+"/") }

func listFiles(school fs.FS) []string {
	var files []string
	for _, folder := range []string{"content", "lessons"} {
		_ = fs.WalkDir(school, folder, func(file string, entry fs.DirEntry, err error) error { // it is in the binary
			if err == nil && !entry.IsDir() {
				files = append(files, file)
			}
			return nil
		})
	}
	return files
}

// partName turns lessons/go/ko.md into go/ko.
func partName(file string) string {
	name := strings.TrimSuffix(strings.Trim(file, "/"), ".md")
	return strings.TrimPrefix(strings.TrimPrefix(name, "content/"), "lessons/")
}

// partsOf returns the path of each file and folder that can be borrowed, by its name.
func partsOf(files []string) map[string]string {
	parts := map[string]string{everything: ".", homeName: homePage, partName(puzzleFolder): puzzleFolder}
	for _, file := range files {
		switch {
		case path.Ext(file) != ".md" || file == homePage:
		case path.Base(file) == "index.md":
			parts[partName(path.Dir(file))] = path.Dir(file)
		default:
			parts[partName(file)] = file
		}
	}
	return parts
}

// add borrows a file, and lists it and its folders, unless the site has its own.
func (f *Folder) add(file string) {
	if _, err := fs.Stat(f.site, file); err == nil {
		return
	}
	f.borrowed[file] = true
	for name := file; name != "."; name = path.Dir(name) {
		folder := path.Dir(name)
		folderIsListed := f.entries[folder] != nil
		if info, err := fs.Stat(f.school, name); err == nil {
			f.entries[folder] = append(f.entries[folder], fs.FileInfoToDirEntry(info))
		}
		if folderIsListed {
			return
		}
	}
}

// Borrows reports whether a file comes from the school.
func (f *Folder) Borrows(file string) bool { return f.borrowed[file] }

// BorrowsOnlyTitle reports whether a file is the index of a folder that is borrowed in part.
// What it says of the whole folder would then be untrue.
func (f *Folder) BorrowsOnlyTitle(file string) bool { return f.titleOnly[file] }

// Has reports whether the school has a file, borrowed or not.
func (f *Folder) Has(file string) bool {
	_, err := fs.Stat(f.school, file)
	return err == nil
}

// IsCopy reports whether most of a file's sentences are those of the school's file of that name.
// It allows for edits, and for a copy of an earlier release.
func (f *Folder) IsCopy(file *diag.File) bool {
	const shortestSentence = 40
	original, err := fs.ReadFile(f.school, file.Path)
	if err != nil {
		return false
	}
	sentences, copied := 0, 0
	for line := range strings.Lines(file.Text) {
		line = strings.TrimSpace(line)
		if len(line) < shortestSentence || strings.HasPrefix(line, "#") {
			continue
		}
		sentences++
		if strings.Contains(string(original), line) {
			copied++
		}
	}
	return 2*copied > sentences
}

// HasTitle reports whether the school's page of some name has a title.
func (f *Folder) HasTitle(file, title string) bool {
	original, err := fs.ReadFile(f.school, file)
	return err == nil && strings.Contains(string(original), "\ntitle: "+title+"\n")
}

// Open implements fs.FS. To list a folder, use fs.ReadDir.
func (f *Folder) Open(name string) (fs.File, error) {
	if f.borrowed[name] {
		return f.school.Open(name)
	}
	file, err := f.site.Open(name)
	if f.isOnlyInSchool(name, err) {
		return f.school.Open(name)
	}
	return file, err
}

// Stat implements fs.StatFS.
func (f *Folder) Stat(name string) (fs.FileInfo, error) {
	if f.borrowed[name] {
		return fs.Stat(f.school, name)
	}
	info, err := fs.Stat(f.site, name)
	if f.isOnlyInSchool(name, err) {
		return fs.Stat(f.school, name)
	}
	return info, err
}

// ReadDir implements fs.ReadDirFS.
func (f *Folder) ReadDir(name string) ([]fs.DirEntry, error) {
	own, err := fs.ReadDir(f.site, name)
	if f.entries[name] == nil || err != nil && !f.isOnlyInSchool(name, err) {
		return own, err
	}
	all := slices.Concat(own, f.entries[name])
	slices.SortStableFunc(all, func(a, b fs.DirEntry) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.CompactFunc(all, func(a, b fs.DirEntry) bool { return a.Name() == b.Name() }), nil
}

func (f *Folder) isOnlyInSchool(folder string, siteErr error) bool {
	return f.entries[folder] != nil && errors.Is(siteErr, fs.ErrNotExist)
}
