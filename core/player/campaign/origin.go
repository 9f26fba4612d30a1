package campaign

import (
	"strings"

	"outbound/core/content/deepspace"
	"outbound/core/content/sites"
	"outbound/core/landing/descent"
	"outbound/core/player/replay"
)

// Origin finds out whether a take was played on a stage of this release. A take carries its
// own stage, so one with an easier stage under a familiar name would verify all the same.
type Origin struct {
	// Stage is this release's stage of that name. Its ID is empty if there is none.
	Stage Stage

	// An expedition's stage must be generated again before it can be compared.
	scout       *deepspace.Scout
	destination deepspace.Destination
	landing     bool
}

// OriginOf starts on the stage that a take names.
func OriginOf(take *replay.Take) *Origin {
	if d, landing, ok := FarDestination(take.Stage); ok {
		return &Origin{Stage: farStage(&d, take.Standing.Edition.Season()), scout: take.Standing.Edition.Scout(), destination: d, landing: landing}
	}
	return NewOrigin(take.Stage)
}

// NewOrigin returns the origin of a stage that is no expedition's.
func NewOrigin(id string) *Origin {
	o := new(Origin)
	for _, stage := range Stages() {
		if stage.ID == id {
			o.Stage = stage
		}
	}
	return o
}

// Settle waits until the answer is Known.
func (o *Origin) Settle() *Origin {
	if o.scout != nil {
		o.adopt(o.scout.Await(o.destination))
	}
	return o
}

// Known reports whether the stage has been found, which for an expedition's takes a moment.
func (o *Origin) Known() bool {
	if o.scout != nil && o.scout.Found(o.destination) != nil {
		o.Settle()
	}
	return o.scout == nil
}

func (o *Origin) adopt(find *deepspace.Find) {
	o.scout = nil
	o.Stage = FarStage(o.destination, find)
	if o.landing {
		o.Stage = FarLanding(o.destination, find, descent.Entry{})
	}
}

// Differs reports, once the stage is Known, whether a take is of another stage than this
// release's, whichever modules were fitted.
func (o *Origin) Differs(take *replay.Take) bool {
	fittable := Modules(0)
	if o.Stage.Pays && o.Stage.Chapter.Number > 1 || take.OnExpedition() {
		fittable = Scope | Thruster | Tank
	}
	for modules := range fittable + 1 {
		if o.Stage.With(modules).allows(take) {
			return false
		}
	}
	return true
}

// allows reports whether a take could have been played on the stage.
func (s Stage) allows(take *replay.Take) bool {
	own := replay.Take{Stage: s.ID}
	switch {
	case s.Leg != nil && take.Flight != nil:
		own.Flight = &replay.Flight{Leg: s.Leg.Leg}
		return own.SameStage(take) && len(take.Flight.Plan.Corrections) <= s.Modules.Corrections()
	case s.Landing != nil && take.Descent != nil:
		site := s.Modules.Site(sites.ForEntry(s.Landing.Body, take.Descent.Entry))
		own.Descent = &replay.Descent{Body: s.Landing.Body, Site: *site}
		return own.SameStage(take) && s.allowsEntry(take.Descent.Entry)
	case s.Simulation != nil && take.Simulation != nil:
		own.Simulation = &replay.Simulation{Flight: replay.Flight{Leg: s.Simulation.Leg.Leg}, Board: s.Simulation.Board}
		return own.SameStage(take) && len(take.Simulation.Plan.Corrections) == 0
	case s.Board != nil && take.Repair != nil:
		own.Repair = &replay.Repair{Board: s.Board.Puzzle()}
		return own.SameStage(take)
	}
	return false
}

// allowsEntry accepts a trial's own entry and, elsewhere, any that a capture can leave.
func (s Stage) allowsEntry(entry descent.Entry) bool {
	if strings.HasPrefix(s.ID, trialPrefix) {
		return entry == s.Landing.Entry
	}
	const rounding = 1e-9
	return entry.Inward >= 0 && entry.Speed() <= descent.MaxEntry+rounding
}
