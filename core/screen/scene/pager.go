package scene

import (
	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// Pager returns a stepper at the foot of the screen that turns from page 0 to the last.
func Pager(screen gfx.Rect, p *text.Printer, last int) ui.Stepper {
	place := gfx.Box(screen.W/2-125, screen.H-ui.Margin-ui.StepperHeight, 250, ui.StepperHeight)
	return ui.Stepper{Rect: place, Label: p.Say(text.Page), Less: input.Earlier, More: input.Later, High: last}
}

// TurnPages declares a pager, unless there is only one page. A new page starts with the focus on its first item.
func (t Tick) TurnPages(pager ui.Stepper, page *int) {
	if pager.High > 0 && t.Controls.Step(pager, page) {
		t.Controls.Focus = 0
	}
}

// DrawPager says which page is on show, unless there is only one.
func (v View) DrawPager(pager ui.Stepper, page int) {
	if pager.High > 0 {
		pager.Draw(v.Canvas, v.Prompts, v.Printer.Join(v.Printer.Count(page+1), " / ", v.Printer.Count(pager.High+1)), page)
	}
}
