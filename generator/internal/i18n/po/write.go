package po

import (
	"bytes"
	"strconv"
	"strings"
)

// Bytes returns the catalog as a file in UTF-8. Texts are broken only at their
// own line ends, so that a change to one text is a change to one line.
func (c *Catalog) Bytes() []byte {
	var w bytes.Buffer
	c.Header.write(&w)
	for _, e := range c.Entries {
		w.WriteByte('\n')
		e.write(&w)
	}
	return w.Bytes()
}

func (e *Entry) write(w *bytes.Buffer) {
	writeComments(w, "#", e.Comments)
	writeComments(w, "#.", e.Notes)
	writeComments(w, "#:", e.References)
	if len(e.Flags) > 0 {
		writeComments(w, "#,", []string{strings.Join(e.Flags, ", ")})
	}
	prefix, previous := "", "#| "
	if e.Obsolete {
		prefix, previous = "#~ ", "#~| "
	}
	if e.Previous.ID != "" {
		writeSource(w, previous, e.Previous, e.PreviousPlural)
	}
	writeSource(w, prefix, e.Key, e.PluralID)
	for i, translation := range e.Translations {
		keyword := "msgstr"
		if e.PluralID != "" || len(e.Translations) > 1 {
			keyword += "[" + strconv.Itoa(i) + "]"
		}
		writeText(w, prefix, keyword, translation)
	}
}

func writeComments(w *bytes.Buffer, prefix string, comments []string) {
	for _, comment := range comments {
		for line := range strings.SplitSeq(comment, "\n") {
			w.WriteString(strings.TrimRight(prefix+" "+line, " ") + "\n")
		}
	}
}

func writeSource(w *bytes.Buffer, prefix string, key Key, plural string) {
	if key.Context != "" {
		writeText(w, prefix, "msgctxt", key.Context)
	}
	writeText(w, prefix, "msgid", key.ID)
	if plural != "" {
		writeText(w, prefix, "msgid_plural", plural)
	}
}

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\t", `\t`, "\r", `\r`, "\a", `\a`, "\b", `\b`, "\f", `\f`, "\v", `\v`)

func writeText(w *bytes.Buffer, prefix, keyword, text string) {
	if !strings.Contains(strings.TrimSuffix(text, "\n"), "\n") {
		w.WriteString(prefix + keyword + ` "` + escapes.Replace(text) + "\"\n")
		return
	}
	w.WriteString(prefix + keyword + " \"\"\n")
	for line := range strings.Lines(text) {
		w.WriteString(prefix + `"` + escapes.Replace(line) + "\"\n")
	}
}
