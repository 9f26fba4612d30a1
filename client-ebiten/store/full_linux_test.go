package store

import (
	"syscall"
	"testing"
)

// A limit on file size makes writes stop part-way, as on a full disk.
func TestFullDiskIsReportedAndLosesNothing(t *testing.T) {
	folder := home(t)
	play(folder, "moon")
	var usual syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil {
		t.Fatal(err)
	}
	limitErr := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 20, Max: usual.Max})
	_, _, failed := play(folder, "mars")
	if err := syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual); err != nil || limitErr != nil {
		t.Fatal(limitErr, err)
	}
	if loaded, notice, _ := play(folder, "moon"); !failed || notice != nil || !loaded.Of("moon").Cleared() {
		t.Errorf("failure reported: %v; then it loads %+v with the notice %v", failed, loaded, notice)
	}
}
