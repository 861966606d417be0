package tests

import (
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

var wholeBoardLesson = strings.ReplaceAll(`---
title: Kit
---

## Win

'''exercise
id: win
goal: win
komi: 3.5
solution: E1
why: Bend first.

. X . X O . O
X X . X O . .
. X X X O O O
X X X X O . O
. X X X O O O
. . . X O . .
. . . . . . .
'''

## Area

'''exercise
id: area
goal: win
rules: chinese
komi: 8.5

. X . X O . O
X X . X O . .
. X X X O O O
X X X X O . O
. X X X O O O
. . . X O . .
. . . . . . .
'''

## Letters

'''exercise
id: letters
prompt: Where?
best: Q16
why: A corner.
worse: A1 Q16
why: Too low.

`+strings.Repeat(strings.Repeat(". ", 19)+"\n", 19)+`'''

## Game

'''game
file: asked.sgf
ask: 2 Your move.
ask: 3
'''
`, "'''", "```")

func TestQuestionsAboutTheWholeBoard(t *testing.T) {
	t.Parallel()
	l := newLearner(t, testsite.Site(t, map[string]string{
		"lessons/go/kit.md":        wholeBoardLesson,
		"lessons/go/asked.sgf":     "(;SZ[9];B[ee];W[ec](;B[gd]C[The game.];W[cd])(;B[cd]C[Also good.]))",
		"lessons/go/later/next.md": "---\ntitle: Sequel\n---\n\n## One\n\nText.\n",
	}))
	l.Phone()
	playEndgame(l)
	l.visit("area")
	l.press("show")
	l.hear("+ komi 8.5 = ")
	chooseLetters(l)
	answerGame(l)

	l.Open(l.site + "lessons/")
	l.Wait(".course .course-sequel")
	l.Until(`document.querySelector(".course-continue").pathname.endsWith("/later/next/")`)
	l.Screenshot("one-path")
}

func playEndgame(l *learner) {
	l.visit("win")
	l.choose("D1")
	l.hear("That move loses 1 point.")
	l.hear("White wins by 0.5 points.")
	l.see("A1", "territory-black")
	l.Screenshot("endgame-lost")
	l.press("retry")
	l.reach("ready")
	l.choose("A7")
	l.hear("already sealed")
	l.press("retry")
	l.reach("ready")
	l.press("pass")
	l.hear("That move loses 2 points.")
	l.press("retry")
	l.reach("ready")
	l.choose("E1")
	l.hear("Bend first.")
	l.reach("ready")
	l.choose("D1")
	l.hear("Black wins by 0.5 points.")
	l.hear("Black: territory 11 + prisoners 0 = 11.")
	l.reach("solved")
}

func chooseLetters(l *learner) {
	l.visit("letters")
	l.WaitText(lessonPanel+" .panel-note", "judgement")
	l.choose("K10")
	l.WaitText(lessonPanel+" .panel-remark", "Choose one of the letters")
	l.choose("B2") // near enough to A1
	l.hear("Too low.")
	l.see("Q16", "white")
	l.Click(lessonPanel + " [data-right]")
	l.hear("A corner.")
	l.see("Q16", "black")
	l.Axe("lettered points")

	const width = `Math.round(document.querySelector("section.current svg.board").getBoundingClientRect().width)`
	before := browser.Eval[int](l.Tab, width)
	l.Click(lessonPanel + " .board-zoom")
	l.Until(width+` > 1.9 * %s && document.querySelector(".zoomed").scrollLeft > 0`, before)
	l.Screenshot("zoomed")
}

func answerGame(l *learner) {
	l.Run(`location.hash = "game"`)
	l.Wait("section.current .viewer.live")
	l.Click(".viewer-last")
	l.WaitText(".viewer-question.current", "Your move.")
	l.Click(".viewer-next")
	l.WaitText(".viewer-remark", "Choose a point first")
	l.Click(`.viewer [data-point="A1"]`)
	l.WaitText(".viewer-remark", "A1 was not played")
	l.Click(`.viewer [data-point="E7"]`)
	l.WaitText(".viewer-remark", "that is the move that was played")

	// The game's move is the first in the file, but not the first offered.
	l.WaitText(".viewer-choices button", "C6")
	l.Screenshot("game-asks")
	l.Click(".viewer-choices button")
	l.WaitText(".viewer-comment.current", "Also good.")
	l.Click(".viewer-choices .quiet")
	l.Click(".viewer-reveal")
	l.WaitText(".viewer-comment.current", "The game.")
	l.Click(".viewer-last")
	l.WaitText(".viewer-status", "C6")
}
