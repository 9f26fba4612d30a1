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
	"strconv"
	"strings"
	"time"

	"outbound/ci/rig"
	"outbound/ci/tool"
)

type check struct {
	Exe       string        `default:"build/outbound.exe" type:"existingfile" help:"The exe, built from this source."`
	Out       string        `default:"out/wine" type:"path" help:"Where screenshots and logs go, in a folder for each scenario."`
	Patience  time.Duration `default:"2m" help:"How long to wait for any one thing."`
	ByHand    bool          `help:"Check nothing: start the game on DirectX under Wine 10, print its DISPLAY, and wait until it quits."`
	Scenarios []string      `arg:"" optional:"" name:"scenario" help:"Names from docs/checks.md. All by default."`
}

func main() {
	tool.Main("wine", "Plays the packed exe under Wine and Xvfb with real key presses.", new(check))
}

func (c *check) Run(ctx context.Context, scratch string) error {
	chosen, err := c.choose()
	if err != nil {
		return err
	}
	for _, version := range []rig.Version{rig.Wine8, rig.Wine10} {
		share := slices.DeleteFunc(slices.Clone(chosen), func(s scenario) bool { return s.wine != version })
		if len(share) == 0 {
			continue
		}
		if why := version.Forbidden(); why != nil {
			if c.ByHand || len(c.Scenarios) > 0 {
				return tool.BadInput{Err: why}
			}
			fmt.Printf("NOT RUN, as %v: %s\n", why, names(share))
			continue
		}
		if err := c.playAll(ctx, scratch, version, share); err != nil {
			return err
		}
	}
	return nil
}

func (c *check) choose() ([]scenario, error) {
	if c.ByHand && len(c.Scenarios) > 0 {
		return nil, tool.BadInput{Err: errors.New("--by-hand takes no scenario")}
	}
	if c.ByHand {
		return []scenario{{"by-hand", rig.Wine10, sittings{byHand}}}, nil
	}
	if len(c.Scenarios) == 0 {
		return scenarios, nil
	}
	var chosen []scenario
	for _, name := range c.Scenarios {
		i := slices.IndexFunc(scenarios, func(s scenario) bool { return s.name == name })
		if i < 0 {
			return nil, tool.BadInput{Err: fmt.Errorf("no scenario is called %q; there are %s", name, names(scenarios))}
		}
		chosen = append(chosen, scenarios[i])
	}
	return chosen, nil
}

func names(some []scenario) string {
	var all []string
	for _, s := range some {
		all = append(all, s.name)
	}
	return strings.Join(all, ", ")
}

func (c *check) playAll(ctx context.Context, scratch string, version rig.Version, share []scenario) (err error) {
	r, err := rig.Start(ctx, scratch, version)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, r.Stop()) }()
	for _, s := range share {
		fmt.Printf("%s (Wine %d)\n", s.name, version)
		started := time.Now()
		if err := c.play(ctx, r, s); err != nil {
			return fmt.Errorf("%s: %w", s.name, err)
		}
		fmt.Printf("      %.0f s\n", time.Since(started).Seconds())
	}
	return nil
}

func (c *check) play(ctx context.Context, r *rig.Rig, s scenario) error {
	if err := os.RemoveAll(filepath.Join(c.Out, s.name)); err != nil {
		return err
	}
	for n, sitting := range s.sittings {
		folder := filepath.Join(s.name, strconv.Itoa(n+1))
		p := &player{
			ctx: ctx, Rig: r, exe: c.Exe, patience: c.Patience,
			scratch: filepath.Join(r.Scratch, folder), out: filepath.Join(c.Out, folder),
		}
		if err := p.run(sitting); err != nil {
			return fmt.Errorf("%w\nScreenshots and the game's output are in %s", err, p.out)
		}
	}
	return nil
}

// holds reports one thing that a scenario has shown.
func holds(format string, args ...any) { fmt.Printf("  ok  "+format+"\n", args...) }
