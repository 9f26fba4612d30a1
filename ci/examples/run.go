package main

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"time"

	"outbound/ci/prefix"
	"outbound/ci/rig"
	"outbound/ci/tool"
)

const (
	shotsPerScene = 20
	betweenShots  = 30 * time.Millisecond
	settling      = 500 * time.Millisecond
	patience      = 2 * time.Minute
	sampleRate    = 48000
)

// arguments turn on what an example would otherwise leave untried.
var arguments = map[string][]string{"flappy": {"-crt"}}

// A take is what one run of an exe showed and played.
type take struct {
	scenes [sceneCount][]*image.RGBA
	peak   float64 // of the sound
}

// A run is watched before any input, and after it.
const sceneCount = 2

// A show is an example on one Wine.
type show struct {
	*rig.Rig
	example
	version rig.Version
	out     string
}

// perform runs an exe once. It is an error for it to end by itself.
func (s show) perform(ctx context.Context, exe []byte, label string) (t take, err error) {
	env := tool.Env{"EBITENGINE_GRAPHICS_LIBRARY=opengl"}
	if s.version == rig.Wine10 {
		// Asked for by name, DirectX has nothing to fall back on.
		env = tool.Env{"EBITENGINE_GRAPHICS_LIBRARY=directx"}
	}
	if s.hasSound {
		device, err := s.StartSound(ctx, sampleRate)
		if err != nil {
			return t, err
		}
		env = slices.Concat(env, device.Env, tool.Env{prefix.Overrides(rig.SoundDriver)})
		loudest := make(chan float64)
		go func() { loudest <- peak(device.Recording) }()
		defer func() {
			device.Stop()
			t.peak = <-loudest
		}()
	}
	file, logFile := filepath.Join(s.Scratch, "example.exe"), filepath.Join(s.out, label+".txt")
	log, err := os.Create(logFile)
	if err != nil {
		return t, err
	}
	defer log.Close()
	if err := errors.Join(os.RemoveAll(file), os.WriteFile(file, exe, 0o755), s.Display.Point(ctx, rig.Desktop.Min)); err != nil {
		return t, err
	}

	running, stop := context.WithCancel(ctx)
	defer stop()
	game := s.Wine.System.Command(running, slices.Concat(s.Wine.Env, env), "wine", append([]string{file}, arguments[s.name]...)...)
	game.Dir, game.Stdout, game.Stderr = s.Scratch, log, log
	if err := game.Start(); err != nil {
		return t, err
	}
	ended := make(chan struct{})
	go func() {
		_ = game.Wait() // ProcessState tells how it ended
		stop()
		close(ended)
	}()
	t.scenes, err = s.watch(running, game.Process.Pid)
	endedByItself := running.Err() != nil
	stop()
	<-ended
	if endedByItself {
		return t, fmt.Errorf("the %s exe ended by itself (%s); its output is in %s", label, game.ProcessState, logFile)
	}
	return t, errors.Join(err, s.awaitEmptyScreen(ctx, game.Process.Pid))
}

func (s show) watch(ctx context.Context, pid int) (scenes [sceneCount][]*image.RGBA, err error) {
	var window rig.Window
	if err := rig.Await(ctx, patience, func() (err error) {
		window, err = s.Display.OnlyWindow(ctx, "--pid", strconv.Itoa(pid))
		if err != nil {
			return err
		}
		return s.hasDrawn(window)
	}); err != nil {
		return scenes, err
	}
	scenes[0], err = s.film()
	if err != nil {
		return scenes, err
	}
	if err := s.play(ctx, window); err != nil {
		return scenes, err
	}
	scenes[1], err = s.film()
	return scenes, err
}

func (s show) hasDrawn(window rig.Window) error {
	shot, err := s.Display.Screenshot(window.Place.Intersect(rig.Desktop))
	if err == nil && isPlain(shot) {
		return errors.New("the window shows one colour")
	}
	return err
}

// play clicks, drags, turns the wheel and presses keys that many of the examples use.
func (s show) play(ctx context.Context, window rig.Window) error {
	middle := window.Place.Min.Add(window.Place.Size().Div(2))
	return errors.Join(
		s.Display.Send(ctx, "windowfocus", window.ID),
		s.Display.Point(ctx, middle),
		s.Display.Send(ctx, "sleep", "0.2", "mousedown", "1", "sleep", "0.2", "mousemove_relative", "30", "20", "sleep", "0.2", "mouseup", "1", "click", "4"),
		s.Display.Send(ctx, "key", "--delay", "200", "space", "Right", "a", "p"),
	)
}

func (s show) film() (shots []*image.RGBA, err error) {
	time.Sleep(settling)
	for range shotsPerScene {
		shot, err := s.Display.Screenshot(rig.Desktop)
		if err != nil {
			return nil, err
		}
		shots = append(shots, shot)
		time.Sleep(betweenShots)
	}
	return shots, nil
}

func (s show) awaitEmptyScreen(ctx context.Context, pid int) error {
	return rig.Await(ctx, patience, func() error {
		if len(s.Display.Windows(ctx, "--pid", strconv.Itoa(pid))) > 0 {
			return errors.New("the window did not close")
		}
		return nil
	})
}

func peak(recording io.Reader) (loudest float64) {
	chunk := make([]float32, 512)
	for binary.Read(recording, binary.LittleEndian, chunk) == nil {
		for _, sample := range chunk {
			loudest = max(loudest, math.Abs(float64(sample)))
		}
	}
	return loudest
}
