package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/engine/rules"
)

// ruleSetFlag is the name of one of Go's rule sets, or "" if the flag was not given.
type ruleSetFlag string

func ruleSetNames() []string { return gogame.Game{}.Traits().RuleSetNames() }

func addRulesFlag(command *cobra.Command, otherwise string) *ruleSetFlag {
	flag := new(ruleSetFlag)
	command.Flags().Var(flag, "rules", strings.Join(ruleSetNames(), " or ")+" ("+otherwise+")")
	return flag
}

func (f *ruleSetFlag) String() string { return string(*f) }

func (f *ruleSetFlag) Type() string { return "name" }

func (f *ruleSetFlag) Set(text string) error {
	name := strings.ToLower(strings.TrimSpace(text))
	if !slices.Contains(ruleSetNames(), name) {
		return fmt.Errorf("the rules are %s", strings.Join(ruleSetNames(), " or "))
	}
	*f = ruleSetFlag(name)
	return nil
}

// unusualRules returns the name of a state's rule set, or "" if it is the game's first.
func unusualRules(state *rules.State) string {
	if state.Rules == state.Game.Traits().RuleSet("") {
		return ""
	}
	return state.Rules.Name
}
