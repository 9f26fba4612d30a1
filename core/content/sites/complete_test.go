package sites

import (
	"slices"
	"testing"

	"outbound/core/content/text"
	"outbound/core/flight/orbit"
)

func written(phrase text.Phrase) bool { return phrase.Ko != "" && phrase.En != "" }

// lacks names whatever is missing from a record.
func lacks(w *World) (missing []string) {
	if w == nil {
		return []string{"a row in worlds"}
	}
	soil, horizon := w.Look.Soil, w.Look.Horizon
	for name, present := range map[string]bool{
		"ID":                                  w.ID != "",
		"Kind":                                w.Kind != orbit.Sun,
		"Briefing, in both languages":         written(w.Briefing),
		"Destination.Name, in both languages": written(w.Destination.Name),
		"BoldWay, in both languages":          written(w.BoldWay) || w.ID == "far", // a far world has no gold
		"Destination.Landmark":                w.Destination.Landmark != 0,
		"Destination.width":                   w.Destination.width > 0,
		"hazard":                              w.hazard != nil,
		"Look.Soil's four colours":            min(soil.Lit, soil.Top, soil.Rock, soil.Deep) != 0,
		"Look.Horizon's two colours":          min(horizon.Haze, horizon.Hill) != 0,
		"Look.Sky.Band":                       w.Look.Sky.Band > 0,
		"radius":                              w.radius > 0,
		"maxTilt":                             w.maxTilt > 0,
		"shape":                               w.shape != nil,
		"padWidths":                           len(w.padWidths) > 0,
	} {
		if !present {
			missing = append(missing, name)
		}
	}
	slices.Sort(missing)
	return missing
}

func TestEverySiteIsComplete(t *testing.T) {
	for body := range Count {
		for _, name := range lacks(body.World()) {
			t.Errorf("site %d lacks %s", body, name)
		}
	}
}

func TestWhatASiteLacksIsNamed(t *testing.T) {
	w := moon
	w.Briefing.En = ""
	w.shape = nil
	if got, want := lacks(&w), []string{"Briefing, in both languages", "shape"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestIDsAndNumbersAreFrozen(t *testing.T) {
	var ids []string
	for body := range Count {
		w := body.World()
		if w == nil {
			continue
		}
		if slices.Contains(ids, w.ID) {
			t.Errorf("two sites have the ID %q", w.ID)
		}
		ids = append(ids, w.ID)
	}
	if released := []string{"moon", "mars", "europa", "rogue"}; !slices.Equal(ids[:len(released)], released) {
		t.Errorf("the sites are %q, but saves and replays need them to begin with %q", ids, released)
	}
}
