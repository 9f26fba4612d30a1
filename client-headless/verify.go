package main

import (
	"fmt"
	"io"
	"os"

	"outbound/core/player/campaign"
	"outbound/core/player/codec"
	"outbound/core/player/replay"
	"outbound/core/proof/explorer"
)

type verifyCommand struct {
	jsonFlag
	File string `arg:"" help:"The replay."`
}

type replayReport struct {
	OK    bool   `json:"ok"`
	Hash  string `json:"hash"`
	Takes int    `json:"takes"`
	Ticks int    `json:"ticks"`
	Bytes int    `json:"bytes"`

	// Differs names the stages that are not this release's, though their takes may verify.
	Differs []string `json:"differs"`
	// OldRules counts the takes that were played under an earlier release's rules.
	OldRules int `json:"old_rules"`
	// GivenUp counts the flights that end where the player gave them up.
	GivenUp int `json:"given_up"`

	// Expedition is the run that the takes make, if they claim to and it holds.
	Expedition *runReport `json:"expedition,omitempty"`

	// Where it first differs. A take that plays as recorded, but not as its run allows, has no tick.
	Take  int    `json:"take,omitempty"`
	Stage string `json:"stage,omitempty"`
	Tick  int    `json:"tick,omitempty"`
}

func (r replayReport) table(w io.Writer) {
	fmt.Fprintln(w, "takes\tticks\tbytes\thash\tverdict")
	fmt.Fprintf(w, "%d\t%d\t%d\t%s\t%s\n", r.Takes, r.Ticks, r.Bytes, r.Hash, verdict(r.difference()))
	if r.Expedition != nil {
		fmt.Fprintf(w, "\n%s\n", r.Expedition.Line)
	}
	if len(r.Differs) > 0 {
		fmt.Fprintf(w, "\nNot this release's stages: %q\n", r.Differs)
	}
	if r.OldRules > 0 {
		fmt.Fprintf(w, "\nTakes played under an earlier release's rules: %d\n", r.OldRules)
	}
	if r.GivenUp > 0 {
		fmt.Fprintf(w, "\nFlights given up: %d\n", r.GivenUp)
	}
}

func (r replayReport) difference() string {
	if r.OK {
		return ""
	}
	if r.Takes == 0 {
		return "it holds no takes"
	}
	if r.Tick == 0 {
		return fmt.Sprintf("take %d (%q) is not what the expedition's seed and rules give", r.Take, r.Stage)
	}
	return fmt.Sprintf("take %d (%q) first differs at tick %d", r.Take, r.Stage, r.Tick)
}

func (c *verifyCommand) Run(out *console) error {
	data, err := codec.ReadUpTo(os.Open, c.File, codec.MaxSize)
	if err != nil {
		return err
	}
	return verify(out, c.jsonFlag, c.File, data)
}

func verify(out *console, flag jsonFlag, name string, data []byte) error {
	takes, err := replay.Decode(data)
	if err != nil {
		return fmt.Errorf("%s cannot be read as a replay: %w", name, err)
	}
	v := replay.Verify(takes)
	report := replayReport{
		OK: v.Take == 0 && len(takes) > 0, Hash: fmt.Sprintf("%016x", v.Hash), Takes: len(takes), Ticks: v.Ticks, Bytes: len(data),
		Take: v.Take, Tick: v.Tick,
	}
	if report.OK && explorer.IsRun(takes) {
		report.audit(takes)
	}
	report.Differs = foreignStages(out, takes, report.Take)
	for _, take := range takes {
		if take.Rules != replay.PresentRules {
			report.OldRules++
		}
		if givenUp(&take) {
			report.GivenUp++
		}
	}
	if report.Take != 0 {
		report.Stage = takes[report.Take-1].Stage
	}
	if err := out.report(flag, report); err != nil || report.OK {
		return err
	}
	return failed("%s: %s", name, report.difference())
}

func (r *replayReport) audit(takes []replay.Take) {
	run, wrong := explorer.Audit(takes)
	r.Take = wrong
	r.OK = wrong == 0
	if r.OK {
		r.Expedition = reportRun(run)
	}
}

func givenUp(take *replay.Take) bool {
	if take.Simulation != nil {
		return take.Simulation.GivenUpAfter > 0
	}
	return take.Flight != nil && take.Flight.GivenUpAfter > 0
}

// foreignStages names, once each, the stages that some take has otherwise than this release.
// An expedition's stages take a moment each to generate and are the audit's to compare, so of those
// it looks only at the take that failed, counted from 1.
func foreignStages(out *console, takes []replay.Take, failedTake int) []string {
	foreign := []string{}
	named := map[string]bool{}
	origins := map[string]*campaign.Origin{}
	progress := out.progress(len(takes))
	for i, take := range takes {
		if named[take.Stage] || campaign.IsFar(take.Stage) && i+1 != failedTake {
			continue
		}
		progress(i, fmt.Sprintf("comparing %.40q with this release's", take.Stage))
		if origins[take.Stage] == nil {
			origins[take.Stage] = campaign.OriginOf(&takes[i]).Settle()
		}
		if origins[take.Stage].Differs(&takes[i]) {
			foreign = append(foreign, take.Stage)
			named[take.Stage] = true
			delete(origins, take.Stage)
		}
	}
	return foreign
}
