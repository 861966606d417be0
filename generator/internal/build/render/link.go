package render

import (
	"html/template"

	"github.com/hoshi-go/hoshi/generator/internal/build/content"
)

// Link is a page as templates see it from any other.
type Link struct {
	page    *content.Page
	edition *Edition
}

// ID is the page's route, the same in every language and under every base path.
func (l Link) ID() string { return l.page.Route }

// URL is where the page is published.
func (l Link) URL() string { return l.edition.URL(l.page.Route) }

// Title is the page's title.
func (l Link) Title() string {
	if l.page.TitleKey == "" {
		return l.edition.text(l.page.Title)
	}
	title, err := l.edition.Message(l.page.TitleKey)
	if err != nil {
		return l.page.TitleKey
	}
	return title
}

// TitleLang holds the attributes for an element whose title is not translated, or nothing.
func (l Link) TitleLang() template.HTMLAttr {
	if _, _, translated := l.edition.Translate(l.page.Title); translated {
		return ""
	}
	return template.HTMLAttr(l.edition.AttributesOf(l.page.Title))
}

// Description is the page's one-line description, or "".
func (l Link) Description() string { return l.edition.text(l.page.Description) }

// DescriptionLang is like TitleLang.
func (l Link) DescriptionLang() template.HTMLAttr {
	if _, _, translated := l.edition.Translate(l.page.Description); translated {
		return ""
	}
	return template.HTMLAttr(l.edition.AttributesOf(l.page.Description))
}

// Game is the code of the game that the page is about, or "".
func (l Link) Game() string { return l.page.Game }

// Exercises lists the ids of the page's exercises. Only pages that have children can see it.
func (l Link) Exercises() []string {
	var ids []string
	for _, report := range l.edition.site.Reports[l.page] {
		ids = append(ids, report.ID)
	}
	return ids
}

// Children lists the pages in the page's folder, in order.
func (l Link) Children() []Link {
	children := make([]Link, len(l.page.Children))
	for i, child := range l.page.Children {
		children[i] = Link{child, l.edition}
	}
	return children
}

// Parent is the page of the enclosing folder, or nil.
func (l Link) Parent() *Link { return l.to(l.page.Parent) }

// Prev is the lesson before this one in its folder, or nil.
func (l Link) Prev() *Link { return l.to(l.page.Prev) }

// Next is the lesson after this one in its folder, or nil.
func (l Link) Next() *Link { return l.to(l.page.Next) }

func (l Link) to(page *content.Page) *Link {
	if page == nil {
		return nil
	}
	return &Link{page, l.edition}
}
