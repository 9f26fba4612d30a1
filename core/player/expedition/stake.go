package expedition

import (
	"slices"

	"outbound/core/content/deepspace"
	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
)

// Left returns the fuel in the tank, less that of a flight under way.
func (r *Run) Left() int { return r.Fuel - r.burning }

// Due returns the toll that the next attempt on a destination will pay.
func (r *Run) Due(d deepspace.Destination) int { return Due(r.Standing, d) }

// Affords reports whether a destination can be tried.
func (r *Run) Affords(d deepspace.Destination) bool { return Affords(r.Standing, d) }

// Cost returns what the next ignition takes from the tank, with any toll.
func (r *Run) Cost(d deepspace.Destination, share float64) int {
	return min(r.Due(d)+Burn(r.Standing, d, share), r.Fuel)
}

// Allows reports whether a stage may be attempted now.
func (r *Run) Allows(stage string) bool { return r.Current() && !r.Over() && r.reaches(stage) }

// reaches reports whether a stage is next to the probe, and can be paid for.
func (r *Run) reaches(stage string) bool {
	d, landing, ok := campaign.FarDestination(stage)
	switch {
	case !ok || d.Seed != r.Seed || r.Choosing:
		return false
	case landing:
		return r.Orbiting && d == r.latest().Destination
	}
	return slices.Contains(r.offers, d) && r.Affords(d)
}

// leadsTo reports whether some attempt could leave the standing that a take claims. It generates no stage.
func (r *Run) leadsTo(take *replay.Take) bool {
	if !r.reaches(take.Stage) {
		return false
	}
	d, landing, _ := campaign.FarDestination(take.Stage)
	claim := take.Standing
	if landing {
		landed := Land(r.Standing, d, max(min(claim.Landed, r.bestLanding()), OnTarget))
		return claim == Crash(r.Standing) || claim == Land(r.Standing, d, Astray) || claim == Drain(landed, claim.Drained)
	}
	cleared := claim.Stop > r.Stop
	possible := Try(r.Standing, d, 0, cleared)
	possible.Fuel = min(possible.Fuel, claim.Fuel)
	possible.Entry = claim.Entry
	return claim == possible || claim == rewardThrift(r.Standing, possible, d)
}

// Hold saves how an attempt under way will count if the game goes no further.
func (r *Run) Hold(result attempt.Result) {
	take := r.charged(result)
	if take.Descent == nil {
		d, _, _ := campaign.FarDestination(take.Stage)
		r.burning = min(r.Cost(d, result.Burned)+correctionsCost(r.Standing, d, &take), r.Fuel) // a refund would give the outcome away
	}
	r.save(append(slices.Clip(r.Takes), take))
}

// Enter counts a finished attempt.
func (r *Run) Enter(result attempt.Result) {
	r.add(r.charged(result))
	r.save(r.Takes)
	r.saved.Score(r.Score())
}

// charged returns an attempt's take, with the standing that it leaves.
func (r *Run) charged(result attempt.Result) replay.Take {
	take := result.Take
	d, landing, _ := campaign.FarDestination(take.Stage)
	cleared := result.Score.Medal != progress.NoMedal
	switch {
	case !landing:
		take.Standing = Try(r.Standing, d, result.Burned, cleared)
		take.Standing.Entry = result.Entry
		take.Standing.Fuel = max(take.Standing.Fuel-correctionsCost(r.Standing, d, &take), 0)
		if result.Score.Medal >= progress.Silver {
			take.Standing = rewardThrift(r.Standing, take.Standing, d)
		}
	case cleared:
		landed := Land(r.Standing, d, min(landingOf(&result), r.bestLanding()))
		take.Standing = Drain(landed, LanderWorth(1-result.Score.DeltaV/take.Descent.Site.Tank))
	default:
		take.Standing = Crash(r.Standing)
	}
	return take
}

func (r *Run) bestLanding() Landing {
	if r.Edition == replay.SecondEdition {
		return Soft
	}
	return OnTarget
}

func landingOf(result *attempt.Result) Landing {
	switch flown := result.Take.Descent; {
	case !result.Arrived || flown.Assisted():
		return Astray
	case !result.Aided && result.Score.Touchdown < SoftSpeed(flown.Site.Limit()):
		return Soft
	}
	return OnTarget
}
