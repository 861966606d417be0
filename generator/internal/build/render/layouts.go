package render

import (
	"fmt"
	"html/template"
	"path"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/hoshi-go/hoshi/engine/games"
	"github.com/hoshi-go/hoshi/engine/rules"
	"github.com/hoshi-go/hoshi/engine/view"
	"github.com/hoshi-go/hoshi/generator/internal/build/assets"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

const (
	templateFolder = "theme/templates/"
	baseTemplate   = "base.html"
)

// Layouts is a theme's parsed templates. Each layout fills in the blocks of base.html.
type Layouts struct {
	sources assets.Theme // only the templates, for the places of errors
	byName  map[string]*template.Template
}

// ParseLayouts parses a theme's templates, logging faults.
func ParseLayouts(theme assets.Theme, log *diag.Log) *Layouts {
	l := &Layouts{assets.Theme{}, map[string]*template.Template{}}
	for _, file := range theme.Under(path.Clean(templateFolder)) {
		l.sources[file] = theme[file]
	}
	parse := func(set *template.Template, file string) {
		if _, err := set.New(strings.TrimPrefix(file, templateFolder)).Parse(theme.Text(file, log).Text); err != nil {
			l.Report(err, log)
		}
	}
	base := template.New("").Funcs(new(Edition).functions())
	for _, file := range append(theme.Under(templateFolder+"partials"), templateFolder+baseTemplate) {
		parse(base, file)
	}
	for _, file := range theme.In(path.Clean(templateFolder)) {
		if name, ok := strings.CutSuffix(path.Base(file), ".html"); ok && path.Base(file) != baseTemplate {
			l.byName[name] = template.Must(base.Clone()) // only a template that has run cannot be cloned
			parse(l.byName[name], file)
		}
	}
	return l
}

// boundLayouts holds each layout with one edition's functions. Most sites use few of them, so each is made on first use.
type boundLayouts map[string]func() *template.Template

func (l *Layouts) bind(functions template.FuncMap) boundLayouts {
	bound := boundLayouts{}
	for name, layout := range l.byName {
		bound[name] = sync.OnceValue(func() *template.Template { return template.Must(layout.Clone()).Funcs(functions) })
	}
	return bound
}

var templateErrorPattern = regexp.MustCompile(`(?s)^(?:html/)?template: ?([^:]+):(?:(\d+):)?(?:(\d+):)? *(.*)`)

// Report logs a template's error at its place.
func (l *Layouts) Report(err error, log *diag.Log) {
	at := diag.Start(templateFolder + baseTemplate)
	message := err.Error()
	if match := templateErrorPattern.FindStringSubmatch(message); match != nil {
		line, _ := strconv.Atoi(match[2])
		column, _ := strconv.Atoi(match[3])
		at = l.sources.Text(templateFolder+match[1], log).AtLine(line).Plus(column)
		message = match[4]
	}
	log.Errorf(at, "%s", message).Suggest("mend this template, or remove it to use the built-in one")
}

func (e *Edition) functions() template.FuncMap {
	return template.FuncMap{
		"t":     func(key string, values ...any) (string, error) { return e.Message(key, values...) },
		"url":   e.URL,
		"asset": e.asset,
		"script": func(entry string) template.HTML {
			return e.assetTag(entry+".js", `<script type="module" src="`, `"></script>`)
		},
		"style": func(entry string) template.HTML {
			return e.assetTag(entry+".css", `<link rel="stylesheet" href="`, `">`)
		},
		"generated":  func(layout string) string { return e.shared.Pages[layout] },
		"emptyBoard": emptyBoard,
	}
}

func (e *Edition) asset(name string) (string, error) {
	published, ok := e.site.Bundle.Paths[name]
	if !ok {
		return "", fmt.Errorf("theme/assets has no file %q", name)
	}
	return e.site.Config.Base.Path + published, nil
}

// assetTag is empty if there is no such asset, since an entry point may have only a script or only a style sheet.
func (e *Edition) assetTag(name, before, after string) template.HTML {
	url, err := e.asset(name)
	if err != nil {
		return ""
	}
	return template.HTML(before + template.HTMLEscapeString(url) + after)
}

// emptyBoard draws a game's board before the first move.
func emptyBoard(name, label string) (template.HTML, error) {
	game := games.Find(name)
	if game == nil {
		return "", fmt.Errorf("%q is not a game", name)
	}
	state, _ := game.Start(rules.Setup{})
	return template.HTML(view.SceneOf(state).Diagram(label)), nil
}
