package main

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"

	"outbound/core/content/deepspace"
	"outbound/core/player/progress"
	"outbound/core/proof/explorer"
)

// The standards of the expedition, at the median.
const (
	fewestStops, mostStops = 8, 15 // of the navigator
	longestRun             = 60    // of any run at all
	lazyShare              = 0.9   // of choosing well, which no lazy rule reaches
	mostGain               = 0.33  // that one part adds to the navigator's distance
	mostCarried            = 0.67  // of the navigator's runs, that end with any one part
)

// playerReport is how one pilot fares with one rule.
type playerReport struct {
	Pilot     explorer.Pilot         `json:"pilot"`
	Choose    explorer.Rule          `json:"choose"`
	Stops     float64                `json:"stops"`    // the median
	Distance  float64                `json:"distance"` // the median
	Mean      float64                `json:"mean_distance"`
	MostStops int                    `json:"most_stops"`
	Medals    [progress.Gold + 1]int `json:"medals"` // how many runs end with none, bronze, silver and gold
}

// partReport is what one part is worth to the navigator.
type partReport struct {
	Name    string  `json:"name"`
	Gain    float64 `json:"gain"`    // the share of distance that it adds alone, in imagined runs
	Carried float64 `json:"carried"` // the share of runs chosen well that end with it
}

func reportParts(runs []*runReport) (parts []partReport) {
	for part, gain := range explorer.PartGains(explorer.Navigator) {
		report := partReport{Name: deepspace.Part(part).Spec().Name.En, Gain: gain}
		for _, run := range runs {
			if slices.Contains(run.Parts, report.Name) {
				report.Carried += 1 / float64(len(runs))
			}
		}
		parts = append(parts, report)
	}
	return parts
}

func partFaults(parts []partReport) (faults []string) {
	for _, part := range parts {
		if part.Gain > mostGain || part.Carried > mostCarried {
			faults = append(faults, fmt.Sprintf("the part %q dominates", part.Name))
		}
	}
	return faults
}

type comparisonReport struct {
	Seeds   int            `json:"seeds"`
	Players []playerReport `json:"players"`
	Parts   []partReport   `json:"parts"`
	Faults  []string       `json:"faults"`
}

func (r comparisonReport) table(w io.Writer) {
	fmt.Fprintln(w, "pilot\tchooses\tmedian stops\tmost stops\tmedian light years\tmean\tbronze, silver, gold")
	for _, p := range r.Players {
		fmt.Fprintf(w, "%s\t%s\t%g\t%d\t%.0f\t%.0f\t%v\n", p.Pilot, p.Choose, p.Stops, p.MostStops, p.Distance, p.Mean, p.Medals[progress.Bronze:])
	}
	fmt.Fprintln(w, "\npart\tadds alone\tcarried at the end")
	for _, p := range r.Parts {
		fmt.Fprintf(w, "%s\t%.0f%%\t%.0f%%\n", p.Name, 100*p.Gain, 100*p.Carried)
	}
	fmt.Fprintf(w, "\n%d seeds: %s\n", r.Seeds, verdict(strings.Join(r.Faults, "; ")))
}

// players lists the navigator, the blind and the perfect pilot choosing well, and then the navigator with each lazy rule.
func players() []playerReport {
	all := []playerReport{
		{Pilot: explorer.Navigator, Choose: explorer.Well},
		{Pilot: explorer.Blind, Choose: explorer.Well},
		{Pilot: explorer.Perfect, Choose: explorer.Well},
	}
	for _, rule := range explorer.LazyRules {
		all = append(all, playerReport{Pilot: explorer.Navigator, Choose: rule})
	}
	return all
}

func (c *expeditionCommand) compare(out *console) error {
	report := comparisonReport{Seeds: c.Seeds, Players: players()}
	runs := c.playAll(out, report.Players)
	for n := range report.Players {
		report.Players[n].sum(runs[n])
	}
	report.Parts = reportParts(runs[0])
	report.Faults = append(expeditionFaults(report.Players), partFaults(report.Parts)...)
	if err := out.report(c.jsonFlag, report); err != nil || len(report.Faults) == 0 {
		return err
	}
	return failed("the expedition misses %d of its standards", len(report.Faults))
}

// playAll returns each player's run on each seed.
func (c *expeditionCommand) playAll(out *console, players []playerReport) [][]*runReport {
	runs := make([][]*runReport, len(players))
	for n := range runs {
		runs[n] = make([]*runReport, c.Seeds)
	}
	var group sync.WaitGroup
	cores := make(chan struct{}, c.Threads.OrDefault())
	progress := out.progress(c.Seeds)
	for i := range c.Seeds {
		cores <- struct{}{}
		progress(i, fmt.Sprintf("seed %06d", c.Seed+i))
		group.Go(func() {
			e := explorer.New(c.Seed + i)
			for n, player := range players {
				runs[n][i] = reportRun(e.Play(player.Pilot, player.Choose))
			}
			<-cores
		})
	}
	group.Wait()
	return runs
}

func (p *playerReport) sum(runs []*runReport) {
	var stops, distances []float64
	for _, run := range runs {
		stops = append(stops, float64(run.Stops))
		distances = append(distances, float64(run.Distance))
		p.Mean += float64(run.Distance) / float64(len(runs))
		p.Medals[run.Medal]++
		p.MostStops = max(p.MostStops, run.Stops)
	}
	p.Stops = middle(stops)
	p.Distance = middle(distances)
}

func middle(values []float64) float64 {
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

// expeditionFaults takes players in the order of players().
func expeditionFaults(players []playerReport) []string {
	faults := []string{}
	check := func(holds bool, fault string) {
		if !holds {
			faults = append(faults, fault)
		}
	}
	navigator, blind, perfect := players[0], players[1], players[2]
	check(navigator.Stops >= fewestStops && navigator.Stops <= mostStops, fmt.Sprintf("the navigator does not make %d to %d stops", fewestStops, mostStops))
	check(navigator.Stops >= 2*blind.Stops, "the blind pilot makes over half of the navigator's stops")
	check(perfect.Distance > navigator.Distance, "perfect play goes no further")
	check(perfect.MostStops <= longestRun, fmt.Sprintf("perfect play lasts over %d stops", longestRun))
	for _, lazy := range players[3:] {
		check(lazy.Distance < lazyShare*navigator.Distance, fmt.Sprintf("the rule %q comes within 10%% of choosing well", lazy.Choose))
	}
	return faults
}
