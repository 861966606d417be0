version: "2"
linters:
  default: standard
  enable: [bodyclose, errorlint, gocritic, misspell, nilerr, revive, unconvert, unparam, usestdlibvars]
  settings:
    gocritic:
      enabled-checks: [ruleguard]
      settings:
        ruleguard:
          rules: ${base-path}/.ci/rules.go
          failOn: all
    errcheck:
      # A diagnostic is an error, but these return one that is already logged.
      exclude-functions:
        - (*github.com/hoshi-go/hoshi/generator/internal/input/diag.Log).Add
        - (*github.com/hoshi-go/hoshi/generator/internal/input/diag.Diagnostic).Suggest
        - (*github.com/hoshi-go/hoshi/generator/internal/input/diag.Diagnostic).SuggestNearest
        - (*github.com/hoshi-go/hoshi/generator/internal/input/diag.Diagnostic).SuggestOneOf
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
