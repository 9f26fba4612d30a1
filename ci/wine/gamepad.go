package main

import (
	"outbound/core/base/input"
	"outbound/core/proof/bot"
)

const (
	padPlugged mode = iota
	padUnplugged
	padFails
)

const (
	directInputFails mode = iota
	deviceWillNotOpen
	directInputIsHollow
)

// xinputButtons has XInput's bit for each button, and the mock's for the triggers.
var xinputButtons = map[input.Pad]uint32{
	input.PadUp: 0x1, input.PadDown: 0x2, input.PadLeft: 0x4, input.PadRight: 0x8,
	input.PadStart: 0x10, input.PadSelect: 0x20, input.PadLeftBumper: 0x100, input.PadRightBumper: 0x200,
	input.PadA: 0x1000, input.PadB: 0x2000, input.PadX: 0x4000, input.PadY: 0x8000,
	input.PadLeftTrigger: 1 << 16, input.PadRightTrigger: 1 << 17,
}

type gamepad struct{ mock }

func (p *player) takeGamepad() gamepad {
	pad := gamepad{p.useMock("xinput1_4", padPlugged)}
	p.hands = pad
	return pad
}

func (gamepad) device() bot.Device { return bot.Gamepad }

func (g gamepad) press(in input.State) {
	var buttons uint32
	for button, bit := range xinputButtons {
		if in.Pad&button != 0 {
			buttons |= bit
		}
	}
	// The game must read the pad a few times with nothing down, or two presses would be one.
	const apart = 3
	readings := g.get(countWord)
	g.p.until("the game to read the pad", func() bool { return g.get(countWord) >= readings+apart })
	g.set(buttonsWord, buttons)
}

// lose makes the pad go away in some manner, and takes up the keyboard.
func (g gamepad) lose(how mode) {
	g.become(how)
	g.p.hands = keyboard{g.p}
}

func legByGamepad(p *player) {
	p.takeGamepad()
	p.startOnDirectX()
	p.clear(firstLeg)
}

func padPulledInADescent(p *player) {
	pad := p.takeGamepad()
	p.saved = saveFor(openTrial)
	p.start()
	p.perform("trial", openTrial)
	// The twin pauses by hand, to show what losing the pad must lead to.
	steps := p.rehearse(func(b *bot.Bot) {
		b.StartDescent(input.Assist)
		b.Wait(1)
		pause(b)
	})
	pad.press(steps[0].input)
	p.until("the press to be read", func() bool { return pad.get(buttonsWord) == 0 })
	pad.press(input.State{})
	pad.lose(padUnplugged)
	p.see("paused", steps[len(steps)-1].sign)
	holds("pulling the pad out in a descent pauses the game")
	p.quit()
}

// badController has a good XInput pad beside a bad DirectInput. Then the good pad fails too.
func badController(fault mode) func(*player) {
	return func(p *player) {
		directInput := p.useMock("dinput8", fault)
		pad := p.takeGamepad()
		p.start()
		p.firstProcessHasTheWindow()
		p.require(directInput.get(countWord) > 0, "the game never met DirectInput's error")
		p.perform("pad", nextChoice)
		holds("DirectInput failed, and the XInput pad works")
		pad.lose(padFails)
		p.quit()
		p.wroteNothing()
	}
}
