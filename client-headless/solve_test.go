package main

import (
	"errors"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"outbound/core/content/chapters"
	"outbound/core/content/legs"
)

func TestSolveIsTheSameOnAnyThreadsAndCanFail(t *testing.T) {
	leg := chapters.All()[0].Legs[1]
	one, three := reportOf[solveReport](t, holds, "solve", "--leg", leg.ID, "--threads", "1"), reportOf[solveReport](t, holds, "solve", "--leg", leg.ID, "--threads", "3")
	if !reflect.DeepEqual(one.Legs, three.Legs) || one.Pulls != three.Pulls || one.Legs[0].Tried != leg.Settings() || !slices.Equal(one.Legs[0].Par, leg.Par[:leg.DialsInUse()]) {
		t.Errorf("one thread gives %+v and three %+v", one, three)
	}
	leg.CaptureSpeed /= 1000
	var table strings.Builder
	if err := new(solveCommand).judge(&console{&table, io.Discard}, []*legs.Leg{leg}); !errors.As(err, new(failure)) || !strings.Contains(table.String(), "no setting clears it") {
		t.Errorf("a hopeless leg gives %v and\n%s", err, &table)
	}
}
