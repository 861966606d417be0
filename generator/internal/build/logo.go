package build

import (
	"io/fs"
	"path"
	"regexp"
	"strings"

	"github.com/hoshi-go/hoshi/generator/internal/build/assets"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

const (
	assetFolder = "theme/assets"
	// logoName is the name by which templates ask for the logo, whatever kind of picture it is.
	logoName = "logo.svg"
)

var logoPattern = regexp.MustCompile(`(?i)^logo\.(svg|png|jpe?g|webp|avif|gif)$`)

// useOwnLogo lets a site's logo be any kind of picture, and says so if one lies where it is not used.
func useOwnLogo(site fs.FS, bundle *assets.Bundle, log *diag.Log) {
	if _, err := fs.Stat(site, path.Join(assetFolder, logoName)); err == nil {
		return
	}
	if logos := logosIn(site, assetFolder); len(logos) > 0 {
		bundle.Paths[logoName] = bundle.Paths[path.Base(logos[0])]
		return
	}
	for _, folder := range []string{".", "theme", "assets"} {
		for _, logo := range logosIn(site, folder) {
			log.Warnf(diag.Start(logo), "this is not used as the site's logo").
				Suggest("move it to %s/%s", assetFolder, strings.ToLower(path.Base(logo)))
		}
	}
}

func logosIn(site fs.FS, folder string) []string {
	var logos []string
	entries, _ := fs.ReadDir(site, folder) // it need not exist
	for _, entry := range entries {
		if logoPattern.MatchString(entry.Name()) && !entry.IsDir() {
			logos = append(logos, path.Join(folder, entry.Name()))
		}
	}
	return logos
}
