// Package config reads hoshi.yaml.
package config

import (
	"errors"
	"io/fs"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"

	"github.com/hoshi-go/hoshi/engine/games"
	"github.com/hoshi-go/hoshi/engine/games/gogame"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
	"github.com/hoshi-go/hoshi/generator/internal/input/yamlmap"
)

// FileName is the file that makes a folder a site.
const FileName = "hoshi.yaml"

// Sources are the names at the top of a site that a build reads.
var Sources = []string{FileName, "content", "lessons", "static", "i18n", "theme"}

// The settings of the first release, and those that came later.
var (
	firstKeys = []string{"title", "description", "baseURL", "languages", "games", "chapters", "relay", "corrections", "colors"}
	newerKeys = []string{"rules", "puzzles", "offline", "school"}
)

// Config is a site's settings.
type Config struct {
	Title       locale.Text
	Description locale.Text // its Source may be empty
	Base        BaseURL
	Languages   []string // canonical tags; the first is the source language
	Games       []string // on offer
	Rules       string   // the rule set that a new game of Go starts with, or ""
	// Chapters lists the lessons and folders of lessons on offer, as paths under lessons/. Nil offers all.
	Chapters []*yamlmap.Node
	// School lists the parts of Hoshi's own school that the site borrows.
	School  []*yamlmap.Node
	Puzzles bool   // offer them, if the site has any
	Relay   string // an absolute URL or a path, without a final slash; or ""
	// Corrections is the URL or mailto: address to which readers send corrections, or "".
	Corrections string
	Colors      map[string]string // CSS values by token name
	// OfflineBudget is the most bytes that a visitor's browser fetches unasked.
	OfflineBudget int64

	File *diag.File
	Root *yamlmap.Node
}

// BaseURL is where a site is published.
type BaseURL struct {
	Origin string // "https://example.org", or "" if only the path is known
	Path   string // escaped, with a slash at each end
}

// ParseBaseURL reads a full URL or a bare path.
func ParseBaseURL(text string) (BaseURL, error) {
	u, err := url.Parse(text)
	switch {
	case err != nil, u.RawQuery != "", u.Fragment != "", u.User != nil, !isWeb(u) && !isPath(u):
		return BaseURL{}, errors.New("write a full address such as https://example.org/go/, or a path such as /go/")
	case slices.Contains(strings.Split(u.Path, "/"), ".."):
		return BaseURL{}, errors.New("remove the `..` from it")
	}
	base := BaseURL{Path: (&url.URL{Path: strings.TrimSuffix(path.Clean("/"+u.Path), "/") + "/"}).EscapedPath()}
	if isWeb(u) {
		base.Origin = u.Scheme + "://" + u.Host
	}
	return base, nil
}

var hostPattern = regexp.MustCompile(`^[\pL\pN.:\[\]_-]+$`)

func isWeb(u *url.URL) bool {
	return (u.Scheme == "http" || u.Scheme == "https") && hostPattern.MatchString(u.Host)
}

func isPath(u *url.URL) bool { return u.Scheme == "" && u.Host == "" && strings.HasPrefix(u.Path, "/") }

// Load reads a site's settings. It logs faults and carries on with defaults where it can; it returns nil if it cannot.
func Load(site fs.FS, log *diag.Log) *Config {
	if _, err := fs.Stat(site, FileName); errors.Is(err, fs.ErrNotExist) {
		log.Errorf(diag.Start(FileName), "this folder has no %s, so it is not a site", FileName).
			Suggest("name the site's folder, or start a site with `hoshi new my-site`")
		return nil
	}
	file := diag.Read(site, FileName, yamlmap.MaxBytes, log)
	if file == nil {
		return nil
	}
	root := yamlmap.Parse(file.Text, file.At(0), log)
	if root == nil {
		return nil
	}
	root.AllowWithNewer(firstKeys, newerKeys)
	c := &Config{Base: BaseURL{Path: "/"}, Games: games.Names(), File: file, Root: root}
	if title := root.Prose("title"); title != nil {
		c.Title = locale.NewLiteral("site title", title.Text, title.At)
	} else if root.Get("title") == nil || !log.Failed() {
		log.Errorf(file.At(0), "the site has no title").Suggest("add a line such as `title: Our Go club`")
	}
	if description := root.Prose("description"); description != nil {
		c.Description = locale.NewLiteral("description", locale.Unwrap(description.Text), description.At)
	}
	if base := root.Scalar("baseURL"); base != nil {
		if parsed, err := ParseBaseURL(base.Text); err != nil {
			log.Errorf(base.At, "`%s` cannot be the site's address", base.Text).Suggest("%v", err)
		} else {
			c.Base = parsed
		}
	}
	if root.Get("chapters") != nil {
		c.Chapters = append([]*yamlmap.Node{}, root.List("chapters")...)
	}
	c.School = root.List("school")
	c.readLanguages(log)
	c.readGames(log)
	c.readRules(log)
	c.Puzzles = root.Bool("puzzles", true)
	c.readAddresses(log)
	c.readColors(log)
	c.readOffline(log)
	return c
}

