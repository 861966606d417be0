package rules

// RuleSet is the part of the rules in which one game can differ from itself,
// as Go does between Japan and China. A game lists its rule sets in its Traits.
type RuleSet struct {
	// Name is the code in records, settings and flags. A game with one rule set needs none.
	Name     string
	Counting Counting
	Repeats  Repeats
	Ending   Ending
	// Komi is the usual komi, and HandicapKomi the one in a game with handicap stones.
	Komi, HandicapKomi float64
	// PaysForHandicap gives White a point for each handicap stone, since each adds one to Black's area.
	PaysForHandicap bool
}

// Counting is what scores points at the end.
type Counting uint8

// The ways to count.
const (
	// ByTerritory counts surrounded points, prisoners and dead stones.
	ByTerritory Counting = iota
	// ByArea counts living stones and surrounded points.
	ByArea
	// NoCount is for a game that is won on the board. If both players pass, it is a draw.
	NoCount
)

// Repeats is which repetitions are forbidden.
type Repeats uint8

// The rules about repetition.
const (
	// SimpleKo forbids only the retaking that the game itself refuses as a ko.
	SimpleKo Repeats = iota
	// PositionalSuperko also forbids any position that has occurred before, whoever was to play.
	PositionalSuperko
)

// Ending is what two passes in a row lead to.
type Ending uint8

// The endings.
const (
	// AgreeOnDead lets the players mark dead stones and agree on them, or resume play.
	AgreeOnDead Ending = iota
	// EndAtOnce ends the game with the board as it stands.
	EndAtOnce
)

// The rule sets of a game whose traits list none.
var (
	markingRules = RuleSet{Counting: ByTerritory, Ending: AgreeOnDead}
	plainRules   = RuleSet{Counting: ByArea, Ending: EndAtOnce}
)

// RuleSet returns the rule set with a name, or nil. The name "" stands for the first.
func (t Traits) RuleSet(name string) *RuleSet {
	for i := range t.RuleSets {
		if name == "" || t.RuleSets[i].Name == name {
			return &t.RuleSets[i]
		}
	}
	switch {
	case name != "":
		return nil
	case t.MarksDead:
		return &markingRules
	}
	return &plainRules
}

// RuleSetNames returns the names that a set-up can choose from, the default first.
func (t Traits) RuleSetNames() []string {
	var names []string
	for _, set := range t.RuleSets {
		if set.Name != "" {
			names = append(names, set.Name)
		}
	}
	return names
}

// UsualKomi returns the komi of a game with a number of handicap stones.
func (r *RuleSet) UsualKomi(handicap int) float64 {
	if handicap >= leastHandicap {
		return r.HandicapKomi
	}
	return r.Komi
}

// leastHandicap is the first that puts stones down: a handicap of one only gives Black the first move.
const leastHandicap = 2

// HandicapPoints returns what White gets for Black's handicap stones.
func (s *State) HandicapPoints() int {
	if !s.Rules.PaysForHandicap || s.Setup.Handicap < leastHandicap {
		return 0
	}
	return s.Setup.Handicap
}

// Compensation returns all that is added to White's score: komi and any points for the handicap.
func (s *State) Compensation() float64 { return s.Setup.Komi + float64(s.HandicapPoints()) }

// ForbidsRepeats reports whether no earlier position may come back.
func (s *State) ForbidsRepeats() bool {
	return s.Rules.Repeats == PositionalSuperko && !s.Setup.NoSuperko
}

// repeats reports whether the position has occurred earlier in the line.
func (s *State) repeats() bool {
	hash := s.Position.Hash()
	for past := s.Prev; past != nil; past = past.Prev {
		if past.Position.Hash() == hash && past.Position.Equal(&s.Position) {
			return true
		}
	}
	return false
}
