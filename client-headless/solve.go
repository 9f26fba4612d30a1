package main

import (
	"fmt"
	"io"
	"math"
	"slices"
	"time"

	"outbound/core/content/chapters"
	"outbound/core/content/legs"
	"outbound/core/flight/orbit"
	"outbound/core/flight/solve"
	"outbound/headless/search"
	"outbound/headless/threads"
)

type solveCommand struct {
	jsonFlag
	threads.Flag
	Leg  string `placeholder:"ID" xor:"which" help:"Solve only this leg."`
	File string `placeholder:"FILE" xor:"which" help:"Solve the legs in a text file."`
}

// legReport's dials, opening and par have one entry for each dial that fly takes.
type legReport struct {
	ID      string  `json:"id"`
	Chapter int     `json:"chapter"`
	Kind    string  `json:"kind"`
	Side    bool    `json:"side"`
	Dials   []int   `json:"dials"`
	Opening []int   `json:"opening"`
	Tried   int     `json:"tried"`
	Clear   int     `json:"clear"`
	Par     []int   `json:"par"`
	ParMps  float64 `json:"parMps"`
	Fair    bool    `json:"fair"`
	Reason  string  `json:"reason,omitempty"`

	// Of a leg with a board of laws, whose other figures are under the laws that clear it most cheaply.
	LawSets      int  `json:"law_sets,omitempty"`
	ClearingSets int  `json:"clearing_sets,omitempty"`
	CutShort     bool `json:"cut_short,omitempty"`
}

type solveReport struct {
	Legs    []legReport `json:"legs"`
	Pulls   int64       `json:"pulls"`
	Seconds float64     `json:"seconds"`
}

func (r solveReport) table(w io.Writer) {
	fmt.Fprintln(w, "leg\tchapter\tkind\tdials\ttried\tclear\tshare\tpar Δv\tpar notches\tverdict")
	for _, leg := range r.Legs {
		share := 100 * float64(leg.Clear) / float64(leg.Tried)
		fmt.Fprintf(w, "%s\t%d\t%s\t%v\t%d\t%d\t%.2f%%\t%.0f m/s\t%v\t%s\n",
			leg.ID, leg.Chapter, leg.Kind, leg.Dials, leg.Tried, leg.Clear, share, leg.ParMps, leg.Par, verdict(leg.Reason))
	}
	fmt.Fprintf(w, "\n%d force evaluations in %.2f s.\n", r.Pulls, r.Seconds)
}

func (c *solveCommand) Run(out *console) error {
	if c.File != "" {
		return c.judgeFile(out)
	}
	if c.Leg == "" {
		return c.judge(out, chapters.Legs())
	}
	leg, err := search.Find(c.Leg)
	if err != nil {
		return err
	}
	return c.judge(out, []*legs.Leg{leg})
}

func (c *solveCommand) judge(out *console, all []*legs.Leg) error {
	return c.judgeEach(out, all, func(n int) (legReport, int64) { return c.solve(all[n]) })
}

func (c *solveCommand) solve(leg *legs.Leg) (report legReport, pulls int64) {
	table := solve.All(&leg.Leg, c.Threads.OrDefault())
	return newLegReport(leg, table.Judge()), table.Pulls
}

func (c *solveCommand) judgeEach(out *console, all []*legs.Leg, solveNth func(int) (legReport, int64)) error {
	var report solveReport
	start := time.Now()
	progress := out.progress(len(all))
	unfair := 0
	for n, leg := range all {
		progress(n, leg.ID)
		one, pulls := solveNth(n)
		report.Pulls += pulls
		report.Legs = append(report.Legs, one)
		if !one.Fair {
			unfair++
		}
	}
	report.Seconds = time.Since(start).Seconds()
	if err := out.report(c.jsonFlag, report); err != nil || unfair == 0 {
		return err
	}
	return failed("%d of %d legs fail", unfair, len(all))
}

func newLegReport(leg *legs.Leg, f solve.Fairness) legReport {
	dials := leg.DialsInUse()
	r := legReport{
		ID: leg.ID, Chapter: chapterOf(leg.ID), Kind: leg.Kind.String(), Side: leg.Side, Opening: leg.Opening[:dials],
		Tried: leg.Settings(), Clear: f.Clear, Par: f.Par[:dials], ParMps: wholeMps(&leg.Leg, leg.Cost(f.Par)),
		Fair: f.Fair(), Reason: unfairness(f),
	}
	for _, dial := range leg.Dials[:dials] {
		r.Dials = append(r.Dials, dial.Count)
	}
	return r
}

// chapterOf returns the number of a leg's chapter, or 0 if it is in none.
func chapterOf(id string) int {
	for _, chapter := range chapters.All() {
		if slices.ContainsFunc(chapter.Legs, func(leg *legs.Leg) bool { return leg.ID == id }) {
			return chapter.Number
		}
	}
	return 0
}

func wholeMps(leg *orbit.Leg, deltaV float64) float64 { return math.Round(deltaV * leg.Mps) }

func unfairness(f solve.Fairness) string {
	switch {
	case f.Fair():
		return ""
	case f.Clear == 0:
		return "no setting clears it"
	case f.OpeningClears:
		return "its opening aim clears it"
	case !f.HasBlock:
		return "no 3×3 block of settings clears it"
	}
	return fmt.Sprintf("its share is outside %g–%g%%", 100*solve.MinShare, 100*solve.MaxShare)
}
