package solve

import (
	"github.com/hoshi-go/hoshi/engine/board"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/solve/internal/general"
	"github.com/hoshi-go/hoshi/engine/solve/internal/local"
)

// scope is a goal's fights, read within one boundary or one limit on liberties.
type scope struct {
	main fight
	// byKo is the main fight with the ko threats on the player's side, where it can be read so.
	byKo fight
	// The three fights that tell the statuses of life and death apart.
	killOutright, killByKo, eyes fight

	region []board.Point // the empty points inside the boundary, if there is one
	exits  []board.Point // where that boundary is open
	group  []board.Point // the stones whose life is at stake
	shutIn bool          // it has no open space to run into
	wayOut bool          // the boundary has an exit, or a safe friend
}

// learnFrom lets each fight try first what has won in a narrower scope.
func (sc *scope) learnFrom(narrower *scope) {
	if sc == nil || narrower == nil {
		return
	}
	for i, wide := range sc.fights() {
		pupil, guide := localSearch(wide), localSearch(narrower.fights()[i])
		if pupil != nil && guide != nil {
			pupil.Guide, guide.Guide = guide, nil
		}
	}
}

func (sc *scope) fights() [5]fight {
	return [...]fight{sc.main, sc.byKo, sc.killOutright, sc.killByKo, sc.eyes}
}

// quietMoves are how many moves that are not atari a chase may take, beyond those that fill liberties.
var quietMoves = [...]int{1, 2, 3, 4, 6, 8}

const (
	// widenings is how often a limit on liberties is raised.
	widenings = 4
	// ladderLiberties end a chase in which every move must be atari.
	ladderLiberties = 3
)

// plan returns the makers of the goal's scopes, from narrow to wide. A maker returns nil if the fight does not fit.
func (s *Solver) plan() (makers []func() *scope) {
	goal, pos := s.Goal, &s.start.Position
	flips := s.start.Game.Traits().Flips
	liberties := len(pos.Liberties(goal.Target))
	chases := func(scopeFor func(limit int) *scope, first int) {
		for limit := first; limit < first+widenings; limit++ {
			makers = append(makers, func() *scope { return scopeFor(limit) })
		}
	}
	switch {
	case goal.Kind.Enclosed() && (len(goal.Region) > 0 || goal.Scope == Sealed):
		return append(makers, func() *scope { return s.generalLife(0) })
	case goal.Kind.Enclosed() && flips:
		chases(s.generalLife, 1)
		return makers
	case goal.Kind.Enclosed():
	case goal.ByAtari:
		return append(makers, func() *scope { return s.generalChase(ladderLiberties) })
	case goal.Liberties > 0:
		return append(makers, func() *scope { return s.generalChase(goal.Liberties) })
	case goal.Scope == Sealed, s.counted() && goal.Within < DefaultLiberties:
		// Three moves cannot take four liberties, so there the limit plays no part.
		return append(makers, func() *scope { return s.generalChase(DefaultLiberties) })
	case goal.Kind.Paired() && (flips || s.counted()):
		chases(s.generalChase, DefaultLiberties)
		return makers
	case goal.Kind.Paired():
		chases(s.localJoin, 1)
		return makers
	case flips || s.counted():
		chases(s.generalChase, max(DefaultLiberties, liberties+1))
		return makers
	default:
		for _, quiet := range quietMoves {
			makers = append(makers, func() *scope { return s.localChase(max(liberties-2, 0) + quiet) })
		}
		return makers
	}
	for _, bounds := range local.Boundaries {
		makers = append(makers, func() *scope { return s.localEnclosure(bounds) })
	}
	return makers
}

// counted reports whether the player has only so many moves.
func (s *Solver) counted() bool {
	return s.Goal.Within > 0 && (s.Goal.Kind == Capture || s.Goal.Kind == Connect)
}

func (s *Solver) generalChase(liberties int) *scope {
	setting := general.NewSetting(s.start, s.Goal.Target, s.Goal.Other, liberties, &s.nodes)
	if s.Goal.Kind.Paired() {
		return &scope{main: generalFight{setting.Join()}}
	}
	return &scope{main: generalFight{setting.Capture()}}
}

