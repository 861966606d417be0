package main

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"github.com/hoshi-go/hoshi/internal/testsite"
)

// manualPage is what can be checked in a page of the manual.
type manualPage struct {
	links, anchors []string
	examples       map[string][]string // by the word after the fence; "" holds code within a sentence
}

var (
	notInAnchors = regexp.MustCompile(`[^\pL\pN _-]`)
	imageSource  = regexp.MustCompile(`<img src="([^"]+)"`)
)

func readManualPage(source []byte) *manualPage {
	page := &manualPage{examples: map[string][]string{}}
	_ = ast.Walk(goldmark.DefaultParser().Parse(text.NewReader(source)), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		switch node := node.(type) {
		case *ast.Link:
			page.links = append(page.links, string(node.Destination))
		case *ast.Image:
			page.links = append(page.links, string(node.Destination))
		case *ast.Heading: // as GitHub makes them
			words := notInAnchors.ReplaceAllString(strings.ToLower(string(node.Lines().Value(source))), "")
			page.anchors = append(page.anchors, strings.ReplaceAll(words, " ", "-"))
		case *ast.FencedCodeBlock:
			kind := string(node.Language(source))
			page.examples[kind] = append(page.examples[kind], string(node.Lines().Value(source)))
		case *ast.CodeSpan:
			page.examples[""] = append(page.examples[""], string(node.FirstChild().(*ast.Text).Value(source)))
		}
		return ast.WalkContinue, nil
	})
	for _, image := range imageSource.FindAllSubmatch(source, -1) {
		page.links = append(page.links, string(image[1]))
	}
	return page
}

// readManual returns the README and the pages under docs/, by path.
func readManual(t *testing.T) map[string]*manualPage {
	pages := map[string]*manualPage{"README.md": readManualPage([]byte(read(t, "README.md")))}
	err := fs.WalkDir(os.DirFS("."), "docs", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".md" {
			pages[name] = readManualPage([]byte(read(t, name)))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return pages
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	pages := readManual(t)
	for name, page := range pages {
		for _, link := range page.links {
			if strings.Contains(link, ":") {
				continue
			}
			file, anchor, _ := strings.Cut(link, "#")
			target := name
			if file != "" {
				target = path.Join(path.Dir(name), file)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s, which is not there", name, link)
			} else if anchor != "" && pages[target] != nil && !slices.Contains(pages[target].anchors, anchor) {
				t.Errorf("%s links to %s, but there is no such heading", name, link)
			}
		}
	}
}

var (
	commandPattern = regexp.MustCompile(`(?m)^hoshi ((?:i18n )?[a-z][a-z0-9]*)([^#|>&\n]*)`)
	flagPattern    = regexp.MustCompile(`--[a-z][a-z-]*`)
)

func TestTheManualsCommandsExist(t *testing.T) {
	t.Parallel()
	help := map[string]string{}
	for name, page := range readManual(t) {
		// In a sentence, only a flag shows that words are a command.
		calls := slices.DeleteFunc(page.examples[""], func(code string) bool { return !flagPattern.MatchString(code) })
		calls = append(calls, page.examples["sh"]...)
		for _, call := range commandPattern.FindAllStringSubmatch(strings.Join(calls, "\n"), -1) {
			command := call[1]
			if help[command] == "" {
				help[command] = testsite.Hoshi(t, append(strings.Fields(command), "--help")...)
			}
			for _, flag := range flagPattern.FindAllString(call[2], -1) {
				if !strings.Contains(help[command], flag+" ") {
					t.Errorf("%s: `hoshi %s` has no %s", name, command, flag)
				}
			}
		}
	}
}

// namesWhatIsElsewhere matches the faults of an example that needs the reader's own files or pages.
var namesWhatIsElsewhere = regexp.MustCompile("cannot read|there is no |no published page|no SGF file|has no catalog|no translation into")

// checkExamples checks a site, and reports its faults under the name of each file.
func checkExamples(t *testing.T, name string, files map[string]string) {
	dir := t.TempDir()
	testsite.Write(t, dir, files)
	output, _ := exec.Command(testsite.Binary(t), "check", dir, "--json").Output() // faults are in the output
	var report struct {
		Diagnostics []struct{ File, Message, Source string }
	}
	if err := json.Unmarshal(output, &report); err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	for _, fault := range report.Diagnostics {
		if !namesWhatIsElsewhere.MatchString(fault.Message) {
			t.Errorf("%s: %s: %s\n%s", name, fault.File, fault.Message, fault.Source)
		}
	}
}

func TestTheManualsPagesBuild(t *testing.T) {
	t.Parallel()
	files := map[string]string{"hoshi.yaml": "title: Examples\nschool: [go/capturing, go/ko]\n"}
	for name, page := range readManual(t) {
		for i, example := range page.examples["markdown"] {
			if !strings.HasPrefix(example, "---") && !strings.HasPrefix(example, "+++") {
				example = "# Example\n\n" + example
			}
			files[fmt.Sprintf("lessons/%s-%d.md", strings.ReplaceAll(name, "/", "-"), i+1)] = example
		}
	}
	if len(files) < 10 {
		t.Fatal("the manual's examples were not found")
	}
	checkExamples(t, "an example", files)
}

var settingsPattern = regexp.MustCompile(`(?m)^(title|baseURL|languages|school|colors|offline|relay):`)

func TestTheManualsSettingsAreRead(t *testing.T) {
	t.Parallel()
	for name, page := range readManual(t) {
		for _, example := range page.examples["yaml"] {
			if !settingsPattern.MatchString(example) {
				continue // another program's
			}
			if !strings.HasPrefix(example, "title:") {
				example = "title: Example\n" + example
			}
			checkExamples(t, name, map[string]string{"hoshi.yaml": example})
		}
	}
}
