package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"outbound/ci/rig"
	"outbound/ci/tool"
	"outbound/core/content/text"
	"outbound/core/player/progress"
)

const (
	driverWorks mode = iota
	crashInCall
	crashOnThread
	deviceIsReset
)

// unpackedExe is where sizeguard.toml has the build leave the exe's names and lines.
const unpackedExe = ".cache/sizeguard/unpacked.exe"

// accessViolation is Windows' code for the mock driver's crash.
const accessViolation = "0xc0000005"

func noGraphicsInEnglish(p *player) { p.startWithoutGraphics("cannot use the graphics card") }

func noGraphicsInKorean(p *player) {
	p.saved = progress.Progress{Records: []progress.Record{{Stage: "any", Attempts: 1}}}
	// Wine traces each Hangul syllable as a backslash and its code.
	p.startWithoutGraphics(fmt.Sprintf(`\%x\%x\%x`, '그', '래', '픽'))
}

func (p *player) startWithoutGraphics(message string) {
	p.overrides = append(p.overrides, "d3d11,dxgi,opengl32=")
	p.pose(windows10)
	p.launch()
	p.dismiss(message)
	p.endsAsFailed()
	p.located("had restarted", "main.run", "client-ebiten/main.go:")
}

// crashAtStart has the driver crash before the first frame, where OpenGL may still work.
func crashAtStart(fault mode) func(*player) {
	return func(p *player) {
		p.useMock("d3d11", fault)
		p.launch()
		p.crashes()
		p.sitDown()
		p.restartedOnOpenGL()
		p.quit()
		p.wroteNothing()
	}
}

func crashInPlay(fault mode) func(*player) {
	return func(p *player) {
		driver := p.useMock("d3d11", driverWorks)
		p.start()
		driver.become(fault)
		p.crashes()
		p.dismiss("error in a driver")
		p.awaitWindowsProcess()
		p.logged(accessViolation)
	}
}

// panicEveryTime has the engine panic whatever it draws with. The runtime's words must reach the log.
func panicEveryTime(p *player) {
	p.useMock("dinput8", directInputIsHollow)
	p.launch()
	p.crashes()
	p.dismiss("stopped on an error.")
	p.awaitWindowsProcess()
	p.located("nil pointer dereference", "EnumDevices", "had restarted")
}

// deviceReset resets the graphics device after the player has changed something, and then again.
func deviceReset(p *player) {
	driver := p.useMock("d3d11", driverWorks)
	p.startOnDirectX()
	p.perform("english", switchLanguage)
	thaw := p.freeze()
	// Only the notice and the language tell the new title from a new player's.
	back := newTwin(*p.twin.Game.Progress(), p.window.Place.Size())
	english := newSign(look{sketch(newTwin(p.saved, p.window.Place.Size()).Bot)}, look{sketch(back.Bot)})
	back.change()
	back.Game.Notify(text.GraphicsReset)
	notice := back.change()
	thaw()

	driver.become(deviceIsReset)
	p.await("the game to come back", func() (err error) {
		p.window, err = p.onlyWindow()
		if err == nil && p.window.PID == p.pid {
			return fmt.Errorf("process %d still has the window", p.pid)
		}
		return err
	})
	p.seeInAnyPlace("notice", notice)
	p.see("english", english)
	p.drawsWithDirectX()
	holds("after a reset the game is back, says why, and has kept the language")

	driver.become(deviceIsReset)
	p.dismiss("stopped twice in a row")
	p.endsAsFailed()
	p.logged("Present failed", "had restarted")
}

// seeInAnyPlace is like see, but looks for the window again each time, as it may still move.
func (p *player) seeInAnyPlace(name string, change sign) {
	p.await(name, func() (err error) {
		p.window, err = p.onlyWindow()
		if err != nil {
			return err
		}
		shot, err := p.spot(change)
		if err == nil {
			p.keep(name, shot)
		}
		return err
	})
}

func (p *player) crashes() {
	code := p.awaitExit()
	p.require(code != 0, "the game ended with exit 0")
	holds("the first process crashed")
}

func (p *player) endsAsFailed() {
	code := p.awaitExit()
	p.require(code == 1, "the game ended with exit %d, not 1", code)
}

// dismiss waits for one message box with some words in it, and closes it.
func (p *player) dismiss(words string) {
	p.await("the message", func() error {
		output, err := os.ReadFile(p.outputPath())
		if err != nil {
			return err
		}
		if !strings.Contains(string(output), words) {
			return fmt.Errorf("no message box has said %q", words)
		}
		p.window, err = p.onlyWindow()
		return err
	})
	p.keep("message", p.screenshot(rig.Desktop))
	p.mayEnd = true
	// A box that has only just appeared may miss a key.
	p.until("the message to close", func() bool {
		_ = p.Display.Send(p.ctx, "windowfocus", p.window.ID, "key", "Return") // it fails once the box has gone
		return len(p.Display.Windows(p.ctx, byTitle...)) == 0
	})
	holds("one message, with %q", words)
}

// located wants some words in the crash log, once sizeguard has put its names and lines back.
func (p *player) located(wanted ...string) {
	kept := filepath.Join(p.out, "crash.log")
	p.must(os.WriteFile(kept, p.crashLog(), 0o644))
	log, err := tool.Env{}.Output(p.ctx, "go", "run", "./sizeguard", "locate", "--exe", unpackedExe, kept)
	p.must(err)
	p.requireInLog(log, wanted)
}

func (p *player) logged(wanted ...string) { p.requireInLog(p.crashLog(), wanted) }

func (p *player) crashLog() []byte {
	log, err := readSoleFile(p.home(), "crash-*.log")
	p.must(err)
	return log
}

func (p *player) requireInLog(log []byte, wanted []string) {
	for _, words := range wanted {
		p.require(strings.Contains(string(log), words), "the log lacks %q:\n%s", words, log)
	}
	holds("one log, with %q", wanted)
}
