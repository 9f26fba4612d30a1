package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"

	"outbound/ci/tool"
)

// measurer is this program, built with the vector kernel. Windows needs the suffix.
const measurer = cache + "/measure.exe"

type compareCommand struct {
	Baselines string `type:"existingdir" placeholder:"DIR" help:"Also run leapfrog.c and rebound_leapfrog.py from here. Needs gcc and micromamba."`
	Seeds     int    `default:"300" help:"Deep Space legs to find; the scalar path finds a tenth as many."`
}

func (c compareCommand) Validate() error {
	if c.Seeds < 10 {
		return errors.New("--seeds must be at least 10")
	}
	return nil
}

// path is one of the ways that the solver runs. Each measurement is a process of its own, so that
// GODEBUG can hide an extension as an older processor would.
type path struct {
	name   string
	lanes  int
	env    tool.Env
	cFlags []string // hide the same from gcc
}

var paths = []path{
	{"Scalar", 1, tool.Env{"GODEBUG=cpu.avx2=off"}, nil},
	{"AVX2", 4, tool.Env{"GODEBUG=cpu.avx512f=off"}, []string{"-mno-avx512f"}},
	{"AVX-512", 8, nil, nil},
}

// vectorRepeats is as many as the C takes its best from.
const vectorRepeats = 5

// figures is what the targets are judged by.
type figures struct {
	solved
	waits
	c, rebound float64 // pulls a second; 0 without baselines
}

func (c compareCommand) Run() error {
	simd := tool.Env{"GOEXPERIMENT=simd"}
	if err := simd.Run(context.Background(), "go", "build", "-o", measurer, "./ci/bench"); err != nil {
		return err
	}
	rebound := 0.0
	if c.Baselines != "" {
		var err error
		rebound, err = measureRebound(c.Baselines)
		if err != nil {
			return err
		}
		fmt.Printf("REBOUND, one thread: %.0f M pulls/s\n", rebound/1e6)
	}
	return c.checkPaths(rebound)
}

// checkPaths measures each path that can be run here, and holds those with a kernel to the targets.
func (c compareCommand) checkPaths(rebound float64) error {
	verdict := errors.New("the targets need a processor with AVX2")
	var misses error
	for _, p := range paths {
		lanes, err := ask[int](p, "lanes")
		if err != nil {
			return err
		}
		switch {
		case lanes != p.lanes:
			fmt.Printf("%s: cannot be run here\n", p.name)
		case lanes == 1:
			if _, err := p.measure(1, c.Seeds/10, ""); err != nil {
				return err
			}
		default:
			f, err := p.measure(vectorRepeats, c.Seeds, c.Baselines)
			if err != nil {
				return err
			}
			f.rebound = rebound
			misses = cmp.Or(check(f.targets()), misses)
			verdict = misses
		}
	}
	return verdict
}

func (p path) measure(repeats, seeds int, baselines string) (f figures, err error) {
	// The C runs before and after, as a processor's clock drifts.
	before, errBefore := measureC(baselines, p.cFlags)
	work, errWork := ask[solved](p, "solve", strconv.Itoa(repeats))
	after, errAfter := measureC(baselines, p.cFlags)
	if err := cmp.Or(errBefore, errWork, errAfter); err != nil {
		return f, err
	}
	f.solved = work
	f.c = max(before, after)
	fmt.Printf("%s, best of %d\n", p.name, repeats)
	work.print()
	if f.c > 0 {
		fmt.Printf("  %-30s %7.0f M pulls/s\n", "C, one thread", f.c/1e6)
	}

	f.waits, err = ask[waits](p, "ticks", strconv.Itoa(seeds))
	if err != nil {
		return f, err
	}
	fmt.Printf("  %-30s %7s %7s %7s %7s\n", "one call a tick", "median", "90%", "99%", "worst")
	f.FirstPicture.print("reach map, first picture (s)", 1)
	f.WholeMap.print("reach map, whole (s)", 1)
	f.ReachCall.print("reach map, one call (ms)", 1e3)
	f.DeepSpace.print(fmt.Sprintf("Deep Space, %d stops (s)", seeds), 1)
	return f, nil
}

// ask runs one measuring command on a path.
func ask[Answer int | solved | waits](p path, args ...string) (answer Answer, err error) {
	output, err := p.env.Output(context.Background(), measurer, args...)
	if err != nil {
		return answer, err
	}
	err = json.Unmarshal(output, &answer)
	return answer, err
}

func (s spread) print(label string, unit float64) {
	fmt.Printf("  %-30s", label)
	for _, q := range []float64{0.5, 0.9, 0.99, 1} {
		fmt.Printf(" %7.2f", unit*s.quantile(q))
	}
	fmt.Println()
}
