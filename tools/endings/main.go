// Endings measures the CPU's manners in the final positions of real games. Each
// side passes in turn, and the CPU answers for the other.
//
//	go run ./tools/endings [-strength 4] [-rules chinese] [-v] FOLDER
//
// FOLDER holds SGF files and an expected.json that gives, for each file name,
// its "dead" stones, and "unfinished" where the game is to be left out.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/cpu"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score"
	"github.com/hoshi-go/hoshi/engine/sgf"
)

type label struct {
	Dead       []string
	Unfinished bool
}

// trial is the CPU under test, and its tally.
type trial struct {
	cpu     cpu.CPU
	options cpu.Options
	ruleSet string
	verbose bool

	endings, passes, inTerritory int
}

func main() {
	log.SetFlags(0)
	var t trial
	flag.IntVar(&t.options.Strength, "strength", cpu.MinStrength, "the CPU's strength")
	flag.IntVar(&t.options.Visits, "visits", 0, "the visits of the top strength (default: a second's)")
	flag.StringVar(&t.ruleSet, "rules", "japanese", "japanese or chinese")
	flag.BoolVar(&t.verbose, "v", false, "list the moves in territory")
	flag.Parse()
	if flag.NArg() != 1 || t.options.Strength < cpu.MinStrength || t.options.Strength > cpu.MaxStrength {
		log.Fatalf("usage: endings [-strength %d-%d] [-visits N] [-rules NAME] [-v] FOLDER", cpu.MinStrength, cpu.MaxStrength)
	}
	if err := t.measure(flag.Arg(0)); err != nil {
		log.Fatal(err)
	}
	fmt.Printf("Of %d endings it passed in %d, played between the territories in %d, and inside one in %d.\n",
		t.endings, t.passes, t.endings-t.passes-t.inTerritory, t.inTerritory)
}

func (t *trial) measure(folder string) error {
	data, err := os.ReadFile(filepath.Join(folder, "expected.json"))
	if err != nil {
		return err
	}
	var labels map[string]label
	if err := json.Unmarshal(data, &labels); err != nil {
		return fmt.Errorf("expected.json: %w", err)
	}
	for _, name := range slices.Sorted(maps.Keys(labels)) {
		if labels[name].Unfinished {
			continue
		}
		end, err := t.read(filepath.Join(folder, name))
		if err != nil {
			return err
		}
		for passer := board.Black; passer <= board.White; passer++ {
			t.answerPass(name, end, passer, labels[name].Dead)
		}
	}
	return nil
}

// read returns a game's last position under the trial's rules, as if nobody had passed yet.
func (t *trial) read(path string) (*rules.State, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	file, fault := sgf.Read(string(text))
	if fault != nil {
		return nil, fmt.Errorf("%s: %s; `hoshi replay` explains it", path, fault.Code)
	}
	end := *file.Last()
	for end.Passes > 0 {
		end = *end.Prev
	}
	end.Rules = end.Game.Traits().RuleSet(t.ruleSet)
	if end.Rules == nil {
		return nil, fmt.Errorf("there are no rules called %q", t.ruleSet)
	}
	return &end, nil
}

func (t *trial) answerPass(name string, end *rules.State, passer board.Color, deadNames []string) {
	layout := end.Layout()
	var dead []board.Point
	for _, stone := range deadNames {
		dead = append(dead, layout.Find(stone))
	}
	state, _ := end.Edit(rules.Edit{ToPlay: passer})
	state, _ = state.Play(rules.PassAction)
	answer := t.cpu.Move(state, t.options)
	t.endings++
	if answer == rules.PassAction {
		t.passes++
		return
	}
	for owner, territory := range score.Of(end, dead).Territory {
		if slices.Contains(territory, answer.Point) {
			t.inTerritory++
			if t.verbose {
				fmt.Printf("%s: %s played %s, in %s's territory\n", name, state.ToPlay, answer.Name(layout), board.Color(owner))
			}
		}
	}
}
