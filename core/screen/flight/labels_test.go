package flight

import (
	"strings"
	"testing"

	"outbound/core/content/chapters"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
)

func TestLeadAngleIsDrawnToTheBodyThatTheBriefingTimes(t *testing.T) {
	english := &text.Printer{Language: text.English}
	for _, chapter := range chapters.All() {
		for _, leg := range chapter.Legs {
			before, _, quotes := strings.Cut(strings.ToLower(leg.Briefing.En), "°")
			par := new(orbit.Track)
			par.Fly(orbit.NewSky(&leg.Leg), orbit.Plan{Aim: leg.Par})
			name := strings.ToLower(english.Name(leg.Bodies[leg.LeadBody(par)].Kind))
			if quotes && !strings.Contains(before, name) {
				t.Errorf("%s: the angle is drawn to %s, and the briefing says %q", leg.ID, name, leg.Briefing.En)
			}
		}
	}
}

func TestAnExpeditionsLeadAngleIsDrawnToTheTargetThatItsBriefingTimes(t *testing.T) {
	// Of the voyage's legs, this one has a fly-by to take the angle away from the target.
	leg := legNamed("swing-by").Clone()
	leg.Dials[orbit.Direction] = orbit.Dial{First: leg.Dials[orbit.Direction].At(leg.Par[orbit.Direction]), Count: 1}
	leg.Par[orbit.Direction], leg.Opening[orbit.Direction] = 0, 0
	for id, want := range map[string]int{"deep/1": leg.Target, leg.ID: leg.Assists[0]} {
		s := New(attempt.NewFlight(campaign.Stage{ID: id, Leg: leg}, attempt.Scratch()), nil)
		if s.leadBody != want {
			t.Errorf("as %s the angle is drawn to body %d, want %d", id, s.leadBody, want)
		}
	}
}
