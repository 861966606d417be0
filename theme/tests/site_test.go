package tests

import (
	"testing"

	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

func TestHome(t *testing.T) {
	tab := browser.New(t)
	tab.Open(testsite.School(t))
	tab.Click(`.site-nav a[href$="/play/"]`)
	tab.WaitText("h1", "Play")
	tab.Axe("play")
	tab.NewTab().Phone()
}
