// Package browser holds the files that the CPU fetches in the browser.
package browser

// Files returns the files to publish, by name.
func Files() map[string][]byte { return nil }
