package expedition

import (
	"outbound/core/content/deepspace"
	"outbound/core/flight/orbit"
	"outbound/core/player/replay"
)

// Visit is a destination that has been reached.
type Visit struct {
	deepspace.Destination
	Leg              *orbit.Leg // that was flown to a jump or a world
	Gained           int        // light years, with all that parts and the streak added
	Thrift           int        // those of them that a cheap flight added
	Misses           int        // at the stop before it, wherever they were heading
	Left             int        // fuel on arriving
	Crashes          int
	Refuelled        int  // by a landing or by salvage
	Fitted           bool // a part was taken here
	Part             deepspace.Part
	Arrival, Landing []Payout
}

func (v *Visit) noteFitted(added deepspace.Parts) {
	for _, part := range added.List() {
		v.Fitted = true
		v.Part = part
	}
}

// Route returns the destinations reached, in order.
func (r *Run) Route() []Visit { return r.route }

func (r *Run) latest() *Visit { return &r.route[len(r.route)-1] }

// LastLeg returns the leg of the latest take, or nil if that was no flight. There must be a take.
func (r *Run) LastLeg() *orbit.Leg {
	if flown := r.Takes[len(r.Takes)-1].Flight; flown != nil {
		return &flown.Leg
	}
	return nil
}

// arrive adds a destination to the route. If it wins a first try a medal, the parts aboard keep that.
func (r *Run) arrive(before replay.Standing, d deepspace.Destination) {
	visit := Visit{Destination: d, Leg: r.LastLeg(), Gained: r.Distance - before.Distance, Misses: r.missed, Left: r.Fuel, Arrival: Payouts(before, d)}
	visit.Thrift = visit.Gained - Gain(before, d)
	visit.noteFitted(r.Modules &^ before.Modules)
	if d.Sort == deepspace.Wreck {
		visit.Refuelled = r.Fuel - before.Fuel + Due(before, d)
	}
	r.route = append(r.route, visit)
	r.missed = 0
	medal := r.Goals.Medal(r.Distance)
	if medal > r.Goals.Medal(before.Distance) && r.stored.League.FirstTries() {
		r.saved.Career.Decorate(r.Modules, medal)
	}
}
