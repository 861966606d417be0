package tests

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/internal/testenv"
)

// oldestBrowsers are those that the site supports. The bundler's targets and the message page.outdated name the same.
var oldestBrowsers = map[string]float64{"safari": 16.4, "safari_ios": 16.4, "firefox": 115, "chrome": 111}

// tolerated are newer than those browsers, and used all the same.
var tolerated = map[string]string{
	":has":                "only refines a layout; see TestHasStandsAlone",
	"text-wrap":           "only evens out lines",
	"field-sizing":        "only lets a text box grow",
	"text-size-adjust":    "only matters where it exists",
	"forced-color-adjust": "only matters where it exists",
	"print-color-adjust":  "only adds backgrounds on paper",
	"@page":               "only suggests the paper, which the print dialog can choose too",
	"size":                "is part of @page",
	"userActivation":      "is tested for",
	"lh":                  "only keeps a line free, so that the page holds still",
	"share":               "is tested for",
}

// A feature is a node of MDN's compatibility data: its own support, and its members.
type feature struct {
	missing bool
	members map[string]*feature
}

func readFeature(node map[string]any) *feature {
	f := &feature{members: map[string]*feature{}}
	for name, value := range node {
		child, _ := value.(map[string]any)
		if name != "__compat" {
			f.members[strings.TrimSuffix(name, "_static")] = readFeature(child)
			continue
		}
		for browser, oldest := range oldestBrowsers {
			f.missing = f.missing || !supports(child["support"].(map[string]any)[browser], oldest)
		}
	}
	return f
}

// supports reads one statement of support, or a list. A prefix will do, since the bundler adds those.
func supports(statements any, version float64) bool {
	list, isList := statements.([]any)
	if !isList {
		list = []any{statements}
	}
	number := func(value any) (float64, bool) {
		text, _ := value.(string)
		parsed, err := strconv.ParseFloat(strings.TrimPrefix(text, "≤"), 64)
		return parsed, err == nil
	}
	return slices.ContainsFunc(list, func(each any) bool {
		statement, _ := each.(map[string]any)
		added, wasAdded := number(statement["version_added"])
		removed, wasRemoved := number(statement["version_removed"])
		return wasAdded && added <= version && (!wasRemoved || removed > version) && statement["flags"] == nil && statement["alternative_name"] == nil
	})
}

func compatibilityData(t *testing.T) *feature {
	text, err := os.ReadFile("../node_modules/@mdn/browser-compat-data/data.json")
	if err != nil {
		testenv.Missing(t, "MDN's compatibility data", "run `npm ci` in theme/")
	}
	var data struct{ API, CSS, JavaScript map[string]any }
	err = json.Unmarshal(text, &data)
	if err != nil {
		t.Fatal(err)
	}
	return readFeature(map[string]any{"api": data.API, "css": data.CSS, "builtins": data.JavaScript["builtins"]})
}

var comments = regexp.MustCompile(`(?s:/\*.*?\*/)|(?m:(^|\s)// .*)`)

