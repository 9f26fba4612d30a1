package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"

	"outbound/ci/tool"
)

// inherited runs a baseline with no variables but this process's own.
var inherited tool.Env

// baselineBodies is how many bodies pull on a particle in each step of either baseline.
const baselineBodies = 5

// measureC returns the pulls a second of the vectorised C leapfrog in dir, built for this processor with more flags.
// Without a dir it returns 0.
func measureC(dir string, flags []string) (float64, error) {
	if dir == "" {
		return 0, nil
	}
	const program = cache + "/leapfrog"
	args := []string{"-O3", "-march=native", "-fno-math-errno", "-o", program, filepath.Join(dir, "leapfrog.c"), "-lm"}
	if err := inherited.Run(context.Background(), "gcc", append(args, flags...)...); err != nil {
		return 0, err
	}
	return measureBaseline(program)
}

// measureRebound returns the pulls a second of REBOUND's leapfrog, which it installs once.
func measureRebound(dir string) (float64, error) {
	const prefix, python = cache + "/rebound", cache + "/rebound/bin/python"
	if _, err := os.Stat(python); err != nil {
		err = inherited.Run(context.Background(), "micromamba", "create", "-y", "-p", "./"+prefix, "--override-channels", "-c", "conda-forge", "rebound=5.0.1", "python=3.12")
		if err != nil {
			return 0, err
		}
	}
	return measureBaseline(python, filepath.Join(dir, "rebound_leapfrog.py"))
}

func measureBaseline(program string, args ...string) (float64, error) {
	output, err := inherited.Output(context.Background(), program, args...)
	if err != nil {
		return 0, err
	}
	return bestRate(string(output))
}

// bestRate reads a baseline's highest "best", in million steps a second, as pulls a second.
func bestRate(output string) (float64, error) {
	best := 0.0
	for _, match := range regexp.MustCompile(`best[= ]+([0-9.]+)`).FindAllStringSubmatch(output, -1) {
		rate, err := strconv.ParseFloat(match[1], 64)
		if err != nil {
			return 0, err
		}
		best = max(best, rate)
	}
	if best == 0 {
		return 0, fmt.Errorf("the baseline printed no rate: %q", output)
	}
	return best * 1e6 * baselineBodies, nil
}