func (s *Solver) generalLife(weak int) *scope {
	setting := general.NewSetting(s.start, s.Goal.Target, s.Goal.Other, DefaultLiberties, &s.nodes)
	made := &scope{
		region:       setting.Enclose(&s.start.Position, s.Goal.Region, weak),
		shutIn:       true,
		group:        s.start.Position.Group(s.Goal.Target),
		killOutright: generalFight{setting.Kill(s.owner)},
		killByKo:     generalFight{setting.Kill(s.owner.Opponent())},
		eyes:         generalFight{setting.Eyes()},
	}
	if len(made.region) > MaxRegion {
		s.tooOpen = made.region
		return nil
	}
	made.chooseMain(s.Goal)
	return made
}

func (sc *scope) chooseMain(goal Goal) {
	switch {
	case goal.Kind == Kill && goal.Result == Seki:
		sc.main = sc.eyes
	case (goal.Kind == Kill) == (goal.Result == Ko):
		sc.main = sc.killByKo
	default:
		sc.main = sc.killOutright
	}
}

// openScope returns the scope of a goal that is not about life and death.
func (s *Solver) openScope(arena *local.Arena, seeker local.Side, beyond fight) *scope {
	player, opponent := local.Attacker, local.Defender
	if s.Goal.Kind.Friendly() {
		player, opponent = opponent, player
	}
	if s.Goal.Result == Ko {
		return &scope{main: localFight{arena.NewSearch(seeker, local.Nobody, &s.nodes), beyond}}
	}
	return &scope{
		main: localFight{arena.NewSearch(seeker, opponent, &s.nodes), beyond},
		byKo: localFight{arena.NewSearch(seeker, player, &s.nodes), beyond},
	}
}

func (s *Solver) localJoin(quiet int) *scope {
	arena := local.NewJoin(&s.start.Position, s.Goal.Target, s.Goal.Other, quiet)
	if arena == nil {
		return s.generalChase(quiet + ladderLiberties)
	}
	return s.openScope(arena, local.Defender, nil)
}

func (s *Solver) localChase(quiet int) *scope {
	if s.ladder == nil {
		s.ladder = s.generalChase(ladderLiberties).main
	}
	catches := func(state *rules.State) bool {
		// A ladder is short work, and half an answer would be remembered as a whole one.
		const ladderNodes = 20_000
		s.nodes += ladderNodes
		winner := s.ladder.solve(state, general.Unlimited).winner
		s.nodes -= ladderNodes
		return winner == s.owner.Opponent()
	}
	arena := local.NewChase(&s.start.Position, s.Goal.Target, quiet, catches)
	if arena == nil {
		return s.generalChase(quiet + ladderLiberties)
	}
	made := s.openScope(arena, local.Attacker, s.ladder)
	if s.tireless == nil {
		s.tireless = s.openScope(arena.Tireless(), local.Attacker, s.ladder).main
	}
	made.main = chaseFight{made.main, s.tireless, s}
	return made
}

func (s *Solver) localEnclosure(bounds local.Bounds) *scope {
	pos := &s.start.Position
	arena := local.NewLife(pos, s.Goal.Target, bounds)
	if arena == nil {
		return nil
	}
	made := &scope{
		killOutright: localFight{Search: arena.NewSearch(local.Attacker, local.Defender, &s.nodes)},
		killByKo:     localFight{Search: arena.NewSearch(local.Attacker, local.Attacker, &s.nodes)},
		eyes:         localFight{Search: arena.NewSearch(local.Defender, local.Defender, &s.nodes)},
	}
	made.chooseMain(s.Goal)
	made.exits, made.group, made.shutIn = arena.Exits(), arena.Members(), arena.ShutIn
	made.wayOut = arena.WayOut
	for _, p := range arena.Playable() {
		if pos.At(p) == board.Empty {
			made.region = append(made.region, p)
		}
	}
	return made
}
