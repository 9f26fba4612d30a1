package landing

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/text"
	"outbound/core/landing/pilot"
	"outbound/core/screen/scene"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

const sideWidth = 232

func mps(v scene.View, speed float64) string { return v.Printer.Quantity(speed, 1, " m/s") }

// low reports whether the touchdown is near enough for its limits to be judged.
func (d *display) low() bool { return d.lander.Altitude() < 0.15*d.site.Radius }

func (d *display) drawInstruments(v scene.View) {
	const height = 78 + 4*ui.GaugeHeight
	plate := gfx.Box(ui.Margin, scene.Console(v.Screen).Y-10-height, sideWidth, height)
	ui.Plate(v.Canvas, plate)
	inside := plate.Inset(ui.Padding)
	v.Canvas.Text(v.Printer.Say(text.Altitude), gfx.Pt(inside.X, inside.Y+20), ui.Caption())
	v.Canvas.Text(v.Printer.Quantity(d.lander.Altitude(), 0, " m"), gfx.Pt(inside.Right(), inside.Y+17), ui.Heading().Tabular().Aligned(gfx.Right))
	for i, gauge := range [4]ui.Gauge{d.speedGauge(v), d.tiltGauge(v), d.stopGauge(v), d.fuelGauge(v)} {
		gauge.Draw(v.Canvas, gfx.Box(inside.X, inside.Y+52+float64(i)*ui.GaugeHeight, inside.W, 0))
	}
}

// speedGauge shows the speed that decides a touchdown. It is green only under the limit.
func (d *display) speedGauge(v scene.View) ui.Gauge {
	const fastest = 5 // the end of the scale, in landing limits
	speed, limit := d.lander.Speed(), d.site.Limit()
	gauge := ui.Gauge{
		Label: v.Printer.Say(text.LanderSpeed), Reading: mps(v, speed), Note: v.Printer.Say(text.LimitIs, mps(v, limit)),
		To: speed / (fastest * limit), Limits: [2]float64{1.0 / fastest}, Judged: d.low() || d.tooFast(), Good: speed <= limit,
	}
	if soft := d.softSpeed(v); soft > 0 {
		gauge.Note = v.Printer.Join(gauge.Note, " · ", v.Printer.Say(text.SoftMark, v.Printer.Fixed(soft, 1)))
		gauge.Limits[1] = soft / (fastest * limit)
	}
	return gauge
}

// softSpeed returns the touchdown speed under which an expedition pays more, or 0 if none does.
func (d *display) softSpeed(v scene.View) float64 {
	if v.Stakes == nil || d.flight.Aided() {
		return 0
	}
	return v.Stakes.SoftSpeed(d.site.Limit())
}

func (d *display) tiltGauge(v scene.View) ui.Gauge {
	tilt, most := d.lander.Tilt, d.site.MaxTilt
	return ui.Gauge{
		Label: v.Printer.Say(text.Tilt), Reading: v.Printer.Quantity(math.Abs(tilt)/exact.Degree, 0, "°"),
		Note: v.Printer.Say(text.LimitIs, v.Printer.Quantity(most/exact.Degree, 0, "°")),
		From: 0.5, To: 0.5 - tilt/math.Pi, Limits: [2]float64{0.5 - most/math.Pi, 0.5 + most/math.Pi}, Judged: d.low(), Good: math.Abs(tilt) <= most,
	}
}

// stopGauge shows the stop point as a short mark, against the ends of the destination's pad.
func (d *display) stopGauge(v scene.View) ui.Gauge {
	const (
		padShare = 0.12 // of the bar, on each side of its middle
		markHalf = 0.012
	)
	gauge := ui.Gauge{Label: v.Printer.Say(text.StopPoint), Note: v.Printer.Say(text.NoStop)}
	if d.ahead.Task == pilot.Lower {
		return gauge
	}
	safe := d.stopsSafely()
	gauge.Note = v.Printer.Say(text.StopUnsafe)
	if safe {
		gauge.Note = v.Printer.Say(text.StopSafe)
	}
	gauge.Judged = !safe || d.stopsOnGoal()
	gauge.Good = safe
	if d.ahead.Unsure {
		gauge.Note = v.Printer.Say(text.WithoutGeysers)
		if d.windy() {
			gauge.Note = v.Printer.Say(text.WithoutWind)
		}
		gauge.Judged = false
	}
	if !d.goal.named {
		return gauge
	}
	gauge.Reading = d.stopReading(v.Printer)
	// On a square-root scale, the mark still moves when the miss is large.
	offset := min(padShare*math.Sqrt(math.Abs(d.miss())/d.goal.half), 0.5-markHalf)
	middle := 0.5 + math.Copysign(offset, d.miss())
	gauge.From = middle - markHalf
	gauge.To = middle + markHalf
	gauge.Limits = [2]float64{0.5 - padShare, 0.5 + padShare}
	return gauge
}

// stopReading says where the stop point is, as its mark does.
func (d *display) stopReading(p *text.Printer) string {
	on, side, right := text.StopOnPad, text.StopIsLeft, text.StopIsRight
	if d.ledToPorch() {
		on, side, right = text.StopOnPorch, text.LeftOfPorch, text.RightOfPorch
	}
	if d.stopsOnGoal() {
		return p.Say(on)
	}
	if d.miss() > 0 {
		side = right
	}
	return p.Say(side, p.Fixed(math.Abs(d.miss()), 0))
}

// fuelGauge marks the fuel that gold needs, once par is known.
func (d *display) fuelGauge(v scene.View) ui.Gauge {
	tank := max(d.site.Tank, 1)
	gauge := ui.Gauge{Label: v.Printer.Say(text.Fuel), Reading: v.Printer.Speed(d.lander.Fuel), To: d.lander.Fuel / tank}
	switch {
	case v.Stakes != nil && d.flight.Stage.Landing.Body.Thrifty() && !d.flight.Aided():
		gauge.Reading = v.Printer.Join(v.Printer.Count(int(100*gauge.To)), "%")
		if !d.flight.Ended() {
			gauge.Note = v.Printer.Say(text.FuelPays)
		}
	case !d.flight.ParKnown(), v.Tank != nil: // an expedition has no medals
	case d.flight.Aided():
		gauge.Note = v.Printer.Say(text.FuelAided)
	default:
		gauge.Note = v.Printer.Say(text.FuelMark)
		gauge.Limits[0] = 1 - d.flight.Bar().Gold/tank
	}
	return gauge
}
