package scene

import (
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// Middle returns the design-sized area in the middle of the screen.
func Middle(screen gfx.Rect) gfx.Rect {
	return gfx.Box((screen.W-gfx.DesignWidth)/2, (screen.H-gfx.DesignHeight)/2, gfx.DesignWidth, gfx.DesignHeight)
}

// Corner returns the nth small button's place at the top right. The pause button is the 0th.
func Corner(screen gfx.Rect, n int) gfx.Rect {
	const width, gap = 130, 8
	return gfx.Box(screen.W-ui.Margin-width-float64(n)*(width+gap), ui.Margin-4, width, 30)
}

// Console returns the plate along the bottom of the screen.
func Console(screen gfx.Rect) gfx.Rect {
	const height = ui.StepperHeight + 2*ui.Padding - 4
	return gfx.Box(ui.Margin, screen.H-ui.Margin-height, screen.W-2*ui.Margin, height)
}

// Action returns the nth large button's place in the console, counted from the right.
func Action(screen gfx.Rect, n int) gfx.Rect {
	const width, gap = 150, 10
	inside := Console(screen).Inset(ui.Padding)
	return gfx.Box(inside.Right()-width-float64(n)*(width+gap), inside.Y, width, inside.H)
}

// Column returns the top left of the nth figure in the console.
func Column(screen gfx.Rect, n int) gfx.Point {
	inside := Console(screen).Inset(ui.Padding)
	return gfx.Pt(inside.X+6+float64(n)*140, inside.Y+10)
}

// Help returns the left end of the line of advice above the console.
func Help(screen gfx.Rect) gfx.Point { return Console(screen).At(0, 0).Add(gfx.Pt(0, -16)) }
