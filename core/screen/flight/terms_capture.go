package flight

import (
	"math"

	"outbound/core/content/text"
	"outbound/core/flight/orbit"
	"outbound/core/landing/descent"
	"outbound/core/player/campaign"
	"outbound/core/view/ui"
)

// reading writes the shape and the timing of the plan or of its flight, and reports whether there are any.
func (t *terms) reading() bool {
	f := t.flown
	if t.scene.showsOutlook() {
		f = &t.scene.preview.Outlook.Flown
	} else if !t.scene.showsVerdict() {
		return false
	}
	if !f.Reading.Taken && !f.Reading.Blocked {
		return false
	}
	known := !f.Reading.Met() || !t.scene.showsOutlook() || t.scene.preview.Sure()
	t.step(text.Shape, t.ShapeWords(f), known, f.Reading.Taken && f.Reading.High == 0)
	t.step(text.Timing, t.TimingWords(f), known, f.Reading.Taken && f.Reading.Early == 0)
	return true
}

// Where the limits stand along their gauges.
const ringAt, limitAt = 1.0 / 3, 2.0 / 3

// capture writes the distance and the speed. Under a reading, the distance shrinks to a row.
func (t *terms) capture() {
	distance := t.distanceGauge()
	switch {
	case !t.read:
		t.gauge(distance)
	case t.judged, t.scene.phase == Flying:
		t.row(distance.Label, distance.Reading)
	}
	// The speed at which a flight went wide of its goal says nothing of an arrival.
	wentWide := t.judged && !t.flown.Reading.Met() && len(t.scene.attempt.Plan.Corrections) == 0
	if t.forecast || t.read && (t.scene.showsOutlook() || wentWide) {
		t.gauge(t.forecastGauge())
	} else {
		t.gauge(t.speedGauge())
	}
	if t.scene.ThenLands {
		t.entry(t.judged && t.flown.Failure == orbit.NoFailure)
	}
}

func (t *terms) distanceGauge() ui.Gauge {
	ring := t.Leg.CaptureRadius
	g := ui.Gauge{Label: t.label(text.Nearest, text.LastNearest), Reading: t.unknown(), Note: t.Printer.Say(text.RingIs, t.Length(ring)), Limits: [2]float64{ringAt}}
	var apart float64
	switch {
	case t.live:
		g.Label = t.Printer.Say(text.TargetRange)
		apart = t.relative().Pos.Len()
	case !t.judged:
		return g
	case t.flown.Failure == orbit.NoFailure:
		g.Reading, g.To, g.Judged, g.Good = t.Printer.Say(text.InsideRing), ringAt, true, true
		return g
	default:
		crux := t.flown.Crux
		apart = crux.Distance
		if crux.Ring != nil { // the target never opened, so the miss is the ring's
			ring = crux.Ring.Radius
			g.Note = t.Printer.Say(text.SurveyRingIs, t.BodyName(crux.Body), t.Length(ring))
		}
		g.Judged, g.Good = true, apart <= ring
	}
	g.Reading, g.To = t.Length(apart), ringAt*apart/ring
	return g
}

// gaugeOfSpeed sets a speed against the limit.
func (t *terms) gaugeOfSpeed(label string, speed float64) ui.Gauge {
	return ui.Gauge{
		Label: label, Reading: t.Printer.Speed(speed * t.Leg.Mps), To: limitAt * speed / t.Leg.CaptureSpeed,
		Note: t.Printer.Say(text.LimitIs, t.Printer.Speed(t.Leg.CaptureSpeed*t.Leg.Mps)), Limits: [2]float64{limitAt},
	}
}

func (t *terms) speedGauge() ui.Gauge {
	label := t.label(text.ArrivalRate, text.LastRate)
	if t.live {
		return t.gaugeOfSpeed(t.Printer.Say(text.RelativeRate), t.relative().Vel.Len())
	}
	if !t.judged || t.flown.Crux.Ring != nil {
		g := t.gaugeOfSpeed(label, 0)
		g.Reading = t.unknown()
		return g
	}
	speed := t.flown.Meeting.Speed()
	g := t.gaugeOfSpeed(label, speed)
	g.Good = speed <= t.Leg.CaptureSpeed
	g.Judged = !g.Good || !t.flown.Crashed() // a crash earns no tick for being slow
	// A probe that enters the ring too fast, and then slows, is caught at the limit itself.
	wellInside := t.flown.Crux.Distance < 0.97*t.Leg.CaptureRadius
	if t.flown.Failure == orbit.NoFailure && wellInside && speed > 0.98*t.Leg.CaptureSpeed {
		g.Note = t.Printer.Say(text.SlowedToLimit)
	}
	return g
}

// forecastGauge gives the plan's arrival speed, or what must be mended before there is one.
// It is never green, as a flight that is slow enough may still miss.
func (t *terms) forecastGauge() ui.Gauge {
	plan := &t.scene.preview
	g := t.gaugeOfSpeed(t.Printer.Say(text.ForecastRate), plan.Forecast)
	g.Judged = plan.Forecast > t.Leg.CaptureSpeed
	switch {
	case plan.Forecast > 0:
		g.Reading = t.Printer.Speed(roughly(plan.Forecast*t.Leg.Mps, t.Leg.CaptureSpeed*t.Leg.Mps))
	case plan.Outlook.Reading.Taken && plan.Outlook.Mark.Body != t.Leg.Target:
		g.Reading = t.Printer.Say(text.FlyByFirst)
	default:
		g.Reading = t.Printer.Say(text.ShapeFirst)
	}
	return g
}

// roughly rounds an expected speed away from the limit, so that it stays on its own side.
func roughly(mps, limit float64) float64 {
	unit := 100.0
	if limit < 2000 {
		unit = 10
	}
	if mps > limit {
		return unit * math.Ceil(mps/unit)
	}
	return unit * math.Floor(mps/unit)
}

// entry says what kind of landing an arrival leaves.
func (t *terms) entry(arrived bool) {
	if !arrived {
		if !t.judged { // the closest approach takes its row
			t.row(t.Printer.Say(text.EntryHelp), "")
		}
		return
	}
	left := descent.CaptureBurn(t.flown.Arrival())
	t.row(t.Printer.Say(text.EntryLabel), t.Printer.Say(text.Entries[campaign.NearestTrial(left)]))
}
