package config

import "strings"

// WithLanguage returns the text of hoshi.yaml with one more language, and all else as the author wrote it.
func (c *Config) WithLanguage(tag string) string {
	text, item := c.File.Text, c.Root.Get("languages")
	if item == nil {
		return strings.TrimRight(text, "\n") + "\nlanguages: [" + c.Languages[0] + ", " + tag + "]\n"
	}
	lineEnd := func(offset int) int { return offset + strings.IndexByte(text[offset:]+"\n", '\n') }
	if len(item.Items) == 0 {
		return text[:item.KeyAt.Offset] + "languages: [" + strings.Join(append(c.Languages, tag), ", ") + "]" + text[lineEnd(item.KeyAt.Offset):]
	}
	last := item.Items[len(item.Items)-1]
	start := strings.LastIndexByte(text[:last.At.Offset], '\n') + 1
	if dash := strings.IndexByte(text[start:], '-'); dash >= 0 && strings.TrimSpace(text[start:start+dash]) == "" {
		end := lineEnd(start)
		return text[:end] + "\n" + text[start:start+dash] + "- " + tag + text[end:]
	}
	end := start + strings.LastIndex(strings.SplitN(text[start:lineEnd(start)], "#", 2)[0], last.Text) + len(last.Text)
	if strings.HasPrefix(text[end:], `"`) || strings.HasPrefix(text[end:], "'") {
		end++
	}
	return text[:end] + ", " + tag + text[end:]
}
