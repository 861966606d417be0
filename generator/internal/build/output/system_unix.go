//go:build unix

package output

import (
	"errors"
	"syscall"
)

func running(pid int) bool { return !errors.Is(syscall.Kill(pid, 0), syscall.ESRCH) }

// sameDevice is false only if both folders exist and one is a mount of its own.
func sameDevice(a, b string) bool {
	var first, second syscall.Stat_t
	return syscall.Stat(a, &first) != nil || syscall.Stat(b, &second) != nil || first.Dev == second.Dev
}