// ParseLanguage returns the usual spelling of a BCP 47 tag.
func ParseLanguage(text string) (string, bool) {
	tag, err := language.Raw.Parse(text)
	return tag.String(), err == nil && tag != language.Und
}

// LanguageHint says what a language tag looks like.
const LanguageHint = "use a language tag such as en, ja, pt-BR or zh-Hans"

func (c *Config) readLanguages(log *diag.Log) {
	for _, item := range c.Root.List("languages") {
		switch tag, ok := ParseLanguage(item.Text); {
		case !ok:
			log.Errorf(item.At, "`%s` is not a language", item.Text).Suggest(LanguageHint)
		case slices.Contains(c.Languages, tag):
			log.Errorf(item.At, "%s is listed twice", tag).Suggest("remove one of the two")
		default:
			c.Languages = append(c.Languages, tag)
		}
	}
	if len(c.Languages) == 0 {
		c.Languages = []string{"en"}
	}
}

func (c *Config) readGames(log *diag.Log) {
	if c.Root.Get("games") == nil {
		return
	}
	c.Games = nil
	for _, item := range c.Root.List("games") {
		if name := strings.ToLower(item.Text); games.Find(name) == nil {
			log.Errorf(item.At, "`%s` is not a game", item.Text).SuggestOneOf(item.Text, games.Names())
		} else if !slices.Contains(c.Games, name) {
			c.Games = append(c.Games, name)
		}
	}
}

func (c *Config) readRules(log *diag.Log) {
	item := c.Root.Scalar("rules")
	if item == nil {
		return
	}
	name := strings.ToLower(item.Text)
	names := gogame.Game{}.Traits().RuleSetNames()
	if !slices.Contains(names, name) {
		log.Errorf(item.At, "Hoshi has no rules called `%s`", item.Text).SuggestOneOf(item.Text, names)
		return
	}
	c.Rules = name
}

func (c *Config) readAddresses(log *diag.Log) {
	if relay := c.Root.Scalar("relay"); relay != nil {
		if base, err := ParseBaseURL(relay.Text); err == nil && base != (BaseURL{Path: "/"}) {
			c.Relay = strings.TrimSuffix(base.Origin+base.Path, "/")
		} else {
			log.Errorf(relay.At, "`%s` cannot be the relay's address", relay.Text).
				Suggest("write the address before /TOPIC, such as https://example.org/relay")
		}
	}
	if item := c.Root.Scalar("corrections"); item != nil {
		if u, err := url.Parse(item.Text); err == nil && (isWeb(u) || u.Scheme == "mailto") {
			c.Corrections = item.Text
		} else {
			log.Errorf(item.At, "`%s` is not an address", item.Text).Suggest("start it with https:// or mailto:")
		}
	}
}

var (
	colorNames   = []string{"accent", "paper", "ink", "wood"}
	colorPattern = regexp.MustCompile(`^(#([0-9a-fA-F]{3}){1,2}|[a-z]+)$`)
)

// readColors reads `colors:`, in which each name has one colour, or one for day and one for night.
func (c *Config) readColors(log *diag.Log) {
	colors := c.Root.Get("colors")
	if colors == nil {
		return
	}
	colors.Allow(colorNames...)
	c.Colors = map[string]string{}
	for _, name := range colorNames {
		item, values := colors.Get(name), colors.List(name)
		isColor := func(i int) bool { return colorPattern.MatchString(values[i].Text) }
		switch {
		case item == nil:
		case len(values) == 1 && isColor(0):
			c.Colors[name] = values[0].Text
		case len(values) == 2 && isColor(0) && isColor(1):
			c.Colors[name] = "var(--day," + values[0].Text + ") var(--night," + values[1].Text + ")"
		default:
			log.Errorf(item.KeyAt, "`%s` needs a colour for day and one for night", name).
				Suggest("write them in quotes, as in `%s: [\"#1d5c8f\", \"#9cc8ee\"]`", name)
		}
	}
}

// Megabyte is the unit of the offline budget.
const Megabyte = 1_000_000

const defaultOfflineBudget = 25 * Megabyte

var megabytesPattern = regexp.MustCompile(`(?i)^(\d{1,5}(?:\.\d+)?) *(?:MB)?$`)

// readOffline reads `offline: 40 MB`.
func (c *Config) readOffline(log *diag.Log) {
	c.OfflineBudget = defaultOfflineBudget
	item := c.Root.Get("offline")
	if item == nil {
		return
	}
	match := megabytesPattern.FindStringSubmatch(item.Text)
	if match == nil {
		log.Warnf(item.KeyAt, "`offline` is not a size, so it is ignored").Suggest("write it in megabytes, as in `offline: 40 MB`")
		return
	}
	megabytes, _ := strconv.ParseFloat(match[1], 64) // the pattern has checked it
	c.OfflineBudget = int64(megabytes * Megabyte)
}
