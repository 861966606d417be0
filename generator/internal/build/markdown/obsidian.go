package markdown

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
)

// wikiScheme starts an address that is to be looked up by name, as that of [[ko]] is.
const wikiScheme = "wiki:"

// NameOf returns the name in one of the addresses from Targets, if it is looked up by name.
func NameOf(target string) (string, bool) { return strings.CutPrefix(target, wikiScheme) }

// wikiLink is `[[name#heading|label]]`, or with a `!` in front an embed.
type wikiLink struct {
	ast.BaseInline
	name, label string
	embed       bool
}

var (
	kindWikiLink = ast.NewNodeKind("WikiLink")
	// With a bracket after it, `[[1]]` is the text of an ordinary link.
	wikiLinkPattern = regexp.MustCompile(`^(!?)\[\[([^\[\]|]*[^\[\]|\s][^\[\]|]*)(?:\|([^\[\]]*))?\]\](\(?)`)
	sizePattern     = regexp.MustCompile(`(?:^|\|)(\d{1,4})(?:x\d+)?$`)
	imageExtensions = []string{".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif", ".bmp"}
)

func (*wikiLink) Kind() ast.NodeKind { return kindWikiLink }

func (l *wikiLink) Dump(source []byte, level int) { ast.DumpHelper(l, source, level, nil, nil) }

type wikiLinkParser struct{}

func (wikiLinkParser) Trigger() []byte { return []byte{'[', '!'} }

func (wikiLinkParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	if len(line) < 2 || line[1] != '[' {
		return nil
	}
	match := wikiLinkPattern.FindSubmatch(line)
	if match == nil || len(match[4]) > 0 {
		return nil
	}
	block.Advance(len(match[0]))
	return &wikiLink{name: strings.TrimSpace(string(match[2])), label: strings.TrimSpace(string(match[3])), embed: len(match[1]) > 0}
}

func (in *inline) wikiLink(link *wikiLink) {
	isImage := link.embed && slices.Contains(imageExtensions, strings.ToLower(path.Ext(link.name)))
	target := in.resolve(wikiScheme+link.name, isImage)
	if isImage {
		in.embedImage(link, target)
		return
	}
	if link.embed && target.URL != "" && in.log != nil {
		fault := in.log.Warnf(in.find(link.name), "only an image can be embedded, so this is a link").Suggest("remove the `!`, or copy what it shows to here")
		if strings.EqualFold(path.Ext(link.name), ".sgf") {
			fault.Suggest("to show the game, write a `game` block with `file: %s`", link.name)
		}
	}
	shown, _, _ := strings.Cut(link.name, "#^")
	shown = strings.ReplaceAll(strings.TrimPrefix(shown, "#"), "#", " › ")
	in.writeLink(target, "", func() { in.pending = append(in.pending, cmp.Or(link.label, shown)...) })
}

// embedImage writes `![[stone.png|A stone|300]]`, in which the description and the width are optional.
func (in *inline) embedImage(link *wikiLink, target Target) {
	if target.URL == "" {
		return
	}
	description := takeWidth(link.label, &target)
	in.writeImage(target, description, "")
}

// takeWidth gives an image the width that ends its label, if there is one, and returns the rest.
func takeWidth(label string, image *Target) string {
	size := sizePattern.FindStringSubmatch(label)
	if size == nil {
		return label
	}
	width, _ := strconv.Atoi(size[1])
	image.Height = image.Height * width / max(image.Width, 1)
	image.Width = width
	return strings.TrimSuffix(label, size[0])
}

// highlight is `==text==`.
type highlight struct{ ast.BaseInline }

var kindHighlight = ast.NewNodeKind("Highlight")

func (*highlight) Kind() ast.NodeKind { return kindHighlight }

func (h *highlight) Dump(source []byte, level int) { ast.DumpHelper(h, source, level, nil, nil) }

// highlightParser finds the marks, and is also the parser.DelimiterProcessor that pairs them.
type highlightParser struct{}

func (highlightParser) Trigger() []byte { return []byte{'='} }

func (p highlightParser) Parse(_ ast.Node, block text.Reader, context parser.Context) ast.Node {
	const length = len("==")
	before := block.PrecendingCharacter()
	line, segment := block.PeekLine()
	mark := parser.ScanDelimiter(line, before, length, p)
	if mark == nil || mark.OriginalLength != length || before == '=' {
		return nil
	}
	mark.Segment = segment.WithStop(segment.Start + length)
	block.Advance(length)
	context.PushDelimiter(mark)
	return mark
}

func (highlightParser) IsDelimiter(b byte) bool { return b == '=' }

func (highlightParser) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	return opener.Char == closer.Char
}

func (highlightParser) OnMatch(int) ast.Node { return &highlight{} }
