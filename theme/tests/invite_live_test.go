package tests

import (
	"strings"
	"testing"
	"time"

	"github.com/hoshi-go/hoshi/internal/testsite"
)

func TestInviteThroughHoshiHost(t *testing.T) {
	t.Parallel()
	dir, address := inviteBuild(t, ""), inviteFreeAddress(t)
	invitePlayBothGames(t, "http://"+address+testsite.Base, func() func() {
		return inviteRun(t, address, testsite.Binary(t), "host", dir, "--addr", address)
	})
}

func invitePlayBothGames(t *testing.T, site string, startRelay func() (kill func())) {
	kill := startRelay()
	host, guest, link := invitePair(t, site)
	inviteMoves(host, guest, 0, "E1 F1 E2 F2")
	watcher := inviteVisit(t, link)
	watcher.inviteChoose("watch")
	watcher.inviteExpect("watching")
	watcher.expectStones("black", "E2 E1")
	watcher.WaitText(".player.white .player-name", "Bo")
	watcher.Click(tablePoint("A1"))
	everyone := []*tablePage{host, guest, watcher}

	// The relay comes back empty, and a move made meanwhile gets through.
	restartAround := func(move func()) {
		host.expectStatus("Your turn") // or the guest's last move could go down with the relay
		kill()
		move()
		host.inviteExpect("offline")
		kill = startRelay()
		host.inviteExpect("delivered")
	}
	guest.Reload()
	inviteMoves(host, guest, 4, "E3 F3 E4 F4 E5 F5")
	restartAround(func() { host.inviteMove(10, "E6") })
	inviteMoves(host, guest, 11, "F6 E7 F7 E8 F8 E9 F9 pass B5 pass pass")
	for _, p := range everyone {
		p.expectStones("dead", "B5")
	}
	host.do("done-black")
	guest.expectStatus("Waiting for White")
	guest.Click(tablePoint("B5"))
	host.expectStones("dead", "")
	host.Click(tablePoint("B5"))
	guest.expectStones("dead", "B5")
	guest.do("done-white")
	host.expectStatus("Waiting for Black")
	host.do("done-black")
	for _, p := range everyone {
		p.expectStatus("Black wins by 3.5 points")
	}

	host.Open(site + "play/crystal/")
	host.inviteFromForm()
	link = host.inviteTake()
	guest.Open(link)
	guest.inviteJoin("Bo")
	guest.inviteExpect("seated")
	watcher.Open(link)
	watcher.inviteChoose("watch")
	inviteMoves(host, guest, 0, "a1 i5")
	host.Reload()
	host.expectMoves(2)
	restartAround(func() {
		host.Click(".mode-flip")
		host.Click(tablePoint("e4"))
		host.Click(".play-flip")
	})
	inviteMoves(host, guest, 3, "pass a2 pass pass")
	for _, p := range everyone {
		p.expectStatus("Black wins by 1 point")
	}
}

func TestInviteUndoResumeResignAndRematch(t *testing.T) {
	t.Parallel()
	relay := newInviteRelay(t)
	host, guest, link := invitePair(t, relay.site)
	inviteMoves(host, guest, 0, "E5 C3")
	host.expectMoves(2)
	host.do("undo")
	host.inviteExpect("asking")
	guest.inviteChoose("refuse")
	host.inviteExpect("refused")
	host.expectMoves(2)
	host.do("undo")
	guest.WaitText(".invite-voice", "asks to undo 2 moves")
	guest.inviteChoose("agree")
	inviteMoves(host, guest, 0, "D5 pass pass")
	guest.do("resume")
	guest.inviteMove(3, "G7")

	// An agreed undo crosses a move. Both browsers must settle on one game.
	host.expectMoves(4)
	host.do("undo")
	guest.inviteExpect("asked")
	relay.with(func() { relay.holding = true })
	guest.inviteChoose("agree")
	guest.expectMoves(2)
	host.inviteMove(4, "C7")
	host.inviteExpect("sent")
	relay.with(func() { relay.holding = false })
	guest.expectStones("black", "C7 D5")
	guest.inviteMove(5, "G3")
	host.expectStones("white", "G7 G3")

	guest.do("resign")
	guest.Click(".table-confirm .accept")
	host.expectStatus("Black wins")
	finished := host.text("location.href")
	guest.do("again")
	host.inviteChoose("agree")
	inviteMoves(guest, host, 0, "E5 E6")
	guest.WaitText(".player.black .player-name", "Bo")

	// The first game can still be looked at, and the link leads to the second.
	host.Open(finished)
	host.expectStatus("Black wins")
	host.Open(link)
	host.expectStones("white", "E6")
}

