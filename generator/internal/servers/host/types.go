package host

import (
	"cmp"
	"mime"
	"strings"
)

// types does not depend on the system's own list, which may be missing or wrong.
var types = map[string]string{
	".html":        "text/html; charset=utf-8",
	".css":         "text/css; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".txt":         "text/plain; charset=utf-8",
	".json":        "application/json",
	".webmanifest": "application/manifest+json",
	".xml":         "application/xml",
	".wasm":        "application/wasm",
	".sgf":         "application/x-go-sgf",
	".svg":         "image/svg+xml",
	".ico":         "image/x-icon",
	".woff2":       "font/woff2",
	".mp3":         "audio/mpeg",
	".mp4":         "video/mp4",
	".webm":        "video/webm",
}

const unknownType = "application/octet-stream"

func typeOf(extension string) string {
	return cmp.Or(types[strings.ToLower(extension)], mime.TypeByExtension(extension), unknownType)
}

// compressible includes unknown types, among which are the network's weights.
func compressible(kind string) bool {
	for _, end := range []string{"json", "xml", "wasm", "sgf", unknownType} {
		if strings.HasSuffix(kind, end) {
			return true
		}
	}
	return strings.HasPrefix(kind, "text/")
}
