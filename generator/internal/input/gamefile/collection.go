package gamefile

import (
	"bytes"
	"io/fs"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// maxCollectionBytes is the size of the largest file of problems.
const maxCollectionBytes = 32 << 20

// ReadCollection reads the text of a file that may hold many games.
func ReadCollection(files fs.FS, name string) (*diag.File, *diag.Diagnostic) {
	info, err := fs.Stat(files, name)
	if err == nil && info.Size() > maxCollectionBytes {
		return nil, diag.Start(name).Errorf("this file is larger than 32 MiB").Suggest("split it into several files")
	}
	data, err := readOrdinary(files, name, maxCollectionBytes)
	if err != nil {
		return nil, diag.Start(name).Errorf("cannot read this file").Suggest("check that it is an ordinary file, and that you may open it")
	}
	return decode(name, data), nil
}

// List returns the files that a block names: one file, the SGF files in and
// below a folder, or those that match a pattern. They are in natural order, 2
// before 10. If there are none, it logs that.
func List(src *block.Source, line block.Line) []string {
	written := writtenPath(line)
	for _, name := range []string{path.Join(path.Dir(src.At.File.Path), written), path.Join(".", written)} {
		if found := Expand(src.Files, name); len(found) > 0 {
			sortNaturally(found)
			return found
		}
	}
	name := path.Join(path.Dir(src.At.File.Path), written)
	info, err := fs.Stat(src.Files, name)
	switch {
	case err == nil && info.IsDir():
		src.Log.Errorf(line.At, "the folder `%s` holds no SGF files", written).Suggest("their names must end in `.sgf`; unpack a ZIP file first")
	case strings.ContainsAny(written, "*?"):
		src.Log.Errorf(line.At, "no file matches `%s`", written).Suggest("give the path from this page's folder, as in `problems/easy-*.sgf`")
	default:
		reportUnreadable(src, line, name, err)
	}
	return nil
}

// Expand returns the files that a path from the site's folder stands for, as List reads it, in no particular order.
func Expand(files fs.FS, name string) []string {
	if isFile(files, name) {
		return []string{name}
	}
	if found := sgfFilesBelow(files, name); len(found) > 0 {
		return found
	}
	if folder, pattern, anyDepth := strings.Cut(name, "/**/"); anyDepth {
		return slices.DeleteFunc(sgfFilesBelow(files, folder), func(file string) bool {
			matches, _ := path.Match(strings.ToLower(pattern), strings.ToLower(path.Base(file)))
			return !matches
		})
	}
	if stem, cut := strings.CutSuffix(name, ".sgf"); cut {
		name = stem + ".[sS][gG][fF]"
	}
	matches, _ := fs.Glob(files, name) // a malformed pattern matches nothing
	var found []string
	for _, match := range matches {
		found = append(found, sgfFilesBelow(files, match)...)
	}
	return found
}

// sgfFilesBelow leaves out hidden files, such as the twins that macOS puts in a ZIP file.
func sgfFilesBelow(files fs.FS, root string) (found []string) {
	_ = fs.WalkDir(files, root, func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return nil //nolint:nilerr // what cannot be listed holds no problems
		}
		hidden := strings.HasPrefix(path.Base(name), ".") && name != "."
		switch {
		case hidden && entry.IsDir():
			return fs.SkipDir
		case !hidden && !entry.IsDir() && strings.EqualFold(path.Ext(name), ".sgf"):
			found = append(found, name)
		}
		return nil
	})
	return found
}

// sortNaturally compares a path folder by folder, and a run of digits as a number.
func sortNaturally(names []string) {
	collator := collate.New(language.Und, collate.Numeric)
	var buffer collate.Buffer
	keys := make(map[string][][]byte, len(names))
	for _, name := range names {
		for part := range strings.SplitSeq(strings.TrimSuffix(name, path.Ext(name)), "/") {
			keys[name] = append(keys[name], collator.KeyFromString(&buffer, part))
		}
	}
	slices.SortStableFunc(names, func(a, b string) int { return slices.CompareFunc(keys[a], keys[b], bytes.Compare) })
}
