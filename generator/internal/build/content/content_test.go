package content_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/hoshi-go/hoshi/generator/internal/build/config"
	"github.com/hoshi-go/hoshi/generator/internal/build/content"
	"github.com/hoshi-go/hoshi/generator/internal/build/markdown"
	"github.com/hoshi-go/hoshi/generator/internal/build/school"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// folder makes a page of each name, with its front matter after a colon.
func folder(title string, names ...string) fstest.MapFS {
	files := fstest.MapFS{}
	for _, name := range names {
		name, settings, _ := strings.Cut(name, ":")
		files[name] = &fstest.MapFile{Data: []byte("---\ntitle: " + title + "\ndescription: About\n" + settings + "\n---\n")}
	}
	return files
}

func smallSchool() fstest.MapFS {
	files := folder("School", "content/index.md", "content/glossary.md", "lessons/index.md", "lessons/go/index.md", "lessons/go/a.md", "lessons/go/b.md")
	files["lessons/puzzles/go.sgf"] = &fstest.MapFile{Data: []byte("(;SZ[9]GN[a]HG[capture A1]HD[1]HT[capture];B[ah])")}
	return files
}

func load(settings string, names ...string) (*content.Site, *diag.Log) {
	files, log := folder("Own", names...), &diag.Log{}
	files["hoshi.yaml"] = &fstest.MapFile{Data: []byte("title: Club\n" + settings)}
	c := config.Load(files, log)
	return content.Load(school.Borrow(files, smallSchool(), c, log), c, false, log), log
}

// outline lists the pages that come from files, in reading order, each with its title and description.
func outline(page *content.Page) string {
	text := ""
	if page.Path != "" {
		text = page.Route + "=" + page.Title.Source + page.Description.Source + " "
	}
	for _, child := range page.Children {
		text += outline(child)
	}
	return text
}

func TestWhichPagesASiteHas(t *testing.T) {
	for _, c := range []struct{ settings, files, want string }{
		{"", "content/b.md|content/a/_index.md|content/z.md:order: 1", "/z/=OwnAbout /a/=OwnAbout /b/=OwnAbout"},
		{"", "content/a.md:draft: true|content/.a.md|content/#b.md#|content/c.md~", ""},
		{"games: [go]\nchapters: [go/a]", "lessons/go/a.md|lessons/go/b.md|content/c.md:game: crystal", "/lessons/go/a/=OwnAbout"},
		{"school: [go/b, glossary]", "lessons/x.md", "/lessons/=School /lessons/go/=School /lessons/go/b/=SchoolAbout /lessons/x/=OwnAbout /glossary/=SchoolAbout"},
		{"school: [Lessons/Go/]", "lessons/go/a.md|lessons/go/b/index.md", "/lessons/=School /lessons/go/=SchoolAbout /lessons/go/a/=OwnAbout /lessons/go/b/=OwnAbout"},
		{"school: all\nchapters: [go/a]", "content/glossary.md:draft: true", "/=SchoolAbout /lessons/=SchoolAbout /lessons/go/=SchoolAbout /lessons/go/a/=SchoolAbout"},
	} {
		site, log := load(c.settings, strings.Split(c.files, "|")...)
		if got := strings.TrimSpace(outline(site.Home)); got != c.want || len(log.Sorted()) > 0 {
			t.Errorf("%s with %s: got %s %v", c.settings, c.files, got, log.Sorted())
		}
	}
}

func TestAPartThatTheSchoolLacks(t *testing.T) {
	_, log := load("school: [glosary]")
	if got := fmt.Sprint(log.Sorted()); !log.Failed() || !strings.Contains(got, "did you mean `glossary`?") {
		t.Error(got)
	}
}

func TestTheSitesOwnPageWinsOverAGeneratedOne(t *testing.T) {
	bare, _ := load("")
	for layout, generated := range bare.Generated() {
		site, log := load("", "content"+strings.TrimSuffix(generated.Route, "/")+".md")
		if own := site.Page(generated.Route); own.Path == "" || site.Generated()[layout] == own || log.Failed() {
			t.Errorf("%s is not the site's own: %v", generated.Route, log.Sorted())
		}
	}
}

func TestWhereLinksLead(t *testing.T) {
	site, _ := load("school: [go/a]", "content/x/p.md", "content/x/ko.md", "content/ko.md", "content/y/net.md", "content/z/net.md")
	links := content.NewLinks(site, "/club/")
	for _, c := range []struct {
		from string
		link markdown.Link
		want string
	}{
		{"/x/p/", markdown.Link{Address: "ko.md"}, "/club/ja/x/ko/ []"},
		{"/x/p/", markdown.Link{Address: `..\ko.md?a=1`}, "/club/ja/ko/?a=1 []"},
		{"/x/p/", markdown.Link{Address: "KO", ByName: true}, "/club/ja/x/ko/ []"},
		{"/x/p/", markdown.Link{Address: "net", ByName: true}, "could be content/y/net.md or content/z/net.md"},
		{"/x/p/", markdown.Link{Address: "/lessons/go/a/"}, "/club/ja/lessons/go/a/ []"},
		{"/x/p/", markdown.Link{Address: "/lessons/go/b/"}, "add `go/b` to `school:`"},
		{"/lessons/go/a/", markdown.Link{Address: "b.md"}, "nowhere []"},
	} {
		c.link.Log, c.link.At = &diag.Log{}, diag.Start("p.md")
		target := links.Resolve(site.Page(c.from), "/club/ja/", c.link)
		if target.Withheld {
			target.URL = "nowhere"
		}
		if got := fmt.Sprint(target.URL, " ", c.link.Log.Sorted()); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %s", c.link.Address, got)
		}
	}
}

func TestPuzzlesAreBorrowedOnlyIfAskedFor(t *testing.T) {
	for settings, want := range map[string]bool{"school: [puzzles]": true, "school: all": true, "school: [go]": false, "": false} {
		site, _ := load(settings)
		if got := site.Generated()[content.PuzzlesLayout] != nil; got != want {
			t.Errorf("%q: got %v", settings, got)
		}
	}
}
