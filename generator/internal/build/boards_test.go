package build_test

import "testing"

func TestBoardsSayWhatTheyShow(t *testing.T) {
	for _, c := range [][2]string{
		{". X .\n. O .", "Go board, 3 by 2. Black stones: B2. White stones: B1."},
		{"B # Y Z\nW @ Q P\nC S T M\n, a _ .", "circle: A2, A3, A4. Marked with a square: B2, B3, B4. Marked with a triangle: C2, C3, C4. Marked with a cross: D2, D3, D4. Label a on B1."},
		{"$$\n$$ . X |\n$$ . . |\n$$ ----+", "Part of a 19 by 19 Go board, from S1 to T2. Black stones: T2."},
		{"$$B9 Title\n$$ +----\n$$ | O .\n$$ | . .", "Part of a 9 by 9 Go board, from A8 to B9. White stones: A9."},
		{"$$ A title\n$$ . . .\n$$ . X .\n$$ . . .", "Black stones: K10."},
		{"$$ +---+\n$$ |X..|\n$$ |...|\n$$ |...|\n$$ +---+", "Go board, 3 by 3. Black stones: A3."},
		{"$$Wc9m41 43 at 41\n$$ | 1 2\n$$ +----", "Move 41: White A1. Move 42: Black B1. Move 43: White A1."},
		{"$$B9\n$$ | 0 9\n$$ +----", "Move 9: Black B1. Move 10: White A1."},
		{"$$B9\n$$ | . .\n$$ | . .\n$$ +----\n$$ {AR a1 B2}\n$$ {LN 1:1 2:2}", "An arrow from A1 to B2. A line from A2 to B1."},
		{"moves: A2\ncrop: A1 B2\n\n. . .\n. . .\nO X .", "from A1 to B2. Black stones: A2, B1. Label 1 on A2."},
		{"moves: A1 pass\n\n. .\n. .", "Move 1: Black A1. White passes."},
		{"alt: A <b>lone</b> \"stone\"\n\nX .\n. .", `aria-label="A &#60;b&#62;lone&#60;/b&#62; &#34;stone&#34;"`},
		{"game: crystal\nflips: E4\n\nX....\n......\n.......\n........\n....O....\n........\n.......\n......\n.....",
			"CrystalGo board. Black stones: a1. White stones: e5. Flipped from the starting tiles at: e4."},
	} {
		b := succeed(t, files{"content/p.md": page("'''board\n" + c[0] + "\n'''\n")})
		b.has("p/index.html", c[1])
		b.lacks("p/index.html", " style=")
	}
}
