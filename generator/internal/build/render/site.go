// Package render puts pages into the theme's templates, once for each language.
package render

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"html/template"
	"maps"
	"net/url"
	"strings"
	"sync"

	"github.com/hoshi-go/hoshi/generator/internal/blocks/block"
	"github.com/hoshi-go/hoshi/generator/internal/build/assets"
	"github.com/hoshi-go/hoshi/generator/internal/build/config"
	"github.com/hoshi-go/hoshi/generator/internal/build/content"
	"github.com/hoshi-go/hoshi/generator/internal/build/markdown"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

// Site is what all pages are rendered from.
type Site struct {
	Config  *config.Config
	Content *content.Site
	Links   *content.Links
	Bundle  *assets.Bundle
	Serving bool
	Log     *diag.Log
	// Reports holds each page's exercises. It is set before the pages that list or look them up are rendered.
	Reports map[*content.Page][]block.Report
	// Puzzles holds the bank's puzzles, from the same moment on.
	Puzzles []block.Report

	Editions []*Edition // the source language first
}

// Edition is the site in one language.
type Edition struct {
	*locale.Language
	Folder   string // "" or "ja/"
	Root     string // the site's path and Folder
	Glossary markdown.Glossary
	// Messages is the published path of the messages for scripts.
	Messages string

	site    *Site
	layouts boundLayouts
	shared  Shared
	cached  sync.Map // the HTML of partials, by cacheKey
}

// Shared is what templates know as .Site: all that is the same on every page of a language.
type Shared struct {
	Title, Description string
	Lang, Dir          string
	Base, Root         string
	Nav                []Link
	Games              []Game
	// Pages holds the URL of each generated page that the site has, by its layout.
	Pages           map[string]string
	Relay           string // NoRelay if there is none
	Corrections     string
	ModelTranslated bool
	Serving         bool
	// Head holds the content security policy, the scripts' settings and the script that runs before the first paint.
	Head template.HTML
}

// Game is a game on offer.
type Game struct {
	Name  string `json:"name"`
	Play  string `json:"play"`
	Rules string `json:"rules"`
}

// NoRelay is the root element's data-relay on a site without one. `hoshi host` replaces it.
const NoRelay = "off"

// maxNav keeps the header short. The home page lists the rest.
const maxNav = 6

// AddEditions prepares the site's languages, and adds their messages to the bundle.
func (s *Site) AddEditions(languages []*locale.Language, layouts *Layouts) {
	shared := maps.Clone(s.Bundle.Paths)
	for _, language := range languages {
		e := &Edition{Language: language, Glossary: markdown.Glossary{}, site: s}
		if !language.Source {
			e.Folder = language.Tag + "/"
		}
		e.Root = s.Config.Base.Path + e.Folder
		e.Messages = s.Bundle.Add("messages."+language.Tag+".json", marshal(language.ScriptCatalog(nil)))
		e.layouts = layouts.bind(e.functions())
		s.Editions = append(s.Editions, e)
	}
	for _, e := range s.Editions {
		e.share(shared)
	}
}

// marshal encodes values that cannot fail to encode. It escapes "<", so the result can stand in a script element.
func marshal(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}

// URL returns the path at which a route is published in this language.
func (e *Edition) URL(route string) string { return e.Root + content.Escape(route) }

func (e *Edition) text(t locale.Text) string {
	text, _, translated := e.Translate(t)
	if !translated {
		return e.Isolate(text, t)
	}
	return text
}

func (e *Edition) share(assetPaths map[string]string) {
	c := e.site.Config
	e.shared = Shared{
		Title: e.text(c.Title), Description: e.text(c.Description), Lang: e.Tag, Dir: e.Direction(),
		Base: c.Base.Path, Root: e.Root, Games: []Game{}, Relay: c.Relay,
		Corrections: c.Corrections, ModelTranslated: e.ModelTranslated, Serving: e.site.Serving,
	}
	if c.Relay == "" {
		e.shared.Relay = NoRelay
	}
	for _, page := range e.site.Content.Home.Children {
		if page.Nav && len(e.shared.Nav) < maxNav {
			e.shared.Nav = append(e.shared.Nav, Link{page, e})
		}
	}
	e.shared.Pages = map[string]string{}
	for layout, page := range e.site.Content.Generated() {
		e.shared.Pages[layout] = e.URL(page.Route)
	}
	for _, name := range c.Games {
		game := Game{Name: name, Play: e.URL(content.PlayRoute + name + "/")}
		for _, page := range e.site.Content.Pages {
			if page.Game == name && page.Path != "" && game.Rules == "" {
				game.Rules = e.URL(page.Route)
			}
		}
		e.shared.Games = append(e.shared.Games, game)
	}
	boot := e.site.Bundle.Boot
	e.shared.Head = template.HTML(`<meta http-equiv="Content-Security-Policy" content="` + template.HTMLEscapeString(policy(boot, c.Relay)) + `">` +
		`<script type="application/json" id="hoshi-config">` + string(e.scriptConfig(assetPaths)) + "</script><script>" + boot + "</script>")
}

// scriptConfig is the Config of theme/scripts/site/config.ts.
func (e *Edition) scriptConfig(assetPaths map[string]string) []byte {
	base, lessons := e.shared.Base, ""
	if e.site.Content.Page(content.LessonsRoute) != nil {
		lessons = e.URL(content.LessonsRoute)
	}
	var languages []map[string]string
	for _, other := range e.site.Editions {
		languages = append(languages, map[string]string{"tag": other.Tag, "root": other.Root})
	}
	urls := map[string]string{}
	for name, published := range assetPaths {
		// Templates link the entry points; scripts fetch the rest.
		if name == "worker.js" || !strings.HasSuffix(name, ".js") && !strings.HasSuffix(name, ".css") && !strings.HasPrefix(name, "icon") {
			urls[name] = base + published
		}
	}
	fromDisk, _ := e.Message("page.from-disk", "command", "“hoshi serve”") // the theme has it
	return marshal(map[string]any{
		"base": base, "root": e.Root, "lang": e.Tag, "languages": languages, "assets": urls,
		"messages": base + e.Messages, "games": e.shared.Games, "lessons": lessons, "pages": e.shared.Pages, "fromDisk": fromDisk,
		"rules": e.site.Config.Rules,
	})
}

// policy allows nothing from elsewhere but the relay, and no inline code but the boot script.
func policy(boot, relay string) string {
	connect := "'self'"
	if u, err := url.Parse(relay); err == nil && u.Host != "" {
		connect += " " + u.Scheme + "://" + u.Host
	}
	sum := sha256.Sum256([]byte(boot))
	return "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' 'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'; " +
		"img-src 'self' data:; connect-src " + connect + "; object-src 'none'; frame-src 'none'; base-uri 'none'; form-action 'self'"
}
