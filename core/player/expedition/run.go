// Package expedition is a run in Deep Space: one tank, and how far it gets the probe.
// A run follows from its seed and its takes alone, so it is saved as its replay.
package expedition

import (
	"outbound/core/base/input"
	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
)

// Run is an expedition. Attempts that are given its Ledger spend its fuel, and each is saved as it begins.
type Run struct {
	replay.Standing
	Seed  int
	Goals Goals
	Takes []replay.Take
	Scout *deepspace.Scout
	Rank  progress.Rank // the player's when the run was begun or resumed

	offers   []deepspace.Destination // at the present stop
	stranded bool                    // none of them can be paid for, whichever part is taken
	missed   int                     // since the latest visit, in any edition
	route    []Visit
	burning  int // the fuel of the flight under way
	scouted  int // the furthest stop that the scout has been sent to

	saved  *progress.Progress
	stored progress.Expedition // as this run last left it there
	broken bool                // the saved replay holds more than this release can follow
}

// Begin replaces the saved run with a new one.
func Begin(saved *progress.Progress, seed int, now input.Moment) *Run {
	if saved.Expedition.Replay != "" { // the first edition noted none
		saved.NoteFlown(saved.Expedition.Seed)
	}
	league := progress.FirstTry
	if saved.HasFlown(seed) {
		league = progress.Repeat
	}
	saved.DeepSeed = seed
	saved.Expedition = progress.Expedition{Began: max(int(now), saved.Expedition.Began+1), Seed: seed, League: league}
	return Resume(saved)
}

// Resume returns the saved run, over or not, and nil if none has ever begun. One that is damaged
// is over where it stops making sense, so nothing is written over it.
func Resume(saved *progress.Progress) *Run {
	if !saved.Expedition.Exists() {
		return nil
	}
	seed, edition := saved.Expedition.Seed, saved.Expedition.League.Edition()
	r := &Run{Seed: seed, Goals: GoalsOf(seed, edition), Scout: edition.Scout(), saved: saved, stored: saved.Expedition}
	r.Rank, _ = saved.Career.Rank()
	r.stand(Start(seed, edition))
	takes, err := replay.Decode([]byte(r.stored.Replay))
	for n := range takes {
		r.fit(takes[n].Standing.Modules)
		if !r.leadsTo(&takes[n]) {
			break
		}
		r.add(takes[n])
	}
	if r.stored.Chosen {
		r.fit(r.stored.Parts)
	}
	r.broken = len(r.Takes) < len(takes) || err != nil && r.stored.Replay != ""
	saved.Score(r.Score())
	return r
}

// Current reports whether this is still the saved run. Another copy of the game may have played on.
func (r *Run) Current() bool { return r.saved.Expedition == r.stored }

// Ledger returns where the run's attempts are entered.
func (r *Run) Ledger() attempt.Ledger {
	ledger := attempt.Scratch()
	ledger.Stake = r
	return ledger
}

// Offers returns the present stop's destinations.
func (r *Run) Offers() []deepspace.Destination { return r.offers }

// NameOf returns what a destination is called in the run's season.
func (r *Run) NameOf(d deepspace.Destination) text.Phrase { return d.Name(r.Edition.Season()) }

// Sight returns how many columns of the map can be seen beyond the offers.
func (r *Run) Sight() int {
	sight := 2
	if r.Modules.Has(deepspace.Scope) {
		sight++
	}
	if r.Rank >= progress.Captain {
		sight++
	}
	return sight
}

// Ready reports whether all that the present stop offers is proved. It keeps the scout a stop ahead.
func (r *Run) Ready() bool {
	ready := !r.Orbiting || r.Scout.Found(r.latest().Destination) != nil
	for _, d := range r.offers {
		ready = r.Scout.Found(d) != nil && ready
	}
	if r.scouted <= r.Stop {
		r.scouted = r.Stop + 1
		for _, d := range deepspace.Column(r.Seed, r.scouted) {
			r.Scout.Send(d)
		}
	}
	return ready
}

// Stage returns what is played to reach a destination. Unless the run is Ready, it waits.
func (r *Run) Stage(d deepspace.Destination) campaign.Stage {
	stage := campaign.FarStage(d, r.Scout.Await(d)).With(r.modules())
	if r.Edition == replay.PresentEdition && r.Misses == 0 && d.Sort != deepspace.Anomaly {
		stage.Haze = Haze(d.Stop)
	}
	r.setScene(&stage, d.Sort)
	return stage
}

// Landing returns the descent to the world that the probe is Orbiting.
func (r *Run) Landing() campaign.Stage {
	d := r.latest().Destination
	stage := campaign.FarLanding(d, r.Scout.Await(d), r.Entry).With(r.modules())
	stage.Landing.Finding = r.findingOn(stage.Landing.Body)
	return stage
}

// modules returns those of the parts that change a stage.
func (r *Run) modules() campaign.Modules {
	return campaign.Modules(r.Modules) % (1 << campaign.ModuleCount)
}

// Over reports whether the run has been ended, or has nothing left that it can pay for.
func (r *Run) Over() bool { return r.Ended() || r.stranded }

// Ended reports whether the run was cut short, whatever fuel it had left.
func (r *Run) Ended() bool { return r.stored.Ended || r.broken }

// End gives the run up where it stands.
func (r *Run) End() {
	if r.Current() {
		r.stored.Ended = true
		r.saved.Expedition = r.stored
	}
}

// Score returns how far the run has gone.
func (r *Run) Score() progress.RunScore {
	return progress.RunScore{Began: r.stored.Began, Seed: r.Seed, Stops: r.Stop, Distance: r.Distance, Medal: r.Goals.Medal(r.Distance), League: r.stored.League}
}

// stand puts the run at a standing, and looks for ways on from there.
func (r *Run) stand(s replay.Standing) {
	r.Standing = s
	r.offers = s.Modules.Offers(r.Seed, s.Stop, s.Lane)
	r.stranded = !s.Orbiting
	for _, parts := range Fits(r.Seed, s) {
		for _, d := range parts.Offers(r.Seed, s.Stop, s.Lane) {
			r.stranded = r.stranded && !Affords(Fit(s, parts), d)
		}
	}
}

// add moves the run on to the standing of its next take.
func (r *Run) add(take replay.Take) {
	before := r.Standing
	r.Takes = append(r.Takes, take)
	r.stand(take.Standing)
	r.burning = 0
	d, landing, _ := campaign.FarDestination(take.Stage)
	switch {
	case landing && r.Standing == Crash(before):
		r.latest().Crashes++
	case landing:
		r.latest().Refuelled = r.Fuel - before.Fuel
		r.latest().Landing = payouts(before, func(s replay.Standing) replay.Standing { return Drain(Land(s, d, r.Landed), r.Drained) })
	case r.Stop == before.Stop:
		r.missed++
	default:
		r.arrive(before, d)
	}
}

func (r *Run) save(takes []replay.Take) {
	r.stored.Replay = string(replay.Encode(takes))
	r.stored.Chosen = false
	r.saved.NoteFlown(r.Seed)
	r.saved.Expedition = r.stored
}
