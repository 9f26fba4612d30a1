package main

import (
	"outbound/ci/rig"
	"outbound/core/base/input"
)

func (p *player) startOnDirectX() {
	p.start()
	p.firstProcessHasTheWindow()
	p.drawsWithDirectX()
}

func legOnDirectX(p *player) {
	p.startOnDirectX()
	p.titleAgrees()
	p.clear(firstLeg)
}

func landingOnDirectX(p *player) {
	p.saved = saveFor(assistedLanding)
	p.startOnDirectX()
	p.clear(assistedLanding)
}

func boardOnDirectX(p *player) {
	p.saved = saveFor(firstBoard)
	p.startOnDirectX()
	p.clear(firstBoard)
}

// scaled has Windows scale by 150%. A frame that was resampled would not agree with view.
func scaled(p *player) {
	setDots := func(perInch string) {
		p.must(p.Wine.Register(p.ctx, "add", `HKCU\Control Panel\Desktop`, "/v", "LogPixels", "/t", "REG_DWORD", "/d", perInch, "/f"))
		p.must(p.Wine.Reboot(p.ctx))
	}
	setDots("144")
	defer setDots("96")
	p.hands = mouse{p}
	p.saved = saveFor(firstBoard)
	p.startOnDirectX()
	p.require(p.window.Place.Size() != designSize, "the window is not scaled")
	p.titleAgrees()
	p.clear(firstBoard)
}

func fullScreen(p *player) {
	p.saved = saveFor(firstBoard)
	p.startOnDirectX()
	p.hands.press(input.State{Pressed: input.F11})
	p.until("the window to fill the screen", func() bool {
		w, err := p.onlyWindow()
		return err == nil && w.Place == rig.Desktop
	})
	p.sitDown()
	p.titleAgrees()
	p.clear(firstBoard)
}
