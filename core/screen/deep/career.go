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

// rankMarks is how many diamonds on the parts each of text.Ranks takes. The last is gold on sixteen.
var rankMarks = [len(text.Ranks)]int{0, 2, 8, 16, 26, 37, 48}

// rankOf names the rank that a career has reached, and says how far off the next is.
func rankOf(p *text.Printer, career *progress.Career) (name, next string) {
	marks := 0
	for _, medal := range career.PartMedals {
		marks += int(medal)
	}
	for rank, needed := range rankMarks {
		if marks < needed {
			return name, p.Say(text.ToRank, p.Say(text.Ranks[rank]), p.Count(needed-marks))
		}
		name = p.Say(text.Ranks[rank])
	}
	return name, ""
}

// drawCareer shows the rank over every part's medal, and any promotion since an earlier career.
func drawCareer(v scene.View, earlier, career *progress.Career, plate gfx.Rect) {
	ui.Plate(v.Canvas, plate)
	name, next := rankOf(v.Printer, career)
	if before, _ := rankOf(v.Printer, earlier); before != name {
		name, next = v.Printer.Say(text.Promoted, before, name), ""
		v.Gallery.Flare(plate.At(0.3, 0.24), gfx.Pt(200, 30), 0, ui.Prize.Light(0.3))
	}
	v.Canvas.Text(name, plate.At(0, 0).Add(gfx.Pt(16, 21)), ui.Body().In(ui.Prize.Solid()))
	v.Canvas.Text(next, plate.At(1, 0).Add(gfx.Pt(-16, 21)), ui.Caption().Aligned(gfx.Right))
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

// hangar lies over the entry, and describes every part.
type hangar struct{ host Host }

// Step waits for the way back.
func (s *hangar) Step(t scene.Tick) {
	if t.Controls.Button(ui.Button{Rect: scene.Corner(t.Screen, 0), Label: t.Printer.Say(text.Back), Keys: input.Back, InMenu: true}) {
		s.host.Cover(nil)
	}
}

// Draw lays the parts out in rows.
func (s *hangar) Draw(v scene.View) {
	const columns = 4
	v.Canvas.Cover(art.Void.Solid())
	career := &s.host.Progress().Career
	name, next := rankOf(v.Printer, career)
	v.Banner(text.Hangar, text.Same(name), text.HangarHelp, 1100)
	v.Canvas.Text(next, area(v.Screen, ui.Margin, 670, 0, 0).Centre(), ui.Body().In(ui.Prize.Solid()))
	for n, medal := range career.PartMedals {
		drawPartCard(v, deepspace.Part(n), area(v.Screen, ui.Margin+310*float64(n%columns), 132+128*float64(n/columns), 302, 120), medal)
	}
}
