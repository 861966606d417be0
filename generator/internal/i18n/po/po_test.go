package po_test

import (
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/generator/internal/i18n/po"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

const sample = `# Our club's catalog
msgid ""
msgstr ""
"Language: fr\n"
"Content-Type: text/plain; charset=UTF-8\n"

# Ask Ana
#. paragraph
#: content/a.md:3
#, fuzzy, no-wrap
#| msgctxt "title"
#| msgid "Old"
msgctxt "heading"
msgid "Say \"ko\"\t\\"
msgstr ""
"Dites\n"
"« ko » é"

msgid "stone"
msgid_plural "stones"
msgstr[0] "pierre"
msgstr[1] "pierres"

#, fuzzy
#~| msgid "Older"
#~ msgid "Gone"
#~ msgstr "Parti"
`

func read(text string) (*po.Catalog, []*diag.Diagnostic) {
	var log diag.Log
	catalog := po.Read("fr.po", []byte(text), &log)
	return catalog, log.Sorted()
}

func TestNothingIsLost(t *testing.T) {
	for name, text := range map[string]string{
		"as it is": sample,
		"Windows":  "\ufeff" + strings.ReplaceAll(sample, "\n", "\r\n"),
		"no-break": strings.Replace(sample, "Say ", "Say\u00a0", 1),
		"dense":    strings.ReplaceAll(sample, "\n\n", "\n"),
		"indented": strings.ReplaceAll(sample, "\nmsg", " \n\tmsg"),
		"wrapped":  strings.Replace(sample, `"pierres"`, "\"\"\n\"pier\"\n\"r\\145s\"", 1),
	} {
		catalog, faults := read(text)
		if catalog == nil {
			t.Fatalf("%s: %v", name, faults)
		}
		if got := string(catalog.Bytes()); got != sample {
			t.Errorf("%s came back as\n%s", name, got)
		}
	}
}

func TestTheHeaderNamesTheEncoding(t *testing.T) {
	catalog, _ := read(strings.NewReplacer("UTF-8", "ISO-8859-1", "«", "\xab", "»", "\xbb", "é", "\xe9").Replace(sample))
	if got := catalog.Entries[0].Translations[0]; got != "Dites\n« ko » é" {
		t.Error(got)
	}
}

func TestFaults(t *testing.T) {
	for text, want := range map[string]string{
		"msgid \"a\"\nmsgstr \"say \"hi\"\"":                 "fr.po:2:13: error: a `\"` inside a text needs a backslash",
		"msgid \"a\"\nmsgstr \"b":                            "fr.po:2:8: error: this text is not in double quotes",
		"msgid \"a\"\n\nmsgid \"b\"\nmsgstr \"\"":            "fr.po:1:1: error: this entry has no msgstr",
		"msgid \"a\"\nmsgstr \"\"\nmsgid \"a\"\nmsgstr \"\"": "fr.po:3:1: error: this entry is already on line 1",
		"msgid \"a\"\nmsgstr \"\"\n<<<<<<< HEAD":             "fr.po:3:1: error: this line does not belong here",
	} {
		if catalog, faults := read(text); catalog != nil || !strings.HasPrefix(faults[0].Error(), want) {
			t.Errorf("want %s, got %v", want, faults)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(sample)
	f.Fuzz(func(t *testing.T, text string) {
		catalog, _ := read(text)
		if catalog == nil {
			return
		}
		again, faults := read(string(catalog.Bytes()))
		if again == nil || len(again.Entries) != len(catalog.Entries) {
			t.Fatalf("what was written does not read back: %v", faults)
		}
	})
}

func FuzzPluralForms(f *testing.F) {
	f.Add("nplurals=3; plural=(n==1 ? 0 : (n%10>=2 && !(n/0)) ? n>9 ? 1 : 0 : 2);")
	f.Fuzz(func(t *testing.T, field string) {
		if forms, err := po.ParsePluralForms(field); err == nil && (forms.Index(22) < 0 || forms.Index(22) >= forms.Count) {
			t.Error("the index is out of range")
		}
	})
}
