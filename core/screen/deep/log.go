package deep

import (
	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/player/expedition"
)

// highlights is what a log recalls of a run. A waypoint is nil if there was none of its kind.
type highlights struct {
	ignitions, misses         int
	landings, crashes, gained int
	streak, added             int // the longest, and the light years that it and the parts gave
	longest, hardest          *waypoint
	wreck, anomaly            *waypoint
}

func recall(run *expedition.Run, route []waypoint) (h highlights) {
	const memorableMisses = 3
	for i := range run.Takes {
		h.streak = max(h.streak, run.Takes[i].Standing.Streak)
		switch take := &run.Takes[i]; {
		case take.Descent != nil:
			h.landings++
		case take.Repair == nil:
			h.ignitions++
			h.misses++
		}
	}
	for n := 1; n < len(route); n++ {
		w := &route[n]
		if w.Sort != deepspace.Wreck {
			h.misses--
			h.gained += w.Refuelled
		}
		h.added += w.Gained - w.Distance
		h.crashes += w.Crashes
		h.landings -= w.Crashes
		if h.longest == nil || w.Gained > h.longest.Gained {
			h.longest = w
		}
		if w.Misses >= memorableMisses && (h.hardest == nil || w.Misses > h.hardest.Misses) {
			h.hardest = w
		}
		if w.Fitted && w.Sort == deepspace.Wreck {
			h.wreck = w
		}
		if w.Sort == deepspace.Anomaly {
			h.anomaly = w
		}
	}
	return h
}

// lastMissed returns the destination that the run's last take failed to reach, if it did.
func lastMissed(run *expedition.Run) *deepspace.Destination {
	if len(run.Takes) == 0 {
		return nil
	}
	d, _, _ := campaign.FarDestination(run.Takes[len(run.Takes)-1].Stage)
	if d.Stop < run.Stop {
		return nil
	}
	return &d
}

// composeLog returns the lines that close a run.
func composeLog(p *text.Printer, run *expedition.Run, route []waypoint) (lines []string) {
	say := func(phrase text.Phrase, args ...string) { lines = append(lines, p.Say(phrase, args...)) }
	worded := func(ways []text.Phrase) text.Phrase { return ways[run.Seed%len(ways)] }
	h := recall(run, route)
	switch {
	case h.ignitions == 0:
		say(text.RunUnlit)
	case h.misses == 0:
		say(text.RunFlawless, p.Count(h.ignitions))
	default:
		say(text.RunIgnitions, p.Count(h.ignitions), p.Count(h.misses))
	}
	if run.Stop > 1 {
		say(text.RunLongest, p.Say(h.longest.name), lightYears(p, h.longest.Gained))
	}
	if h.hardest != nil {
		say(worded(text.RunHardest[:]), p.Say(h.hardest.name), p.Count(h.hardest.Misses))
	}
	if h.landings+h.crashes > 0 {
		say(text.RunLandings, p.Count(h.landings), p.Count(h.crashes), p.Count(h.gained))
	}
	if h.wreck != nil {
		say(worded(text.RunModule[:]), p.Say(h.wreck.name), partName(p, h.wreck.Part))
	}
	if h.anomaly != nil {
		say(worded(text.RunAnomaly[:]), p.Say(h.anomaly.name))
	}
	if h.added > 0 {
		say(text.RunBoosted, p.Count(h.streak), lightYears(p, h.added))
	}
	if d := lastMissed(run); d != nil {
		say(text.RunFellShort, p.Say(run.NameOf(*d)), lightYears(p, d.Distance))
	}
	place, fuel := p.Say(route[len(route)-1].name), p.Count(run.Fuel)
	switch {
	case run.Ended():
		say(text.RunShutDown, place, fuel)
	case run.Fuel == 0:
		say(text.RunDry, place)
	default:
		say(text.RunStranded, place, fuel, p.Count(shortfall(run)))
	}
	return lines
}
