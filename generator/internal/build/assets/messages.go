package assets

import (
	"regexp"
	"slices"
	"strings"
)

var (
	chunkPattern = regexp.MustCompile(`"\./([\w-]+\.js)"`)
	// keyPattern finds a message's key, or the start of one that a script completes, as in `lesson.turn.${color}`.
	keyPattern = regexp.MustCompile("[\"'`]([a-z][\\w-]*\\.[\\w.-]*)")
)

// MessagesOf returns a test of whether the scripts of some entry points, with all that they import, can ask for a message.
func (b *Bundle) MessagesOf(entries ...string) func(key string) bool {
	var scripts, starts []string
	for _, entry := range entries {
		scripts = append(scripts, b.Paths[entry+".js"])
	}
	for i := 0; i < len(scripts); i++ {
		code := b.Files[scripts[i]]
		for _, match := range chunkPattern.FindAllSubmatch(code, -1) {
			if chunk := Folder + string(match[1]); !slices.Contains(scripts, chunk) {
				scripts = append(scripts, chunk)
			}
		}
		for _, match := range keyPattern.FindAllSubmatch(code, -1) {
			starts = append(starts, string(match[1]))
		}
	}
	return func(key string) bool {
		return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(key, start) })
	}
}
