//go:build tools

// Package tools keeps in go.mod what only the linter's rules in .ci import.
package tools

import _ "github.com/quasilyte/go-ruleguard/dsl"
