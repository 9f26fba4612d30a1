package main

import (
	"slices"
	"testing"
)

func TestNamedBuildsAreHeldAgainstTheFirst(t *testing.T) {
	chosen, err := choose([]string{"windows"})
	if err != nil || len(chosen) != 2 || chosen[0].name != "amd64" || chosen[1].name != "windows" {
		t.Errorf("chose %v: %v", chosen, err)
	}
	if slices.Contains(programsFor(chosen), "qemu-aarch64-static") {
		t.Error("it asks for an emulator that it will not use")
	}
	if _, err := choose([]string{"riscv"}); err == nil {
		t.Error("an unknown build was accepted")
	}
}

func TestAnyDisagreementFails(t *testing.T) {
	first := outcome{[]byte("voyage"), []byte("run"), verdict{OK: true, Hash: "01", Takes: 2, Ticks: 3}}
	if err := first.agrees(first); err != nil {
		t.Error(err)
	}
	for name, spoil := range map[string]func(*outcome){
		"another hash":    func(o *outcome) { o.Hash = "02" },
		"other bytes":     func(o *outcome) { o.replay = []byte("voyagE") },
		"another run":     func(o *outcome) { o.expedition = []byte("ruN") },
		"a failed verify": func(o *outcome) { o.OK = false },
	} {
		other := first
		spoil(&other)
		if other.agrees(first) == nil {
			t.Errorf("%s passed", name)
		}
	}
	if empty := (outcome{verdict: verdict{OK: true}}); empty.agrees(empty) == nil {
		t.Error("two empty replays passed")
	}
}
