package serve

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

const (
	oldBlock = "```board\n. .\n. .\n```"
	newBlock = "```board\ncaption: New\n\nX .\n. .\n```"
)

// workplace is a site with one lesson, beside a file that is not the site's.
type workplace struct {
	t      *testing.T
	dir    string
	editor *Editor
}

func newWorkplace(t *testing.T, lesson string) (workplace, place) {
	w := workplace{t: t, dir: filepath.Join(t.TempDir(), "site")}
	w.editor = NewEditor(w.dir)
	for _, name := range []string{"lessons/a.md", "hoshi.yaml", ".git/a.md", "../outside.md"} {
		w.write(name, lesson)
	}
	file, _ := diag.Decode("", []byte(lesson))
	first := file.At(strings.Index(file.Text, "```")).Line()
	return w, place{"lessons/a.md", first, file.At(strings.LastIndex(file.Text, "```")).Line(), file.Digest()}
}

func (w workplace) write(name, text string) {
	path := filepath.Join(w.dir, name)
	_ = os.MkdirAll(filepath.Dir(path), 0o755)
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		w.t.Fatal(err)
	}
}

func (w workplace) want(name, text string) {
	w.t.Helper()
	if got, _ := os.ReadFile(filepath.Join(w.dir, name)); string(got) != text {
		w.t.Errorf("%s holds %q, want %q", name, got, text)
	}
}

// send makes the request that the author's own page would, after a change. No socket is opened.
func (w workplace) send(request editRequest, change func(*http.Request)) (status int, reply editReply) {
	body, _ := json.Marshal(request)
	r := httptest.NewRequest(http.MethodPost, "http://127.0.0.1:8080"+EditorPath, bytes.NewReader(body))
	r.RemoteAddr = "127.0.0.1:50000"
	r.Header.Set("Origin", "http://127.0.0.1:8080")
	r.Header.Set(tokenHeader, w.editor.token)
	if change != nil {
		change(r)
	}
	recorder := httptest.NewRecorder()
	w.editor.ServeHTTP(recorder, r)
	_ = json.Unmarshal(recorder.Body.Bytes(), &reply)
	return recorder.Code, reply
}

func TestSavingChangesOnlyTheBlock(t *testing.T) {
	for name, c := range map[string][2]string{
		"mixed line ends": {
			"\ufeff# A  \r\n<!-- note -->\n```board\r\n. .\r\n. .\n```\r\n\tEnd",
			"\ufeff# A  \r\n<!-- note -->\n```board\r\ncaption: New\r\n\r\nX .\r\n. .\r\n```\r\n\tEnd",
		},
		"the whole file": {"\ufeff" + oldBlock, "\ufeff" + newBlock},
		"a quotation":    {"> ```board\n> . .\n>. .\n> ```\n", "> ```board\n> caption: New\n>\n> X .\n> . .\n> ```\n"},
		"a list":         {"1. ```board\r   . .\r   . .\r   ```\r2. B", "1. ```board\r   caption: New\r\r   X .\r   . .\r   ```\r2. B"},
	} {
		t.Run(name, func(t *testing.T) {
			w, at := newWorkplace(t, c[0])
			if _, reply := w.send(editRequest{Op: "read", Place: at}, nil); reply.Text != oldBlock {
				t.Errorf("the block is read as %q", reply.Text)
			}
			w.send(editRequest{"replace", at, oldBlock}, nil)
			w.want(at.File, c[0])
			_, saved := w.send(editRequest{"replace", at, newBlock}, nil)
			w.want(at.File, c[1])
			if _, reply := w.send(editRequest{Op: "read", Place: saved.Place}, nil); reply.Text != newBlock {
				t.Errorf("the saved block is read as %q", reply.Text)
			}
		})
	}
}

