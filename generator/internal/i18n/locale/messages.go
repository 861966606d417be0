package locale

import (
	"bytes"
	_ "embed" // for the cache's key
	"encoding/gob"
	"io/fs"
	"strings"

	"github.com/hoshi-go/hoshi/generator/internal/i18n/po"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/generator/internal/input/yamlmap"
	"github.com/hoshi-go/hoshi/internal/filecache"
)

// Message is a piece of the interface, in English.
type Message struct {
	Key    string
	Text   string
	Plural string // "" unless the text depends on a count
	Note   string // for translators
	File   string
	Own    bool // the site has written it, perhaps in another language
}

// messagePrefix starts the context of each interface entry in a catalog.
const messagePrefix = "ui:"

// EntryKey returns the message's key in catalogs.
func (m Message) EntryKey() po.Key { return po.NewKey(messagePrefix+m.Key, m.Text) }

// FractionKey returns the key of the message's form for fractions. See FractionCategory.
func (m Message) FractionKey() po.Key {
	return po.NewKey(messagePrefix+m.Key+" (fractions)", m.Plural)
}

// IsMessage reports whether an entry belongs to the interface.
func IsMessage(key po.Key) bool { return strings.HasPrefix(key.Context, messagePrefix) }

// LoadMessages reads theme/messages/*.yaml. The site's override the built-in ones entry by entry.
// The built-in ones take as long to parse as some dozens of pages, so they are kept in cacheDir.
func LoadMessages(defaults, site fs.FS, cacheDir string, log *diag.Log) []Message {
	var messages []Message
	index := map[string]int{}
	own := readAllMessages(site, log)
	for i := range own {
		own[i].Own = true
	}
	for _, m := range append(cachedMessages(defaults, cacheDir, log), own...) {
		if i, known := index[m.Key]; known {
			messages[i] = m
		} else {
			index[m.Key], messages = len(messages), append(messages, m)
		}
	}
	return messages
}

const messageFiles = "theme/messages/*.yaml"

//go:embed messages.go
var readerSource string

func cachedMessages(files fs.FS, cacheDir string, log *diag.Log) []Message {
	sources := map[string][]byte{}
	paths, _ := fs.Glob(files, messageFiles)
	for _, path := range paths {
		sources[path], _ = fs.ReadFile(files, path) // a fault is reported below
	}
	name := "messages-" + filecache.Key(sources, readerSource)
	var messages []Message
	if gob.NewDecoder(bytes.NewReader(filecache.Get(cacheDir, name))).Decode(&messages) == nil {
		return messages
	}
	messages = readAllMessages(files, log)
	var encoded bytes.Buffer
	if !log.Failed() && gob.NewEncoder(&encoded).Encode(messages) == nil {
		filecache.Put(cacheDir, name, encoded.Bytes())
	}
	return messages
}

func readAllMessages(files fs.FS, log *diag.Log) []Message {
	var messages []Message
	paths, _ := fs.Glob(files, messageFiles)
	for _, path := range paths {
		messages = append(messages, readMessages(files, path, log)...)
	}
	return messages
}

func readMessages(files fs.FS, path string, log *diag.Log) []Message {
	file := diag.Read(files, path, yamlmap.MaxBytes, log)
	if file == nil {
		return nil
	}
	root := yamlmap.Parse(file.Text, file.At(0), log)
	if root == nil {
		return nil
	}
	var messages []Message
	for _, item := range root.Items {
		m := Message{Key: item.Key, Text: item.Text, Note: commentAbove(item.KeyAt), File: path}
		if one, other := item.Get("one"), item.Get("other"); one != nil && other != nil {
			m.Text, m.Plural = one.Text, other.Text
		}
		if m.Text == "" {
			log.Errorf(item.KeyAt, "the message `%s` has no text", item.Key).Suggest("give it a text in quotes, or both `one:` and `other:`")
			continue
		}
		messages = append(messages, m)
	}
	return messages
}

func commentAbove(at diag.Place) string {
	before := strings.TrimSuffix(at.File.Text[:at.Offset], "\n")
	comment := ""
	for before != "" {
		start := strings.LastIndexByte(before, '\n') + 1
		line, isComment := strings.CutPrefix(before[start:], "#")
		if !isComment {
			break
		}
		comment = strings.TrimSpace(line) + " " + comment
		before = before[:max(start-1, 0)]
	}
	return strings.TrimSpace(comment)
}
