package flight

import (
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// The chart has the middle of the screen from top to console. All else keeps to the corners that a circle leaves.
const (
	bannerWidth = 300
	sideWidth   = 214
	gap         = 10
)

func chartArea(screen gfx.Rect) gfx.Rect {
	const top, aboveConsole = 22, 14
	return gfx.Box(ui.Margin, top, screen.W-2*ui.Margin, scene.Console(screen).Y-aboveConsole-top)
}

func labelArea(screen gfx.Rect) gfx.Rect {
	return gfx.Box(ui.Margin, 4, termsPlace(screen).X-gap-ui.Margin, scene.Help(screen).Y-gap-4)
}

// bareChart is the part of the chart that has no buttons.
func bareChart(screen gfx.Rect) gfx.Rect {
	top := scene.Corner(screen, 0).Bottom()
	return gfx.Box(0, top, termsPlace(screen).X-gap, shelfPlace(screen, 0).Y-top)
}

// stepperPlace returns the place of the nth of some steppers, which share the console with one large button.
func stepperPlace(screen gfx.Rect, n, count int) gfx.Rect {
	const widest, spacing = 250, 26
	inside := scene.Console(screen).Inset(ui.Padding)
	pitch := min((scene.Action(screen, 0).X-inside.X)/float64(count), widest+spacing)
	return gfx.Box(inside.X+float64(n)*pitch, inside.Y-4, pitch-spacing, ui.StepperHeight)
}

// termsPlace is the column under the small buttons. Its height is whatever it needs.
func termsPlace(screen gfx.Rect) gfx.Rect {
	return gfx.Box(screen.W-ui.Margin-sideWidth, scene.Corner(screen, 0).Bottom()+2*gap, sideWidth, 0)
}

// shelfPlace returns the nth small button's place above the console, counted from the right.
func shelfPlace(screen gfx.Rect, n int) gfx.Rect {
	const height = 28
	return gfx.Box(screen.W-ui.Margin-sideWidth-float64(n)*(sideWidth+gap), scene.Console(screen).Y-8-height, sideWidth, height)
}

// switchPlace is the button's that moves the keys between the two burns.
func switchPlace(screen gfx.Rect, withTank bool) gfx.Rect {
	place := shelfPlace(screen, 1)
	if withTank {
		place.X -= scene.TankWidth - sideWidth
	}
	return place
}

// tankCorner is above the Ignite button, where an expedition has no reach map.
func tankCorner(screen gfx.Rect) gfx.Point {
	return scene.Console(screen).At(1, 0).Add(gfx.Pt(0, -8-scene.TankHeight))
}

// footPlace is what stands lowest in the column: an expedition's tank, or else the reach map's button.
func footPlace(screen gfx.Rect, withTank bool) gfx.Rect {
	foot := shelfPlace(screen, 0)
	if withTank {
		foot.Y = tankCorner(screen).Y
		foot.H = scene.TankHeight
	}
	return foot
}

// plotPlace is the reach map's.
func plotPlace(screen gfx.Rect, withTank bool) gfx.Rect {
	const height, axisRoom = 96, 24
	foot := footPlace(screen, withTank)
	return gfx.Box(foot.X, foot.Y-axisRoom-height, foot.W, height)
}

// insetPlace is the small chart's, in a close-up.
func insetPlace(screen gfx.Rect) gfx.Rect {
	return gfx.Box(2*ui.Margin, scene.Help(screen).Y-110-sideWidth, sideWidth, sideWidth)
}

// rankPlace is the histogram's, after a clear. The reach map's button has gone by then.
func rankPlace(screen gfx.Rect, withTank bool) gfx.Rect {
	const height = 190
	foot := shelfPlace(screen, 0)
	if withTank {
		foot.Y -= scene.TankHeight + gap
	}
	return gfx.Box(foot.X, foot.Bottom()-height, foot.W, height)
}
