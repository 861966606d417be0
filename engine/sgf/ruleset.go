package sgf

import (
	"strings"

	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// namedRules is how Hoshi plays the rules that a file names.
type namedRules struct {
	name          string // of the nearest rule set
	exact         bool
	allowsSuicide bool
}

// ruleSetTitles holds what RU says for each rule set.
var ruleSetTitles = map[string]string{gogame.Japanese: "Japanese", gogame.Chinese: "Chinese"}

// ruleSetOf reads the value of RU. Rules that it does not know are taken to count territory.
func ruleSetOf(title string) namedRules {
	title = strings.TrimSuffix(wire.Lower(strings.Trim(title, spaces)), " rules")
	switch title {
	case "", "japanese", "japan", "jp", "jpn", "日本", "日本ルール", "日本规则", "日本規則":
		return namedRules{name: gogame.Japanese, exact: true}
	case "chinese", "china", "cn", "zh", "中国", "中國", "中国ルール", "中国规则", "中國規則":
		return namedRules{name: gogame.Chinese, exact: true}
	case "aga", "bga", "french", "area", "chinese-ogs", "chinese-kgs":
		return namedRules{name: gogame.Chinese}
	case "nz", "new zealand", "new-zealand", "goe", "ing", "tromp-taylor", "tromptaylor":
		return namedRules{name: gogame.Chinese, allowsSuicide: true}
	}
	return namedRules{name: gogame.Japanese}
}
