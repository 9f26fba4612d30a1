package deep

import (
	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/player/expedition"
	"outbound/core/player/progress"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// refit is the choice of a part, under the map that it should suit. With every slot full, it then asks which part goes.
type refit struct {
	run     *expedition.Run
	offered deepspace.Parts
	cards   []deepspace.Part
	swaps   bool // the cards are the parts held, of which one makes way for the taken
	taken   deepspace.Part
}

func newRefit(run *expedition.Run) *refit {
	offered := expedition.Salvage(run.Seed, run.Standing)
	return &refit{run: run, offered: offered, cards: offered.List()}
}

// place returns where the nth card is. The way out comes after the last.
func (r *refit) place(screen gfx.Rect, n int) gfx.Rect {
	const gap, height, exitWidth = 8, 106, 150
	console := scene.Console(screen)
	pitch := (console.W - exitWidth) / float64(len(r.cards))
	place := gfx.Box(console.X+pitch*float64(n), console.Y-height-6, pitch-gap, height)
	if n == len(r.cards) {
		place.W = exitWidth
	}
	return place
}

func (r *refit) exitLabel(p *text.Printer) string {
	scrapped := expedition.Fit(r.run.Standing, r.run.Modules).Fuel - r.run.Fuel
	switch {
	case r.swaps:
		return p.Say(text.ChooseAgain)
	case scrapped == 0: // the tank is full
		return p.Say(text.TakeNoPart)
	}
	return p.Say(text.Scrap, p.Count(scrapped))
}

func (r *refit) step(t scene.Tick) {
	t.Controls.Focus = min(t.Controls.Focus, len(r.cards)) // an arrow may have moved it among the last tick's cards
	picked := -1
	for n, part := range r.cards {
		if t.Controls.Button(ui.Button{Rect: r.place(t.Screen, n), Label: partName(t.Printer, part), Look: ui.Bare, InMenu: true}) {
			picked = n
		}
	}
	leaves := t.Controls.Button(ui.Button{Rect: r.place(t.Screen, len(r.cards)), Label: r.exitLabel(t.Printer), InMenu: true})
	held := r.run.Modules
	switch {
	case leaves && r.swaps:
		*r = *newRefit(r.run)
		t.Controls.Focus = 0
	case leaves:
		r.run.Choose(held)
	case picked < 0:
	case r.swaps:
		r.run.Choose(held&^(1<<r.cards[picked]) | 1<<r.taken)
	case held.Count() == deepspace.Slots:
		r.swaps = true
		r.taken = r.cards[picked]
		r.cards = held.List()
		t.Controls.Focus = len(r.cards) // so that a second press drops nothing
	default:
		r.run.Choose(held | 1<<r.cards[picked])
	}
}

func (r *refit) draw(v scene.View, career *progress.Career) {
	p := v.Printer
	for n, part := range r.cards {
		drawPartCard(v, part, r.place(v.Screen, n), career.PartMedals[part])
	}
	prompt, note := p.Say(text.TakePart), ""
	if r.offered&expedition.StreakParts != 0 {
		note = streakHelp(p, r.run.Standing)
	}
	if shortfall(r.run) > 0 {
		prompt = p.Say(text.ChooseToGoOn, p.Count(shortfall(r.run)))
	}
	if r.swaps {
		prompt = p.Say(text.DropPart, partName(p, r.taken))
		note = p.Join(partName(p, r.taken), ": ", partLine(p, r.taken))
	}
	above := gfx.Pt(0, -17)
	v.Canvas.Text(prompt, r.place(v.Screen, 0).At(0, 0).Add(above), ui.Body().In(ui.Accent.Solid()))
	v.Canvas.Text(note, r.place(v.Screen, len(r.cards)).At(1, 0).Add(above), ui.Caption().In(ui.Ink.Alpha(0.8)).Aligned(gfx.Right))
}
