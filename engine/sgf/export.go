package sgf

import (
	"slices"
	"strconv"

	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/record"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/score"
	"github.com/hoshi-go/hoshi/engine/tree"
	"github.com/hoshi-go/hoshi/engine/wire"
)

// Export writes a game of Go, given with its states from Replay, as FF[4] in
// UTF-8. A game that ended in two passes gets its result and territory marks,
// by the record's dead stones or else by those that score finds. One whose players
// have yet to agree on the dead stones gets no result.
func Export(r *record.Record, states []*rules.State) (string, *record.Fault) {
	if !isGo(r.Game) {
		return "", &record.Fault{Code: NotGo, Text: r.Game.Name()}
	}
	return WriteTree(TreeOf(r, states))
}

// TreeOf is tree.FromRecord, with the players, the result and the count as SGF holds them.
func TreeOf(r *record.Record, states []*rules.State) *tree.Tree {
	t, last := tree.FromRecord(r, states), states[len(states)-1]
	root := t.Root
	root.Set("AP", application+":1")
	if title := ruleSetTitles[last.Rules.Name]; title != "" {
		root.Set("RU", title)
		root.Set("SZ", sizeOf(last.Layout()))
		root.Set("KM", wire.FormatNumber(last.Setup.Komi))
		root.Set("HA", strconv.Itoa(last.Setup.Handicap))
	}
	for color := board.Black; color <= board.White; color++ {
		if name := r.Players[color]; name != "" {
			root.Set("P"+letter(color), name)
		}
	}
	ending := r.Ending(last)
	switch {
	case ending.Means == record.ByResignation:
		root.Set("RE", letter(ending.Winner)+"+R")
	case ending.Winner != board.Empty:
		root.Set("RE", letter(ending.Winner)+"+")
	case ending.Means == record.ByPlay:
		root.Set("RE", "0")
	case ending.Means == record.ByCount && (r.Dead != nil || r.Fact("RE") == ""):
		count := score.OfRecord(r, last)
		markCount(root.End(), count, last.Layout())
		if ending.Phase == record.Finished || r.Done == nil {
			root.Set("RE", count.Result())
		}
	}
	for _, fact := range r.Facts {
		root.Set(fact.Name, fact.Value)
	}
	if notes := tableNotes(r, ending); notes != "" {
		root.Set(tableProperty, notes)
	}
	return t
}

// markCount marks the territory, which shows the dead stones that lie in it.
func markCount(node *tree.Node, count *score.Count, l *board.Layout) {
	kinds := [3]tree.MarkKind{board.Black: tree.BlackTerritory, board.White: tree.WhiteTerritory}
	for color := board.Black; color <= board.White; color++ {
		for _, p := range count.Territory[color] {
			node.Marks = append(node.Marks, tree.Mark{Kind: kinds[color], Point: p})
		}
		if len(count.Territory[color]) == 0 {
			node.Set("T"+letter(color), "")
		}
	}
	covered := board.SetOf(slices.Concat(count.Territory[:]...))
	if slices.ContainsFunc(count.Dead, func(p board.Point) bool { return !covered.Has(p) }) {
		w := writer{layout: l}
		node.Extra = append(node.Extra, tree.Property{Name: deadProperty, Values: w.points(count.Dead)})
	}
}
