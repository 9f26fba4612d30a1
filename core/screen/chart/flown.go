package chart

import (
	"math"
	"slices"

	"outbound/core/flight/orbit"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

// markRoom is how far labels keep from a tick or a cross.
const markRoom = 12

// Flown is a whole flight, with the points on it that the chart marks.
type Flown struct {
	*orbit.Track
	Failure orbit.Failure
	Culprit int // the body that the failure concerns
	Crux    Crux
	Mark    Crux // what the chart points at: the crux, where a wide miss met its goal's orbit, or a crash
	FlyBys  []orbit.FlyBy
	Meeting Meeting
	Reading Reading

	via       int  // the body whose fly-by the leg is built round, or NoVia
	estimated bool // it is a plan's outlook
	underWay  bool // it is read from some way into the flight, when the dials can no longer move
}

// Crux is the point of a flight that decided it: where it came nearest to its next goal,
// or where its longest stay in a band ended.
type Crux struct {
	Moment   float64
	Body     int
	Distance float64       // from that body
	Ring     *orbit.Survey // if the goal was a required ring
}

// IsDive reports whether one of a Flown's fly-bys is of a body that stands still.
func IsDive(f orbit.FlyBy) bool { return f.Before == f.After }

// NoVia stands for the body of a fly-by on a leg that needs none.
const NoVia = -1

// Study finds the points to mark on a flight.
func Study(track *orbit.Track) *Flown { return StudyVia(track, NoVia) }

// StudyVia is Study on a leg that is built round the fly-by of a body, which is the goal of a flight that misses it.
func StudyVia(track *orbit.Track, via int) *Flown {
	f := new(Flown)
	f.study(track, via, 0)
	return f
}

func (f *Flown) study(track *orbit.Track, via, since int) {
	*f = Flown{Track: track, FlyBys: flyBysOf(track, f.FlyBys[:0]), via: via, underWay: since > track.First}
	skimmed := f.radiiFrom(via)
	f.FlyBys = slices.DeleteFunc(f.FlyBys, slight)
	if dive, found := deepestDive(track); found {
		f.FlyBys = append(f.FlyBys, dive)
		slices.SortFunc(f.FlyBys, func(a, b orbit.FlyBy) int { return a.Step - b.Step })
	}
	f.Failure, f.Culprit = track.Failure()
	leg := track.Sky.Leg
	ring, owed := track.Owed()
	switch {
	case owed:
		survey := &leg.Surveys[ring]
		f.Crux = Crux{nearestMoment(track, survey.Body, 0), survey.Body, track.SurveyGap(ring), survey}
	case leg.Holds():
		moment := bandMoment(track)
		f.Crux = Crux{Moment: moment, Body: leg.Target, Distance: distance(track, leg.Target, moment)}
	default: // an approach is measured half-way through its step
		f.Crux = Crux{Moment: float64(track.Nearest.Step) + 0.5, Body: leg.Target, Distance: track.Nearest.Pos.Len()}
	}
	f.Mark = f.Crux
	f.Meeting = meetingOf(track)
	f.read(f.Crux, max(since, f.thrownAt()))
	if f.needsCloserPass(skimmed) {
		f.read(Crux{Moment: nearestMoment(track, via, 0), Body: via, Distance: 2 * nearMiss * leg.CaptureRadius}, since) // a wide miss, however near
	}
	if f.Crashed() && !f.fellAfterMissing() {
		end := float64(track.Step)
		f.Mark = Crux{Moment: end, Body: f.Obstacle, Distance: distance(track, f.Obstacle, end)}
		f.Reading = Reading{Lap: f.Reading.Lap, Blocked: f.Reading.Taken}
	}
}

// thrownAt returns the step of the leg's fly-by, before which a crossing leads nowhere. It is 0 if there is none.
func (f *Flown) thrownAt() int {
	for _, flyBy := range f.FlyBys {
		if flyBy.Body == f.via && f.Crux.Ring == nil {
			return flyBy.Step
		}
	}
	return 0
}

// widePass is the distance, in lethal radii, beyond which a fly-by does little.
const widePass = 3

// radiiFrom returns the distance of the closest fly-by of a body, in its lethal radii. It is infinite if there is none.
func (f *Flown) radiiFrom(body int) float64 {
	radii := math.Inf(1)
	for _, flyBy := range f.FlyBys {
		if flyBy.Body == body {
			radii = min(radii, flyBy.Distance/f.Sky.Bodies[body].Lethal())
		}
	}
	return radii
}

// needsCloserPass reports whether the leg's fly-by is still the thing to get right, given how many radii off it is.
func (f *Flown) needsCloserPass(radii float64) bool {
	_, elliptic := hubOf(f.Sky.Leg)
	if f.via == NoVia || !elliptic || f.Crux.Ring != nil || f.opened() > f.First || f.Sky.Holds() || f.Crux.Distance <= nearMiss*f.Sky.CaptureRadius {
		return false
	}
	return math.IsInf(radii, 1) || radii > widePass && f.Reading.High != 0
}

// flyBysOf appends a track's fly-bys to a list. It leaves out a pass of a body that the probe also
// passes at half the distance: that is only a drift beside it, on the way there or away.
func flyBysOf(track *orbit.Track, list []orbit.FlyBy) []orbit.FlyBy {
	list = track.FlyBys(list)
	var nearest [orbit.MaxBodies]float64
	for _, flyBy := range list {
		if nearest[flyBy.Body] == 0 || flyBy.Distance < nearest[flyBy.Body] {
			nearest[flyBy.Body] = flyBy.Distance
		}
	}
	return slices.DeleteFunc(list, func(f orbit.FlyBy) bool { return f.Distance > 2*nearest[f.Body] })
}

// Crashed reports whether the flight failed by hitting a body or its no-go zone.
func (f *Flown) Crashed() bool { return f.Failure == orbit.Collided || f.Failure == orbit.Trespassed }

// fellAfterMissing reports whether a crash is only the fall back to the centre, well after the miss that needs mending.
func (f *Flown) fellAfterMissing() bool {
	const apart = 60 // steps
	inMidFlight := float64(f.First+apart) < f.Mark.Moment && f.Mark.Moment < float64(f.Step-apart)
	// A crash that the line itself shows is the first thing to mend, unless the goal was all but met.
	inSight := f.Step <= f.First+f.Sky.PreviewSteps && f.Mark.Distance > nearMiss*goalRadius(f.Sky.Leg, f.Mark)
	return inMidFlight && !inSight && !runs(f.Sky.Bodies[f.Obstacle].Rail)
}

func (f *Flown) marksCrash() bool { return f.Crashed() && f.Mark.Moment == float64(f.Step) }

// slight reports whether a fly-by changes the speed too little to be worth showing.
func slight(f orbit.FlyBy) bool { return math.Abs(f.After-f.Before) < 0.03*f.Before }

// deepestDive finds a pass that skims the no-go zone of a giant that stands still. That
// gives no speed, so Before and After are both the speed at the bottom.
func deepestDive(track *orbit.Track) (dive orbit.FlyBy, found bool) {
	const skimming = 1.8 // times the zone's radius
	for n, body := range track.Sky.Bodies {
		if body.Rail.Radius != 0 || !hasZone(body) || art.Shines(body.Kind) || n == track.Sky.Target {
			continue
		}
		moment := nearestMoment(track, n, 0)
		depth := distance(track, n, moment)
		if int(moment) > track.First && int(moment) < track.Step-1 && depth < skimming*body.Hazard {
			speed := track.At(moment).Vel.Len()
			return orbit.FlyBy{Body: n, Step: int(moment), Distance: depth, Before: speed, After: speed}, true
		}
	}
	return orbit.FlyBy{}, false
}

func distance(track *orbit.Track, body int, step float64) float64 {
	return track.At(step).Pos.Sub(track.Sky.BodyAt(body, step).Pos).Len()
}

// nearestMoment returns when a track comes nearest to a circle round a body.
func nearestMoment(track *orbit.Track, body int, radius float64) (moment float64) {
	least := math.Inf(1)
	for step := float64(track.First); step <= float64(track.Step); step++ {
		gap := math.Abs(distance(track, body, step) - radius)
		if gap < least {
			least = gap
			moment = step
		}
	}
	return moment
}

// bandMoment returns when the longest stay in the band ended or, with none, when the band was nearest.
func bandMoment(track *orbit.Track) (moment float64) {
	longest := 0.0
	for step := float64(track.First); step <= float64(track.Step); step++ {
		if track.HeldAt(step) > longest {
			longest = track.HeldAt(step)
			moment = step
		}
	}
	if longest == 0 {
		return nearestMoment(track, track.Sky.Target, track.Sky.Hold.Radius)
	}
	return moment
}

// DrawVerdict shows a finished flight, and where its goal was at the mark.
func (c *Chart) DrawVerdict(f *Flown) {
	cleared := f.Failure == orbit.NoFailure
	colour := ui.Verdict(cleared).Fade(0.8)
	tail := f.Mark.Moment + tailSteps
	if f.Crashed() {
		tail = float64(f.Step)
	}
	c.trace(f.Track, 0, tail, even(1.4, colour))
	if cleared {
		c.Canvas.Stroke()
	} else {
		c.Canvas.Dash(5)
	}
	if f.Failure == orbit.LeftBand { // on to the highest or lowest point that is to blame
		c.trace(f.Track, tail, float64(f.Step), even(1, colour.Fade(0.55)))
		c.Canvas.Dash(5)
	}
	if !f.marksCrash() {
		c.drawGoalThen(f)
	}
}

// DrawMark puts a finished flight's one tick or cross over whatever has been drawn.
func (c *Chart) DrawMark(f *Flown) {
	at := c.pathAt(f.Track, f.Mark.Moment)
	if f.Crashed() {
		c.drawOutline(f.Obstacle, float64(f.Step), ui.Bad.Alpha(0.8))
		c.Canvas.Disc(at, 3, ui.Bad.Solid())
		at = c.World.At(f.Pos)
	}
	if f.Failure == orbit.TooFast {
		c.drawVelocities(f)
	}
	c.drawMark(at, f.Failure == orbit.NoFailure)
}

// drawGoalThen shows where the goal was at the mark, and the gap to it.
func (c *Chart) drawGoalThen(f *Flown) {
	mark := f.Mark
	goal := c.BodyAt(mark.Body, mark.Moment)
	switch {
	case f.Reading.Taken:
		c.drawPair(f, ui.Verdict(f.Failure == orbit.NoFailure).Fade(0.8))
	case mark.Ring != nil || !c.Leg.Holds():
		c.Canvas.Line(c.pathAt(f.Track, mark.Moment), goal, 1, ui.Ink.Alpha(0.5))
	case c.moves(mark.Body, c.Now, mark.Moment):
		c.drawBandEdges(goal, ui.Dim.Alpha(0.7))
	}
}

// drawMark draws a tick or a cross that no label will cover.
func (c *Chart) drawMark(at gfx.Point, good bool) {
	c.Canvas.Disc(at, 8, ui.Ground.Alpha(0.85))
	ui.Mark(c.Canvas, at, 5, good)
	c.Canvas.Avoid(at, markRoom)
}

// moves reports whether a body's place differs visibly between two moments.
func (c *Chart) moves(body int, from, to float64) bool {
	return c.BodyAt(body, to).Sub(c.BodyAt(body, from)).Len() > 4
}
