package po

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// MaxBytes is the largest catalog that is read.
const MaxBytes = 64 << 20

var charsetPattern = regexp.MustCompile(`(?i)"Content-Type:[^"]*charset=([\w-]+)`)

// Read decodes a catalog, in the character set that its header names, and
// parses it. On a fault it logs it and returns nil.
func Read(path string, data []byte, log *diag.Log) *Catalog {
	file, fault := diag.Decode(path, data)
	if charset := charsetPattern.FindSubmatch(data); fault != nil && charset != nil {
		if encoding, err := htmlindex.Get(string(charset[1])); err == nil && !strings.EqualFold(string(charset[1]), "utf-8") {
			if decoded, err := encoding.NewDecoder().Bytes(data); err == nil {
				file, fault = diag.Decode(path, decoded)
			}
		}
	}
	if fault != nil {
		log.Add(fault)
		return nil
	}
	p := &parser{catalog: NewCatalog(), entry: &Entry{}, seen: map[Key]diag.Place{}, log: log}
	offset := 0
	for line := range strings.Lines(file.Text) {
		text := strings.TrimLeftFunc(line, unicode.IsSpace)
		p.line(strings.TrimRightFunc(text, unicode.IsSpace), file.At(offset+len(line)-len(text)))
		offset += len(line)
		if p.faults >= maxFaults {
			return nil
		}
	}
	p.finish()
	if p.faults > 0 {
		return nil
	}
	return p.catalog
}

// maxFaults ends the reading of a file that is not a catalog at all.
const maxFaults = 20

type parser struct {
	catalog *Catalog
	seen    map[Key]diag.Place
	log     *diag.Log
	faults  int

	entry      *Entry
	idAt       diag.Place // File is nil until the entry has a msgid
	hasContext bool
	target     *string // what a line that is only a string continues
	pending    []byte  // the target's text so far
}

func (p *parser) fail(at diag.Place, format string, args ...any) *diag.Diagnostic {
	p.faults++
	return p.log.Errorf(at, format, args...)
}

func (p *parser) continueInto(target *string) {
	if p.target != nil {
		*p.target = strings.ToValidUTF8(string(p.pending), "\ufffd")
	}
	p.target, p.pending = target, p.pending[:0]
}

func (p *parser) finish() {
	p.continueInto(nil)
	e, idAt := p.entry, p.idAt
	p.entry, p.idAt, p.hasContext = &Entry{}, diag.Place{}, false
	e.Key = NewKey(e.Context, e.ID)
	earlier, repeated := p.seen[e.Key]
	switch {
	case idAt.File == nil: // comments after the last entry
		p.catalog.Header.Comments = append(p.catalog.Header.Comments, e.Comments...)
	case len(e.Translations) == 0:
		p.fail(idAt, "this entry has no msgstr").Suggest(`add the line msgstr "" below it`)
	case e.Obsolete:
		p.catalog.Entries = append(p.catalog.Entries, e)
	case repeated:
		p.fail(idAt, "this entry is already on line %d", earlier.Line()).Suggest("remove one of the two")
	case e.Key == Key{}:
		p.catalog.Header, p.seen[e.Key] = e, idAt
	default:
		p.catalog.Entries = append(p.catalog.Entries, e)
		p.seen[e.Key] = idAt
	}
}

func (p *parser) line(text string, at diag.Place) {
	rest, obsolete := strings.CutPrefix(text, "#~")
	if obsolete {
		text = strings.TrimSpace(rest)
		if strings.HasPrefix(text, "|") {
			text = "#" + text
		}
	}
	if text == "" {
		return
	}
	keyword, _, _ := strings.Cut(text, `"`)
	value := text[len(keyword):]
	keyword = strings.ToLower(strings.TrimSpace(keyword))
	starts := text[0] == '#' || keyword == "msgctxt" || keyword == "msgid"
	if starts && (len(p.entry.Translations) > 0 || text[0] != '#' && p.idAt.File != nil) {
		p.finish()
	}
	if text[0] == '#' {
		p.comment(text, at)
		return
	}
	p.entry.Obsolete = p.entry.Obsolete || obsolete
	if p.keyword(keyword, at) {
		p.quoted(value, at.Plus(len(text)-len(value)))
	}
}

