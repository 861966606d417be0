package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/hoshi-go/hoshi/generator/internal/build"
	"github.com/hoshi-go/hoshi/generator/internal/build/config"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/locale"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/po"
	"github.com/hoshi-go/hoshi/generator/internal/i18n/translate"
	"github.com/hoshi-go/hoshi/generator/internal/input/diag"
)

func newI18nCommand(defaults fs.FS) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "i18n",
		Short: "Create, update and report on translation catalogs",
		Example: `  hoshi i18n add de
  hoshi i18n update
  hoshi i18n status --min 95`,
		Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error { return wrongCallf("i18n needs one of: add, update, status") },
	}
	cmd.AddCommand(newI18nAddCommand(defaults), newI18nUpdateCommand(defaults), newI18nStatusCommand(defaults))
	return cmd
}

// translation is a site with its catalogs brought up to date in memory.
type translation struct {
	*site
	settings *config.Config
	source   *translate.Source
	tags     []string
	catalogs map[string]build.Catalogs // as they were read
	merged   map[string]*po.Catalog
}

// translationScope says what a command works on.
type translationScope struct {
	only     string // one language, or "" for all that have or need a catalog
	borrowed bool   // see translate.Source.ListBorrowed
}

func withTranslation(cmd *cobra.Command, defaults fs.FS, args []string, scope translationScope, work func(*translation) error) error {
	s, err := openSite(defaults, args)
	if err != nil {
		return err
	}
	defer s.root.Close()
	var log diag.Log
	t := &translation{site: s, catalogs: map[string]build.Catalogs{}, merged: map[string]*po.Catalog{}}
	files := s.root.FS()
	t.settings = config.Load(files, &log)
	if t.settings != nil {
		t.source, err = s.Extract(cmd.Context(), files, t.settings, &log)
		if err != nil {
			return err
		}
		t.source.ListBorrowed = scope.borrowed
		tags := t.settings.Languages
		if scope.only != "" {
			tags = []string{scope.only}
		}
		for _, tag := range tags {
			catalogs := s.Catalogs(files, t.settings, tag, &log)
			if catalogs.Own != nil || tag == scope.only || t.source.HasWork(tag) && !locale.IsPseudo(tag) {
				t.tags = append(t.tags, tag)
				t.catalogs[tag] = catalogs
				t.merged[tag] = t.source.Merge(tag, catalogs.Own, catalogs.BuiltIn)
			}
		}
	}
	// With a page or a catalog unread, a merge would lose entries.
	if log.Failed() {
		return s.report(cmd.ErrOrStderr(), log.Sorted())
	}
	return work(t)
}

// save replaces a file in one step, if it has changed. It keeps Windows line ends.
func (t *translation) save(name string, data []byte) error {
	before, _ := t.root.ReadFile(name)
	if bytes.Contains(before, []byte("\r\n")) {
		data = bytes.ReplaceAll(data, []byte("\n"), []byte("\r\n"))
	}
	if bytes.Equal(before, data) {
		return nil
	}
	temporary := name + ".tmp"
	if err := errors.Join(t.root.MkdirAll(path.Dir(name), 0o777), t.root.WriteFile(temporary, data, 0o666)); err != nil {
		return errors.Join(err, t.root.Remove(temporary))
	}
	return t.root.Rename(temporary, name)
}

// needsNoCatalog reports whether a language is the site's own, and Hoshi brings all that it needs.
func (t *translation) needsNoCatalog(tag string) bool {
	if tag != t.source.Language() || t.catalogs[tag].Own != nil || t.source.ListBorrowed {
		return false
	}
	return t.source.Status(tag, t.merged[tag]).Percent == 100
}

func (t *translation) saveCatalogs(w io.Writer) error {
	for _, tag := range t.tags {
		if err := t.save(t.catalogs[tag].Path, t.merged[tag].Bytes()); err != nil {
			return err
		}
		status := t.source.Status(tag, t.merged[tag])
		fmt.Fprintf(w, "%s: %d translated, %d stale, %d missing\n", filepath.Join(t.dir, t.catalogs[tag].Path), status.Translated, status.Stale, status.Missing)
	}
	return nil
}

