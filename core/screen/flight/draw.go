package flight

import (
	"outbound/core/base/exact"
	"outbound/core/flight/orbit"
	"outbound/core/player/campaign"
	"outbound/core/screen/chart"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// Draw draws the screen.
func (s *Scene) Draw(v scene.View) {
	c := s.chart(v)
	s.drawFlight(&c)
	if c.Overview() > 0 {
		v.Canvas.Opacity = c.Overview()
		v.Advise(s.advice(&c))
		v.Canvas.Opacity = 1
	}
	switch s.phase {
	case Planning:
		s.drawGoalAdvice(&c)
		s.drawReach(v)
	case Arrived:
		v.Gallery.Expect(s.sky.Bodies[s.sky.Target].Kind) // for the picture of the arrival
		s.drawAward(v)
		s.drawRank(v)
		s.drawPrinciple(v)
	}
	s.drawLabels(&c)
}

func (s *Scene) chart(v scene.View) chart.Chart {
	area := chartArea(v.Screen)
	c := chart.Chart{
		View:        v,
		Leg:         s.sky.Leg,
		World:       s.camera.Shot(v.Blend).On(area.Centre()),
		Now:         exact.Lerp(s.playback.before, s.playback.clock, v.Blend),
		Nameless:    campaign.IsDeep(s.ID),
		Unreachable: s.unreachableRings(),
	}
	if s.phase == Planning || s.phase == Trimming {
		c.Plan = &s.preview
	}
	if !v.Calm {
		closeUp := s.passing.closeUp
		closeUp.Share = s.passing.share(v.Blend)
		c.MoveIn(closeUp, area)
	}
	return c
}

// flying returns the track that the probe is on, or nil while it waits at its berth.
func (s *Scene) flying() *orbit.Track {
	if s.phase == Planning {
		return nil
	}
	return s.latest.Track
}

// drawFlight draws all that a player and a watcher both see, but for the labels.
func (s *Scene) drawFlight(c *chart.Chart) {
	age := (float64(s.phaseTicks) + c.Blend) / scene.TickRate
	s.expectFlyBy(c)
	c.DrawStars(s.Chapter.Sky)
	if s.showsLead() {
		c.DrawLead(s.leadBody)
	}
	c.DrawBodies()
	switch {
	case s.phase != Arrived:
		c.DrawTarget(s.flying())
	case s.sky.Holds():
		c.DrawBand(s.flying(), ui.Good)
	default:
		c.DrawClamps(age)
	}
	c.DrawSurveys(s.flying())
	s.drawPaths(c, age)
	s.drawProbe(c, age)
	s.drawMark(c)

	if c.Overview() > 0 {
		c.Canvas.Opacity = c.Overview()
		c.Shade()
		shadeTerms(c.View, s.termsFoot(c))
		c.Banner(s.Heading, s.Name, s.Leg.Briefing, bannerWidth)
		s.drawTerms(c, true)
		c.Canvas.Opacity = 1
	}
	s.drawGain(c)
	s.drawConsole(c)
}

const briefingAt = ui.Margin + 70

func (s *Scene) belowBriefing(v scene.View) float64 {
	return briefingAt + v.Canvas.ParagraphHeight(v.Printer.Say(s.Leg.Briefing), bannerWidth, ui.Body()) + gap
}

// drawGoalAdvice writes under the briefing: what is new and any hint, or after a clear the gold idea.
func (s *Scene) drawGoalAdvice(c *chart.Chart) {
	v := c.View
	below := s.belowBriefing(v)
	write := func(words string, colour gfx.RGB) {
		if words != "" {
			below = gap + v.Canvas.Paragraph(words, gfx.Pt(ui.Margin, below), bannerWidth, ui.Body().In(colour.Solid()))
		}
	}
	if s.goldIsOpen() {
		write(v.Printer.Say(s.Leg.GoldIdea), ui.Prize)
	} else {
		_, lesson := goalLesson(s.lessons)
		write(v.Printer.Say(lesson), ui.Accent)
	}
	write(s.hint(v), ui.Accent)
	below = s.drawModuleNotes(v, below)
	const room = 20 // or a label would slip in at the end of a short line
	for y := float64(briefingAt); y < below-room; y += room {
		v.Canvas.Avoid(gfx.Pt(ui.Margin+bannerWidth-room, y), room)
	}
}

func (s *Scene) drawPaths(c *chart.Chart, age float64) {
	for i, ghost := range s.ghosts {
		inFull := ghost == s.latest && (s.showsVerdict() || !s.hasVerdict())
		if !inFull && s.phase != Arrived && c.Overview() > 0 {
			c.DrawGhost(ghost, len(s.ghosts)-i)
		}
	}
	s.drawOrbit(c)
	switch {
	case s.phase == Arrived && s.sky.Holds():
		c.DrawWake(s.latest.Track, ui.Good)
	case s.phase == Arrived:
		c.Canvas.Opacity = 1 - s.review(c.Blend)
		c.DrawArrival(s.latest.Track, age)
		c.Canvas.Opacity = s.review(c.Blend)
		c.DrawWhole(s.latest)
		c.Canvas.Opacity = 1
	case s.showsVerdict():
		c.DrawVerdict(s.latest)
	case s.latest != nil && !s.hasVerdict():
		c.DrawWake(s.latest.Track, ui.Accent)
	}
	if s.phase == Trimming {
		c.DrawAlternative(&s.trimming.uncorrected, c.Now)
	}
	if s.phase == Planning || s.phase == Trimming {
		c.Canvas.Opacity = gfx.Ramp(s.rewind, 60, 0)
		if s.showsOutlook() {
			c.DrawOutlook(&s.preview)
		}
		c.DrawPreview(&s.preview)
		c.Canvas.Opacity = 1
	}
	if s.tracks() && c.Overview() > 0 {
		c.Canvas.Opacity = c.Overview()
		c.DrawTracked(&s.preview)
		c.Canvas.Opacity = 1
	}
	burn := s.sky.BurnStep(s.aim)
	if s.phase == Flying && s.burnsAgain() && c.Now < float64(burn) && burn < s.latest.Step {
		c.DrawSecondBurn(s.latest.Track, s.aim)
	}
}

// hasVerdict reports whether the latest flight was flown out, and the player has not gone on from it.
func (s *Scene) hasVerdict() bool {
	return s.latest != nil && !s.attempt.GivenUp && (s.phase == Planning || s.phase == Lost)
}

// showsVerdict reports whether the chart shows that flight whole, with its mark. Once the dials move,
// it gives way to a plan that has a reading or a crash of its own, and stays as a ghost.
func (s *Scene) showsVerdict() bool {
	superseded := s.reaimed() && (s.preview.Outlook.Reading.Taken || s.preview.Crashes())
	return s.hasVerdict() && !superseded
}

// showsOutlook reports whether the chart shows where the plan leads.
func (s *Scene) showsOutlook() bool {
	return s.tracks() || s.phase == Trimming || s.phase == Planning && !s.previewWasFlown()
}

func (s *Scene) drawMark(c *chart.Chart) {
	if s.showsVerdict() {
		c.DrawMark(s.latest)
	}
}

func (s *Scene) drawProbe(c *chart.Chart, age float64) {
	motion := s.probe(c.Now)
	burn := s.playback.burn
	probe := chart.Probe{Pos: motion.Pos, Heading: motion.Vel.Angle()}
	probe.Heading += exact.Wrap(burn.heading-probe.Heading) * gfx.Ramp(float64(burn.ticksLeft), 0, float64(burnTicks/3))
	switch {
	case s.phase == Planning:
		c.DrawBerthed(s.aim)
		return
	case s.phase == Lost && s.struck():
		c.DrawImpact(motion, age)
		return
	case s.phase == Arrived && !s.sky.Holds():
		probe = c.Parked(s.latest.Track, age)
		probe.Closeup *= 1 - s.review(c.Blend)
	case s.phase == Flying && burn.ticksLeft > 0:
		c.DrawIgnition(burn.at, burn.heading, (float64(burnTicks-burn.ticksLeft)+c.Blend)/scene.TickRate)
	case s.phase == Trimming:
		change := s.sky.Burn(s.trimming.burn, motion.Vel)
		if change.Len() > 0 {
			probe.Heading = change.Angle()
			c.DrawBurn(probe.Pos, probe.Heading, 22+7*change.Len()/s.sky.Trim)
		}
	}
	probe.Thrust = s.playback.thrust()
	c.DrawProbe(probe)
}
