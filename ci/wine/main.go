// Wine plays the packed exe as a person would: by looking at its window and pressing keys.
// docs/checks.md says what each scenario proves.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"outbound/ci/prefix"
	"outbound/ci/tool"
)

type check struct {
	Exe       string        `default:"build/outbound.exe" type:"existingfile" help:"The exe, built from this source."`
	Out       string        `default:"out/wine" help:"Where screenshots and logs go, in a folder for each scenario."`
	Patience  time.Duration `default:"2m" help:"How long to wait for any one thing."`
	Scenarios []string      `arg:"" optional:"" name:"scenario" enum:"capture,click,relocated,restart,opengl,floppy,no-graphics" help:"Some of ${enum}. All by default."`
}

func main() {
	tool.Main("wine", "Plays the packed exe under Wine and Xvfb with real key presses.", new(check))
}

func (c *check) Run(ctx context.Context, scratch string) (err error) {
	if err := tool.Require(append(prefix.Programs(), "Xvfb", "xdotool")...); err != nil {
		return err
	}
	x, err := startDisplay(ctx, scratch)
	if err != nil {
		return err
	}
	defer x.stop()
	wine, err := prefix.Start(ctx, scratch, x.name)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, wine.Stop()) }()

	for _, scenario := range scenarios {
		if len(c.Scenarios) > 0 && !slices.Contains(c.Scenarios, scenario.name) {
			continue
		}
		fmt.Println(scenario.name)
		p := &player{
			ctx: ctx, display: x, wine: wine, patience: c.Patience, twin: newTwin(),
			scratch: filepath.Join(scratch, scenario.name), out: filepath.Join(c.Out, scenario.name),
		}
		if err := errors.Join(os.RemoveAll(p.out), os.MkdirAll(p.out, 0o755), os.MkdirAll(p.exeFolder(), 0o755)); err != nil {
			return err
		}
		if err := scenario.play(p, c.Exe); err != nil {
			return fmt.Errorf("%s: %w\nScreenshots and the game's output are in %s", scenario.name, err, p.out)
		}
	}
	return nil
}

// holds reports one thing that a scenario has shown.
func holds(format string, args ...any) { fmt.Printf("  ok  "+format+"\n", args...) }
