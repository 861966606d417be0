//go:build unix

package main

import (
	"syscall"
	"time"
)

// processorTime returns how much of it this program has used, which a busy machine does not change.
func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it cannot fail with these arguments
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
