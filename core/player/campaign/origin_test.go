package campaign

import (
	"testing"

	"outbound/core/content/deepspace"
	"outbound/core/flight/orbit"
	"outbound/core/landing/descent"
	"outbound/core/player/replay"
)

// takeOn returns a take of a stage in which nothing has been played.
func takeOn(stage Stage) *replay.Take {
	take := &replay.Take{Stage: stage.ID}
	switch {
	case stage.Leg != nil:
		take.Flight = &replay.Flight{Leg: stage.Leg.Leg}
	case stage.Landing != nil:
		take.Descent = &replay.Descent{Body: stage.Landing.Body, Site: *stage.Site(), Entry: stage.Landing.Entry}
	case stage.Simulation != nil:
		take.Simulation = &replay.Simulation{Flight: replay.Flight{Leg: stage.Simulation.Leg.Leg}, Board: stage.Simulation.Board}
	default:
		take.Repair = &replay.Repair{Board: stage.Board.Puzzle()}
	}
	return take
}

func differs(take *replay.Take) bool { return OriginOf(take).Settle().Differs(take) }

// eased returns a take of the stage made a little easier.
func eased(stage Stage) *replay.Take {
	take := takeOn(stage)
	switch {
	case take.Flight != nil:
		take.Flight.Leg.CaptureRadius *= 1.001
	case take.Descent != nil:
		take.Descent.Site.MaxTilt *= 1.001
	case take.Simulation != nil:
		take.Simulation.Leg.CaptureRadius *= 1.001
	default:
		take.Repair.Board.Things = take.Repair.Board.Things[1:]
	}
	return take
}

// farStages returns all that an expedition's first two stops can lead to.
func farStages() (stages []Stage) {
	scout := replay.FirstEdition.Scout()
	for _, d := range append(deepspace.NoParts.Offers(7, 0, 1), deepspace.NoParts.Offers(7, 1, 2)...) {
		stages = append(stages, FarStage(d, scout.Await(d)))
		if d.Sort == deepspace.World {
			stages = append(stages, FarLanding(d, scout.Await(d), descent.Entry{}))
		}
	}
	return stages
}

func TestEveryStageIsKnownAndNoneThatIsEased(t *testing.T) {
	for _, stage := range append(Stages(), farStages()...) {
		if differs(takeOn(stage)) {
			t.Errorf("%s differs from itself", stage.ID)
		}
		if !differs(eased(stage)) {
			t.Errorf("%s passes when it is eased", stage.ID)
		}
	}
}

func TestModulesPassOnlyWhereTheyCanBeFitted(t *testing.T) {
	for _, stage := range Stages() {
		fittable := stage.Chapter.Number > 1 && New().Index(stage.ID) >= 0 || stage.Leg != nil && stage.Chapter.Number > 1
		if !stage.Aboard() && differs(takeOn(stage.With(Scope|Tank))) == fittable {
			t.Errorf("%s is misjudged with SCOPE and TANK", stage.ID)
		}
	}
}

func TestWhatNoPlayerCouldDoDiffers(t *testing.T) {
	route := New()
	last := route[len(route)-2]
	corrected := takeOn(last)
	corrected.Flight.Plan.Corrections = make([]orbit.Correction, 3)
	renamed := takeOn(last)
	renamed.Stage = route[0].ID
	unknown := takeOn(last)
	unknown.Stage = "deep/7/2"
	climbing := takeOn(route[len(route)-1])
	climbing.Descent.Entry = descent.Entry{Inward: -0.5}
	gentler := takeOn(TrialStage(0, 3))
	gentler.Descent.Entry.Inward /= 2
	for name, take := range map[string]*replay.Take{
		"three corrections": corrected, "another leg's name": renamed, "a name that no stage has": unknown,
		"an entry that climbs": climbing, "a trial with a gentler entry": gentler,
	} {
		if !differs(take) {
			t.Errorf("a take with %s passes", name)
		}
	}
}
