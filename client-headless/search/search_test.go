package search

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"outbound/core/base/exact"
	"outbound/core/content/legs"
	"outbound/core/flight/legfile"
	"outbound/core/flight/orbit"
	"outbound/core/flight/solve"
)

func run(args ...string) (stdout string, err error) {
	var out bytes.Buffer
	var cli struct {
		Search Command `cmd:""`
	}
	command, err := kong.Must(&cli, kong.Writers(&out, new(bytes.Buffer))).Parse(append([]string{"search"}, args...))
	if err == nil {
		err = command.Run()
	}
	return out.String(), err
}

func leg(t *testing.T, id string) *legs.Leg {
	t.Helper()
	found, err := Find(id)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func quietly(int, *Variant) {}

func TestItMendsALegThatNoLongerPasses(t *testing.T) {
	idea := leg(t, "apogee")
	idea.Dials[orbit.Power].First += 23 * idea.Dials[orbit.Power].Step // par falls off the dial
	before := idea.Clone()
	if Climb(idea, Goal{Share: 0.05, Threads: 1}, quietly).Faults == nil {
		t.Fatal("the damaged leg has no fault")
	}
	best := Climb(idea, Goal{Share: 0.05, Tries: 80, Seed: 1, Threads: 2}, quietly)
	if best.Faults != nil {
		t.Errorf("faults are left: %v", best.Faults)
	}
	if !reflect.DeepEqual(idea, before) {
		t.Error("the idea was changed")
	}
}

func TestTheReportedValuesRebuildTheVariant(t *testing.T) {
	args := []string{"apogee", "--share=5", "--tries=150", "--json"}
	out, err := run(append(args, "--threads=1")...)
	var r report
	if err := errors.Join(err, json.Unmarshal([]byte(out), &r)); err != nil {
		t.Fatal(err)
	}
	if again, _ := run(append(args, "--threads=3")...); again != out {
		t.Errorf("one thread gives %s and three give %s", out, again)
	}
	pasted := leg(t, "apogee")
	for i, phase := range r.Phases {
		pasted.Bodies[i].Rail.Phase = phase
	}
	for i, d := range r.Dials {
		pasted.Dials[i] = orbit.Dial(d)
	}
	pasted.Berth.Phase, pasted.CaptureSpeed, pasted.Dt = r.BerthPhase, r.CaptureSpeed, r.Dt
	if f := solve.All(&pasted.Leg, 2).Judge(); !f.Fair() || f.Clear != r.Clear || !slices.Equal(f.Par[:len(r.Par)], r.Par) || math.Abs(f.Share-0.05) > 0.01 {
		t.Errorf("the report is %+v, but its values give %+v", r, f)
	}
}

func TestWithNoTriesItPrintsTheLegAsItsText(t *testing.T) {
	out, err := run("first-burn", "--tries=0")
	printed, parseErr := legfile.Parse([]byte(out))
	if errors.Join(err, parseErr) != nil || !reflect.DeepEqual(printed, leg(t, "first-burn").AsText()) || strings.Contains(out, "FAIL") {
		t.Errorf("got %q, %v, %v", out, err, parseErr)
	}
}

func TestAnAssistThatIsNotNeededIsAFault(t *testing.T) {
	idea := leg(t, "apogee")
	idea.Assists = []int{idea.Target}
	if source := newReport(Climb(idea, Goal{Share: 0.05, Threads: 2}, quietly)).source(); !strings.Contains(source, "// FAIL: settings that clear without an assist") {
		t.Errorf("got %s", source)
	}
}

func TestChangesKeepALegValidAndItsBinaryOpposed(t *testing.T) {
	variant, random := leg(t, "binary"), exact.Rand(1)
	for range 200 {
		variant = vary(variant, &random)
		apart := math.Abs(exact.Wrap(variant.Bodies[0].Rail.Phase - variant.Bodies[1].Rail.Phase))
		if !variant.Valid() || apart < math.Pi-0.02 {
			t.Fatalf("got %+v", variant.Leg)
		}
	}
}

func TestBadInputIsNamed(t *testing.T) {
	for args, want := range map[string]string{
		"pluto":             "first-burn",
		"moon --share=11":   "--share",
		"moon --share=NaN":  "--share",
		"moon --tries=-1":   "--tries",
		"moon --threads=-1": "--threads",
	} {
		if out, err := run(strings.Fields(args)...); err == nil || errors.Is(err, ErrFaulty) || !strings.Contains(err.Error(), want) || out != "" {
			t.Errorf("%s: got %q, %v", args, out, err)
		}
	}
}
