package pilot_test

import (
	"slices"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/content/sites"
	"outbound/core/landing/descent"
	. "outbound/core/landing/pilot" //nolint:revive // these tests stand outside only because sites imports pilot
	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
)

// unguided flies the bold way by what the screen shows without guidance, a quarter of a second late.
// It moves the stop point, times its fall by the plume's readout, and brakes by the bar.
type unguided struct {
	barSeconds float64 // it burns when the bar is this near the ground
	upwind     float64 // metres left of the destination at which it first puts the stop point
	timed      bool    // it waits for the plume

	aiming   obedient
	marked   descent.Site // with the destination where it wants the stop point
	delaying bool
	keys     descent.Command
}

func (u *unguided) Command(l *descent.Lander) descent.Command {
	return u.aiming.eyes.Relay(l, func(seen *descent.Lander) descent.Command {
		marked := u.mark(seen)
		command := u.aiming.obey(&marked)
		if seen.Tick%KeyTicks == 0 {
			u.look(seen)
		}
		d := &u.aiming.director
		if u.delaying {
			return descent.Command{Turn: new(Helm).Steer(seen, 0, AimSlack), Burn: OffAim(seen, 0) < BurnCone}
		}
		if d.Task == Slow || d.Task == Wait || d.Task == Stand {
			command.Burn = u.keys.Burn
		}
		return command
	})
}

// mark moves the destination upwind, by less as the fall goes on, and leaves out a cave's porch.
func (u *unguided) mark(seen *descent.Lander) descent.Lander {
	site := seen.Site
	if u.marked.Pads == nil {
		u.marked = *site
		u.marked.Pads = slices.Clone(site.Pads[:1])
	}
	left := exact.Clamp((seen.Radius-site.Radius-50)/250, 0, 1)
	samples := int(u.upwind * left * left / site.Girth() * float64(len(site.Ground)))
	u.marked.Pads[0].First = site.Pads[0].First + samples
	u.marked.Pads[0].Last = site.Pads[0].Last + samples
	marked := *seen
	marked.Site = &u.marked
	return marked
}

func (u *unguided) look(seen *descent.Lander) {
	halt := Halt(seen)
	low := halt.Outcome != descent.Flying || halt.Altitude() < -seen.Climb*u.barSeconds
	u.keys.Burn = low && seen.Speed() > 0.6*seen.Site.Limit() && seen.Climb < 0

	late, meets := Lateness(seen)
	ready := u.delaying || (u.aiming.director.Task == Wait || u.aiming.director.Task == Delay) && late < -0.8
	u.delaying = u.timed && ready && meets && late < -0.5 && seen.Altitude() > 0.6*seen.Site.Radius
}

// boldTries are the descents in which a person tries a world's bold way, each a little differently.
var boldTries = map[sites.Body][]unguided{
	sites.Mars: {
		{barSeconds: 0.45, upwind: 60}, {barSeconds: 0.45, upwind: 90}, {barSeconds: 0.45, upwind: 120},
		{barSeconds: 0.45, upwind: 30}, {barSeconds: 0.3, upwind: 60}, {barSeconds: 0.3, upwind: 120},
	},
	sites.Europa: {
		{barSeconds: 0.8, timed: true}, {barSeconds: 0.5, timed: true}, {barSeconds: 0.3, timed: true},
		{barSeconds: 0.5}, {barSeconds: 0.3},
	},
	sites.Rogue: {{barSeconds: 0.8}, {barSeconds: 0.6}, {barSeconds: 0.45}, {barSeconds: 0.3}},
}

// Guidance is not switched on here, so it is the fuel that costs the obedient pilot its gold.
func TestAfterTheMoonGoldTakesTheBoldWay(t *testing.T) {
	const flights = 10
	for body, tries := range boldTries {
		t.Run(body.World().ID, func(t *testing.T) {
			t.Parallel()
			random := exact.Rand(21)
			var obeyed, bold int
			for range flights {
				stage := campaign.TrialStage(body, 0)
				stage.Landing.Entry = descent.Entry{Tangential: random.Range(-1.2, 1.2), Inward: random.Range(0, 0.9)}
				d := attempt.NewDescent(stage, attempt.Scratch())
				earnsGold := func(p Pilot) bool {
					d.Restart()
					d.Fly(p)
					return d.Award.Medal == progress.Gold
				}
				if earnsGold(new(obedient)) {
					obeyed++
				}
				if slices.ContainsFunc(tries, func(try unguided) bool { return earnsGold(&try) }) {
					bold++
				}
			}
			t.Logf("of %d entries, obeying earns gold from %d, and the bold way from %d", flights, obeyed, bold)
			if obeyed > 1 || bold < 6 {
				t.Error("want 1 at most, and 6 at least")
			}
		})
	}
}
