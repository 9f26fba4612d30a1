// Portable checks that the game plays the same, bit for bit, however it is built and wherever it runs.
package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"outbound/ci/prefix"
	"outbound/ci/tool"
)

// expeditionSeed gives the navigator a run with every sort of destination.
const expeditionSeed = "12"

// target is one build of the headless client, and the program that runs it, if it needs one.
type target struct {
	name   string
	build  tool.Env // on top of baseline
	runner string
}

var baseline = tool.Env{"CGO_ENABLED=0", "GOOS=linux", "GOARCH=amd64", "GOAMD64=v1", "GOEXPERIMENT=simd"}

// The first target records the replay that all are held to.
var targets = []target{
	{name: "amd64"},
	{name: "amd64-scalar", build: tool.Env{"GOEXPERIMENT=nosimd"}},
	{name: "amd64-v3", build: tool.Env{"GOAMD64=v3"}},
	{name: "arm64", build: tool.Env{"GOARCH=arm64"}, runner: "qemu-aarch64-static"},
	{name: "windows", build: tool.Env{"GOOS=windows"}, runner: "wine"},
}

// verdict is what `verify --json` prints.
type verdict struct {
	OK           bool
	Hash         string
	Takes, Ticks int
}

// outcome is a target's own recordings of the voyage and of an expedition, and its verdict on the first target's voyage.
type outcome struct {
	replay, expedition []byte
	verdict
}

type check struct {
	Out    string   `default:"out/portable" help:"Where to keep each target's replay."`
	Builds []string `arg:"" optional:"" name:"build" help:"Which to hold against amd64, by their names in docs/checks.md. All by default."`
}

func main() {
	tool.Main("portable", "Plays and verifies the whole voyage, and an expedition, on amd64 three ways, on arm64 and as a Windows build.", new(check))
}

// choose returns the first target, and then the named ones.
func choose(names []string) ([]target, error) {
	if len(names) == 0 {
		return targets, nil
	}
	chosen := []target{targets[0]}
	for _, name := range names {
		i := slices.IndexFunc(targets, func(t target) bool { return t.name == name })
		if i < 0 {
			return nil, tool.BadInput{Err: fmt.Errorf("no build is called %q; docs/checks.md lists them", name)}
		}
		chosen = append(chosen, targets[i])
	}
	return chosen, nil
}

func programsFor(chosen []target) []string {
	programs := prefix.Programs()
	for _, t := range chosen {
		if t.runner != "" && !slices.Contains(programs, t.runner) {
			programs = append(programs, t.runner)
		}
	}
	return programs
}

func (c *check) Run(ctx context.Context, scratch string) (err error) {
	chosen, err := choose(c.Builds)
	if err != nil {
		return err
	}
	if err := tool.Require(programsFor(chosen)...); err != nil {
		return err
	}
	wine, err := prefix.System{}.Start(ctx, scratch, "")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, wine.Stop()) }()

	var first outcome
	var failures []error
	for n, t := range chosen {
		got, err := c.try(ctx, t, wine.Env, filepath.Join(scratch, t.name+".exe"))
		if n == 0 {
			first = got
		}
		if err == nil {
			err = got.agrees(first)
		}
		if err == nil {
			fmt.Printf("%-13s hash %s, %d takes, %d ticks, the same %d bytes, and the same %d of an expedition\n",
				t.name, got.Hash, got.Takes, got.Ticks, len(got.replay), len(got.expedition))
			continue
		}
		failures = append(failures, fmt.Errorf("%s: %w", t.name, err))
		if n == 0 || ctx.Err() != nil {
			break
		}
	}
	return errors.Join(append(failures, testStoreOnWindows(ctx, wine.Env))...)
}

// testStoreOnWindows runs the tests of the one package whose files behave differently there.
func testStoreOnWindows(ctx context.Context, wine tool.Env) error {
	env := slices.Concat(wine, baseline, tool.Env{"GOOS=windows"})
	report, err := env.Output(ctx, "go", "test", "-count=1", "-exec", "wine", "./client-ebiten/store")
	fmt.Printf("as a Windows build: %s", report)
	return err
}

func (c *check) replayOf(t target) string { return filepath.Join(c.Out, t.name+".replay") }

func (c *check) try(ctx context.Context, t target, env tool.Env, client string) (got outcome, err error) {
	if err := slices.Concat(baseline, t.build).Run(ctx, "go", "build", "-buildvcs=false", "-o", client, "./client-headless"); err != nil {
		return got, err
	}
	headless := func(args ...string) ([]byte, error) {
		if t.runner == "" {
			return env.Output(ctx, client, args...)
		}
		return env.Output(ctx, t.runner, append([]string{client}, args...)...)
	}
	record := func(file string, command ...string) ([]byte, error) {
		if _, err := headless(append(command, "-o", file)...); err != nil {
			return nil, err
		}
		return os.ReadFile(file)
	}
	got.replay, err = record(c.replayOf(t), "play")
	if err != nil {
		return got, err
	}
	got.expedition, err = record(filepath.Join(c.Out, t.name+"-expedition.replay"), "expedition", "--seed", expeditionSeed)
	if err != nil {
		return got, err
	}
	report, err := headless("verify", "--json", c.replayOf(targets[0]))
	if err != nil {
		return got, err
	}
	err = json.Unmarshal(report, &got.verdict)
	return got, err
}

func (o outcome) agrees(first outcome) error {
	switch {
	case !o.OK || o.Hash == "" || o.Ticks == 0:
		return fmt.Errorf("verify confirmed nothing: %+v", o.verdict)
	case o.verdict != first.verdict:
		return fmt.Errorf("verify ends on %+v, and on %s it ends on %+v", o.verdict, targets[0].name, first.verdict)
	case !bytes.Equal(o.replay, first.replay):
		return fmt.Errorf("play recorded other bytes than on %s", targets[0].name)
	case !bytes.Equal(o.expedition, first.expedition):
		return fmt.Errorf("seed %s gives another run than on %s", expeditionSeed, targets[0].name)
	}
	return nil
}
