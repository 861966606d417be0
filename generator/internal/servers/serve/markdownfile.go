package serve

import (
	"bytes"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// place is where a block stands in a file.
type place struct {
	File string `json:"file"`
	// First and Last are the lines of its fences, counted from 1.
	First int `json:"first"`
	Last  int `json:"last"`
	// Digest is that of the file in which those lines were counted.
	Digest string `json:"digest"`
}

// markdownFile is a page's source, byte for byte.
type markdownFile struct {
	name  string
	mode  fs.FileMode
	read  []byte   // what was on disk
	lines []string // each with its own ending
}

// linePattern ends lines as diag.Decode does.
var linePattern = regexp.MustCompile(`[^\r\n]*(?:\r\r\n|\r\n|\r|\n)|[^\r\n]+`)

func isMarkdown(name string) bool {
	isHidden := strings.HasPrefix(name, ".") || strings.Contains(name, "/.")
	ending := strings.ToLower(path.Ext(name))
	return fs.ValidPath(name) && !strings.ContainsAny(name, `\:`) && !isHidden && (ending == ".md" || ending == ".markdown")
}

func readMarkdown(dir, name string) (*markdownFile, error) {
	if !isMarkdown(name) {
		return nil, errNoSuchFile
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, errNoSuchFile
	}
	defer root.Close()
	// A link with a Markdown name could lead to any other file of the site.
	info, err := root.Lstat(name)
	if err != nil || !info.Mode().IsRegular() {
		return nil, errNoSuchFile
	}
	data, err := root.ReadFile(name)
	if err != nil {
		return nil, errNoSuchFile
	}
	if !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 {
		return nil, errEncoding
	}
	return &markdownFile{name, info.Mode().Perm(), data, linePattern.FindAllString(string(data), -1)}, nil
}

func (f *markdownFile) bytes() []byte { return []byte(strings.Join(f.lines, "")) }

func (f *markdownFile) placeOf(first, count int) place {
	decoded, _ := diag.Decode(f.name, f.bytes()) // it is UTF-8
	return place{f.name, first, first + count - 1, decoded.Digest()}
}

// holds reports whether the file is still the one in which a place was found.
func (f *markdownFile) holds(at place) bool {
	return at.First >= 1 && at.First <= at.Last && at.Last <= len(f.lines) && at == f.placeOf(at.First, at.Last-at.First+1)
}

func cutEnding(line string) (text, ending string) {
	text = strings.TrimRight(line, "\r\n")
	return text, line[len(text):]
}

// ending returns the line ending in use at a line, counted from 0.
func (f *markdownFile) ending(near int) string {
	for i := min(near, len(f.lines)-1); i >= 0; i-- {
		if _, ending := cutEnding(f.lines[i]); ending != "" {
			return ending
		}
	}
	return "\n"
}

var (
	// marginPattern finds what puts a block inside a quotation or a list.
	marginPattern = regexp.MustCompile(`^\x{feff}?(?:[ \t>]|[-*+][ \t]|\d+[.)][ \t])*`)
	bulletPattern = regexp.MustCompile(`[^ \t>]`)
)

// margins returns what stands before a block on its first line, and on the others.
func (f *markdownFile) margins(at place) (first, others string) {
	first = marginPattern.FindString(f.lines[at.First-1])
	return first, bulletPattern.ReplaceAllString(strings.TrimPrefix(first, "\ufeff"), " ")
}

// block returns a block's text without its margin, with plain line ends.
func (f *markdownFile) block(at place) string {
	margin, others := f.margins(at)
	var lines []string
	for _, line := range f.lines[at.First-1 : at.Last] {
		text, _ := cutEnding(line)
		shared := 0
		for shared < min(len(margin), len(text)) && margin[shared] == text[shared] {
			shared++
		}
		lines = append(lines, text[shared:])
		margin = others
	}
	return strings.Join(lines, "\n")
}

// replace puts another text in a block's place. The lines that it has in common with the old one keep their bytes.
func (f *markdownFile) replace(at place, text string) place {
	raw, old := f.lines[at.First-1:at.Last], strings.Split(f.block(at), "\n")
	first, others := f.margins(at)
	ending := f.ending(at.First - 1)
	var lines []string
	unused := 1 // the first of the old lines that may still be taken over
	for i, line := range strings.Split(text, "\n") {
		match := slices.Index(old[unused:], line)
		switch {
		case i == 0:
			lines = append(lines, first+line+ending)
		case match >= 0:
			lines = append(lines, raw[unused+match])
			unused += match + 1
		case line == "":
			lines = append(lines, strings.TrimRight(others, " \t")+ending)
		default:
			lines = append(lines, others+line+ending)
		}
	}
	// A block at the end of the file may have no line ending after it.
	_, lastEnding := cutEnding(raw[len(raw)-1])
	for i, line := range lines {
		if bare, own := cutEnding(line); i == len(lines)-1 {
			lines[i] = bare + lastEnding
		} else if own == "" {
			lines[i] = bare + ending
		}
	}
	f.lines = slices.Concat(f.lines[:at.First-1], lines, f.lines[at.Last:])
	return f.placeOf(at.First, len(lines))
}

// append adds a block at the end of the file, after a blank line.
func (f *markdownFile) append(text string) place {
	ending := f.ending(len(f.lines))
	if last := len(f.lines) - 1; last >= 0 {
		bare, own := cutEnding(f.lines[last])
		if own == "" {
			f.lines[last] += ending
		}
		if strings.TrimSpace(bare) != "" {
			f.lines = append(f.lines, ending)
		}
	}
	before := len(f.lines)
	for line := range strings.SplitSeq(text, "\n") {
		f.lines = append(f.lines, line+ending)
	}
	return f.placeOf(before+1, len(f.lines)-before)
}

// save writes a hidden copy and renames it, so that a full disk or a crash cannot leave half a lesson.
func (f *markdownFile) save(dir string) error {
	const ownerWrites = 0o200
	if f.mode&ownerWrites == 0 {
		return errUnwritable
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer root.Close()
	spare := path.Join(path.Dir(f.name), ".hoshi-"+rand.Text())
	defer func() { _ = root.Remove(spare) }() // it is gone if all went well
	if err := errors.Join(root.WriteFile(spare, f.bytes(), f.mode), root.Chmod(spare, f.mode)); err != nil {
		return err
	}
	// The author's editor may have saved in the meantime.
	if now, err := root.ReadFile(f.name); err != nil || !bytes.Equal(now, f.read) {
		return errChanged
	}
	return root.Rename(spare, f.name)
}
