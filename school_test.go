package main

import (
	"io/fs"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/hoshi-go/hoshi/internal/testenv"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

func TestMain(m *testing.M) { os.Exit(testsite.Main(m)) }

func read(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func run(t *testing.T, environment []string, program string, args ...string) string {
	t.Helper()
	command := exec.Command(program, args...)
	command.Env = append(command.Environ(), environment...)
	output, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s", program, args, err, output)
	}
	return string(output)
}

func TestTheSchoolHasNoWarningAndIsWhollyTranslated(t *testing.T) {
	if report := testsite.Hoshi(t, "check", "--json"); !strings.Contains(report, `"diagnostics": []`) {
		t.Errorf("%.3000s", report)
	}
	testsite.Hoshi(t, "i18n", "status", "--min", "100")
}

func TestTheCatalogsSurviveGettext(t *testing.T) {
	msgfmt, msgmerge := testenv.Program(t, "install gettext", "msgfmt"), testenv.Program(t, "install gettext", "msgmerge")
	dir := filepath.Join(t.TempDir(), "school")
	testsite.Hoshi(t, "new", dir, "--full")
	testsite.Hoshi(t, "i18n", "update", dir, "--template")
	catalogs, _ := fs.Glob(defaults, "i18n/*.po")
	for _, name := range catalogs {
		if output := run(t, nil, msgfmt, "-c", "-o", filepath.Join(dir, "out.mo"), name); output != "" {
			t.Errorf("msgfmt -c %s: %s", name, output)
		}
		run(t, nil, msgmerge, "--quiet", "--previous", "-o", filepath.Join(dir, name), name, filepath.Join(dir, "i18n", "template.pot"))
	}
	testsite.Hoshi(t, "i18n", "update", dir)
	references := regexp.MustCompile(`(?m)^#:.*\n`) // msgmerge takes fresh line numbers from the template
	for _, name := range catalogs {
		if references.ReplaceAllString(read(t, filepath.Join(dir, name)), "") != references.ReplaceAllString(read(t, name), "") {
			t.Errorf("%s is changed by msgmerge, or needs `hoshi i18n update`", name)
		}
	}
}

func TestEveryMessageInUseExists(t *testing.T) {
	keys, code := "\n", ""
	err := fs.WalkDir(defaults, "theme", func(name string, _ fs.DirEntry, err error) error {
		switch path.Ext(name) {
		case ".yaml":
			keys += read(t, name)
		case ".ts", ".html":
			code += read(t, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, use := range regexp.MustCompile(`\bt[( ]"([\w.-]+)"`).FindAllStringSubmatch(code, -1) {
		if !strings.Contains(keys, "\n"+use[1]+":") {
			t.Errorf("no message has the key %s", use[1])
		}
	}
}

func TestAReleaseBuildsTheSchoolWithoutGo(t *testing.T) {
	if testing.Short() {
		t.Skip("this compiles everything again")
	}
	dir := t.TempDir()
	run(t, nil, "go", "run", "./tools/release", "-version", "v9.9.9", "-out", dir, "-targets", runtime.GOOS+"/"+runtime.GOARCH)
	binaries, _ := filepath.Glob(filepath.Join(dir, "hoshi-*"))
	t.Chdir(dir)
	bare := []string{"PATH=", "HOSHI_CACHE=" + filepath.Join(dir, "cache")}
	if version := run(t, bare, binaries[0], "version"); !strings.HasPrefix(version, "hoshi v9.9.9 ") {
		t.Error(version)
	}
	run(t, bare, binaries[0], "new", "x", "--full")
	run(t, bare, binaries[0], "build", "x")
	if engines, _ := filepath.Glob("x/public/assets/engine-*.wasm"); len(engines) != 1 || !strings.HasPrefix(read(t, engines[0]), "\x00asm") {
		t.Errorf("the site has no engine: %v", engines)
	}
}
