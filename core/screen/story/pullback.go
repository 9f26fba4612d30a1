package story

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/screen/scene"
	"outbound/core/screen/starmap"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// pullBackSeconds is how long the ending takes from the launch to outside the galaxy.
const pullBackSeconds = 22

// drawPullBack draws the player's own path out of Earth while the chart draws back to hold it.
// The probe stays at about one place on the screen, and all that it has passed shrinks behind it.
func drawPullBack(v scene.View, chart *starmap.Chart, seconds float64) (home, probe gfx.Point) {
	area := scene.Middle(v.Screen)
	share := min(seconds/pullBackSeconds, 1)
	eased := gfx.Ramp(share, 0, 1)
	closing := gfx.Ramp(gfx.Ramp(share, 0.72, 1), 0, 1) // eased twice, to start and stop more gently

	level := exact.Lerp(0.45, float64(chart.Chapters())+1.04, eased)
	ahead := exact.Lerp(860*math.Sqrt(gfx.Ramp(share, 0, 0.12)), 235, closing)
	frame := starmap.Frame{
		View: v, Chart: chart, Level: level,
		Earth: area.At(0.2, 0.52).Lerp(area.At(0.76, 0.42), closing),
		Flown: starmap.Reach(level, max(ahead, 1)),
	}
	frame.Draw()
	frame.DrawLabels()
	const points = 24
	for i := range points + 1 {
		along := float64(i) / points
		v.Canvas.To(frame.At(chart.Course(frame.Flown*exact.Lerp(0.55, 1, along))), 1.5, ui.Ink.Light(0.8*along))
	}
	v.Canvas.Stroke()
	probe = frame.At(chart.Course(frame.Flown))
	heading := frame.At(chart.Course(frame.Flown * 1.03)).Sub(probe).Angle()
	v.Gallery.Probe(art.Craft{At: probe, Size: 24, Heading: heading + math.Pi*gfx.Ramp(share, 0.9, 1), Thrust: gfx.Ramp(share, 0.9, 0.8), Clock: v.Clock})
	return frame.Earth, probe
}
