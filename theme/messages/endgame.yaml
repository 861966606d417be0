# The task of an endgame exercise, where the author wrote none.
lesson.goal.win: Finish the game, and win it.
# Under that task. {komi} is a number such as 0 or 0.5.
lesson.win.territory: "Territory and prisoners count. Komi: {komi}."
lesson.win.area: "Stones and territory count. Komi: {komi}."
# Compared with the best move.
lesson.win.loss:
  one: That move loses {count} point.
  other: That move loses {count} points.
lesson.win.still-ahead: You can still win.
# The result follows, as in "White wins by 2 points."
lesson.win.best-play: Both sides play their best after it.
lesson.win.sealed: That territory is already sealed. Play where the borders are still open.
lesson.win.hint: Find each open border. Is there a move that your opponent will have to answer?

# Under a question whose answer is one of several lettered points.
lesson.letters.judged: The answer is the author's judgement.
lesson.letters.choose: Choose one of the letters.
