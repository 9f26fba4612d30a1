package legs_test

import (
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"outbound/core/content/chapters"
	"outbound/core/content/legs"
	"outbound/core/flight/orbit"
)

func target(leg *legs.Leg) orbit.Kind { return leg.Bodies[leg.Target].Kind }

// controls counts the dials that turn.
func controls(leg *legs.Leg) (count int) {
	for _, dial := range leg.Dials {
		if dial.Turns() {
			count++
		}
	}
	return count
}

func onPath(all []*legs.Leg) []*legs.Leg {
	return slices.DeleteFunc(slices.Clone(all), func(leg *legs.Leg) bool { return leg.Side })
}

func TestFourChaptersOfSixLegsEndAtTheLandingSites(t *testing.T) {
	landings, chapters := []orbit.Kind{orbit.Moon, orbit.Mars, orbit.Europa, orbit.Rogue}, chapters.All()
	if len(chapters) != len(landings) {
		t.Fatalf("%d chapters", len(chapters))
	}
	for n, chapter := range chapters {
		path := onPath(chapter.Legs)
		if len(chapter.Legs) != 6 || len(path) < 4 {
			t.Fatalf("%s has %d legs, %d of them on the path", chapter.Name.En, len(chapter.Legs), len(path))
		}
		first, last := chapter.Legs[0], chapter.Legs[5]
		if first.Side || last.Side || target(last) != landings[n] {
			t.Errorf("%s does not lead to its landing site", chapter.Name.En)
		}
		kinds := map[legs.Kind]bool{}
		for _, leg := range path {
			kinds[leg.Kind] = true
			if (leg.Trim > 0) != (n > 0) {
				t.Errorf("%s: Trim is %g, but corrections start with chapter two", leg.ID, leg.Trim)
			}
		}
		delete(kinds, legs.Transfer)
		if len(kinds) < 2 {
			t.Errorf("%s has only these kinds besides transfers on its path: %v", chapter.Name.En, kinds)
		}
	}
}

func TestNeighboursHaveDifferentTargets(t *testing.T) {
	for _, list := range [][]*legs.Leg{chapters.Legs(), onPath(chapters.Legs())} {
		for n, leg := range list[1:] {
			if target(leg) == target(list[n]) {
				t.Errorf("%s and %s have the same target", list[n].ID, leg.ID)
			}
		}
	}
}

func TestTheFirstReleasesLegsAreAllHere(t *testing.T) {
	const released = "first-burn apogee rendezvous moon window perihelion swing-by mars jupiter rings moons europa heliopause binary black-hole rogue"
	for id := range strings.FieldsSeq(released) {
		if !slices.ContainsFunc(chapters.Legs(), func(leg *legs.Leg) bool { return leg.ID == id }) {
			t.Errorf("saves name %s, and it is gone", id)
		}
	}
}

func TestNoLegBringsMoreThanOneNewControl(t *testing.T) {
	var known [orbit.DialCount]bool
	for _, leg := range onPath(chapters.Legs()) {
		fresh := 0
		for i, dial := range leg.Dials {
			// The second burn's two dials come together.
			if dial.Turns() && !known[i] && i != orbit.Boost {
				fresh++
			}
			known[i] = known[i] || dial.Turns()
		}
		if fresh > 1 || controls(leg) > 4 {
			t.Errorf("%s has %d dials, and %d new controls", leg.ID, controls(leg), fresh)
		}
	}
}

func TestLegsAreNamedAndBriefed(t *testing.T) {
	id, seen := regexp.MustCompile(`^[a-z]+(-[a-z]+)*$`), map[string]bool{}
	for _, leg := range chapters.Legs() {
		if !id.MatchString(leg.ID) || seen[leg.ID] || leg.Name.Ko == "" || leg.Name.En == "" {
			t.Errorf("%q: a bad or repeated ID, or no name", leg.ID)
		}
		seen[leg.ID] = true
		if p := leg.Principle; p.Name.Ko == "" || p.Name.En == "" || p.Says.Ko == "" || p.Says.En == "" {
			t.Errorf("%s has no principle in both languages", leg.ID)
		}
		if ko, en := utf8.RuneCountInString(leg.Briefing.Ko), len(leg.Briefing.En); ko == 0 || ko > 45 || en == 0 || en > 90 {
			t.Errorf("%s: the briefing has %d Korean and %d English characters", leg.ID, ko, en)
		}
	}
}

func TestDialsShowRoundValues(t *testing.T) {
	for _, leg := range chapters.Legs() {
		scales := [orbit.DialCount]float64{orbit.Direction: 10, orbit.Power: leg.Mps, orbit.Wait: 1, orbit.Moment: 1, orbit.Boost: leg.Mps}
		shown := []float64{leg.Trim * leg.Mps}
		for i, dial := range leg.Dials {
			shown = append(shown, dial.First*scales[i], dial.Step*scales[i])
		}
		// Medals and the ranking count both burns in steps of the Power dial.
		shown = append(shown, leg.Dials[orbit.Boost].Step/leg.Dials[orbit.Power].Step, leg.Dials[orbit.Boost].First/leg.Dials[orbit.Power].Step)
		for _, value := range shown {
			if !(math.Abs(value-math.Round(value)) <= 1e-6) {
				t.Errorf("%s: %g should be whole", leg.ID, value)
			}
		}
	}
}

func TestLegsAreSmallEnoughToSolveAndLargeEnoughToSee(t *testing.T) {
	for _, leg := range chapters.Legs() {
		if !leg.Valid() || leg.Settings() > 200_000 || len(leg.Bodies) > 6 || leg.CaptureRadius < 0.055*leg.ViewRadius {
			t.Errorf("%s: invalid, too big, or its capture ring is too small", leg.ID)
		}
		for i, body := range leg.Bodies {
			if size := body.Radius / leg.ViewRadius; size < 0.025 || size > 0.14 {
				t.Errorf("%s: body %d has a radius of %.3f view radii", leg.ID, i, size)
			}
		}
	}
}

func TestNothingOverlapsAndTheStartIsInView(t *testing.T) {
	for _, leg := range chapters.Legs() {
		lastWait := leg.Dials[orbit.Wait].Last()
		for step := 0.0; step <= lastWait+float64(leg.Steps); step += 4 {
			for i, body := range leg.Bodies {
				at := leg.BodyAt(i, step).Pos
				for j, other := range leg.Bodies[:i] {
					if at.Sub(leg.BodyAt(j, step).Pos).Len() <= body.Lethal()+other.Lethal() {
						t.Fatalf("%s: bodies %d and %d touch at step %g", leg.ID, j, i, step)
					}
				}
				if step > lastWait {
					continue
				}
				berth := leg.RailAt(leg.Berth, step).Pos
				if berth.Sub(at).Len() < body.Lethal()+0.03*leg.ViewRadius {
					t.Fatalf("%s: the berth is on body %d at step %g", leg.ID, i, step)
				}
				if max(berth.Sub(leg.ViewCentre).Len(), at.Sub(leg.ViewCentre).Len()) > leg.ViewRadius {
					t.Fatalf("%s: the berth or body %d is out of view at step %g", leg.ID, i, step)
				}
			}
		}
	}
}
