// Package tool is what the end-to-end checks share: a command line, a scratch folder and
// a way to run other programs.
package tool

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/alecthomas/kong"
)

// Check is a command line, as kong reads it, and the work that it asks for.
type Check interface {
	// Run may write into scratch, an absolute path that is removed afterwards.
	Run(ctx context.Context, scratch string) error
}

// BadInput marks an error as the caller's mistake rather than a failed check.
type BadInput struct{ Err error }

func (b BadInput) Error() string { return b.Err.Error() }

// Main runs a check and exits. An interrupt cancels the context, so the check can clean up.
func Main(name, description string, check Check) {
	kong.Parse(check, kong.Name(name), kong.Exit(func(code int) { os.Exit(min(code, 2)) }),
		kong.Description(description+" Run it from the repository's root.\n\nExit 0: it holds. 1: a check failed. 2: bad input, or a program is missing."))
	err := run(name, check)
	if err == nil {
		return
	}
	fmt.Fprintf(os.Stderr, "%s: %v\n", name, err)
	if errors.As(err, new(BadInput)) {
		os.Exit(2)
	}
	os.Exit(1)
}

func run(name string, check Check) error {
	if _, err := os.Stat("go.work"); err != nil {
		return BadInput{errors.New("there is no go.work here: run it from the repository's root")}
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	cache, err := filepath.Abs(".cache")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(cache, 0o755); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp(cache, name+"-")
	if err != nil {
		return err
	}
	return errors.Join(check.Run(ctx, scratch), os.RemoveAll(scratch))
}

// Require names every one of the programs that is not installed.
func Require(programs ...string) error {
	var missing []string
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil {
			missing = append(missing, program)
		}
	}
	if missing != nil {
		return BadInput{fmt.Errorf("not installed: %s; docs/checks.md lists the packages", strings.Join(missing, ", "))}
	}
	return nil
}

// Env is variables to set on top of this process's own.
type Env []string

// Command prepares a program to run with the variables.
func (e Env) Command(ctx context.Context, program string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, program, args...)
	command.Env = append(os.Environ(), e...)
	return command
}

// Output runs a program and returns what it prints. An error includes its complaint.
func (e Env) Output(ctx context.Context, program string, args ...string) ([]byte, error) {
	command := e.Command(ctx, program, args...)
	var stderr strings.Builder
	command.Stderr = &stderr
	stdout, err := command.Output()
	if err != nil {
		return stdout, fmt.Errorf("%s: %w\n%s", command, err, strings.TrimSpace(stderr.String()))
	}
	return stdout, nil
}

// Run is Output for a program whose output does not matter.
func (e Env) Run(ctx context.Context, program string, args ...string) error {
	_, err := e.Output(ctx, program, args...)
	return err
}
