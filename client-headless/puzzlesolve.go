package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"outbound/core/puzzle"
	"outbound/core/puzzle/search"
)

type puzzleSolveCommand struct {
	jsonFlag
	boardArgument
	Timeout       time.Duration `default:"10s" help:"Give up after this long."`
	Memory        int           `default:"256" placeholder:"MB" help:"Give up at this much memory (${default})."`
	After         string        `placeholder:"MOVES" help:"Play these moves first, and search from there."`
	Shortest      bool          `help:"Search breadth-first only: slower, but any solution is a shortest one."`
	KeepSentences bool          `help:"Forbid every move that makes or breaks a sentence."`
	Active        []string      `enum:"scope,thruster,tank" placeholder:"MODULE" help:"Count only wins with these modules ACTIVE: ${enum}."`
	Inactive      []string      `enum:"scope,thruster,tank" placeholder:"MODULE" help:"Count only wins without these modules."`
}

type solutionReport struct {
	Status    string   `json:"status"`
	Moves     string   `json:"moves"`
	Shortest  bool     `json:"shortest"`
	Active    []string `json:"active"`
	Positions int      `json:"positions"`
	Ticks     int      `json:"ticks"` // that the game's hint would take
	Seconds   float64  `json:"seconds"`
}

func (r solutionReport) table(w io.Writer) {
	fmt.Fprintf(w, "status\t%s\n", r.Status)
	if r.Status == "solved" {
		proof := "perhaps not the shortest"
		if r.Shortest {
			proof = "the shortest"
		}
		fmt.Fprintf(w, "moves\t%s\nlength\t%d, %s\n", r.Moves, len(r.Moves), proof)
	}
	listRow(w, "active", r.Active)
	fmt.Fprintf(w, "searched\t%d positions in %.2f s, or %d ticks of the game\n", r.Positions, r.Seconds, r.Ticks)
}

func (c *puzzleSolveCommand) goal(position *puzzle.Position) bool {
	active := kindNames(position.ActiveModules())
	isActive := func(module string) bool { return slices.Contains(active, module) }
	isInactive := func(module string) bool { return !isActive(module) }
	return !slices.ContainsFunc(c.Inactive, isActive) && !slices.ContainsFunc(c.Active, isInactive)
}

// Run reports what the search found. Any status is an answer, not a failed check.
func (c *puzzleSolveCommand) Run(out *console) error {
	if c.Timeout <= 0 || c.Memory < 16 || c.Memory > 16000 {
		return errors.New("--timeout must be positive, and --memory from 16 to 16000")
	}
	start := time.Now()
	inTime := func() bool { return time.Since(start) < c.Timeout }
	game, err := c.open(out, c.After, inTime)
	if err != nil {
		return err
	}
	report := solutionReport{Status: "unknown", Active: []string{}}
	if inTime() { // or else some moves of --after may not have been played
		job := search.NewWith(game, c.Memory*1e6, search.Options{Goal: c.goal, KeepSentences: c.KeepSentences, Shortest: c.Shortest})
		for told := start; job.Status() == search.Searching && inTime(); report.Ticks++ {
			job.Work(search.TickWork)
			if time.Since(told) > time.Second {
				told = time.Now()
				fmt.Fprintf(out.stderr, "%d positions after %.0f s\n", job.Positions(), time.Since(start).Seconds())
			}
		}
		job.Settle()
		report.fill(job)
	}
	report.Seconds = time.Since(start).Seconds()
	return out.report(c.jsonFlag, report)
}

func (r *solutionReport) fill(job *search.Job) {
	r.Positions = job.Positions()
	switch job.Status() {
	case search.Impossible:
		r.Status = "impossible"
	case search.Solved:
		r.Status = "solved"
		r.Shortest = job.Shortest()
		r.Active = kindNames(job.ActiveModules())
		r.Moves = moveLetters(job.Moves())
	}
}
