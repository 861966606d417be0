package lesson

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/notation"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve"
	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// report describes the exercise for `hoshi check --json`. at is where its id is written.
func (r *exerciseReader) report(at diag.Place) block.Report {
	report := block.Report{
		File: r.src.At.File.Path, ID: r.data.ID, Proved: r.proved, Solutions: append([]string{}, r.data.Solutions...), At: at,
	}
	if r.startingBoard == nil {
		return report
	}
	report.Position = r.position()
	if r.goal != nil {
		report.Goal = notation.NameGoal(r.layout(), *r.goal)
		report.Inferred = r.inferred
		if r.goal.Result != solve.Outright {
			report.Result = string(r.goal.Result)
		}
	}
	if r.problem != nil {
		report.Source = r.problem.Source.Path
		report.Grade = r.problem.Grade()
		report.Themes = r.problem.Themes()
	}
	return report
}

func (s *startingBoard) position() *block.Position {
	l, pos := s.layout(), &s.state.Position
	p := &block.Position{
		Game: s.state.Game.Name(), Play: s.state.ToPlay.String(),
		Black: l.Names(pos.Points(board.Black)), White: l.Names(pos.Points(board.White)),
	}
	if l.IsGrid() {
		p.Size = l.Width
		if l.Height != l.Width {
			p.Height = l.Height
		}
	}
	for _, center := range s.Flips {
		p.Flips = append(p.Flips, l.Name(center))
	}
	for _, after := range s.moves {
		if after.Last.Kind == rules.Flip {
			p.Flips = append(p.Flips, l.Name(after.Last.Point))
		}
	}
	return p
}