func TestInviteTheCPUCanTakeTheSeat(t *testing.T) {
	t.Parallel()
	relay := newInviteRelay(t)
	host := inviteVisit(t, relay.site+"play/go/")
	host.Wait(".table-form")
	host.startWithFriend()
	host.play("E5")
	if len(relay.all()) > 0 {
		t.Error("the relay was contacted before anyone was invited")
	}
	host.Click(".table-invite [data-do=invite]")
	link := host.inviteOffered()
	host.inviteChoose("cpu")
	host.expectMoves(2)
	watcher := inviteVisit(t, link)
	watcher.WaitText(".invite-dialog", "The computer has taken")
	watcher.inviteChoose("watch")
	watcher.inviteExpect("watching")
	watcher.expectMoves(2)
	watcher.WaitText(".player.white .player-name", "Gentle")
	host.do("undo")
	watcher.expectMoves(0)
}

func TestInviteBacksOffAndHiddenTabsHoldNoStream(t *testing.T) {
	t.Parallel()
	relay := newInviteRelay(t)
	host, guest, link := invitePair(t, relay.site)
	hide := func(hidden bool) {
		guest.Run(`Object.defineProperty(document, "hidden", { value: %s, configurable: true }); document.dispatchEvent(new Event("visibilitychange"))`, hidden)
	}
	hide(true)
	relay.until(t, "only the host has a stream", func() bool { return relay.streams == 1 })

	reader := newInvitePeer().follow(link)
	relay.with(func() {
		relay.tooMany = func(message string) bool { return strings.Contains(reader.read(message), "play 0 E5") }
	})
	host.inviteMove(0, "E5")
	host.inviteExpect("busy")
	relay.until(t, "the host tries again", func() bool { return len(relay.refusals) >= 2 })
	relay.with(func() {
		if pause := relay.refusals[1].Sub(relay.refusals[0]); pause < 4*time.Second {
			t.Errorf("it tried again after %v", pause)
		}
		relay.tooMany = nil
	})
	host.Reload()
	host.inviteExpect("sent")

	// The move expires before the sleeping phone wakes.
	relay.with(func() { relay.expired = len(relay.messages) })
	hide(false)
	guest.expectStones("black", "E5")
	host.inviteExpect("delivered")

	// A hidden tab still looks in. Its first pause, of a little over 15 s, is cut short.
	guest.inviteMove(1, "C3")
	guest.Run(`const later = setTimeout; window.setTimeout = (act, delay, value) => later(act, delay > 15000 && delay < 19000 ? 500 : delay, value)`)
	host.expectMoves(2)
	relay.with(func() { relay.holding = true })
	host.inviteMove(2, "G7")
	host.inviteExpect("sent")
	hide(true)
	relay.with(func() { relay.holding = false })
	guest.expectStones("black", "G7 E5")
	relay.until(t, "the hidden tab lets go again", func() bool { return relay.streams == 1 })
}

func TestInviteASeatIsSharedByABrowsersTabs(t *testing.T) {
	t.Parallel()
	relay := newInviteRelay(t)
	host, guest, link := invitePair(t, relay.site)
	host.inviteMove(0, "E5")
	second := guest.secondTab(link)
	second.toFront()
	second.inviteMove(1, "C3")
	host.inviteMove(2, "G7")
	guest.toFront()
	guest.inviteMove(3, "C7")
	host.expectStones("white", "C7 C3")
	if text := guest.Text(".table-notices"); strings.Contains(text, "tab") {
		t.Errorf("the tabs are said to conflict: %s", text)
	}
}

func TestInviteLooksRightAndIsAccessible(t *testing.T) {
	t.Parallel()
	relay := newInviteRelay(t)
	look := func(p *tablePage, state string) {
		t.Helper()
		p.Screenshot("invite-" + state)
		p.audit(state)
	}
	host := inviteVisit(t, relay.site+"play/go/")
	host.Wait(".table-form")
	host.Screenshot("invite-form")
	host.inviteFromForm()
	link := host.inviteOffered()
	look(host, "offer")

	relay.with(func() { relay.holding = true })
	guest := inviteVisit(t, link, tableOnPhone)
	guest.Wait(".invite-dialog[data-kind=wait]")
	guest.Screenshot("invite-wait")
	relay.with(func() { relay.holding = false })
	guest.Wait("[data-invite=join]")
	look(guest, "join")
	guest.inviteJoin("<b>Bo</b>")
	host.WaitText(".player.white .player-name", "<b>Bo</b>")
	host.expectCount(".invite-dialog", 0)
	host.inviteMove(0, "E5")
	host.inviteExpect("delivered")
	host.Screenshot("invite-delivered")
	host.do("undo")
	guest.inviteExpect("asked")
	look(guest, "asked")
	guest.Until(tableQuery(".table-history") + `.getBoundingClientRect().bottom <= innerHeight + 1 && document.documentElement.scrollWidth <= innerWidth`)
	guest.Night(true)
	guest.Screenshot("invite-asked-night")
}
