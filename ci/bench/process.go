package main

import (
	"fmt"
	"os"
	"os/exec"
	"time"
)

// finished is what a program printed and how long it took, in seconds.
type finished struct {
	stdout    []byte
	wall, cpu float64
}

// run runs a program, with some variables added to its environment.
func run(env []string, program string, args ...string) (finished, error) {
	command := exec.Command(program, args...)
	command.Env, command.Stderr = append(os.Environ(), env...), os.Stderr
	start := time.Now()
	stdout, err := command.Output()
	if err != nil {
		return finished{}, fmt.Errorf("%s: %w", command, err)
	}
	cpu := command.ProcessState.UserTime() + command.ProcessState.SystemTime()
	return finished{stdout, time.Since(start).Seconds(), cpu.Seconds()}, nil
}