// themeSources returns the files of a folder of the theme, without their comments.
func themeSources(t *testing.T, folder string) map[string]string {
	sources := map[string]string{}
	err := filepath.WalkDir(filepath.Join("..", folder), func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			sources[path] = comments.ReplaceAllString(readTheme(t, strings.TrimPrefix(path, "..")), "")
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return sources
}

func captures(pattern, text string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	return found
}

// everyday are the interfaces whose members a script may reach through any variable.
var everyday = regexp.MustCompile(`^(Element|Node|Document|Window|Navigator|Blob|Response|Request|URL|URLSearchParams|ReadableStream|(HTML|SVG)\w*Element)$`)

// newerInScripts finds globals by name, and a member if it has an unmistakable name that no supported interface shares.
// The language's own additions are kept out by "lib" in tsconfig.json.
func newerInScripts(data *feature) func(script string) []string {
	missing, present := map[string]bool{}, map[string]bool{}
	for _, group := range []string{"api", "builtins"} {
		for owner, f := range data.members[group].members {
			for name, member := range f.members {
				present[name] = present[name] || !member.missing
				missing[name] = missing[name] || member.missing && everyday.MatchString(owner)
			}
		}
	}
	return func(script string) (newer []string) {
		for _, name := range captures(`\.([a-z]+[A-Z]\w*)`, script) {
			if missing[name] && !present[name] {
				newer = append(newer, name)
			}
		}
		for _, name := range captures(`(?:new |[^.\w]navigator\.)(\w+)`, script) {
			for _, owner := range []*feature{data.members["api"], data.members["api"].members["Navigator"]} {
				if f := owner.members[name]; f != nil && f.missing {
					newer = append(newer, name)
				}
			}
		}
		for _, path := range captures(`\b([A-Z]\w+\.\w+)\(`, script) {
			owner, name, _ := strings.Cut(path, ".")
			for _, group := range []string{"api", "builtins"} {
				if f := data.members[group].members[owner]; f != nil && f.members[name] != nil && f.members[name].missing {
					newer = append(newer, path)
				}
			}
		}
		return newer
	}
}

// newerInStyles passes over names with a vendor's prefix, which are meant for one browser.
func newerInStyles(data *feature, sheet string) (newer []string) {
	css := data.members["css"].members
	for _, kind := range []struct {
		pattern, sign string
		known         *feature
	}{
		{`(?m)^\s+([a-z-]+): `, "", css["properties"]},
		{`:([a-z-]+)`, ":", css["selectors"]},
		{`@([a-z-]+)`, "@", css["at-rules"]},
		{`[ (]([a-z-]+)\(`, "", css["types"]},
		{`[ (]([a-z-]+)\(`, "", css["types"].members["color"]},
		{`\d([a-z]+)\b`, "", css["types"].members["length"]},
	} {
		for _, name := range captures(kind.pattern, sheet) {
			if f := kind.known.members[name]; f != nil && f.missing && name[0] != '-' {
				newer = append(newer, kind.sign+name)
			}
		}
	}
	return newer
}

func TestTheThemeSuitsTheOldestBrowsers(t *testing.T) {
	t.Parallel()
	data := compatibilityData(t)
	inScripts := newerInScripts(data)
	found := slices.Concat(inScripts("a.checkVisibility(); a.ariaPressed; URL.parse(a)"), newerInStyles(data, "a {\n  color: light-dark(red, red);\n  top: 1lh;\n}"))
	if len(found) != 5 {
		t.Errorf("of five newer features, the check finds %q", found)
	}
	report := func(path string, newer []string) {
		for _, name := range slices.Compact(newer) {
			if tolerated[name] == "" {
				t.Errorf("%s uses %s, which one of %v lacks: do without, or say in `tolerated` why that is harmless", path, name, oldestBrowsers)
			}
		}
	}
	for path, script := range themeSources(t, "scripts") {
		report(path, inScripts(script))
	}
	for path, sheet := range themeSources(t, "styles") {
		report(path, newerInStyles(data, sheet))
	}
}

// Firefox 115 has no :has(), and drops the whole of a rule or query that uses it.
func TestHasStandsAlone(t *testing.T) {
	t.Parallel()
	for path, script := range themeSources(t, "scripts") {
		if strings.Contains(script, ":has(") {
			t.Errorf("%s: a query with :has() throws in Firefox 115", path)
		}
	}
	for path, sheet := range themeSources(t, "styles") {
		for _, list := range captures(`([^{};]*:has\([^{};]*)\{`, sheet) {
			for selector := range strings.SplitSeq(list, ",\n") {
				if !strings.Contains(selector, ":has(") {
					t.Errorf("%s: give %q a rule of its own, apart from :has()", path, strings.TrimSpace(selector))
				}
			}
		}
	}
}
