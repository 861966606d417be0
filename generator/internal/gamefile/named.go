package gamefile

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/hoshi-go/hoshi/engine/sgf"
	"github.com/hoshi-go/hoshi/generator/internal/block"
)

// Named reads the file that a block names, from the page's folder or else from
// the site's. On a fault it logs it and returns nil.
func Named(src *block.Source, line block.Line) *File {
	written := strings.ReplaceAll(strings.Trim(line.Text, `"'`), `\`, "/")
	name := path.Join(path.Dir(src.At.File.Path), written)
	if _, err := fs.Stat(src.Files, name); err != nil {
		if _, err := fs.Stat(src.Files, path.Join(".", written)); err == nil {
			name = path.Join(".", written)
		}
	}
	data, err := readLimited(src.Files.Open(name))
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
