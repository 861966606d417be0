package problemfile

import (
	"regexp"
	"strings"
)

var (
	whiteToPlay = regexp.MustCompile(`(?i)\bwhite(\s+to\s+(play|move|live|kill|capture)|'s\s+(turn|move)|\s+(plays\s+)?first)|白(先|番)|白[棋方]先|백\s*(선|차례)|juegan?\s+(las\s+)?blanc|blanc[ao]s?\s+juega`)
	blackToPlay = regexp.MustCompile(`(?i)\bblack(\s+to\s+(play|move|live|kill|capture)|'s\s+(turn|move)|\s+(plays\s+)?first)|[黒黑](先|番)|黑[棋方]先|흑\s*(선|차례)|juegan?\s+(las\s+)?negr|negr[ao]s?\s+juega`)
)

var (
	onlyWhoseTurn = regexp.MustCompile(`(?i)^(?:(?:black|white)(?: to (?:play|move)|'s (?:turn|move)| first)|[黒黑白][先番]|[흑백] ?(?:선|차례)|juegan (?:las )?(?:negras|blancas))[.!。]?$`)
	lastAddress   = regexp.MustCompile(`(?:^|\n)\s*(https?://\S+)$`)
)

// SplitPrompt takes a web address that has a line of its own off the end of a
// problem's first comment. The task is "" if the rest only says whose turn it is.
func SplitPrompt(comment string) (task, credit string) {
	task = comment
	if match := lastAddress.FindStringSubmatch(comment); match != nil {
		task, credit = strings.TrimSpace(strings.TrimSuffix(comment, match[0])), match[1]
	}
	if onlyWhoseTurn.MatchString(task) {
		task = ""
	}
	return task, credit
}
