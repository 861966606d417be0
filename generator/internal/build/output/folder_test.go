package output

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/internal/testsite"
)

type files = map[string]string

func staging(t *testing.T, dir string, site files) *Folder {
	t.Helper()
	f, err := NewFolder(dir)
	if err != nil {
		t.Fatal(err)
	}
	for name, text := range site {
		if err := f.Write(name, strings.NewReader(text)); err != nil {
			t.Fatal(err)
		}
	}
	return f
}

func publish(t *testing.T, dir string, site files) error {
	t.Helper()
	f := staging(t, dir, site)
	defer f.Close()
	return f.Publish()
}

func expect(t *testing.T, dir string, want files) {
	t.Helper()
	got := files{}
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, _ error) error {
		if data, err := os.ReadFile(filepath.Join(dir, name)); err == nil && name != ManifestName {
			got[name] = string(data)
		}
		return nil
	})
	if !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOnlyOurOwnFilesAreReplaced(t *testing.T) {
	for _, way := range []string{"swapped", "moved in"} {
		t.Run(way, func(t *testing.T) {
			dir := filepath.Join(t.TempDir(), "public")
			if err := publish(t, dir, files{"index.html": "1", "old/index.html": "1", "gone/index.html": "1"}); err != nil {
				t.Fatal(err)
			}
			testsite.Write(t, dir, files{"CNAME": "mine", "old/notes.txt": "mine", ".git/HEAD": "mine"})
			if way == "moved in" {
				t.Chdir(dir)
			}
			if err := publish(t, dir, files{"index.html": "2", "new/index.html": "2"}); err != nil {
				t.Fatal(err)
			}
			want := files{"index.html": "2", "new/index.html": "2", "CNAME": "mine", "old/notes.txt": "mine", ".git/HEAD": "mine"}
			expect(t, dir, want)
			if _, err := os.Stat(filepath.Join(dir, "gone")); err == nil {
				t.Error("an emptied folder stayed")
			}
			if err := publish(t, dir, files{"CNAME": "theirs"}); err == nil || !strings.Contains(err.Error(), "which Hoshi did not write") {
				t.Errorf("got %v", err)
			}
			expect(t, dir, want)
		})
	}
}

func TestAnUnfinishedBuildChangesNothing(t *testing.T) {
	parent := t.TempDir()
	dir := filepath.Join(parent, "public")
	if err := publish(t, dir, files{"index.html": "1"}); err != nil {
		t.Fatal(err)
	}
	killed := staging(t, dir, files{"index.html": "2"})
	expect(t, dir, files{"index.html": "1"})

	if err := os.Rename(killed.staging, filepath.Join(parent, stagingPrefix+"2147483000-1")); err != nil {
		t.Fatal(err)
	}
	if err := publish(t, dir, files{"index.html": "3"}); err != nil {
		t.Fatal(err)
	}
	if entries, _ := os.ReadDir(parent); len(entries) != 1 {
		t.Errorf("a stage was left behind: %v", entries)
	}
}

func TestALinkInTheOutputIsNotFollowed(t *testing.T) {
	dir, outside := t.TempDir(), t.TempDir()
	if err := os.Symlink(outside, filepath.Join(dir, "rules")); err != nil {
		t.Skip(err)
	}
	if err := publish(t, dir, files{"rules/index.html": "1"}); err == nil {
		t.Error("the build replaced a link that it did not make")
	}
	expect(t, outside, files{})
}
