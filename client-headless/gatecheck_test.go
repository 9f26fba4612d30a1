package main

import (
	"errors"
	"io"
	"strings"
	"testing"

	"outbound/core/content/sites"
	"outbound/core/landing/pilot"
	"outbound/core/proof/gate"
)

func TestGateCheckHoldsAndCanFail(t *testing.T) {
	if report := reportOf[gateReport](t, holds, "gate-check"); len(report.Cells) != 4*int(sites.Count) || report.Held != 4*int(sites.Count) {
		t.Errorf("%d of %d cells hold", report.Held, len(report.Cells))
	}
	var table strings.Builder
	err := new(gateCheckCommand).judge(&console{&table, io.Discard}, gate.CheckWith(func() pilot.Pilot { return new(pilot.None) }))
	if !errors.As(err, new(failure)) || strings.Count(table.String(), "FAIL") != 4*int(sites.Count) {
		t.Errorf("with nobody at the controls it gives %v and\n%s", err, &table)
	}
}
