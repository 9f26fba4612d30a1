package starmap

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/chapters"
	"outbound/core/flight/orbit"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/puzzle"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// Frame draws the chart once.
type Frame struct {
	scene.View
	Chart *Chart
	Level float64   // the chapter that fills the screen, or between two
	Earth gfx.Point // on the canvas
	// Flown, if set, leaves out all that is further from Earth or was never cleared, and adds the misses.
	Flown float64
}

// Reach returns how far from Earth a number of design units is, at a level.
func Reach(level, designUnits float64) float64 { return designUnits * math.Exp(-zoomOf(level)) }

// At returns where a point of the chart is on the canvas.
func (f *Frame) At(point exact.Vec) gfx.Point {
	return f.Earth.Add(gfx.Pt(point.X, -point.Y).Scale(math.Exp(zoomOf(f.Level))))
}

// size is 1 for the stops of the chapter on the screen, and shrinks for those that have fallen behind.
func (f *Frame) size(s *stop) float64 {
	return math.Pow(growth, 0.7*min(float64(s.Chapter.Number)-f.Level, 0))
}

// near is 1 for the stops of the chapter on the screen, and 0 for all others.
func (f *Frame) near(s *stop) float64 {
	return gfx.Ramp(math.Abs(f.Level-float64(s.Chapter.Number)), 0.45, 0.15)
}

// Draw draws the sky, the path and the stops.
func (f *Frame) Draw() {
	f.drawSky()
	for i := range f.Chart.stops {
		f.drawWay(&f.Chart.stops[i])
	}
	f.drawHome()
	for i := range f.Chart.stops {
		if s := &f.Chart.stops[i]; f.shows(s) && f.Canvas.Sees(f.At(s.at), 60) {
			f.drawStop(s)
		}
	}
}

func (f *Frame) shows(s *stop) bool { return f.Flown == 0 || s.record.Cleared() && s.at.X <= f.Flown }

// drawSky has the stars of home thin out, and the galaxy take shape, as the chart draws back.
func (f *Frame) drawSky() {
	last := float64(f.Chart.chapters)
	drift := gfx.Pt(-30*f.Level, 0)
	inside := gfx.Ramp(f.Level, last-0.1, last-1)
	f.Sky(art.Sky{Drift: drift, From: chapters.DeepSky})
	if inside > 0 {
		f.Canvas.Opacity = inside
		f.Sky(art.Sky{Drift: drift, Roll: 0.7, Band: 0.55})
		f.Canvas.Opacity = 1
	}
	if inside < 1 {
		rim := math.Pow(growth, last)
		brightness := (1 - inside) * exact.Lerp(0.4, 1, gfx.Ramp(f.Level, last, last+0.6))
		f.Gallery.Galaxy(f.At(exact.Vec{X: -0.55 * rim, Y: -0.12 * rim}), 1.75*rim*math.Exp(zoomOf(f.Level)), brightness)
	}
}

// drawHome draws Earth until it is lost in the Sun's glare.
func (f *Frame) drawHome() {
	radius := 62 * math.Pow(growth, 0.8*(1-f.Level))
	if radius > 2 {
		f.Gallery.Body(art.Globe{Kind: orbit.Earth, Centre: f.Earth, Radius: radius, Turned: 0.3, Sunward: -2.4})
	}
	glare := gfx.Ramp(f.Level, 2.2, 3)
	f.Gallery.Glint(f.Earth, 26/max(f.Level-2, 1), gfx.RGB(0xffe2a0).Light(glare))
	f.Canvas.Avoid(f.Earth, radius)
}

var wayColours = [...]gfx.RGB{progress.NoMedal: ui.Accent, progress.Bronze: ui.Accent, progress.Silver: ui.Ink, progress.Gold: ui.Prize}

// drawWay draws the way to a stop: in its medal's colour once it has been flown, and dashed before.
func (f *Frame) drawWay(s *stop) {
	from := f.Chart.start(s)
	share := 1.0
	if f.Flown > 0 {
		share = gfx.Ramp(f.Flown, from.X, s.at.X)
		if share == 0 || s.Optional && !s.record.Cleared() {
			return
		}
		f.drawMisses(s, share)
	}
	if from == s.at || !f.Canvas.Sees(f.At(from), 400) {
		return
	}
	trace := func(width float64, colour gfx.Colour) {
		const points = 16
		for i := range points + 1 {
			f.Canvas.To(f.At(f.Chart.way(s, share*float64(i)/points)), width, colour)
		}
	}
	travelled := s.record.Cleared() || !s.Optional && s.n < f.Chart.reached
	if !travelled {
		trace(1.2, ui.Dim.Alpha(0.75*f.size(s)))
		f.Canvas.Dash(5)
		return
	}
	colour := wayColours[s.record.Best.Medal]
	if s.Aboard() {
		colour = ui.Accent
	}
	trace(10, colour.Light(0.28*f.size(s)))
	f.Canvas.Glow()
	trace(1.6, colour.Alpha(0.9))
	f.Canvas.Stroke()
}

