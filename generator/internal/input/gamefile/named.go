package gamefile

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
)

// Named reads the file that a block names, from the page's folder or else from
// the site's. On a fault it logs it and returns nil.
func Named(src *block.Source, line block.Line) *File {
	written := strings.ReplaceAll(strings.Trim(line.Text, `"'`), `\`, "/")
	name := path.Join(path.Dir(src.At.File.Path), written)
	if fromRoot := path.Join(".", written); !isFile(src.Files, name) && isFile(src.Files, fromRoot) {
		name = fromRoot
	}
	data, err := readOrdinary(src.Files, name)
	if err != nil {
		fault := src.Log.Errorf(line.At, "cannot read `%s`", written).Suggest("put the file beside this page, or give its path from the page's folder")
		if entries, _ := fs.ReadDir(src.Files, path.Dir(name)); errors.Is(err, fs.ErrNotExist) {
			var siblings []string
			for _, entry := range entries {
				siblings = append(siblings, path.Join(path.Dir(written), entry.Name()))
			}
			fault.SuggestNearest(written, siblings)
		}
		return nil
	}
	file, fault := Parse(name, data)
	if fault != nil {
		src.Log.Add(fault)
		return nil
	}
	if slices.ContainsFunc(file.Notices, func(n sgf.Notice) bool { return n.Code == sgf.DroppedGames }) {
		src.Log.Warnf(line.At, "`%s` holds several games, and only the first is shown", written).Suggest("save each game in a file of its own")
	}
	return file
}

func isFile(files fs.FS, name string) bool {
	info, err := fs.Stat(files, name)
	return err == nil && info.Mode().IsRegular()
}

// readOrdinary opens nothing but an ordinary file, since opening a pipe would wait for ever.
func readOrdinary(files fs.FS, name string) ([]byte, error) {
	if info, err := fs.Stat(files, name); err != nil || !info.Mode().IsRegular() {
		return nil, cmp.Or(err, fs.ErrInvalid)
	}
	return readLimited(files.Open(name))
}
