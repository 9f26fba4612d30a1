package simulator

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// From the left: the board under the banner, the chart, and a column of terms and laws.
const (
	boardShare  = 0.33 // of the screen's width
	columnWidth = 214
	gap         = 14
	overhang    = 48 // of the tiles at the edge of a board that scrolls, which must not reach the chart
	scoreRoom   = 22 // that the terms take for the player's best, once there is one
	adviceRoom  = 38 // above the console
)

func boardArea(screen gfx.Rect) gfx.Rect {
	const top = 152
	return gfx.Box(ui.Margin+6, top, screen.W*boardShare, scene.Console(screen).Y-adviceRoom-6-top)
}

// boardSide is the part of the screen that the sky does not show through.
func boardSide(screen gfx.Rect) gfx.Rect {
	return gfx.Box(0, 0, boardArea(screen).Right()+gap, screen.H)
}

func chartArea(screen gfx.Rect) gfx.Rect {
	top := scene.Corner(screen, 0).Bottom() + 4
	left := boardSide(screen).Right() + gap/2
	return gfx.Box(left, top, lawsArea(screen).X-gap-left, scene.Console(screen).Y-adviceRoom-top)
}

// framedArea is the part of the chart that the leg's own view is fitted to. It is smaller when the probe
// leaves outwards from near the edge, so that the start of the preview is still seen.
func (s *Scene) framedArea(screen gfx.Rect) gfx.Rect {
	const lead = 0.5 // in view radii
	leg, area := &s.Attempt.World.Leg, chartArea(screen)
	ahead := leg.RailAt(leg.Berth, 0).Pos.Add(exact.Polar(lead*leg.ViewRadius, leg.Heading(leg.Opening))).Sub(leg.ViewCentre)
	share := leg.ViewRadius / max(leg.ViewRadius, math.Abs(ahead.X), math.Abs(ahead.Y))
	return area.Inset(min(area.W, area.H) * (1 - max(share, 1/(1+lead))) / 2)
}

// lawsArea lies under the terms of capture.
func lawsArea(screen gfx.Rect) gfx.Rect {
	const top = 282
	return gfx.Box(screen.W-ui.Margin-columnWidth, top, columnWidth, scene.Console(screen).Y-gap-top)
}
