package tests

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestInviteBadMessagesChangeNothing(t *testing.T) {
	t.Parallel()
	relay := newInviteRelay(t)
	host := inviteVisit(t, relay.site+"play/go/")
	host.inviteFromForm()
	link := host.inviteTake()
	guest, spectator := newInvitePeer().follow(link), newInvitePeer().follow(link)
	relay.add(guest.message(map[string]any{"join": "Bo"}), spectator.message(map[string]any{"join": "Cy"}))
	host.WaitText(".player.white .player-name", "Bo")
	host.inviteMove(0, "E5")
	host.inviteExpect("sent")

	move := guest.message(nil, guest.pages("guest", "3 play 1 A1\n")...)
	elsewhere := *guest
	elsewhere.topic = "hoshi-another-table"
	relay.add(
		spectator.message(nil, spectator.pages("guest", "3 play 1 A1\n")...),
		spectator.message(nil, spectator.pages("host", "0 resign\n")...),
		spectator.message(map[string]any{"key": guest.key, "have": map[string]int{"host": 9999, "guest": 0}}),
		spectator.message(map[string]any{"have": map[string]int{"host": 9999, "guest": 9999}}),
		guest.message(nil, elsewhere.pages("guest", "3 play 1 A1\n")...),
		guest.message(map[string]any{"version": 2}, guest.pages("guest", "3 play 1 A1\n")...),
		"oversized"+strings.Repeat("x", 100_000), "not base64!", "",
	)
	// Damage to a good message, and well-sealed ones with nonsense in each member.
	random := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		at := random.IntN(len(move) - 2)
		relay.add(move[:at], move[:at]+move[at+1:])
	}
	for _, member := range []string{"key", "have", "pages", "join", "ask"} {
		for _, nonsense := range []any{nil, -1, "x", []any{nil}, []any{map[string]any{"role": "guest", "index": 1e9}}, map[string]any{"host": "x"}} {
			relay.add(spectator.message(map[string]any{member: nonsense}))
		}
	}
	// The guest's own log: an occupied point, no point, a wrong move number, and deeds that are not the guest's to do.
	log := "3 play 1 E5\n3 play 1 Z99\n3 play 0 B1\n3 play 1 resign\n3 agree 1\n3 done 1\n3 mark 1 E5\n3 cpu 3\n3 again 1\n\nx\n3 play 1 C3\n3 play 2 C4\n"
	relay.add(guest.message(nil, guest.pages("guest", log)...))
	host.expectStones("white", "C3")
	host.inviteExpect("sent")

	// Everything again, backwards, with a second version of the guest's log.
	again := relay.all()
	slices.Reverse(again)
	relay.add(append(again, move, guest.message(nil, guest.pages("guest", "3 resign\n"+log)...))...)
	host.inviteMove(2, "G7")
	relay.add(guest.message(map[string]any{"have": map[string]int{"host": 9999, "guest": 0}}, guest.pages("guest", log+"4 play 3 C7\n")...))
	host.expectStones("white", "C7 C3")
	host.expectStones("black", "G7 E5")
	host.inviteExpect("delivered")

	first := relay.all()[0]
	if plain := string(inviteMust(inviteText.DecodeString(first))); strings.Contains(plain, "version") {
		t.Errorf("the relay can read %s", plain)
	}
	if plain := guest.read(first); !strings.Contains(plain, `"version":1`) {
		t.Errorf("the link opens %s", plain)
	}
}

func TestInviteALongGameIsCaughtUpInSeveralMessages(t *testing.T) {
	t.Parallel()
	relay := newInviteRelay(t)
	host, guest := newInvitePeer(), newInvitePeer()
	link := relay.site + "play/go/#live=1.AAAAAAAAAAAAAAAAAAAAAA." + host.key
	host.follow(link)
	guest.follow(link)
	hostLog := "0 open " + inviteParcel(19, "", `"to":"white"`) + "\n0 seat " + guest.key + " Qm8\n"
	guestLog := ""
	const pairs = 170
	for i := range pairs {
		column, row := "ABCDEFGHJKLMNOPQRST"[i%19], i/19
		hostLog += fmt.Sprintf("%d play %d %c%d\n", i, 2*i, column, 1+row)
		guestLog += fmt.Sprintf("%d play %d %c%d\n", i+3, 2*i+1, column, 19-row)
	}
	for _, pages := range [][]invitePage{host.pages("host", hostLog), guest.pages("guest", guestLog)} {
		for _, page := range slices.Backward(pages) {
			relay.add(host.message(nil, page))
		}
	}
	first := inviteVisit(t, link)
	first.inviteChoose("watch")
	first.expectMoves(2 * pairs)

	// That browser becomes the host's, and is all that is left of the game.
	first.Open(relay.site)
	first.Run(`const key = Object.keys(localStorage).find((key) => key.includes(":live:"));
		localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), identity: %s })`, host.identity())
	first.Open(link)
	first.expectStatus("Your turn")
	relay.with(func() { relay.expired = len(relay.messages) })
	second := inviteVisit(t, link)
	second.inviteChoose("watch")
	second.expectMoves(2 * pairs)
	second.inviteExpect("watching")
}

// The sample was made by version 1: the guest's storage after two moves, and the message with the third.
func TestInviteOpensVersion1(t *testing.T) {
	t.Parallel()
	var sample struct {
		Live, Table, Message, Turn string
		Kept                       json.RawMessage
	}
	if err := json.Unmarshal(inviteMust(os.ReadFile("testdata/invite-v1.json")), &sample); err != nil {
		t.Fatal(err)
	}
	relay := newInviteRelay(t)
	p := inviteVisit(t, relay.site)
	p.Run(`localStorage["hoshi:/club/go/:live:" + %s] = %s`, sample.Table, string(sample.Kept))
	p.Open(relay.site + "play/go/" + sample.Live)
	p.expectStones("white", "C3")
	relay.add(sample.Message)
	p.expectStones("black", "G7 E5")
	p.inviteMove(3, "C7")

	p.Open(relay.site + "play/go/" + sample.Turn)
	p.inviteJoin("Bo")
	p.expectStones("black", "D4")
	p.expectStatus("Your turn")
}
