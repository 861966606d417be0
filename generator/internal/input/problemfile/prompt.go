package problemfile

import (
	"strings"

	"golang.org/x/text/width"

	"github.com/hoshi-go/hoshi/engine/solve"
	"github.com/hoshi-go/hoshi/generator/internal/input/lazy"
)

var (
	whiteToPlay = lazy.Regexp(`(?i)\bwhite(\s+to\s+(play|move|live|kill|capture)|'s\s+(turn|move)|\s+(plays\s+)?first)|白(先|番)|白[棋方]先|백\s*(선|차례)|juegan?\s+(las\s+)?blanc|blanc[ao]s?\s+juega`)
	blackToPlay = lazy.Regexp(`(?i)\bblack(\s+to\s+(play|move|live|kill|capture)|'s\s+(turn|move)|\s+(plays\s+)?first)|[黒黑](先|番)|黑[棋方]先|흑\s*(선|차례)|juegan?\s+(las\s+)?negr|negr[ao]s?\s+juega`)
)

var (
	onlyWhoseTurn = lazy.Regexp(`(?i)^(?:(?:black|white)(?: to (?:play|move)|'s (?:turn|move)| first)|[黒黑白][先番]|[흑백] ?(?:선|차례)|juegan (?:las )?(?:negras|blancas))[.!。]?$`)
	lastAddress   = lazy.Regexp(`(?:^|\n)\s*(https?://\S+)$`)
)

// SplitPrompt takes a web address that has a line of its own off the end of a
// problem's first comment. The task is "" if the rest only says whose turn it is.
func SplitPrompt(comment string) (task, credit string) {
	task = comment
	if match := lastAddress().FindStringSubmatch(comment); match != nil {
		task = strings.TrimSpace(strings.TrimSuffix(comment, match[0]))
		credit = match[1]
	}
	if onlyWhoseTurn().MatchString(task) {
		task = ""
	}
	return task, credit
}

var (
	asksToKill = lazy.Regexp(`(?i)\b(?:kill|matar?|matan)\b|[黒黑]先白死|白先[黒黑]死|[殺杀]|죽[이여]|흑선 ?백사|백선 ?흑사`)
	asksToLive = lazy.Regexp(`(?i)\b(?:lives?|make life|vivir|viven?)\b|先[黒黑白]?[活生]|做活|生き|살[기려리아]|[흑백]선 ?[흑백]?활`)
	// A word for ko or seki makes the task something else than the clean result.
	asksForLess = lazy.Regexp(`(?i)\b(?:ko|seki)\b|コウ|セキ|劫|双活|패|빅`)
	onlyATitle  = lazy.Regexp(`(?i)^(?:problema?|no\.?|#|第|問題?|问题|문제)? ?[\d.-]+ ?(?:問|题|題|번)?[.:,]?\s*`)
)

// KindsAsked returns the goals that a problem's prompt may be asking for: to kill, to live, or both if it
// says no more than a number and whose turn it is. For any other prompt it returns none.
func KindsAsked(prompt string) []solve.Kind {
	task, _ := SplitPrompt(onlyATitle().ReplaceAllString(width.Fold.String(prompt), ""))
	switch kill, live := asksToKill().MatchString(task), asksToLive().MatchString(task); {
	case task == "":
		return []solve.Kind{solve.Kill, solve.Live}
	case kill == live || asksForLess().MatchString(task):
		return nil
	case kill:
		return []solve.Kind{solve.Kill}
	}
	return []solve.Kind{solve.Live}
}
