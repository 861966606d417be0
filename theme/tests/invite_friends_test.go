package tests

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/internal/testsite"
)

// inviteTwoStrays is a game at its count, with a dead stone in each side's territory: B5 and H5.
const inviteTwoStrays = "E1 F1 E2 F2 E3 F3 E4 F4 E5 F5 E6 F6 E7 F7 E8 F8 E9 F9 H5 B5 pass pass"

func (p *tablePage) inviteSend() string {
	p.TB.Helper()
	p.inviteChoose("send")
	return p.inviteTake()
}

func TestInviteChangesOfMarksByLinkAreShownAndAddUp(t *testing.T) {
	t.Parallel()
	page := inviteStaticSite(t) + "play/go/"
	sitDown := func(color string) *tablePage {
		return inviteVisit(t, page+"#game=1."+inviteParcel(9, inviteTwoStrays, `"id":"abc","made":1,"to":"`+color+`"`)+".end", tableOnPhone)
	}
	ann, bo := sitDown("black"), sitDown("white")
	revive := func(p *tablePage, stone, stillDead, done string) string {
		p.Click(tablePoint(stone))
		p.expectStones("dead", stillDead)
		p.do(done)
		p.inviteExpect("send")
		link := p.inviteSend()
		p.inviteExpect("sent")
		return link
	}
	ann.expectStones("dead", "B5 H5")
	bo.expectStones("dead", "B5 H5")
	fromAnn, fromBo := revive(ann, "H5", "B5", "done-black"), revive(bo, "B5", "H5", "done-white")
	ann.Screenshot("invite-sent")
	ann.Open(fromBo)
	bo.Open(fromAnn)
	for p, stone := range map[*tablePage]string{ann: "B5", bo: "H5"} {
		p.WaitText(".invite-strip", "Changed to alive: "+stone)
		p.expectStones("target", stone)
		p.expectStones("dead", "")
	}
	ann.Screenshot("invite-marks-by-link")

	// Bo corrects what Ann has accepted, and must be able to send that.
	ann.do("done-black")
	bo.Open(ann.inviteSend())
	bo.expectStatus("Waiting for White")
	bo.Click(tablePoint("H5"))
	bo.expectStones("dead", "H5")
	bo.do("done-white")
	bo.inviteExpect("send")
	ann.Open(bo.inviteSend())
	ann.WaitText(".invite-strip", "Changed to dead: H5")
	ann.do("done-black")
	bo.Open(ann.inviteSend())
	bo.expectStatus("White wins")
}

func TestInviteLinksThatCrossAreNoTampering(t *testing.T) {
	t.Parallel()
	page := inviteStaticSite(t) + "play/go/"
	bo := inviteVisit(t, page, tableOnPhone)
	open := func(id, made, actions string) {
		bo.Open(page + "#game=1." + inviteParcel(9, actions, `"to":"white","id":"`+id+`","made":`+made) + ".end")
	}
	open("a", "1", "E5 C3 G7")
	bo.inviteMove(3, "C7")
	open("a", "2", "E5 C3 G7")
	bo.inviteExpectNotice("opened this link or a later one")
	open("a", "3", "E5 C3")
	bo.inviteExpectNotice("asks to undo 2 moves")
	bo.Screenshot("invite-undo-by-link")
	bo.expectMoves(4)

	// Ann resigns while Bo's move is on its way.
	bo.Open(page + "#game=1." + invitePack(`{"to":"white","id":"a","made":4,"record":{"format":"hoshi-record","version":1,"game":"go","size":9,
		"actions":["E5","C3","G7","resign"],"edits":[{"before":3,"toPlay":"black"}]}}`) + ".end")
	bo.inviteExpectNotice("Your friend resigned before")
	bo.expectStatus("White wins by resignation")
	bo.Screenshot("invite-they-resigned")

	// Bo resigns while Ann's is.
	open("b", "1", "E5")
	bo.inviteMove(1, "C3")
	bo.do("resign")
	bo.Click(".table-confirm .accept")
	bo.expectStatus("Black wins")
	open("b", "2", "E5 C3 G7")
	bo.inviteExpectNotice("before hearing that you resigned")
	bo.inviteExpect("send")
}

func TestInviteTwoLiveChangesOfMarksBothCount(t *testing.T) {
	t.Parallel()
	relay := newInviteRelay(t)
	host := openTableAt(t, relay.site+"play/go/", tableOnPhone)
	host.Wait(".table-form")
	host.load("go", inviteTwoStrays, "")
	host.menu("invite")
	link := host.inviteTake()
	guest, late := inviteVisit(t, link, tableOnPhone), inviteVisit(t, link, tableOnPhone)
	late.Wait("[data-invite=join]")
	guest.inviteJoin("Bo")
	late.WaitText(".invite-dialog", "already has two players")
	late.Screenshot("invite-taken")
	late.inviteChoose("watch")
	late.expectStatus("The players are checking")
	late.expectRemark("Black has")
	late.Screenshot("invite-watching")
	host.WaitText(".invite-strip", "Your friend has joined")

	guest.expectStones("dead", "B5 H5")
	relay.with(func() { relay.holding = true })
	host.Click(tablePoint("H5"))
	guest.Click(tablePoint("B5"))
	host.expectStones("dead", "B5")
	guest.expectStones("dead", "H5")
	relay.with(func() { relay.holding = false })
	for _, p := range []*tablePage{host, guest, late} {
		p.expectStones("dead", "")
	}
	host.expectStones("target", "B5")
	guest.WaitText(".invite-strip", "Changed to alive: H5")
	guest.Screenshot("invite-marks-live")

	guest.do("resign")
	guest.Click(".table-confirm .accept")
	host.expectStatus("Black wins by resignation")
	guest.do("again")
	host.inviteChoose("agree")
	host.expectMoves(0)
	host.menu("new")
	host.WaitText(".table-games .unfinished", "0 moves")
}

func TestInviteASavedGameKeepsItsPlayersSeat(t *testing.T) {
	t.Parallel()
	page := inviteStaticSite(t) + "play/go/"
	bo := openTableAt(t, page+"#game=1."+inviteParcel(9, "E5", `"to":"white","id":"abc","made":1`)+".end")
	bo.inviteExpect("move")
	bo.open("game.json", bo.download(func() { bo.menu("save") }))
	bo.Click(".table-invite [data-do=invite]")
	bo.inviteTake()
	bo.expectStatus("Your turn")
	bo.WaitText(".player.white .player-name", "Bo")
}

func TestInviteOpensInTheReceiversLanguage(t *testing.T) {
	t.Parallel()
	site := testsite.Serve(t, filepath.Join(inviteBuild(t, "languages: [en, es, zh-Hans]\n"), "public")).URL + testsite.Base
	link := site + "es/play/go/#game=1." + inviteParcel(9, "E5", `"to":"white","id":"abc","made":1`) + ".end"
	p := inviteVisit(t, link, tableOnPhone, tableWithScript(`Object.defineProperty(navigator, "languages", { value: ["fi", "zh-CN", "en"] })`))
	expect := func(tag string) {
		t.Helper()
		p.Until(`document.documentElement.lang === %s`, tag)
		p.expectStones("black", "E5")
	}
	expect("zh-Hans")
	switchLanguage(p.Tab, "en")
	p.Open(link)
	expect("en")
	p.Open(strings.Replace(p.text("location.href"), "/play/", "/es/play/", 1))
	p.Wait(".language-offer")
	expect("es")
	p.Screenshot("invite-language-offer")
}