// keyword moves on to the part of the entry that a keyword names, and reports whether it can stand here.
func (p *parser) keyword(keyword string, at diag.Place) bool {
	e, hasID := p.entry, p.idAt.File != nil
	switch {
	case keyword == "" && p.target != nil:
	case keyword == "msgctxt" && !p.hasContext:
		p.continueInto(&e.Context)
		p.hasContext = true
	case keyword == "msgid":
		p.continueInto(&e.ID)
		p.idAt = at
	case keyword == "msgid_plural" && hasID && len(e.Translations) == 0:
		p.continueInto(&e.PluralID)
	case hasID && (keyword == "msgstr" && len(e.Translations) == 0 || keyword == "msgstr["+strconv.Itoa(len(e.Translations))+"]"):
		p.continueInto(nil)
		e.Translations = append(e.Translations, "")
		if e.At.File == nil {
			e.At = at
		}
		p.continueInto(&e.Translations[len(e.Translations)-1])
	default:
		p.fail(at, "this line does not belong here").
			Suggest(`an entry is msgid "…" and then msgstr "…"; each line of a text stands in straight double quotes`)
		return false
	}
	return true
}

func (p *parser) comment(text string, at diag.Place) {
	e, rest := p.entry, text[min(2, len(text)):]
	switch text[:len(text)-len(rest)] {
	case "#.":
		e.Notes = append(e.Notes, strings.TrimPrefix(rest, " "))
	case "#:":
		e.References = append(e.References, splitReferences(rest)...)
	case "#,":
		for flag := range strings.SplitSeq(rest, ",") {
			flag = strings.TrimSpace(flag)
			if strings.EqualFold(flag, Fuzzy) {
				e.Flags = append(e.Flags, Fuzzy)
			} else if flag != "" {
				e.Flags = append(e.Flags, flag)
			}
		}
	case "#|":
		keyword, _, _ := strings.Cut(rest, `"`)
		targets := map[string]*string{"msgctxt": &e.Previous.Context, "msgid": &e.Previous.ID, "msgid_plural": &e.PreviousPlural}
		if target := targets[strings.TrimSpace(keyword)]; target != nil {
			p.continueInto(target)
		}
		if p.target != nil {
			p.quoted(rest[len(keyword):], at)
		}
	default:
		e.Comments = append(e.Comments, strings.TrimPrefix(text[1:], " "))
	}
}

// Gettext puts a file name that has spaces between two directional isolates.
var referencePattern = regexp.MustCompile(`\x{2068}[^\x{2069}]*\x{2069}\S*|\S+`)

func splitReferences(text string) []string {
	if !strings.Contains(text, "\u2068") {
		return strings.Fields(text)
	}
	return referencePattern.FindAllString(text, -1)
}

func (p *parser) quoted(text string, at diag.Place) {
	if len(text) < 2 || text[0] != '"' || text[len(text)-1] != '"' {
		p.fail(at, "this text is not in double quotes").Suggest(`put a straight " at each end of the line's text`)
		return
	}
	for rest := text[1 : len(text)-1]; rest != ""; {
		plain := strings.IndexAny(rest, `\"`)
		if plain < 0 {
			p.pending = append(p.pending, rest...)
			return
		}
		p.pending = append(p.pending, rest[:plain]...)
		rest = rest[plain:]
		if strings.HasPrefix(rest, `\'`) || strings.HasPrefix(rest, `\?`) {
			rest = rest[1:]
			continue
		}
		r, wide, tail, err := strconv.UnquoteChar(rest, '"')
		if err != nil {
			p.fail(at.Plus(len(text)-1-len(rest)), "a `%c` inside a text needs a backslash before it", rest[0]).Suggest(`write \%c`, rest[0])
			return
		}
		rest = tail
		if wide {
			p.pending = utf8.AppendRune(p.pending, r)
		} else {
			p.pending = append(p.pending, byte(r))
		}
	}
}
