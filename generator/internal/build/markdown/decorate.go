package markdown

import (
	"strconv"
	"strings"

	"github.com/hoshi-go/hoshi/engine/board"
)

// decorate writes prose with the first use of each glossary term linked.
func (in *inline) decorate(text string) {
	for in.terms && text != "" {
		term, start, end := in.page.Glossary.find(text, in.page.seen)
		if term == nil {
			break
		}
		in.page.seen[term.URL] = true
		in.coordinates(text[:start])
		in.html.WriteString(`<a class="term" href="` + escape(term.URL) + `" data-definition="` + escape(term.Definition) + `">` + escape(text[start:end]) + "</a>")
		text = text[end:]
	}
	in.coordinates(text)
}

// coordinates writes prose with each name of a point on the nearest board made to light it up.
func (in *inline) coordinates(text string) {
	written := 0
	if in.board != nil {
		scene := in.board.block.Scene()
		for _, span := range Coordinates(text) {
			name := text[span[0]:span[1]]
			p := scene.Position.Layout.Find(name)
			if p == board.NoPoint || !scene.Shows(p) || scene.Position.Layout.Name(p) != name {
				continue
			}
			site := scene.Position.Layout.Sites[p]
			in.html.WriteString(escape(text[written:span[0]]) + `<span class="coordinate" data-board="` + in.board.id +
				`" data-at="` + strconv.Itoa(site.X) + " " + strconv.Itoa(site.Y) + `">` + name + "</span>")
			written = span[1]
		}
	}
	in.html.WriteString(escape(text[written:]))
}

// Coordinates returns the start and end of each word that has the form of a point's name, such as C3 or e5.
func Coordinates(text string) (spans [][2]int) {
	isDigit := func(i int) bool { return i < len(text) && text[i] >= '0' && text[i] <= '9' }
	isWord := func(i int) bool {
		if i < 0 || i >= len(text) {
			return false
		}
		isLetter := text[i] >= 'a' && text[i] <= 'z' || text[i] >= 'A' && text[i] <= 'Z'
		return isLetter || isDigit(i)
	}
	for i := 1; i < len(text); i++ {
		if !isDigit(i) || text[i] == '0' || isWord(i-2) || !strings.ContainsRune("ABCDEFGHJKLMNOPQRSTabcdefghi", rune(text[i-1])) {
			continue
		}
		end := i + 1
		if text[i] == '1' && isDigit(end) {
			end++
		}
		if !isWord(end) {
			spans = append(spans, [2]int{i - 1, end})
		}
	}
	return spans
}
