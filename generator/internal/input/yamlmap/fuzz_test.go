package yamlmap_test

import (
	"testing"

	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/generator/internal/input/yamlmap"
)

func FuzzParse(f *testing.F) {
	f.Add("title:\t[a, {b: &c d}]\nfacts: *c\nlist:\n  - !!str 1\n  - |\n    x\n? k\n: 'v' # c\nwide：　a\n")
	f.Fuzz(func(t *testing.T, text string) {
		log := &diag.Log{}
		root := yamlmap.Parse(text, (&diag.File{Text: text}).At(0), log)
		if root == nil && !log.Failed() {
			t.Fatal("it was refused without a reason")
		}
		if root != nil {
			root.Allow("title")
			root.List("list")
			root.Scalar("title")
		}
	})
}
