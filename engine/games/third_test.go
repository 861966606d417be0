package games_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/engine/api"
)

type outcome struct{ By, Winner string }

type reply struct {
	Job    int
	Error  struct{ Code string }
	Result struct {
		Action string
		End    struct {
			Phase   string
			Counted bool
			Outcome outcome
		}
	}
}

// ask makes a request about a game of five in a row, as the browser would.
func ask(t *testing.T, members string, actions []string) reply {
	t.Helper()
	list, _ := json.Marshal(actions)
	engine := new(api.Engine)
	request := fmt.Sprintf(`{%s,"record":{"format":"hoshi-record","version":1,"game":"five","actions":%s}}`, members, list)
	for {
		var r reply
		if err := json.Unmarshal(engine.Call(request), &r); err != nil {
			t.Fatal(err)
		}
		if r.Job == 0 {
			return r
		}
		request = fmt.Sprintf(`{"op":"step","job":%d}`, r.Job)
	}
}

func TestAThirdGameEndsInItsOwnWay(t *testing.T) {
	for actions, want := range map[string]outcome{
		"A1 J9 B2 J8 C3 J7 E5 J6 D4": {"play", "black"},
		"pass pass":                  {"play", ""},
		"E5 resign":                  {"resignation", "black"},
	} {
		end := ask(t, `"op":"position"`, strings.Fields(actions)).Result.End
		if end.Phase != "finished" || end.Counted || end.Outcome != want {
			t.Errorf("%s: got %+v, want %+v", actions, end, want)
		}
	}
	if code := ask(t, `"op":"writeSGF"`, []string{"E5"}).Error.Code; code != "not-go" {
		t.Errorf("exporting it as Go gave %q", code)
	}
}

func TestTheCPUPlaysAThirdGame(t *testing.T) {
	move := func(actions []string) string {
		return ask(t, `"op":"cpuMove","level":3,"seed":1,"visits":1000`, actions).Result.Action
	}
	if got := move(strings.Fields("A1 J9 B2 H7 C3 A7 E5")); got != "D4" {
		t.Errorf("it answered four in a line with %q", got)
	}
	// White plays along the edge and blocks nothing.
	actions := []string{move([]string{})}
	for _, point := range strings.Fields("A1 A9 J1 J9 A3 A7 J3 J7 C1 G1 C9 G9 A5 J5 E1 E9") {
		if strings.Contains(strings.Join(actions, " "), point) {
			point = "pass"
		}
		actions = append(actions, point)
		actions = append(actions, move(actions))
		if ask(t, `"op":"position"`, actions).Result.End.Outcome.Winner == "black" {
			return
		}
	}
	t.Errorf("the CPU did not win: %v", actions)
}
