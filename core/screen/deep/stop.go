package deep

import (
	"outbound/core/base/input"
	"outbound/core/base/sound"
	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/player/expedition"
	"outbound/core/player/replay"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// arrived is how near the camera must be to a new stop, in stops, before its destinations show.
const arrived = 0.2

// cheerTicks is how long a medal is celebrated.
const cheerTicks = 3 * scene.TickRate

// Stop is the screen on which the next destination is chosen.
type Stop struct {
	host     Host
	run      *expedition.Run
	route    []waypoint
	outlook  outlook
	choices  []choice
	focus    int
	offering bool // the choices have been declared as buttons
	parts    []deepspace.Part
	refit    *refit     // in place of the choices, until a part is chosen
	camera   gfx.Camera // its zoom is the chart's level
	ready    bool       // all that is offered is proved
	waited   int        // ticks for which it was not
	cheer    int        // ticks left of the moment for a medal just won
}

// NewStop opens on a run's present stop, easing there from the one before if the player last saw that.
func NewStop(host Host, run *expedition.Run, lastSeen int) *Stop {
	s := &Stop{host: host, run: run, route: waypoints(run), ready: run.Ready()}
	s.layOut()
	if run.Choosing {
		s.refit = newRefit(run)
	}
	level := run.Stop
	if lastSeen < level && run.Goals.Medal(run.Distance-s.here().Gained) < run.Score().Medal {
		s.cheer = cheerTicks
	}
	if lastSeen < level && !host.Progress().Calm {
		level--
	}
	s.camera = gfx.NewCamera(gfx.Shot{Zoom: float64(level)})
	return s
}

// layOut lists what the parts let the probe see and choose. The focus goes to a landing, or else to the probe's lane.
func (s *Stop) layOut() {
	run := s.run
	s.outlook = newOutlook(run)
	s.parts = run.Modules.List()
	s.choices = nil
	if here := s.here(); run.Orbiting {
		s.choices = append(s.choices, choice{Destination: here.Destination, name: here.name, landing: true})
	}
	for _, d := range run.Offers() {
		c := choice{Destination: d, name: run.NameOf(d), payouts: expedition.Payouts(run.Standing, d)}
		if run.Edition > replay.FirstEdition {
			c.parts = d.Salvage(run.Modules).List()
		}
		s.choices = append(s.choices, c)
	}
	s.focus = 0
	for n, c := range s.choices {
		if !run.Orbiting && c.open(run) && (c.Lane == run.Lane || !s.choices[s.focus].open(run)) {
			s.focus = n
		}
	}
}

// Run returns the expedition.
func (s *Stop) Run() *expedition.Run { return s.run }

func (s *Stop) here() *waypoint { return &s.route[len(s.route)-1] }

// behind returns how far the camera still has to go, in stops.
func (s *Stop) behind(blend float64) float64 { return float64(s.run.Stop) - s.camera.Shot(blend).Zoom }

// Step moves the camera on, and offers the choices once it is there.
func (s *Stop) Step(t scene.Tick) {
	if !s.run.Current() { // another copy of the game has played on
		s.host.Go(scene.DeepSpace.Place())
	}
	s.camera.Follow(gfx.Shot{Zoom: float64(s.run.Stop)}, 0.055)
	s.ready = s.run.Ready()
	if !s.ready {
		s.waited++
	}
	if s.behind(1) < arrived {
		s.offerChoices(t)
		if s.cheer == cheerTicks {
			t.Controls.Play(sound.Medal)
		}
		s.cheer = max(s.cheer-1, 0)
	}
	if t.Controls.Button(ui.Button{Rect: scene.Corner(t.Screen, 1), Label: t.Printer.Say(text.EndRun), Keys: input.Retry}) {
		s.host.Cover(&question{host: s.host, run: s.run, words: text.AskEnd, yes: text.EndRun, then: s.end})
	}
	offerBack(t, s.host, scene.DeepSpace)
}

func (s *Stop) end() {
	s.run.End()
	s.host.Go(stopOf(s.run))
}

func (s *Stop) offerParts(t scene.Tick) {
	s.outlook.light(nil, s.run.Modules)
	s.refit.step(t)
	if s.run.Choosing {
		return
	}
	t.Controls.Play(sound.Radio)
	s.refit = nil
	s.layOut()
	if s.run.Over() {
		s.host.Go(stopOf(s.run))
	}
}

func (s *Stop) offerChoices(t scene.Tick) {
	if s.refit != nil {
		s.offerParts(t)
		return
	}
	if !s.offering { // the focus may have been moving among the parts
		s.offering = true
		t.Controls.Focus = s.focus
	}
	for n := range s.choices {
		c := &s.choices[n]
		if t.Controls.Button(ui.Button{Rect: c.button(t.Screen, s.run), Label: t.Printer.Say(c.name), Look: ui.Unseen, InMenu: true}) {
			s.choose(t, c)
		}
		c.glow *= 0.75
	}
	s.focus = t.Controls.Focus
	s.choices[s.focus].glow += 0.25
	s.outlook.light(&s.choices[s.focus], s.run.Modules)
}

func (s *Stop) choose(t scene.Tick, c *choice) {
	switch {
	case !c.open(s.run) || s.run.Scout.Found(c.Destination) == nil:
		t.Controls.Play(sound.Refuse)
	case c.landing:
		s.host.Venture(s.run.Landing())
	default:
		s.host.Venture(s.run.Stage(c.Destination))
	}
}

// Draw shows the route behind, the destinations ahead, and how the run stands.
func (s *Stop) Draw(v scene.View) {
	behind := s.behind(v.Blend)
	c := chart{View: v, run: s.run, route: s.route, level: float64(s.run.Stop) - behind}
	c.draw()
	v.Canvas.Opacity = gfx.Ramp(behind, 1.5*arrived, 0.03)
	if v.Canvas.Opacity > 0 {
		s.outlook.draw(&c, s.run, c.place(s.run.Stop).Add(gfx.Pt(s.berth(), 0)), s.choices[s.focus].Lane)
		for n := range s.choices {
			place := s.choices[n].button(v.Screen, s.run)
			place.X += c.ahead(s.outlook[0][0].Destination).X - mapPlace(v.Screen, s.run, 1, 0).X
			s.choices[n].drawButton(v, s.run, place)
		}
		s.drawCards(v)
		if s.cheer == 0 { // which has the same place
			s.drawFinding(v)
		}
	}
	v.Canvas.Opacity = 1
	s.drawProbe(&c, behind)

	p, weather := v.Printer, deepspace.WeatherOf(s.run.Seed)
	v.Banner(text.Same(p.Say(text.RunLine, SeedDigits(p, s.run.Seed))), s.here().name, text.Same(p.Join(p.Say(weather.Name), " · ", p.Say(weather.Line))), 800)
	if s.run.Edition > replay.FirstEdition && s.run.Stop > 0 {
		drawStreak(v, s.run.Standing, scene.Corner(v.Screen, 0).At(1, 1).Add(gfx.Pt(0, 34)))
	}
	s.drawCheer(v)
	ui.Plate(v.Canvas, scene.Console(v.Screen))
	s.drawDistance(v)
	s.drawTank(v)
	s.drawSlots(v)
	c.label()
}

func (s *Stop) drawCards(v scene.View) {
	if s.refit != nil {
		s.refit.draw(v, &s.host.Progress().Career)
		return
	}
	s.choices[s.focus].drawCard(v, s.run)
	s.drawAdvice(v)
}

// berth is how far beyond the stop the probe waits.
func (s *Stop) berth() float64 { return 18 + bodyRadius*float64(min(s.run.Stop, 1)) }

// drawProbe flies the probe in along the latest way, and parks it beyond the stop.
func (s *Stop) drawProbe(c *chart, behind float64) {
	from, to := c.place(max(s.run.Stop-1, 0)), c.place(s.run.Stop)
	at := along(from, to, 1-behind)
	heading := along(from, to, 1.02-behind).Sub(at).Angle() * gfx.Ramp(behind, 0, 0.3)
	at.X += s.berth() * gfx.Ramp(behind, 0.5, 0)
	c.drawWake(at)
	c.Gallery.Probe(art.Craft{At: at, Size: 22, Heading: heading, Thrust: 0.3 + 0.7*gfx.Ramp(behind, 0, 0.3), Clock: c.Clock})
	c.Canvas.Avoid(at, 20)
}

// drawCheer announces a medal above the map.
func (s *Stop) drawCheer(v scene.View) {
	if s.cheer == 0 || s.cheer == cheerTicks {
		return
	}
	medal, left := s.run.Score().Medal, float64(s.cheer)/cheerTicks
	at, colour := area(v.Screen, 680, 46, 0, 0).Centre(), ui.MedalColours[medal]
	v.Canvas.Opacity = gfx.Ramp(left, 1, 0.93) * gfx.Ramp(left, 0, 0.2)
	v.Gallery.Flare(at, gfx.Pt(320, 60), 0, colour.Light(0.4))
	ui.Medal(v.Canvas, at.Add(gfx.Pt(-70, 0)), 13, medal)
	v.Canvas.Text(v.Printer.Say(text.GoalWon, v.Printer.Say(text.GoalNames[medal])), at.Add(gfx.Pt(-14, 0)), ui.Heading())
	v.Canvas.Opacity = 1
}

func (s *Stop) advice(p *text.Printer) string {
	const topics = 3
	run := s.run
	switch wear := expedition.Wear(run.Standing, run.Stop); {
	case run.Orbiting:
		return p.Say(text.OrbitHelp)
	case wear > 0:
		return p.Say(text.WearHelp, p.Count(wear))
	case run.Stop%topics == 0 && !run.Modules.Has(deepspace.Rudder):
		return p.Say(text.LaneHelp)
	case run.Stop%topics == 2 && run.Edition > replay.FirstEdition:
		return streakHelp(p, run.Standing)
	}
	return p.Say(text.StopHelp)
}

func (s *Stop) drawAdvice(v scene.View) {
	at := scene.Help(v.Screen).Add(gfx.Pt(0, -74))
	if !s.ready && s.waited > scene.TickRate/3 { // a shorter wait passes unremarked
		ui.Busy(v.Canvas, v.Printer.Say(text.Charting), at, v.Clock)
		return
	}
	if c := &s.choices[s.focus]; len(c.parts) > 0 {
		c.drawParts(v, at.Add(gfx.Pt(520, 0))) // clear of a landing's button, and of its warning
		if !s.run.Orbiting {
			return
		}
	}
	style := ui.Caption()
	if s.run.Orbiting || s.run.Stop < 3 {
		style = ui.Body().In(ui.Accent.Solid())
	}
	v.Canvas.Text(s.advice(v.Printer), at, style)
}
