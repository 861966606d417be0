package tests

import (
	"encoding/base64"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/testenv"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

// The browser has its own decoders, so it is given the files that test the command's.
func TestFilesOpenInEveryEncoding(t *testing.T) {
	t.Parallel()
	dir := filepath.Join(testenv.Root(t), "generator", "internal", "input", "gamefile", "testdata", "encodings")
	var cases map[string][2]string
	if data, err := os.ReadFile(filepath.Join(dir, "names.json")); err != nil || json.Unmarshal(data, &cases) != nil || len(cases) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	p := openTable(t, "go")
	for name, players := range cases {
		data, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			t.Fatal(err)
		}
		t.Log(name)
		p.Run(`const dataTransfer = new DataTransfer();
			dataTransfer.items.add(new File([Uint8Array.from(atob(%s), (byte) => byte.charCodeAt(0))], %s));
			document.querySelector(".player.black bdi")?.replaceChildren();
			document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }))`, base64.StdEncoding.EncodeToString(data), name)
		p.WaitText(".player.black bdi", players[0])
		p.WaitText(".player.white bdi", players[1])
	}
	p.drop("damaged.sgf", "(;SZ[9]\n;B[zz])")
	p.WaitText("[data-notice=file]", "Line 2, column 2: B[zz] is not a point on this board.")
}

// BenchmarkFilesCount times the count of a finished 13×13 game in Chromium, with the search for dead stones.
func BenchmarkFilesCount(b *testing.B) {
	tab := browser.New(b)
	tab.Open(testsite.Site(b, map[string]string{"content/index.md": "---\ntitle: Home\n---\n"}))
	tab.Run(`const { assets } = JSON.parse(document.getElementById("hoshi-config").textContent);
		window.worker = new Worker(assets["worker.js"]);
		worker.postMessage({ type: "start", assets });`)
	stones := map[string]any{
		"before": 0,
		"black":  strings.Fields("F13 E12 F12 E11 D10 E10 D9 B8 C8 D8 E8 A7 B7 A6 J7 K7 L7 M7 J6 M6 N6 H5 J5 H4 L4 H3 G2 H2 H1 M11 C3"),
		"white":  strings.Fields("G13 G12 F11 G11 K11 F10 E9 F9 H9 L9 F8 J8 K8 L8 M8 N8 C7 D7 E7 F7 H7 N7 B6 C6 G6 H6 A5 B5 G5 D4 G4 F3 G3 F2 F1 G1 C11 M3"),
	}
	record := map[string]any{"format": "hoshi-record", "version": 1, "game": "go", "size": 13, "edits": []any{stones}, "actions": []string{}}
	for b.Loop() {
		dead := browser.Eval[string](tab, `new Promise((resolve) => {
			worker.onmessage = ({ data }) => resolve(String(data.reply?.result?.dead));
			worker.postMessage({ type: "call", id: 1, request: JSON.stringify(%s) });
		})`, map[string]any{"op": "count", "record": record})
		if dead != "C3,C11,M3,M11" {
			b.Fatalf("dead: %s", dead)
		}
	}
}
