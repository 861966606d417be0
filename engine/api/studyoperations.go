//go:build study || !wasip1

package api

// The study board's ops are left out of the module that every other page loads.
func init() {
	for name, operation := range map[string]func(*call){
		"studyOpen":      (*call).studyOpen,
		"studyShow":      (*call).studyShow,
		"studyMoves":     (*call).studyMoves,
		"studyTerritory": (*call).studyTerritory,
		"studyFates":     (*call).studyFates,
		"studySuggest":   (*call).studySuggest,
		"studyProve":     (*call).studyProve,
		"studyGuess":     (*call).studyGuess,
	} {
		operations[name] = operation
	}
}
