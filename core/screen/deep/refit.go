package deep

import (
	"outbound/core/base/sound"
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
	run   *expedition.Run
	cards []deepspace.Part
	taken deepspace.Parts // the part that waits for a slot, if any
}

func newRefit(run *expedition.Run) *refit {
	return &refit{run: run, cards: expedition.Salvage(run.Seed, run.Standing).List()}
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

func (r *refit) step(t scene.Tick) {
	exit := text.TakeNone
	if r.taken != 0 {
		exit = text.ChooseAgain
	}
	picked := -1
	for n, part := range r.cards {
		if t.Controls.Button(ui.Button{Rect: r.place(t.Screen, n), Label: partName(t.Printer, part), Look: ui.Bare, InMenu: true}) {
			picked = n
		}
	}
	leaves := t.Controls.Button(ui.Button{Rect: r.place(t.Screen, len(r.cards)), Label: t.Printer.Say(exit), InMenu: true})
	held := r.run.Modules
	switch {
	case leaves && r.taken != 0:
		*r = *newRefit(r.run)
		t.Controls.Focus = 0
	case leaves:
		r.run.Choose(held)
	case picked < 0:
	case r.taken == 0 && held.Count() == deepspace.Slots:
		r.taken = 1 << r.cards[picked]
		r.cards = held.List()
		t.Controls.Focus = len(r.cards) // so that a second press drops nothing
	default: // the card's part is either added or dropped
		r.run.Choose(held ^ 1<<r.cards[picked] | r.taken)
		t.Controls.Play(sound.Radio)
	}
}

func (r *refit) draw(v scene.View, career *progress.Career) {
	p := v.Printer
	for n, part := range r.cards {
		drawPartCard(v, part, r.place(v.Screen, n), career.PartMedals[part])
	}
	prompt := p.Say(text.TakePart, p.Count(deepspace.Slots))
	if r.taken != 0 {
		prompt = p.Say(text.DropPart, partNames(p, r.taken))
	}
	v.Canvas.Text(prompt, r.place(v.Screen, 0).At(0, 0).Add(gfx.Pt(0, -17)), ui.Body().In(ui.Accent.Solid()))
}
