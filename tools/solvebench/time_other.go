//go:build !unix

package main

import "time"

var started = time.Now()

// processorTime makes do with the clock.
func processorTime() time.Duration { return time.Since(started) }
