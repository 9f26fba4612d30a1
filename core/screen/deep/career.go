package deep

import (
	"outbound/core/base/input"
	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/player/progress"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// wakeColours are those of the probe's wake, from the first rank that has one.
var wakeColours = [progress.RankCount - progress.Pathfinder]gfx.RGB{fuelColour, 0xf088e0, ui.Prize}

// toRank says how far off a career's next rank is, if there is one.
func toRank(p *text.Printer, career *progress.Career) string {
	rank, lacking := career.Rank()
	if lacking == 0 {
		return ""
	}
	return p.Say(text.ToRank, p.Say(text.Ranks[rank+1]), p.Count(lacking))
}

// drawCareer shows the rank over every part's medal.
func drawCareer(v scene.View, career *progress.Career, plate gfx.Rect) {
	p := v.Printer
	ui.Plate(v.Canvas, plate)
	rank, _ := career.Rank()
	v.Canvas.Text(p.Say(text.Ranks[rank]), plate.At(0, 0).Add(gfx.Pt(16, 21)), ui.Body().In(ui.Prize.Solid()))
	v.Canvas.Text(toRank(p, career), plate.At(1, 0).Add(gfx.Pt(-16, 21)), ui.Caption().Aligned(gfx.Right))
	opacity := v.Canvas.Opacity
	for part, medal := range career.PartMedals {
		at := gfx.Pt(plate.X+23+(plate.W-46)*float64(part)/float64(deepspace.PartCount-1), plate.Y+50)
		ui.Medal(v.Canvas, at.Add(gfx.Pt(0, 22)), 2.8, medal)
		if medal == progress.NoMedal {
			v.Canvas.Opacity *= 0.4
		}
		drawPart(v, deepspace.Part(part), at, 21)
		v.Canvas.Opacity = opacity
	}
}

// drawPromotion says what each rank above an earlier one has unlocked.
func drawPromotion(v scene.View, earlier, rank progress.Rank, plate gfx.Rect) {
	const pitch = 21
	p, at := v.Printer, plate.At(0, 0).Add(gfx.Pt(16, 21))
	plate.H = 44 + pitch*float64(rank-earlier)
	ui.Plate(v.Canvas, plate)
	v.Gallery.Flare(at.Add(gfx.Pt(60, 0)), gfx.Pt(200, 30), 0, ui.Prize.Light(0.3))
	v.Canvas.Text(p.Say(text.Promoted, p.Say(text.Ranks[earlier]), p.Say(text.Ranks[rank])), at, ui.Body().In(ui.Prize.Solid()))
	for step := earlier + 1; step <= rank; step++ {
		at.Y += pitch
		v.Canvas.Text(p.Say(text.Ranks[step]), at.Add(gfx.Pt(0, 3)), ui.Caption())
		v.Canvas.Text(p.Say(text.RankGives[step]), at.Add(gfx.Pt(80, 3)), ui.Caption().In(ui.Ink.Solid()))
	}
}

// drawOrder shows the sealed order that one of the highest ranks opens.
func drawOrder(v scene.View, rank progress.Rank, at gfx.Point) {
	p, n := v.Printer, int(rank-progress.Pathfinder)
	v.Canvas.Text(p.Say(text.SealedOrder, p.Count(n+1)), at, ui.Caption().In(wakeColours[n].Solid()))
	v.Canvas.Text(p.Say(text.SealedOrders[n]), at.Add(gfx.Pt(110, 0)), ui.Body().In(ui.Prize.Solid()))
}

// hangar lies over the entry, and describes every part.
type hangar struct{ host Host }

// Step waits for the way back.
func (s *hangar) Step(t scene.Tick) {
	if t.Controls.Button(ui.Button{Rect: scene.Corner(t.Screen, 0), Label: t.Printer.Say(text.Back), Keys: input.Back, InMenu: true}) {
		s.host.Cover(nil)
	}
}

// Draw lays the parts out in rows, over the ranks.
func (s *hangar) Draw(v scene.View) {
	const columns = 4
	v.Canvas.Cover(art.Void.Solid())
	p, career := v.Printer, &s.host.Progress().Career
	rank, _ := career.Rank()
	v.Banner(text.Hangar, text.Same(listed(p, p.Say(text.Ranks[rank]), toRank(p, career))), text.HangarHelp, 1100)
	for n, medal := range career.PartMedals {
		drawPartCard(v, deepspace.Part(n), area(v.Screen, ui.Margin+310*float64(n%columns), 116+106*float64(n/columns), 302, 102), medal)
	}
	for step := progress.Pilot; step < progress.RankCount; step++ {
		plate, colour := area(v.Screen, ui.Margin+206.6*float64(step-progress.Pilot), 544, 199, 68), ui.Dim
		if step <= rank {
			colour = ui.Prize
		}
		ui.Plate(v.Canvas, plate)
		v.Canvas.Text(p.Say(text.Ranks[step]), plate.At(0, 0).Add(gfx.Pt(14, 21)), ui.Body().In(colour.Solid()))
		v.Canvas.Text(p.Say(text.RankGives[step]), plate.At(0, 0).Add(gfx.Pt(14, 47)), ui.Caption())
	}
	for step := progress.Pathfinder; step <= rank; step++ {
		drawOrder(v, step, area(v.Screen, ui.Margin, 634+27*float64(step-progress.Pathfinder), 0, 0).Centre())
	}
}
