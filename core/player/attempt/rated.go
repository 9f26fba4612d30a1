package attempt

import (
	"outbound/core/flight/orbit"
	"outbound/core/player/progress"
)

// Unrate is for a leg whose par the solver has yet to find. Until Rate, any clear is bronze.
func (f *Flight) Unrate() { f.Bar = progress.Bar{Gold: -1, Silver: -1} }

// HasPar reports whether the leg is rated.
func (f *Flight) HasPar() bool { return f.Bar.Gold >= 0 }

// Rate gives the leg its par, and grades the latest flight again if that was a clear.
func (f *Flight) Rate(par orbit.Aim, arrivals []int32) {
	f.Stage.Leg.Par = par
	f.Stage.Leg.Arrivals = arrivals
	f.Bar = LegBar(f.Stage.Leg)
	if f.Cleared() {
		f.Award.Score = scoreFlight(f.Bar, &f.Track.Flight, f.record())
		best := &f.ledger.Progress.Edit(f.Stage.ID).Best
		best.Medal = max(best.Medal, f.Award.Medal)
	}
}
