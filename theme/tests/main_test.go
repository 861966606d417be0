// Package tests uses built sites in Chromium, as their visitors do.
package tests

import (
	"os"
	"testing"

	"github.com/hoshi-go/hoshi/internal/browser"
	"github.com/hoshi-go/hoshi/internal/testsite"
)

func TestMain(m *testing.M) {
	status := testsite.Main(m)
	browser.Stop()
	os.Exit(status)
}
