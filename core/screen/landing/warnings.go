package landing

import (
	"math"

	"outbound/core/content/text"
	"outbound/core/landing/descent"
)

// notice warns of a hazard, and says when time runs fast.
func (w *world) notice() string {
	warning, pace := w.hazardWarning(), w.d.pace()
	if pace == 1 {
		return warning
	}
	hurrying := w.Printer.Say(text.Hurrying, w.Printer.Count(pace))
	if warning == "" {
		return hurrying
	}
	return w.Printer.Join(warning, " · ", hurrying)
}

// hazardWarning names a geyser that will hit the path. Failing that, it names the flow near
// the lander that blows now, or else the one that will soonest.
func (w *world) hazardWarning() string {
	if w.d.ahead.Thrown {
		return w.hazardIn(text.GeyserOnPath, w.d.ahead.ThrownIn)
	}
	const nearMetres, soonSeconds = 35, 2.5
	var next *descent.Flow
	wait := soonSeconds
	for i := range w.d.site.Flows {
		flow := &w.d.site.Flows[i]
		beside := math.Abs(w.d.lander.Along()-flow.Middle()) - flow.Half()
		above := w.at.Len() - w.d.site.Radius - flow.High
		left := flow.Period - flow.Age(w.seconds)
		if flow.Strength(w.seconds) > 0 {
			left = 0
		}
		if !flow.IsWind() && max(beside, above/2) < nearMetres && left < wait {
			next = flow
			wait = left
		}
	}
	if next == nil {
		return ""
	}
	name := text.GustRight
	switch {
	case next.IsFountain():
		name = text.PlumeBlows
	case next.IsGeyser() && next.Middle() > w.d.lander.Along():
		name = text.GeyserLeft
	case next.IsGeyser():
		name = text.GeyserRight
	case next.Push.X > 0:
		name = text.GustLeft
	}
	return w.hazardIn(name, wait)
}

func (w *world) hazardIn(name text.Phrase, wait float64) string {
	if wait == 0 {
		return w.Printer.Say(name)
	}
	return w.Printer.Say(text.HazardIn, w.Printer.Say(name), w.Printer.Fixed(wait, 1))
}

// plumeSlack is the seconds by which a fall may be early or late for a fountain, and count as on time.
const plumeSlack = 0.6

// plumeTiming says how a fall will meet the fountain, while it is high enough to be changed.
func (w *world) plumeTiming() string {
	late := w.d.ahead.late
	if !w.d.ahead.meetsPlume || w.d.flight.Assist() != nil || w.d.lander.Altitude() < w.d.site.Radius/2 {
		return ""
	}
	words := text.PlumeOnTime
	switch {
	case late > plumeSlack:
		words = text.PlumeLate
	case late < -plumeSlack:
		words = text.PlumeEarly
	}
	return w.Printer.Say(words, w.Printer.Fixed(math.Abs(late), 1))
}
