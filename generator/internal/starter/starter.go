// Package starter writes the files of a new site or lesson. It never replaces a file.
package starter

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/hoshi-go/hoshi/generator/internal/blocks/lesson"
	"github.com/hoshi-go/hoshi/generator/internal/build/config"
)

//go:embed all:site
var embedded embed.FS

// Site writes a small site to a folder. Given a school, it writes that site's content instead.
func Site(dir string, school fs.FS) error {
	small, err := fs.Sub(embedded, "site")
	if err != nil {
		return err
	}
	files := map[string][]byte{".gitignore": []byte("/public/\n.hoshi-stage-*\n")}
	if school == nil {
		err = collect(files, small, ".")
	} else {
		err = errors.Join(collect(files, small, ".github"), collect(files, school, config.FileName, "content", "lessons", "i18n"))
	}
	if err == nil {
		err = os.MkdirAll(dir, 0o777)
	}
	if err != nil {
		return err
	}
	return write(dir, files)
}

func collect(into map[string][]byte, from fs.FS, roots ...string) error {
	for _, root := range roots {
		err := fs.WalkDir(from, root, func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() {
				into[name], err = fs.ReadFile(from, name)
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Lesson adds a lesson, named by its path under lessons/, to a site. It returns the file's path in the site.
func Lesson(dir, name string) (string, error) {
	name = strings.TrimSuffix(strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "lessons/"), ".md")
	if !fs.ValidPath(name) || strings.HasPrefix(path.Base(name), ".") {
		return "", fmt.Errorf("%q cannot be a lesson's name: write one such as go/ladders", name)
	}
	if _, err := os.Stat(path.Join(dir, config.FileName)); err != nil {
		return "", fmt.Errorf("%s has no %s, so it is not a site: start one with `hoshi new %[1]s`", dir, config.FileName)
	}
	title := []rune(strings.ReplaceAll(path.Base(name), "-", " "))
	title[0] = unicode.ToTitle(title[0])
	file := "lessons/" + name + ".md"
	text := strings.Replace(lesson.Template, "title: TITLE", "title: "+strconv.Quote(string(title)), 1)
	return file, write(dir, map[string][]byte{file: []byte(strings.ReplaceAll(text, "TITLE", string(title)))})
}

// write writes all of the files or, if any is in the way, none.
func write(dir string, files map[string][]byte) error {
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	if _, err := root.Lstat(".gitignore"); err == nil {
		delete(files, ".gitignore") // a new repository often has one
	}
	names := slices.Sorted(maps.Keys(files))
	for _, name := range names {
		if _, err := root.Lstat(name); err == nil {
			return fmt.Errorf("%s already exists, so nothing was written: choose another name", path.Join(dir, name))
		}
	}
	for _, name := range names {
		if err := errors.Join(root.MkdirAll(path.Dir(name), 0o777), root.WriteFile(name, files[name], 0o666)); err != nil {
			return err
		}
	}
	return nil
}
