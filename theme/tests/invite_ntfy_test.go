package tests

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/internal/testenv"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

// inviteNtfy prepares a real ntfy server with some settings, and returns its URL and a function that starts it.
func inviteNtfy(t *testing.T, settings string) (url string, start func() (kill func())) {
	ntfy, address := testenv.Program(t, "install the ntfy server, as conda-forge builds it", "ntfy"), inviteFreeAddress(t)
	dir := t.TempDir()
	testsite.Write(t, dir, map[string]string{"server.yml": "listen-http: " + address + "\n" + settings})
	return "http://" + address, func() func() {
		return inviteRun(t, address, ntfy, "serve", "--config", filepath.Join(dir, "server.yml"))
	}
}

func inviteSiteWith(t *testing.T, relay string) string {
	return testsite.Serve(t, filepath.Join(inviteBuild(t, "relay: "+relay+"\n"), "public")).URL + testsite.Base
}

// ntfy keeps its default limits, which all three visitors share, since they have one address.
func TestInviteThroughNtfy(t *testing.T) {
	t.Parallel()
	relay, start := inviteNtfy(t, "")
	invitePlayBothGames(t, inviteSiteWith(t, relay), start)
}

// inviteCountPosts also hurries any receipt that would follow a moment of thought.
const inviteCountPosts = `{
	const send = fetch, later = setTimeout;
	window.posts = 0;
	window.fetch = (url, init) => (posts += init?.method === "POST", send(url, init));
	window.setTimeout = (act, delay, value) => later(act, delay === 1200 ? 0 : delay, value);
}`

func TestInviteSendsLittleToNtfyAndGoesOnByLinkAtItsDailyLimit(t *testing.T) {
	t.Parallel()
	const dailyLimit = 30
	relay, start := inviteNtfy(t, fmt.Sprintln("visitor-message-daily-limit:", dailyLimit))
	start()
	host, guest, _ := invitePair(t, inviteSiteWith(t, relay), tableOnPhone, tableWithScript(inviteCountPosts))
	inviteMoves(host, guest, 0, "E5 C3")
	host.expectMoves(2)
	host.Run("posts = 0")
	inviteMoves(host, guest, 2, "G7 C7 G3 E3")
	host.expectMoves(6)
	if posts := host.text("String(posts)"); posts != "2" {
		t.Errorf("two moves took %s posts", posts)
	}

	// Other tables at the school use up the day's messages.
	for range dailyLimit {
		inviteRequest(t, http.MethodPost, relay+"/hoshi-other")
	}
	host.inviteMove(6, "D7")
	host.inviteExpect("spent")
	host.Screenshot("invite-spent")
	host.inviteChoose("by-link")
	guest.Open(host.inviteTake())
	guest.expectStones("black", "D7 G7 E5 G3")
	guest.WaitText(".player.white .player-name", "Bo")
	guest.inviteExpect("move")
}

// inviteRequest posts a message of a move's size, or with GET opens a stream that lasts as long as the test.
func inviteRequest(t *testing.T, method, url string) (status int) {
	var body io.Reader
	if method == http.MethodPost {
		body = strings.NewReader(strings.Repeat("x", 1100))
	}
	response, err := http.DefaultClient.Do(inviteMust(http.NewRequest(method, url, body)))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = response.Body.Close() })
	if method == http.MethodPost {
		_, _ = io.Copy(io.Discard, response.Body) // which frees the connection
	}
	return response.StatusCode
}

func TestTheManualsNtfySettingsCarryAClassroom(t *testing.T) {
	t.Parallel()
	manual := string(inviteMust(os.ReadFile("../../docs/owners/deployment.md")))
	limits := regexp.MustCompile(`(?m)^visitor-.*`).FindAllString(manual, -1)
	relay, start := inviteNtfy(t, strings.Join(limits, "\n"))
	start()
	const tables, moves = 15, 60
	for i := range 2 * tables {
		if status := inviteRequest(t, http.MethodGet, fmt.Sprintf("%s/hoshi-%d/sse", relay, i/2)); status != http.StatusOK {
			t.Fatalf("stream %d: status %d", i, status)
		}
	}
	for i := range tables * moves {
		if status := inviteRequest(t, http.MethodPost, fmt.Sprintf("%s/hoshi-%d", relay, i%tables)); status != http.StatusOK {
			t.Fatalf("post %d: status %d", i, status)
		}
	}
}
