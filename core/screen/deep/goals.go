package deep

import (
	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/player/expedition"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// goalBar is a distance on its way to a seed's medals.
type goalBar struct {
	goals    expedition.Goals
	distance int
	gain     int     // that a choice would add
	flash    float64 // of the medal just won, from 1 down to 0
}

// draw draws the bar, which ends at gold.
func (g goalBar) draw(v scene.View, bar gfx.Rect) {
	medal := g.goals.Medal(g.distance)
	upTo := func(distance int) gfx.Rect {
		return gfx.Box(bar.X, bar.Y, bar.W*min(float64(distance)/float64(g.goals[progress.Gold]), 1), bar.H)
	}
	v.Canvas.Rect(bar, ui.Faint.Alpha(0.6))
	v.Canvas.Rect(upTo(g.distance+g.gain), ui.Prize.Alpha(0.35))
	v.Canvas.Rect(upTo(g.distance), ui.Prize.Solid())
	for grade := progress.Bronze; grade <= progress.Gold; grade++ {
		at := upTo(g.goals[grade]).At(1, 0.5)
		ui.Diamond(v.Canvas, at, 12, ui.Ground.Solid())
		ui.Diamond(v.Canvas, at, 9, ui.MedalColours[grade].Solid())
		if grade > medal {
			ui.Diamond(v.Canvas, at, 6.5, ui.Ground.Solid())
		}
		if grade == medal && g.flash > 0 {
			v.Gallery.Glint(at, 70*g.flash, ui.MedalColours[grade].Light(1))
			v.Canvas.Ring(at, 10+30*(1-g.flash), 1.5, ui.MedalColours[grade].Alpha(g.flash))
		}
	}
}

// drawStanding names the medal that is held if asked to, or else the next goal.
func (g goalBar) drawStanding(v scene.View, at gfx.Point, held bool) {
	p, medal := v.Printer, g.goals.Medal(g.distance)
	if medal == progress.Gold || held && medal > progress.NoMedal {
		v.Canvas.Text(p.Say(text.GoalWon, p.Say(text.GoalNames[medal])), at, ui.Body().In(ui.MedalColours[medal].Solid()))
		return
	}
	v.Canvas.Text(p.Say(text.NextGoal, p.Say(text.GoalNames[medal+1]), lightYears(p, g.goals[medal+1])), at, ui.Body())
}

// beaconDistances is how far each of text.Beacons is, in light years.
var beaconDistances = [len(text.Beacons)]int{58_000, 70_000, 160_000, 2_500_000}

// toGo says how far the next medal is or, after gold, the next beacon.
func (g goalBar) toGo(p *text.Printer) string {
	if next := g.goals.Medal(g.distance) + 1; next <= progress.Gold {
		return p.Say(text.ToGo, p.Say(text.GoalNames[next]), lightYears(p, g.goals[next]-g.distance))
	}
	for n, distance := range beaconDistances {
		if distance > g.distance {
			return p.Say(text.ToBeacon, p.Say(text.Beacons[n]), lightYears(p, distance-g.distance))
		}
	}
	return ""
}

// forecast is a seed's weather and goals.
type forecast struct {
	seed  int
	goals expedition.Goals
}

// follow works the goals out again only for another seed, as they take a search.
func (f *forecast) follow(seed int) {
	if seed != f.seed || f.goals == (expedition.Goals{}) {
		*f = forecast{seed, expedition.GoalsOf(seed, replay.PresentEdition)}
	}
}

func (f *forecast) draw(v scene.View, y float64, heading text.Phrase) {
	p, plate := v.Printer, area(v.Screen, ui.Margin, y, 420, 160)
	ui.Plate(v.Canvas, plate)
	at, weather := plate.At(0, 0).Add(gfx.Pt(18, 22)), deepspace.WeatherOf(f.seed)
	v.Canvas.Text(p.Say(heading), at, ui.Caption())
	v.Canvas.Text(p.Say(weather.Name), at.Add(gfx.Pt(0, 26)), ui.Figure().In(ui.Accent.Solid()))
	v.Canvas.Text(p.Say(weather.Line), at.Add(gfx.Pt(0, 54)), ui.Body())
	at.Y += 89
	for grade := progress.Bronze; grade <= progress.Gold; grade++ {
		ui.Diamond(v.Canvas, at.Add(gfx.Pt(8, 11)), 10, ui.MedalColours[grade].Solid())
		v.Canvas.Text(p.Say(text.GoalNames[grade]), at.Add(gfx.Pt(25, 0)), ui.Caption())
		v.Canvas.Text(lightYears(p, f.goals[grade]), at.Add(gfx.Pt(25, 21)), ui.Body())
		at.X += 130
	}
}
