package deep

import (
	"outbound/core/base/exact"
	"outbound/core/content/deepspace"
	"outbound/core/content/logbook"
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/player/expedition"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// logLine is a row of the log, or of the trail.
type logLine struct {
	stop   int // that it tells of, from 1; 0 if none
	words  string
	colour gfx.RGB
}

// chronicle writes a run's log.
type chronicle struct {
	*text.Printer
	run     *expedition.Run
	route   []waypoint
	wording exact.Rand
}

// composeLog returns the lines that close a run: its figures, its turning points in order, where it ended, and a last word.
func composeLog(p *text.Printer, run *expedition.Run, route []waypoint) []logLine {
	const mostTurns = 5
	c := chronicle{p, run, route, exact.Rand(exact.Hash(run.Seed).Int(run.Distance))}
	turns := c.turningPoints()
	turns = turns[:min(len(turns), mostTurns)]
	for stop := run.Stop; stop > 0; stop-- {
		if route[stop].found.Trace {
			turns = append(turns, traceLine(p, route, stop))
			break
		}
	}
	lines := []logLine{c.figures()}
	for stop := range run.Stop + 2 { // a streak may be lost on the way to a stop that is never reached
		for _, turn := range turns {
			if turn.stop == stop {
				lines = append(lines, turn)
			}
		}
	}
	return append(lines, c.ending(), c.lastWord())
}

func (c *chronicle) line(stop int, phrase text.Phrase, args ...string) logLine {
	return logLine{stop, c.Say(phrase, args...), ui.Ink}
}

func (c *chronicle) oneOf(ways []text.Phrase) text.Phrase { return ways[c.wording.Intn(len(ways))] }

func (c *chronicle) name(stop int) string { return c.Say(c.route[stop].name) }

func (c *chronicle) figures() logLine {
	ignitions, arrivals := 0, 0
	for i := range c.run.Takes {
		if take := &c.run.Takes[i]; take.Descent == nil && take.Repair == nil {
			ignitions++
		}
	}
	for n := 1; n < len(c.route); n++ {
		if c.route[n].Sort != deepspace.Wreck {
			arrivals++
		}
	}
	switch ignitions {
	case 0:
		return c.line(0, text.RunUnlit)
	case arrivals:
		return c.line(0, text.RunFlawless, c.Count(ignitions))
	}
	return c.line(0, text.RunIgnitions, c.Count(ignitions), c.Count(ignitions-arrivals))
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

func (c *chronicle) ending() logLine {
	place, fuel := c.name(c.run.Stop), c.Count(c.run.Fuel)
	switch missed := lastMissed(c.run); {
	case c.run.Ended():
		return c.line(0, text.RunShutDown, place, fuel)
	case c.run.Fuel > 0:
		return c.line(0, text.RunStranded, place, fuel, c.Count(shortfall(c.run)))
	case missed != nil:
		return c.line(0, text.RunFellShort, c.Say(c.run.NameOf(*missed)), lightYears(c.Printer, missed.Distance))
	case c.route[c.run.Stop].Left == 0:
		return c.line(0, text.RunLastDrop, place)
	}
	return c.line(0, text.RunDry, place)
}

func (c *chronicle) lastWord() logLine {
	const enough = 3 // traces, for the trail's own last word to make sense
	switch trail, traces := logbook.TrailOf(c.run.Seed), c.route[c.run.Stop].found.Traces; {
	case traces == logbook.Traces:
		return c.line(0, trail.Finished)
	case traces >= enough:
		return c.line(0, trail.Unfinished)
	}
	return c.line(0, c.oneOf(text.RunLastWords[:]))
}
