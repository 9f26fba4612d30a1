package game_test

import (
	"slices"
	"strconv"
	"testing"

	"outbound/core/base/input"
	"outbound/core/player/progress"
	"outbound/core/proof/bot"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
)

// layoutFaults lists text that is off the screen, on other text, or across the edge of a box.
func layoutFaults(screen gfx.Rect, layout gfx.Layout) (faults []string) {
	for i, label := range layout.Labels {
		ink := label.Inset(0.5)
		if !screen.Holds(ink) {
			faults = append(faults, label.Words+" is off the screen")
		}
		for _, other := range layout.Labels[:i] {
			if ink.Overlaps(other.Rect) {
				faults = append(faults, label.Words+" overlaps "+other.Words)
			}
		}
		if slices.ContainsFunc(layout.Boxes, func(box gfx.Rect) bool { return box.Overlaps(ink) && !box.Holds(ink) }) {
			faults = append(faults, label.Words+" crosses the edge of a box")
		}
		if label.Words == "…" {
			faults = append(faults, layout.Labels[i-1].Words+" is cut short")
		}
	}
	return faults
}

func TestLayoutFaultsAreFound(t *testing.T) {
	layout := gfx.Layout{
		Labels: []gfx.Label{{Rect: gfx.Box(-5, 0, 30, 10)}, {Rect: gfx.Box(20, 5, 30, 10)}, {Rect: gfx.Box(0, 50, 10, 10), Words: "…"}},
		Boxes:  []gfx.Rect{gfx.Box(40, 0, 50, 50)},
	}
	if faults := layoutFaults(gfx.Box(0, 0, 100, 100), layout); len(faults) != 4 {
		t.Errorf("found %q, want one of each fault", faults)
	}
}

func TestEveryScreenFitsItsTextAndAllocatesNothing(t *testing.T) {
	for _, screen := range bot.Screens() {
		t.Run(screen.Name, func(t *testing.T) {
			b := player(t, progress.Progress{})
			screen.Reach(b)
			draw(b)
			if allocations := testing.AllocsPerRun(10, func() {
				b.Game.Advance(1.0/scene.TickRate, b.Input)
				draw(b)
			}); allocations > 0 {
				t.Errorf("a tick and its frame allocate %v times", allocations)
			}
			for range 2 {
				for _, size := range [][2]int{{960, 540}, {1280, 1024}, {3440, 1440}} {
					b.Input.Width, b.Input.Height = size[0], size[1]
					b.Wait(1)
					if !finite(draw(b)) {
						t.Errorf("at %v the frame holds a number that is not finite", size)
					}
					area, _ := gfx.Fit(size[0], size[1])
					for _, fault := range layoutFaults(area, b.Game.Layout()) {
						t.Errorf("at %v: %s", size, fault)
					}
				}
				b.Game.Progress().SwitchLanguage()
			}
		})
	}
}

func TestEveryPageOfTheLicencesFits(t *testing.T) {
	b := at(t, "credits")
	screen := gfx.Box(0, 0, gfx.DesignWidth, gfx.DesignHeight)
	for page := 2; ; page++ {
		b.Press(input.Right)
		if !mentions(b, strconv.Itoa(page)+" / ") {
			t.Fatalf("page %d does not come", page)
		}
		for _, fault := range layoutFaults(screen, b.Game.Layout()) {
			t.Errorf("on page %d, %s", page, fault)
		}
		if says(b, strconv.Itoa(page)+" / "+strconv.Itoa(page)) {
			return
		}
	}
}
