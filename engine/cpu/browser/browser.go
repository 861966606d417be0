// Package browser holds the files that the CPU fetches in a browser.
package browser

// Files returns them by asset name.
func Files() map[string][]byte { return map[string][]byte{} }
