package main

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"time"

	"outbound/ci/rig"
	"outbound/ci/tool"
	"outbound/core/player/progress"
)

// glance is the time between two looks at the screen.
const glance = 40 * time.Millisecond

// player sits at one run of the exe. It gives the next input only after it has seen the
// effect of the last, so a slow machine loses no key press. Its first failure ends the sitting.
type player struct {
	*rig.Rig
	ctx          context.Context
	patience     time.Duration
	scratch, out string

	// A sitting may set these before the start.
	exe       string
	saved     progress.Progress
	env       tool.Env
	overrides []string
	hands     hands

	pid     int
	started time.Time
	exited  chan error // gets the first process's status
	mayEnd  bool       // that process's end is no failure
	atStart inventory
	window  rig.Window
	twin    *twin
	title   sign
	shots   int
	chores  []func()
}

// failed carries a failure up to run, as testing.T's Fatal does.
type failed struct{ error }

func (p *player) run(sitting func(*player)) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case failed:
			err = cause.error
		default:
			panic(cause)
		}
	}()
	defer func() {
		for _, chore := range p.chores {
			chore()
		}
	}()
	p.must(os.MkdirAll(p.out, 0o755))
	p.must(os.MkdirAll(p.exeFolder(), 0o755))
	p.hands = keyboard{p}
	sitting(p)
	return nil
}

// afterwards notes something to undo when the sitting ends, in whatever way.
func (p *player) afterwards(chore func()) { p.chores = append(p.chores, chore) }

func (p *player) must(err error) {
	if err != nil {
		panic(failed{err})
	}
}

func (p *player) require(condition bool, complaint string, args ...any) {
	if !condition {
		p.must(fmt.Errorf(complaint, args...))
	}
}

// start runs the exe, and waits for the title.
func (p *player) start(args ...string) {
	p.expectTitle(designSize) // now, so that it adds nothing to the time
	p.launch(args...)
	p.sitDown()
	holds("the title, %.1f s after the start, in one window", time.Since(p.started).Seconds())
}

func (p *player) expectTitle(size image.Point) {
	p.twin = newTwin(p.saved, size)
	p.title = p.twin.change()
}

// sitDown waits for a window with the title in it, and fits the twin to its size.
func (p *player) sitDown() {
	p.await("the title", func() (err error) {
		p.window, err = p.onlyWindow()
		if err != nil {
			return err
		}
		if size := p.window.Place.Size(); p.twin == nil || size != image.Pt(p.twin.Input.Width, p.twin.Input.Height) {
			p.expectTitle(size)
		}
		_, err = p.spot(p.title)
		return err
	})
	p.focus()
}

func (p *player) focus() { p.must(p.Display.Send(p.ctx, "windowfocus", "--sync", p.window.ID)) }

// perform plays a script in the twin, and then in the window.
func (p *player) perform(name string, play script) {
	for _, s := range p.rehearse(play) {
		p.hands.press(s.input)
		switch {
		case s.quits:
			p.awaitQuit()
		case s.sign.empty():
			time.Sleep(time.Second) // there is nothing to wait for
		default:
			p.see(name, s.sign)
		}
	}
}

// rehearse plays a script in the twin alone.
func (p *player) rehearse(play script) []step {
	defer p.freeze()()
	steps, err := p.twin.follow(play, p.hands.device())
	p.must(err)
	return steps
}

func (p *player) quit() { p.perform("quit", quit) }

// await tries until there is no error. If it gives up, it keeps a picture of the whole screen.
func (p *player) await(what string, try func() error) {
	deadline := time.After(p.patience)
	earlyEnd := p.exited
	if p.mayEnd {
		earlyEnd = nil
	}
	for err := try(); err != nil; err = try() {
		select {
		case <-time.After(glance):
			continue
		case <-p.ctx.Done():
			err = p.ctx.Err()
		case status := <-earlyEnd:
			err = errors.Join(errors.New("the game ended"), status)
		case <-deadline:
		}
		p.keep("failure", p.screenshot(rig.Desktop))
		p.must(fmt.Errorf("waiting for %s: %w", what, err))
	}
}

// until is await for a plain condition.
func (p *player) until(what string, condition func() bool) {
	p.await(what, func() error {
		if !condition() {
			return errors.New("it never came")
		}
		return nil
	})
}

func (p *player) spot(s sign) (*image.RGBA, error) {
	shot, err := p.Display.Screenshot(p.window.Place)
	if err == nil && !s.shows(shot) {
		err = errors.New("the window shows something else")
	}
	return shot, err
}

// see waits until the window has changed as the twin has, and keeps a screenshot.
// If it never does, it keeps the twin's picture.
func (p *player) see(name string, change sign) {
	var seen *image.RGBA
	defer func() {
		if seen == nil {
			p.keep(name+"-wanted", change.want)
		}
	}()
	p.await(name, func() error {
		shot, err := p.spot(change)
		if err == nil {
			seen = shot
		}
		return err
	})
	p.keep(name, seen)
}

func (p *player) screenshot(area image.Rectangle) *image.RGBA {
	shot, err := p.Display.Screenshot(area)
	p.must(err)
	return shot
}

func (p *player) keep(name string, picture *image.RGBA) {
	p.shots++
	p.must(rig.WritePNG(filepath.Join(p.out, fmt.Sprintf("%02d-%s.png", p.shots, name)), picture))
}

// byTitle finds the game's windows and message boxes.
var byTitle = []string{"--name", "^OUTBOUND$"}

func (p *player) onlyWindow() (rig.Window, error) { return p.Display.OnlyWindow(p.ctx, byTitle...) }

// clear plays a script that clears one stage, and quits.
func (p *player) clear(stage script) {
	p.perform("play", stage)
	p.quit()
	p.keptAClear()
}
