package legs_test

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/content/legs"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/proof/audit"
)

// lead matches a briefing's advice on when to leave, such as "with Venus 80° ahead".
var lead = regexp.MustCompile(`^(.*?)(\d+)° (ahead|behind)`)

func TestABriefingsAngleIsTheMiddleOfItsValley(t *testing.T) {
	english := &text.Printer{Language: text.English}
	briefed := 0
	for _, chapter := range reports() {
		for _, r := range chapter {
			advice := lead.FindStringSubmatch(r.Leg.Briefing.En)
			if advice == nil {
				continue
			}
			briefed++
			degrees, _ := strconv.ParseFloat(advice[2], 64)
			if advice[3] == "behind" {
				degrees = -degrees
			}
			middle := math.NaN()
			for i, body := range r.Leg.Bodies {
				if strings.Contains(strings.ToLower(advice[1]), strings.ToLower(english.Name(body.Kind))) {
					middle = medianLead(r, i)
				}
			}
			if !(math.Abs(middle-degrees) <= 4) || !strings.Contains(r.Leg.Briefing.Ko, advice[2]+"°") {
				t.Errorf("%s: it says %q, and the middle of the valley is at %.0f°", r.Leg.ID, advice[0], middle)
			}
		}
	}
	if briefed < 7 {
		t.Errorf("only %d briefings give an angle", briefed)
	}
}

func TestFromChapterThreeTheAngleIsOnlyAHint(t *testing.T) {
	hinted := 0
	for _, chapter := range reports()[2:] {
		for _, r := range chapter {
			if strings.Contains(r.Leg.Briefing.En+r.Leg.Briefing.Ko, "°") {
				t.Errorf("%s: the briefing gives the angle away", r.Leg.ID)
			}
			if !r.Leg.HasHints() {
				continue
			}
			hinted++
			par := new(orbit.Track)
			par.Fly(orbit.NewSky(&r.Leg.Leg), orbit.Plan{Aim: r.Leg.Par})
			body := r.Leg.LeadBody(par)
			hint, middle := leadAt(r.Leg, body, r.Leg.IgnitionStep(r.Leg.Safe)), medianLead(r, body)
			if math.Abs(middle-hint) > 4 || !r.Table.Clears(r.Leg.Safe) {
				t.Errorf("%s: the hints lead to %v at %.0f°, which must clear, and the middle of the valley is at %.0f°", r.Leg.ID, r.Leg.Safe, hint, middle)
			}
		}
	}
	if hinted == 0 {
		t.Error("no leg has a hint")
	}
}

// medianLead returns how many degrees ahead a body is when the median clearing flight ignites.
func medianLead(r *audit.Report, body int) float64 {
	return leadAt(r.Leg, body, r.Leg.IgnitionStep(orbit.Aim{orbit.Wait: r.BriefedWait()}))
}

func leadAt(leg *legs.Leg, body, ignition int) float64 {
	step := float64(ignition)
	return exact.Wrap(leg.BodyAt(body, step).Pos.Angle()-leg.RailAt(leg.Berth, step).Pos.Angle()) / exact.Degree
}
