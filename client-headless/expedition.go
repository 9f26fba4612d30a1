package main

import (
	"fmt"
	"io"
	"strings"

	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/player/expedition"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
	"outbound/core/proof/explorer"
	"outbound/headless/threads"
)

const mostSeeds = 10_000

type expeditionCommand struct {
	jsonFlag
	Seed    int            `help:"The seed, from 0 to 999999; with --seeds, the first."`
	Pilot   explorer.Pilot `enum:"blind,navigator,perfect" default:"navigator" help:"Who flies: ${enum}."`
	Choose  explorer.Rule  `enum:"well,land,repair,cheapest,farthest,thriftiest,straight,bare" default:"well" help:"How destinations are chosen: ${enum}."`
	Output  string         `short:"o" placeholder:"FILE" xor:"many" help:"Where to write the run's replay."`
	Seeds   int            `placeholder:"N" xor:"many" help:"Compare every pilot and rule over this many seeds, up to 10000, and check the standards."`
	Threads threads.Count  `help:"How many seeds to play at once. All cores by default."`
}

// Validate refuses seeds that no player could type.
func (c *expeditionCommand) Validate() error {
	if c.Seeds < 0 || c.Seeds > mostSeeds {
		return fmt.Errorf("--seeds must be from 1 to %d", mostSeeds)
	}
	if !deepspace.IsSeed(c.Seed) || !deepspace.IsSeed(c.Seed+max(c.Seeds-1, 0)) {
		return fmt.Errorf("seeds run from 0 to %d", deepspace.Seeds-1)
	}
	return nil
}

type runReport struct {
	Seed     int            `json:"seed"`
	Stops    int            `json:"stops"`
	Distance int            `json:"distance"` // in light years
	Medal    progress.Medal `json:"medal"`
	Line     string         `json:"line"`
	Over     bool           `json:"over"`
	Parts    []string       `json:"parts"` // at the end
	Route    []visitReport  `json:"route"`
}

type visitReport struct {
	Name      string `json:"name"`
	Sort      string `json:"sort"`
	Distance  int    `json:"distance"`
	Misses    int    `json:"misses"`
	Crashes   int    `json:"crashes"`
	Refuelled int    `json:"refuelled"`
}

var sortNames = [deepspace.SortCount]string{deepspace.Jump: "jump", deepspace.World: "world", deepspace.Wreck: "wreck", deepspace.Anomaly: "anomaly"}

func reportRun(run *expedition.Run) *runReport {
	report := &runReport{
		Seed: run.Seed, Stops: run.Stop, Distance: run.Distance, Over: run.Over(), Parts: []string{}, Route: []visitReport{},
		Line: run.Shared(&text.Printer{Language: text.English}), Medal: run.Score().Medal,
	}
	for _, part := range run.Modules.List() {
		report.Parts = append(report.Parts, part.Spec().Name.En)
	}
	for _, visit := range run.Route() {
		report.Route = append(report.Route, visitReport{
			Name: run.NameOf(visit.Destination).En, Sort: sortNames[visit.Sort], Distance: visit.Gained,
			Misses: visit.Misses, Crashes: visit.Crashes, Refuelled: visit.Refuelled,
		})
	}
	return report
}

func (r *runReport) table(w io.Writer) {
	fmt.Fprintln(w, "stop\tname\tsort\tlight years\tmisses\tcrashes\trefuelled")
	for n, visit := range r.Route {
		fmt.Fprintf(w, "%d\t%s\t%s\t%d\t%d\t%d\t%d\n", n+1, visit.Name, visit.Sort, visit.Distance, visit.Misses, visit.Crashes, visit.Refuelled)
	}
	fmt.Fprintf(w, "\nParts: %s\n%s\n", strings.Join(r.Parts, ", "), r.Line)
}

func (c *expeditionCommand) Run(out *console) error {
	if c.Seeds > 0 {
		return c.compare(out)
	}
	run := explorer.New(c.Seed).Play(c.Pilot, c.Choose)
	if c.Output != "" {
		if err := writeFile(c.Output, replay.Encode(run.Takes)); err != nil {
			return err
		}
	}
	return out.report(c.jsonFlag, reportRun(run))
}