func newI18nAddCommand(defaults fs.FS) *cobra.Command {
	return &cobra.Command{
		Use:   "add LANG [DIR]",
		Short: "Add a language: write its catalog and list it in hoshi.yaml",
		Example: `  hoshi i18n add de
  hoshi i18n add pt-BR my-site`,
		Args: cobra.RangeArgs(1, 2),
		RunE: func(cmd *cobra.Command, args []string) error {
			tag, ok := config.ParseLanguage(args[0])
			if !ok {
				return wrongCallf("%q is not a language: %s", args[0], config.LanguageHint)
			}
			return withTranslation(cmd, defaults, args[1:], translationScope{only: tag}, func(t *translation) error {
				if locale.IsPseudo(tag) {
					t.tags = nil
				}
				err := t.saveCatalogs(cmd.OutOrStdout())
				if err != nil || slices.Contains(t.settings.Languages, tag) {
					return err
				}
				fmt.Fprintf(cmd.OutOrStdout(), "Added %s to the languages in %s.\n", tag, filepath.Join(t.dir, config.FileName))
				return t.save(config.FileName, []byte(t.settings.WithLanguage(tag)))
			})
		},
	}
}

func newI18nUpdateCommand(defaults fs.FS) *cobra.Command {
	const templatePath = "i18n/template.pot"
	var template bool
	var scope translationScope
	cmd := &cobra.Command{
		Use:     "update [DIR]",
		Short:   "Bring every catalog up to date with the pages",
		Example: "  hoshi i18n update",
		Args:    cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			return withTranslation(cmd, defaults, args, scope, func(t *translation) error {
				t.tags = slices.DeleteFunc(t.tags, t.needsNoCatalog)
				if len(t.tags) == 0 {
					fmt.Fprintln(cmd.OutOrStdout(), noLanguages)
				}
				if _, err := t.root.Stat(templatePath); err == nil || template {
					if err := t.save(templatePath, t.source.Template().Bytes()); err != nil {
						return err
					}
				}
				return t.saveCatalogs(cmd.OutOrStdout())
			})
		},
	}
	cmd.Flags().BoolVar(&template, "template", false, "also write "+templatePath+", and keep it up to date from then on")
	cmd.Flags().BoolVar(&scope.borrowed, "school", false, "also list the borrowed texts that come translated, so that they can be corrected")
	return cmd
}

const noLanguages = "The site has one language. Add another with, for example, `hoshi i18n add ja`."

func newI18nStatusCommand(defaults fs.FS) *cobra.Command {
	var least float64
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "status [DIR]",
		Short: "Show what is translated, stale or missing, by language and page",
		Example: `  hoshi i18n status
  hoshi i18n status --min 100`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if least < 0 || least > 100 {
				return wrongCallf("--min is a percentage, from 0 to 100")
			}
			return withTranslation(cmd, defaults, args, translationScope{}, func(t *translation) error {
				statuses, short := []translate.Status{}, []string{}
				for _, tag := range slices.DeleteFunc(t.tags, func(tag string) bool { return !t.source.HasWork(tag) }) {
					status := t.source.Status(tag, t.merged[tag])
					statuses = append(statuses, status)
					if status.Percent < least {
						short = append(short, fmt.Sprintf("%s is at %g%%", tag, status.Percent))
					}
				}
				var tooLittle error
				if len(short) > 0 {
					tooLittle = fmt.Errorf("%s, below the %g%% asked for", strings.Join(short, " and "), least)
				}
				if asJSON {
					return cmp.Or(writeIndented(cmd.OutOrStdout(), map[string]any{"languages": statuses}), tooLittle)
				}
				return cmp.Or(printStatuses(cmd.OutOrStdout(), statuses), tooLittle)
			})
		},
	}
	cmd.Flags().Float64Var(&least, "min", 0, "fail if a language is below this percentage")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the figures as JSON")
	return cmd
}

func printStatuses(w io.Writer, statuses []translate.Status) error {
	if len(statuses) == 0 {
		fmt.Fprintln(w, noLanguages)
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	row := func(name string, c translate.Coverage) {
		fmt.Fprintf(table, "%g%%\t%d\t%d\t%d\t  %s\n", c.Percent, c.Translated, c.Stale, c.Missing, name)
	}
	for i, status := range statuses {
		if i > 0 {
			fmt.Fprintln(table)
		}
		fmt.Fprintln(table, "\tdone\tstale\tmissing\t")
		row(status.Language, status.Coverage)
		for _, page := range status.Pages {
			row("  "+page.File, page.Coverage)
		}
	}
	return table.Flush()
}