// drawMisses lets one thread stray from the way for each flight that failed on it.
func (f *Frame) drawMisses(s *stop, share float64) {
	const most, points = 12, 10
	from := f.Chart.start(s)
	length := s.at.Sub(from).Len()
	random := exact.Rand(s.n)
	for range min(s.record.Failures, most) {
		stray, lasts := random.Range(-0.9, 0.9), random.Range(0.6, 1.1)
		for i := range points + 1 {
			along := share * float64(i) / points
			at := f.Chart.way(s, along*lasts).Add(exact.Vec{Y: stray * length * along * along})
			f.Canvas.To(f.At(at), 1, ui.Dim.Alpha(0.8*(1-along*along)*f.size(s)))
		}
		f.Canvas.Stroke()
	}
}

const stopRadius = 17

func (f *Frame) drawStop(s *stop) {
	at, size := f.At(s.at), f.size(s)
	radius := stopRadius * size
	switch {
	case !s.open:
		f.Canvas.Disc(at, radius*0.45, art.Void.Solid())
		f.Canvas.Ring(at, radius*0.45, 1, ui.Dim.Alpha(0.8*size))
	case s.Board != nil:
		f.drawBoard(s, at, radius)
	case radius < 4: // a craft or a ring would be drawn no smaller
		f.Gallery.Spark(at, 2*radius, ui.Ink.Light(0.9))
	case s.Simulation != nil:
		f.drawSimulation(s, at, radius)
	case s.Landing != nil:
		f.Gallery.Body(art.Globe{Kind: campaign.Kind(s.Landing.Body), Centre: at, Radius: radius * 1.35, Turned: 0.3, Sunward: -2.4})
		f.Gallery.Lander(art.Craft{At: at.Add(gfx.Pt(0, -radius*1.3)), Size: radius * 1.2, Heading: -math.Pi / 2})
	default:
		kind := s.Leg.Bodies[s.Leg.Target].Kind
		if art.Shines(kind) || kind == orbit.Comet || kind == orbit.Relay || kind == orbit.Station || kind == orbit.Wreck || kind == orbit.BlackHole {
			radius *= 0.55 // their light, tails and vanes reach far beyond them
		}
		globe := art.Globe{Kind: kind, Centre: at, Radius: radius, Turned: 0.3, Sunward: -2.4}
		if kind == orbit.Comet {
			globe.Sunward = 2.6 // its tail keeps off its name
		}
		f.Gallery.Body(globe)
	}
	f.Canvas.Avoid(at, stopRadius*size)
}

func (f *Frame) drawBoard(s *stop, at gfx.Point, radius float64) {
	if radius < 6 {
		return
	}
	f.Canvas.Disc(at, radius*0.8, art.Void.Solid())
	if !s.record.Cleared() {
		f.Canvas.Opacity = 0.5
	}
	f.Gallery.Part(art.Part{Kind: puzzle.Chip, Centre: at, Size: radius * 1.9})
	f.Canvas.Opacity = 1
	if s.record.Cleared() {
		f.Canvas.Opacity = f.near(s)
		ui.Mark(f.Canvas, at.Add(gfx.Pt(0, radius+13)), 4, true)
		f.Canvas.Opacity = 1
	}
}

// drawSimulation draws a small sky on a tile: a star, and a path that bends away from it.
func (f *Frame) drawSimulation(s *stop, at gfx.Point, radius float64) {
	if radius < 6 {
		return
	}
	tile := gfx.Square(at, 0.8*radius)
	f.Canvas.Rect(tile, art.Void.Solid())
	if !s.record.Cleared() {
		f.Canvas.Opacity = 0.55
	}
	f.Canvas.Outline(tile, ui.Accent.Solid())
	f.Canvas.Disc(tile.At(0.5, 0.72), 0.22*radius, art.Hue(puzzle.Sun).Solid())
	for along := -1.0; along <= 1; along += 0.25 {
		f.Canvas.To(tile.At(0.5+0.36*along, 0.44-0.28*along*along), 1.5, ui.Ink.Solid())
	}
	f.Canvas.Stroke()
	f.Canvas.Opacity = 1
}
