package deep

import (
	"math"

	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/player/expedition"
	"outbound/core/player/replay"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// stakes is a run as one of its stages meets it.
type stakes struct {
	run   *expedition.Run
	stage string
	whereabouts
	landing bool
	before  replay.Standing // on entering the stage

	// The run's answer allocates, so it is kept until the next take.
	allowed bool
	askedAt int
}

// Stakes returns what a run has riding on one of its stages.
func Stakes(run *expedition.Run, stage string) scene.Stakes {
	d, landing, _ := campaign.FarDestination(stage)
	return &stakes{run: run, stage: stage, whereabouts: whereabouts{d}, landing: landing, before: run.Standing, askedAt: -1}
}

func (s *stakes) Open() bool {
	if s.askedAt != len(s.run.Takes) {
		s.askedAt = len(s.run.Takes)
		s.allowed = s.run.Allows(s.stage)
	}
	return s.allowed && s.run.Current()
}

func (s *stakes) Dry() bool { return s.run.Fuel == 0 }

func (s *stakes) Cost(share float64) int { return s.run.Cost(s.destination, share) }

func (s *stakes) CorrectionCost() int { return expedition.CorrectionCost(s.before, s.destination) }

func (s *stakes) ThriftBonus() int { return expedition.ThriftBonus(s.before, s.destination) }

func (s *stakes) LandingTerms(p *text.Printer, limit float64) string {
	switch s.run.Edition {
	case replay.FirstEdition:
		return p.Say(text.RefuelHelp)
	case replay.SecondEdition:
		return p.Say(text.SoftHelp, p.Fixed(expedition.SoftSpeed(limit), 1), p.Count(expedition.SoftBonus))
	}
	return p.Say(text.DrainHelp, p.Count(s.destination.Fuel+s.run.Modules.Gain(deepspace.Drill)), p.Count(s.destination.Fuel/2))
}

func (s *stakes) SoftSpeed(limit float64) float64 {
	if s.run.Edition != replay.SecondEdition {
		return 0
	}
	return expedition.SoftSpeed(limit)
}

func (s *stakes) DrawTank(v scene.View, corner gfx.Point, share float64, _ bool) {
	p, d := v.Printer, s.destination
	t := tank{fuel: s.run.Left(), parts: s.run.Modules}
	note := p.Join(p.Say(text.Travelled), " ", lightYears(p, s.run.Distance))
	switch {
	case s.run.Over() && s.Dry():
		note = p.Say(text.TankEmpty)
	case s.run.Over():
		note = p.Say(text.RunEndsHere, p.Count(shortfall(s.run)))
	case !s.Open() || t.fuel != s.run.Fuel: // there is no next try, or one is under way
	case s.landing:
		t.risk = expedition.CrashCost
		note = crashNote(p, s.run)
	case d.Sort == deepspace.Wreck:
		t.toll = s.run.Due(d)
		note = p.Say(text.RepairCosts, p.Count(t.toll))
	default:
		t.toll = s.run.Due(d)
		t.risk = expedition.Burn(s.run.Standing, d, share)
		note = s.ignitionNote(p, t)
	}
	drawTankPlate(v, corner, t, note)
	v.Canvas.Text(s.streakNote(p, share), corner.Add(gfx.Pt(-0.46*scene.TankWidth, 12)), ui.Caption().In(ui.Prize.Solid()).Aligned(gfx.Centre))
}

// streakNote says how many more misses the streak survives, or that it has just been lost.
func (s *stakes) streakNote(p *text.Printer, share float64) string {
	streak, spare := s.run.Streak, expedition.SpareMisses(s.run.Standing, s.destination, share)
	switch {
	case streak == 0 && s.before.Streak > 0:
		return p.Say(text.StreakLost)
	case streak == 0 || !s.Open() || s.destination.Sort == deepspace.Wreck:
		return ""
	case s.landing:
		return p.Join(p.Say(text.Streak), " ", p.Count(streak))
	case spare == 0:
		return p.Say(text.StreakAtRisk, p.Count(streak))
	}
	return p.Say(text.StreakSpare, p.Count(streak), p.Count(spare))
}

func crashNote(p *text.Printer, run *expedition.Run) string {
	words := text.CrashCosts
	if run.Streak > 0 && run.Edition == replay.PresentEdition {
		words = text.CrashSetsBack
	}
	return p.Say(words, p.Count(expedition.CrashCost))
}

// shortfall returns how much more fuel the cheapest offer takes. A toll must leave some for the ignition.
func shortfall(run *expedition.Run) int {
	cheapest := math.MaxInt
	for _, d := range run.Offers() {
		cheapest = min(cheapest, run.Due(d))
	}
	return cheapest + 1 - run.Fuel
}

func (s *stakes) ignitionNote(p *text.Printer, t tank) string {
	cost := p.Say(text.IgnitionCost, p.Count(t.toll+t.risk))
	switch {
	case t.left() == 0:
		return p.Say(text.LastIgnition)
	case t.toll+2*expedition.Burn(s.run.Standing, s.destination, 1) >= t.fuel:
		return p.Say(text.NearlyLast, p.Count(t.toll+t.risk))
	case t.toll > 0:
		return p.Say(text.WithToll, cost, p.Count(t.toll))
	}
	return cost
}

func (s *stakes) DrawGains(v scene.View, column int) {
	p, run := v.Printer, s.run
	if run.Stop != s.destination.Stop+1 { // another copy of the game took the run over first
		return
	}
	at, visit := scene.Column(v.Screen, column), &run.Route()[run.Stop-1]
	payouts := visit.Arrival
	if s.landing {
		payouts = visit.Landing
	}
	extras := payoutLine(p, payouts)
	if visit.Thrift > 0 && !s.landing {
		extras = listed(p, extras, p.Say(text.ThriftPaid, lightYears(p, visit.Thrift)))
	}
	v.Canvas.Text(extras, at.Add(gfx.Pt(0, 59)), ui.Caption().In(ui.Prize.Solid()))
	stat := func(label text.Phrase, figure string) {
		ui.Stat(v.Canvas, at, p.Say(label), figure)
		at.X += max(v.Canvas.Measure(figure, ui.Figure())+32, 140)
	}
	if !s.landing {
		stat(text.DistanceGained, p.Join("+", lightYears(p, visit.Gained)))
	}
	tankLabel := text.MainTank
	if run.Fuel == expedition.Capacity(run.Modules) {
		tankLabel = text.TankFull
	}
	stat(tankLabel, p.Join(p.Count(s.before.Fuel), " → ", p.Count(run.Fuel)))
	if run.Streak > 0 {
		stat(text.Streak, p.Join(p.Count(run.Streak), " (+", p.Count(expedition.StreakBonus(run.Standing)), "%)"))
	}
	switch {
	case run.Landed == expedition.Astray:
	case run.Edition == replay.PresentEdition:
		stat(text.FromLander, p.Say(text.FuelGained, p.Count(run.Drained)))
	case run.Landed == expedition.Soft:
		stat(text.SoftLanding, p.Say(text.FuelGained, p.Count(expedition.SoftBonus)))
	default:
		limit := run.Takes[len(run.Takes)-1].Descent.Site.Limit()
		stat(text.SoftMissed, p.Say(text.SoftUnder, p.Fixed(expedition.SoftSpeed(limit), 1)))
	}
	if run.Choosing && !run.Over() {
		stat(text.NewPart, p.Say(text.ChosenNext))
	} else if visit.Fitted {
		stat(text.NewPart, partName(p, visit.Part))
	}
}

func drawTankPlate(v scene.View, corner gfx.Point, t tank, note string) {
	const width = scene.TankWidth
	plate := gfx.Box(corner.X-width, corner.Y, width, scene.TankHeight)
	ui.Plate(v.Canvas, plate)
	bar := gfx.Box(plate.X+10, plate.Y+28, width-20, 6)
	t.draw(v, bar, ui.Body())
	v.Canvas.Text(note, bar.At(0, 1).Add(gfx.Pt(0, 11)), ui.Caption().In(ui.Ink.Alpha(0.85)))
}

// watched is a run as a replay shows it during one take.
type watched struct {
	whereabouts
	before, after replay.Standing
}

// Watched returns how a run stands during the nth take of a replay.
func Watched(takes []replay.Take, n int) scene.Tank {
	d, _, _ := campaign.FarDestination(takes[n].Stage)
	w := &watched{whereabouts{d}, expedition.Start(d.Seed, takes[n].Standing.Edition), takes[n].Standing}
	if n > 0 && takes[n-1].OnExpedition() {
		w.before = takes[n-1].Standing
	}
	return w
}

func (w *watched) DrawTank(v scene.View, corner gfx.Point, _ float64, ended bool) {
	now := w.before
	if ended {
		now = w.after
	}
	t := tank{fuel: min(now.Fuel, expedition.Capacity(now.Modules)), parts: now.Modules}
	drawTankPlate(v, corner, t, v.Printer.Join(v.Printer.Say(text.Travelled), " ", lightYears(v.Printer, now.Distance)))
}
