//go:build !unix

package output

import "os"

func running(pid int) bool {
	process, err := os.FindProcess(pid)
	return err == nil && process.Release() == nil
}

func sameDevice(_, _ string) bool { return true }
