package gamefile

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
)

// Locate returns the path of the file that a block names, from the page's folder
// or else from the site's. If there is no such file it logs that and returns "".
func Locate(src *block.Source, line block.Line) string {
	written := writtenPath(line)
	name := path.Join(path.Dir(src.At.File.Path), written)
	if isFile(src.Files, name) {
		return name
	}
	if fromRoot := path.Join(".", written); isFile(src.Files, fromRoot) {
		return fromRoot
	}
	_, err := fs.Stat(src.Files, name)
	reportUnreadable(src, line, name, err)
	return ""
}

func writtenPath(line block.Line) string {
	return strings.ReplaceAll(strings.Trim(line.Text, `"'“”„‘’`), `\`, "/")
}

func reportUnreadable(src *block.Source, line block.Line, name string, err error) {
	written := writtenPath(line)
	fault := src.Log.Errorf(line.At, "cannot read `%s`", written).Suggest("put the file beside this page, or give its path from the page's folder")
	if !errors.Is(err, fs.ErrNotExist) {
		return
	}
	entries, _ := fs.ReadDir(src.Files, path.Dir(name))
	var siblings []string
	for _, entry := range entries {
		siblings = append(siblings, path.Join(path.Dir(path.Clean(written)), entry.Name()))
	}
	fault.SuggestNearest(written, siblings)
}

// Named reads the game that a block names. On a fault it logs it and returns nil.
func Named(src *block.Source, line block.Line) *File {
	name := Locate(src, line)
	if name == "" {
		return nil
	}
	data, err := readOrdinary(src.Files, name, record.MaxBytes)
	if err != nil {
		reportUnreadable(src, line, name, err)
		return nil
	}
	file, fault := Parse(name, data)
	if fault != nil {
		src.Log.Add(fault)
		return nil
	}
	if slices.ContainsFunc(file.Notices, func(n sgf.Notice) bool { return n.Code == sgf.DroppedGames }) {
		src.Log.Warnf(line.At, "`%s` holds several games, and only the first is shown", writtenPath(line)).Suggest("save each game in a file of its own")
	}
	return file
}

func isFile(files fs.FS, name string) bool {
	info, err := fs.Stat(files, name)
	return err == nil && info.Mode().IsRegular()
}

// readOrdinary opens nothing but an ordinary file, since opening a pipe would wait for ever.
func readOrdinary(files fs.FS, name string, limit int64) ([]byte, error) {
	if info, err := fs.Stat(files, name); err != nil || !info.Mode().IsRegular() {
		return nil, cmp.Or(err, fs.ErrInvalid)
	}
	opened, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	return readLimited(opened, limit)
}
