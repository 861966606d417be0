package tests

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/internal/testsite"
)

func inviteStaticSite(t *testing.T) string {
	return testsite.Serve(t, filepath.Join(inviteBuild(t, ""), "public")).URL + testsite.Base
}

func (p *tablePage) inviteExpectNotice(part string) {
	p.TB.Helper()
	p.WaitText("[data-notice=link]", part)
}

func TestInviteAGameByLinksAlone(t *testing.T) {
	t.Parallel()
	site := inviteStaticSite(t)
	ann := inviteVisit(t, site+"play/go/")
	ann.Wait(".table-form")
	ann.Click(".table-details summary")
	ann.Click("[name=size][value='5']")
	ann.inviteFromForm()
	ann.inviteOffered()
	ann.Screenshot("invite-by-link")
	ann.inviteTake()
	ann.inviteMove(0, "C3")
	send := func(from, to *tablePage) string {
		t.Helper()
		from.inviteExpect("send")
		from.inviteChoose("send")
		link := from.inviteTake()
		to.Open(link)
		return link
	}
	bo := inviteVisit(t, site)
	first := send(ann, bo)
	bo.inviteJoin("Bo")
	bo.inviteMove(1, "A1")
	bo.Until(`document.querySelector(".to-study").hidden`)
	send(bo, ann)
	ann.WaitText(".player.white .player-name", "Bo")
	ann.inviteMove(2, "pass")
	send(ann, bo)
	bo.inviteMove(3, "pass")
	bo.inviteExpect("mark")
	bo.expectStones("dead", "A1")
	bo.do("done-white")
	send(bo, ann)
	ann.do("done-black")
	send(ann, bo)
	for _, p := range []*tablePage{ann, bo} {
		p.expectStatus("Black wins by 18.5 points")
	}

	ann.Open(first)
	ann.inviteExpectNotice("a link that you made")
	bo.Open(first)
	bo.inviteExpectNotice("opened this link or a later one")
	bo.expectStatus("Black wins")

	bo.Click(".table-invite [data-do=share]")
	reader := inviteVisit(t, bo.inviteTake())
	reader.expectStatus("Black wins by 18.5 points")
	bo.Click("[data-do=first]")
	bo.Click("[data-do=forward][aria-disabled=false]")
	bo.expectStatus("1 of 4")
	bo.menu("share")
	reader.Open(bo.inviteTake())
	reader.expectStatus("1 of 4")

	ann.do("again")
	ann.inviteMove(0, "B2")
	send(ann, bo)
	bo.expectStones("black", "B2")
	bo.expectStatus("Your turn")
}

func TestInviteALinkMustFollowFromTheGame(t *testing.T) {
	t.Parallel()
	page := inviteStaticSite(t) + "play/go/"
	link := func(actions, members string) string {
		return page + "#game=1." + inviteParcel(9, actions, `"to":"white","id":"abc",`+members) + ".end"
	}
	bo := inviteVisit(t, link("E5", `"made":1`))
	bo.inviteMove(1, "C3")
	for _, changed := range []string{"E5 A1 G7", "E5 C3 G7 A1 C7", "E5 C3 pass resign"} {
		bo.Open(link(changed, `"made":2`))
		bo.inviteExpectNotice("does not follow")
		bo.expectMoves(2)
	}
	// The next link opens in a new tab, and the old tab keeps up.
	second := bo.secondTab(link("E5 C3 pass", `"made":3`))
	second.expectMoves(3)
	bo.toFront()
	bo.inviteMove(3, "pass")
	bo.inviteExpect("mark")
	bo.Open(link("E5 C3 pass pass", `"made":4,"done":["black","white"]`))
	bo.inviteExpectNotice("does not follow")
	bo.Open(link("D4", `"made":5`))
	bo.inviteExpectNotice("does not follow")
	bo.Click("[data-notice=link] .button")
	bo.expectStones("black", "D4")
	bo.menu("new")
	bo.expectCount(".table-games li", 2)

	whole := link("E5", `"made":1`)
	for url, why := range map[string]string{
		whole[:len(whole)-20]:     "damaged or cut short",
		page + "#live=1.abc":      "damaged or cut short",
		page + "#game=2.abc.end":  "newer version",
		link("E5 E5", `"made":1`): "cannot be opened",
		page + "#game=1." + invitePack(`{"record":`+strings.Repeat(" ", 1<<20)+"{}}"): "damaged or cut short",
		page + "#game=1." + invitePack(`{"record":null}`):                             "cannot be opened",
	} {
		bo.Open("about:blank")
		bo.Open(url)
		bo.inviteExpectNotice(why)
		bo.Wait(".table-form")
	}
}

func TestInvitePlayByLinkWhereThereIsARelay(t *testing.T) {
	t.Parallel()
	relay := newInviteRelay(t)
	p := inviteVisit(t, relay.site+"play/go/")
	p.inviteFromForm()
	live := p.inviteOffered()
	p.inviteChoose("by-link")
	p.Wait(".invite-dialog[data-kind=turn]")
	relay.until(t, "the live table is left", func() bool { return relay.streams == 0 })

	insecure := func(url string) string { return strings.Replace(url, "127.0.0.1", "club.test", 1) }
	p.Open(insecure(live))
	p.inviteExpectNotice("needs a secure address")
	p.inviteFromForm()
	p.WaitText(".invite-dialog", "needs a secure address")
	p.inviteChoose("copy")
	p.WaitText(".invite-result", "Copied")
	friend := inviteVisit(t, live, tableOnPhone)
	friend.inviteExpectNotice("This link was replaced")
	friend.Screenshot("invite-replaced")
	friend.Open(p.inviteTake())
	friend.inviteJoin("Bo")
	friend.inviteExpect("wait")
}
