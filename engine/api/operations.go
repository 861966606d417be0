package api

// operations holds every op that a request can name, besides "step", "cancel" and those of studyoperations.go.
// The theme declares each one's request and reply in its Ops interface.
var operations = map[string]func(*call){
	"position": (*call).position,
	"setups":   (*call).setups,
	"act":      (*call).act,
	"rematch":  (*call).rematch,
	"compare":  (*call).compare,
	"count":    (*call).count,

	"cpuMove":   (*call).cpuMove,
	"cpuPonder": (*call).cpuPonder,

	"readFile":       (*call).readFile,
	"writeSGF":       (*call).writeSGF,
	"chooseEncoding": (*call).chooseEncoding,

	"lessonBoard":  (*call).lessonBoard,
	"lessonAnswer": (*call).lessonAnswer,
	"lessonHint":   (*call).lessonHint,

	"endgameAnswer": (*call).endgameAnswer,
	"endgameHint":   (*call).endgameHint,

	"review":        (*call).review,
	"coachAtari":    (*call).coachAtari,
	"coachEstimate": (*call).coachEstimate,
	"coachHint":     (*call).coachHint,
	"coachRetry":    (*call).coachRetry,
	"coachJudge":    (*call).coachJudge,
}
