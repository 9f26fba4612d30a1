// The game without a window: checks, solvers, replays and screenshots.
package main

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/alecthomas/kong"

	"outbound/headless/search"
)

type commands struct {
	GateCheck  gateCheckCommand  `cmd:"" help:"Land on 4 bodies from 4 entries, three ways each."`
	Descend    descendCommand    `cmd:"" help:"Fly one descent."`
	Solve      solveCommand      `cmd:"" help:"Fly every setting of every leg."`
	Fly        flyCommand        `cmd:"" help:"Fly one setting of a leg."`
	Leg        legCommand        `cmd:"" help:"Work with legs as text."`
	Search     search.Command    `cmd:"" help:"Find fair phases and dial ranges for a leg's idea."`
	Laws       lawsCommand       `cmd:"" help:"Prove every stage of the simulator."`
	Play       playCommand       `cmd:"" help:"Let a bot play from the title to the final log and then the optional simulations, and record it."`
	Expedition expeditionCommand `cmd:"" help:"Let a bot play a whole run in Deep Space, or compare pilots over many seeds."`
	Verify     verifyCommand     `cmd:"" help:"Play a replay again and name the first tick that differs."`
	Save       saveCommand       `cmd:"" help:"Show what a save of any version holds."`
	View       viewCommand       `cmd:"" help:"Draw a screen as PNG."`
	Film       filmCommand       `cmd:"" help:"Draw a pushed word bending an orbit, as an animated GIF."`
	Puzzle     puzzleCommand     `cmd:"" help:"Play or solve a repair board."`
}

// The exit codes.
const (
	holds       = 0
	checkFailed = 1
	badInput    = 2
)

// failure is a check that did not hold. Every other error is bad input.
type failure struct{ error }

func failed(format string, args ...any) error { return failure{fmt.Errorf(format, args...)} }

func main() { os.Exit(run(os.Args[1:], os.Stdout, os.Stderr)) }

func run(args []string, stdout, stderr io.Writer) int {
	helped := false
	parser := kong.Must(new(commands), kong.Name("headless"), kong.Writers(stdout, stderr), kong.Exit(func(int) { helped = true }),
		kong.WithHyphenPrefixedParameters(true),
		kong.Description("OUTBOUND without a window. Exit 0: it holds. 1: a check failed. 2: bad input."))
	command, err := parser.Parse(args)
	if helped {
		return holds
	}
	if err == nil {
		err = command.Run(&console{stdout, stderr})
	}
	if err == nil {
		return holds
	}
	fmt.Fprintln(stderr, "headless:", err)
	if errors.As(err, new(failure)) || errors.Is(err, search.ErrFaulty) {
		return checkFailed
	}
	return badInput
}
