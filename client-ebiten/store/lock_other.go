//go:build !windows

package store

import (
	"os"
	"syscall"
)

func lockExclusive(file *os.File) error { return syscall.Flock(int(file.Fd()), syscall.LOCK_EX) }
