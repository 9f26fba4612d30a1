package expedition

import (
	"slices"

	"outbound/core/content/deepspace"
	"outbound/core/player/replay"
)

// subtleParts cannot be judged before the first flight, as they work on streaks, landings or lanes.
const subtleParts = StreakParts | 1<<deepspace.Drill | 1<<deepspace.Catapult | 1<<deepspace.Rudder

// StreakParts are those whose lines speak of the streak.
const StreakParts deepspace.Parts = 1<<deepspace.Gyro | 1<<deepspace.Capacitor | 1<<deepspace.Recycler

// Salvage returns the parts that a Choosing standing may take one of. The rim offers as a wreck does,
// but in the present edition no subtle part.
func Salvage(seed int, s replay.Standing) deepspace.Parts {
	source := deepspace.Destination{Seed: seed, Stop: -1, Sort: deepspace.Wreck}
	switch {
	case s.Stop > 0:
		source = deepspace.Column(seed, s.Stop-1)[s.Lane]
	case s.Edition == replay.PresentEdition:
		return source.Salvage(subtleParts)
	}
	return source.Salvage(s.Modules)
}

// Fits returns every set of parts that a standing may go on with. The first is the one that it has.
func Fits(seed int, s replay.Standing) []deepspace.Parts {
	fits := []deepspace.Parts{s.Modules}
	if !s.Choosing {
		return fits
	}
	for _, part := range Salvage(seed, s).List() {
		with := s.Modules | 1<<part
		if with.Count() <= deepspace.Slots {
			fits = append(fits, with)
			continue
		}
		for _, dropped := range s.Modules.List() {
			fits = append(fits, with&^(1<<dropped))
		}
	}
	return fits
}

// Fit returns the standing with other parts. A new tank comes full, and an offer that is turned down is scrapped for fuel.
func Fit(s replay.Standing, parts deepspace.Parts) replay.Standing {
	fuel := (parts &^ s.Modules).Gain(deepspace.Tank)
	if s.Choosing && parts == s.Modules {
		fuel = ScrapFuel
	}
	s.Modules = parts
	s.Choosing = false
	s.Streak = min(s.Streak, LongestStreak(s))
	return refuel(s, fuel)
}

// Choose settles the choice of parts, if it is one of the Fits. It is saved apart until the next take carries it.
func (r *Run) Choose(parts deepspace.Parts) {
	if r.Current() && r.fit(parts) {
		r.stored.Chosen = true
		r.stored.Parts = parts
		r.saved.Expedition = r.stored
	}
}

func (r *Run) fit(parts deepspace.Parts) (fitted bool) {
	if !r.Choosing || !slices.Contains(Fits(r.Seed, r.Standing), parts) {
		return false
	}
	if r.Stop > 0 {
		r.latest().noteFitted(parts &^ r.Modules)
	}
	r.stand(Fit(r.Standing, parts))
	return true
}

// Payout is what one part has added to an arrival or a landing.
type Payout struct {
	Part           deepspace.Part
	Distance, Fuel int
}

// payouts plays a step again without each part in turn, and returns those that made it better.
func payouts(s replay.Standing, step func(replay.Standing) replay.Standing) (paid []Payout) {
	with := step(s)
	for _, part := range (s.Modules &^ (1 << deepspace.Tank)).List() { // whose room is no payment
		lacking := s
		lacking.Modules &^= 1 << part
		without := step(lacking)
		payout := Payout{part, with.Distance - without.Distance, with.Fuel - without.Fuel}
		if payout.Distance != 0 || payout.Fuel > 0 {
			paid = append(paid, payout)
		}
	}
	return paid
}

// Payouts returns what each part adds if the next attempt reaches a destination.
func Payouts(s replay.Standing, d deepspace.Destination) []Payout {
	return payouts(s, func(s replay.Standing) replay.Standing { return Try(s, d, UsualShare, true) })
}
