package editor

import (
	"outbound/core/flight/legfile"
	"outbound/core/player/progress"
)

// Legs is the format of leg files.
var Legs = Format{
	Prefix: "leg-",
	Name: func(data []byte) (string, bool) {
		name, single := LegName(data)
		return name.En, single
	},
	Renamed: renamedLeg,
}

// LegName is Legs.Name in both languages. Files are called after the English.
func LegName(data []byte) (name legfile.Words, single bool) {
	entries, err := legfile.Open(data)
	if err != nil || len(entries) > 1 {
		return name, false
	}
	leg, err := entries[0].Leg()
	if err != nil {
		return name, false
	}
	return leg.Name, true
}

// renamedLeg leaves a text that cannot be read as it is.
func renamedLeg(data []byte, name string) []byte {
	leg, err := legfile.Parse(data)
	if err != nil {
		return data
	}
	leg.Name = legfile.Words{Ko: name, En: name}
	return legfile.Format(leg)
}

// The work on a leg's desk is its text.
var legCraft = craft[string]{
	Format:  Legs,
	starter: func() string { return starterLeg },
	text:    func(text string) []byte { return []byte(text) },
	whole:   func(text string) string { return text },
	clone:   func(text string) string { return text },
	named:   func(text, name string) string { return string(renamedLeg([]byte(text), name)) },
	name: func(text string) string {
		name, _ := Legs.Name([]byte(text))
		return name
	},
}

const starterLeg = `OUTBOUND leg 1
body earth mass 1 size 0.1
body moon round earth radius 0.9 rate 1.17 phase -1.1868 mass 0.012 size 0.045
berth round earth radius 0.24 rate 8.51 phase 2.7227
target moon ring 0.13 speed 0.9
direction from -60 by 2 notches 61 start 10
power from 0.3 by 0.0075 notches 41 start 6
flight dt 0.001 steps 1600 preview 600 bounds 1.5
chart radius 1.05 km 390000 mps 1000
end
`

// LegEditor changes the draft leg. No change can make its text one that does not open.
type LegEditor struct {
	*progress.LegDraft
	desk[string]
}

// NewLeg opens a draft, giving an empty one something to start from.
func NewLeg(draft *progress.LegDraft) *LegEditor {
	e := &LegEditor{draft, desk[string]{craft: &legCraft, work: &draft.Text, filing: &draft.Filing}}
	if draft.Text == "" {
		e.start()
	}
	return e
}

// StarterLeg returns what a new draft holds.
func StarterLeg() *legfile.Leg { return legfile.MustParse(starterLeg) }

// IsStarter reports whether the draft is still as a new one is.
func (e *LegEditor) IsStarter() bool { return e.Text == starterLeg }

// KeepLeg is Keep for a draft leg.
func KeepLeg(shelf Shelf, draft progress.LegDraft, prefix string) (file string, err error) {
	return legCraft.keep(shelf, draft.Text, draft.Unsaved, prefix)
}

// Leg returns a copy of the draft to look at, or to change and Commit. If a newer version left
// the draft and this one cannot read it, the error says why, and the leg is a fresh one.
func (e *LegEditor) Leg() (*legfile.Leg, error) {
	leg, err := legfile.Parse([]byte(e.Text))
	if err != nil {
		return StarterLeg(), err
	}
	return leg, nil
}

// Commit makes a changed copy the draft. If the format refuses it, the error says why and nothing changes.
func (e *LegEditor) Commit(leg *legfile.Leg) error {
	data := legfile.Format(leg)
	if _, err := legfile.Parse(data); err != nil {
		return err
	}
	if string(data) != e.Text {
		e.change(shaping)
		e.Text = string(data)
	}
	return nil
}

// OpenLeg is Open without what the leg claims of its solution, which the first change would make false.
func (e *LegEditor) OpenLeg(shelf Shelf, leg legfile.Leg, file string) (kept string, err error) {
	leg.Claims = legfile.Claims{}
	return e.Open(shelf, string(legfile.Format(&leg)), file)
}
