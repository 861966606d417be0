// Command hoshi turns a folder of Markdown into a static school for the game of Go.
package main

import (
	"embed"
	"os"

	"github.com/hoshi-go/hoshi/generator/cli"
)

//go:embed engine theme/assets theme/messages theme/scripts theme/styles theme/templates
//go:embed hoshi.yaml content lessons i18n
var defaults embed.FS

func main() { os.Exit(cli.Main(defaults)) }
