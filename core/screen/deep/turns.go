package deep

import (
	"outbound/core/content/deepspace"
	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/player/expedition"
)

// turningPoints returns at most one of each kind, the most telling first. The lesser kinds go only to stops that have no other.
func (c *chronicle) turningPoints() (turns []logLine) {
	const greater = 6
	told := make([]bool, len(c.route)+1)
	for n, turn := range [...]logLine{c.setback(), c.lastDrop(), c.longest(), c.bestPart(), c.crash(), c.rescue(), c.salvage(), c.anomaly(), c.cleanStretch()} {
		if turn.words != "" && (n < greater || !told[turn.stop]) {
			turns = append(turns, turn)
			told[turn.stop] = true
		}
	}
	return turns
}

// lastDrop is the latest arrival that emptied the tank, if the run went on from there.
func (c *chronicle) lastDrop() (turn logLine) {
	for stop := 1; stop < c.run.Stop; stop++ {
		if c.route[stop].Left == 0 {
			turn = c.line(stop, text.RunLastDrop, c.name(stop))
		}
	}
	return turn
}

// most returns the stop that has most of something, or 0 if none has at least so much.
func (c *chronicle) most(least int, measure func(*waypoint) int) (stop int) {
	for n := 1; n < len(c.route); n++ {
		if amount := measure(&c.route[n]); amount >= least {
			stop, least = n, amount
		}
	}
	return stop
}

func (c *chronicle) longest() logLine {
	const memorable = 1000 // light years
	stop := c.most(memorable, func(w *waypoint) int { return w.Gained })
	if stop == 0 || c.run.Stop == 1 {
		return logLine{}
	}
	gained := c.route[stop].Gained
	return c.line(stop, c.oneOf(text.RunLongest[:]), c.name(stop), lightYears(c.Printer, gained), c.Count(100*gained/c.run.Distance))
}

// bestPart is the part that paid most over the run, told at the stop where it was taken.
func (c *chronicle) bestPart() (turn logLine) {
	const fuelWorth = 15 // light years: about what a unit of fuel buys on a jump
	var distance, fuel, takenAt [deepspace.PartCount]int
	for n := range c.route {
		w := &c.route[n]
		for _, payouts := range [...][]expedition.Payout{w.Arrival, w.Landing} {
			for _, paid := range payouts {
				distance[paid.Part] += paid.Distance
				fuel[paid.Part] += paid.Fuel
			}
		}
		if w.Fitted {
			takenAt[w.Part] = n
		}
	}
	most := 0
	for part, stop := range takenAt {
		name := partName(c.Printer, deepspace.Part(part))
		if distance[part] > most {
			most = distance[part]
			turn = c.line(stop, c.oneOf(text.RunPartFlew[:]), c.name(stop), name, lightYears(c.Printer, most))
		}
		if fuel[part]*fuelWorth > most {
			most = fuel[part] * fuelWorth
			turn = c.line(stop, c.oneOf(text.RunPartSaved[:]), c.name(stop), name, c.Count(fuel[part]))
		}
	}
	return turn
}

// setback is the longest streak that misses ended, or else the stop that took most of them.
func (c *chronicle) setback() (turn logLine) {
	const memorable = 3
	if stop := c.most(memorable, func(w *waypoint) int { return w.Misses }); stop > 0 {
		turn = c.line(stop, c.oneOf(text.RunHardest[:]), c.name(stop), c.Count(c.route[stop].Misses))
	}
	longest := memorable
	for i := 1; i < len(c.run.Takes); i++ {
		before, take := c.run.Takes[i-1].Standing, &c.run.Takes[i]
		if d, landing, _ := campaign.FarDestination(take.Stage); !landing && take.Standing.Streak == 0 && before.Streak >= longest {
			longest = before.Streak
			turn = c.line(d.Stop+1, c.oneOf(text.RunStreakLost[:]), c.Say(c.run.NameOf(d)), c.Count(longest))
		}
	}
	return turn
}

func (c *chronicle) crash() logLine {
	stop := c.most(1, func(w *waypoint) int { return w.Crashes })
	if stop == 0 {
		return logLine{}
	}
	return c.line(stop, c.oneOf(text.RunCrashed[:]), c.name(stop), c.Count(c.route[stop].Crashes))
}

// rescue is the landing that did most for a tank that was running low.
func (c *chronicle) rescue() logLine {
	stop := c.most(1, func(w *waypoint) int {
		if w.Sort != deepspace.World {
			return 0
		}
		return w.Refuelled - w.Left
	})
	if stop == 0 {
		return logLine{}
	}
	return c.line(stop, c.oneOf(text.RunRescued[:]), c.name(stop), c.Count(c.route[stop].Left), c.Count(c.route[stop].Refuelled))
}

// cleanStretch is the most stops in a row without a miss.
func (c *chronicle) cleanStretch() (turn logLine) {
	most, stops := 3, 0
	for stop := 1; stop < len(c.route); stop++ {
		stops++
		if c.route[stop].Misses > 0 {
			stops = 0
		}
		if stops == c.run.Stop { // the log's first line tells of a run with no miss
			return logLine{}
		}
		if stops > most {
			most = stops
			turn = c.line(stop, text.RunClean, c.name(stop+1-stops), c.name(stop), c.Count(stops))
		}
	}
	return turn
}

// salvage is the latest part taken from a wreck.
func (c *chronicle) salvage() (turn logLine) {
	for stop := 1; stop < len(c.route); stop++ {
		if w := &c.route[stop]; w.Fitted && w.Sort == deepspace.Wreck {
			turn = c.line(stop, c.oneOf(text.RunModule[:]), c.name(stop), partName(c.Printer, w.Part))
		}
	}
	return turn
}

func (c *chronicle) anomaly() (turn logLine) {
	for stop := 1; stop < len(c.route); stop++ {
		if c.route[stop].Sort == deepspace.Anomaly {
			turn = c.line(stop, c.oneOf(text.RunAnomaly[:]), c.name(stop))
		}
	}
	return turn
}