func TestABlockIsAddedAfterABlankLine(t *testing.T) {
	w, at := newWorkplace(t, "# A\r\nText")
	w.send(editRequest{"append", place{File: at.File}, oldBlock}, nil)
	w.want(at.File, "# A\r\nText\r\n\r\n```board\r\n. .\r\n. .\r\n```\r\n")
}

func TestOnlyTheAuthorsOwnPageCanWrite(t *testing.T) {
	w, at := newWorkplace(t, oldBlock)
	for name, change := range map[string]func(*http.Request){
		"another origin":   func(r *http.Request) { r.Header.Set("Origin", "http://other.example") },
		"another port":     func(r *http.Request) { r.Header.Set("Origin", "http://127.0.0.1:9090") },
		"no origin":        func(r *http.Request) { r.Header.Del("Origin") },
		"no token":         func(r *http.Request) { r.Header.Del(tokenHeader) },
		"an earlier token": func(r *http.Request) { r.Header.Set(tokenHeader, NewEditor(w.dir).token) },
		"another computer": func(r *http.Request) { r.RemoteAddr = "192.0.2.7:50000" },
		"another method":   func(r *http.Request) { r.Method = http.MethodGet },
		"another host": func(r *http.Request) {
			r.Host = "other.example:8080"
			r.Header.Set("Origin", "http://other.example:8080")
		},
	} {
		if status, _ := w.send(editRequest{"replace", at, newBlock}, change); status != http.StatusForbidden {
			t.Errorf("%s gets %d", name, status)
		}
	}
	w.want(at.File, oldBlock)
}

func TestOnlyALocalPageIsToldTheToken(t *testing.T) {
	preview := &Preview{Editor: NewEditor(t.TempDir())}
	preview.Show("/", map[string][]byte{"index.html": []byte("<html lang=en>")})
	for _, c := range []struct {
		host, peer string
		told       bool
	}{{"localhost:8080", "[::1]:5", true}, {"other.example", "127.0.0.1:5", false}, {"localhost:8080", "192.0.2.7:5", false}} {
		r, recorder := httptest.NewRequest(http.MethodGet, "http://"+c.host+"/", nil), httptest.NewRecorder()
		r.RemoteAddr = c.peer
		preview.ServeHTTP(recorder, r)
		if strings.Contains(recorder.Body.String(), preview.Editor.token) != c.told {
			t.Errorf("%+v gets %s", c, recorder.Body)
		}
	}
}

func TestOnlyTheSitesMarkdownCanBeWritten(t *testing.T) {
	w, at := newWorkplace(t, oldBlock)
	for link, target := range map[string]string{"out.md": "../outside.md", "settings.md": "hoshi.yaml", "up": ".."} {
		if err := os.Symlink(target, filepath.Join(w.dir, link)); err != nil {
			t.Log(err) // not every system has links
		}
	}
	outside := filepath.ToSlash(filepath.Join(w.dir, "../outside.md"))
	for _, name := range []string{"../outside.md", "lessons/../../outside.md", `..\outside.md`, outside, "out.md", "up/outside.md", "settings.md", "hoshi.yaml", ".git/a.md", "new.md", ""} {
		at.File = name
		for _, op := range []string{"read", "replace", "append"} {
			if status, _ := w.send(editRequest{op, at, newBlock}, nil); status != http.StatusNotFound {
				t.Errorf("to %s %q gets %d", op, name, status)
			}
		}
	}
	for _, name := range []string{"../outside.md", "hoshi.yaml", ".git/a.md"} {
		w.want(name, oldBlock)
	}
}

func TestAChangedFileIsNotOverwritten(t *testing.T) {
	w, at := newWorkplace(t, oldBlock+"\nOne.\n")
	w.write(at.File, oldBlock+"\nTwo.\n")
	if status, _ := w.send(editRequest{"replace", at, newBlock}, nil); status != http.StatusConflict {
		t.Errorf("the status is %d", status)
	}
	w.want(at.File, oldBlock+"\nTwo.\n")
}
