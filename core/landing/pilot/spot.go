package pilot

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/landing/descent"
)

const (
	seekRadii   = 0.9  // the height from which the assist makes for safe ground, in body radii
	seekSeconds = 3.0  // in which it means to close the gap
	seekSpeed   = 0.55 // the most drift that it takes on for that, in landing limits
	spotRoom    = 4    // metres of safe ground that it wants on each side
	spotSlack   = 1.5  // metres from the spot that count as on it
	flowRoom    = 12   // metres that it wants on each side in a gust, and keeps from a geyser
	spotReach   = 35   // metres from where the lander is heading at which a spot is chosen anew
	holdHeight  = 7    // metres above unsafe ground at which it stops sinking
)

// spot is the safe ground that the assist is making for.
type spot struct {
	bias   float64 // metres to one side of where the lander is heading at which the search starts
	angle  float64 // in the body's frame, and not wrapped
	chosen bool
	from   float64 // where the lander was heading when it was chosen
}

// drift returns the drift, as driftAtGround measures it, that carries the lander to safe ground.
func (s *spot) drift(l *descent.Lander) float64 {
	site := l.Site
	seekHeight, speed := float64(seekRadii*site.Radius), seekSpeed
	if site.Fountain() != nil {
		// It would throw the lander back up again and again, so the way out of it is taken early.
		seekHeight, speed = 2*seekHeight, float64(1.8*speed)
	}
	if l.Altitude() > seekHeight {
		s.chosen = false
		return 0
	}
	below := l.BodyAngle() + carried(l)
	// Where the lander would come down once it had cancelled its drift.
	drift := driftAtGround(l)
	stopping := 1 + math.Abs(drift)/(2*site.Gravity)
	heading := below + drift*stopping/l.Radius
	far := math.Abs(heading-s.from)*site.Radius > spotReach && math.Abs(heading-s.angle)*site.Radius > spotReach
	if !s.chosen || far || !site.Safe(s.angle, l.Radius) {
		s.angle = nearestRoom(l, heading+s.bias/site.Radius)
		s.from = heading
		s.chosen = true
	}
	// The wish grows from nothing as the search begins, so that the engine does not stutter.
	begun := min(5*(1-l.Altitude()/seekHeight), 1)
	most := float64(speed * site.Limit() * begun)
	gap := float64((s.angle - below) * site.Radius)
	gap -= exact.Clamp(gap, -spotSlack, spotSlack)
	return exact.Clamp(gap/seekSeconds, -most, most)
}

// carried returns the body angle through which a turning body slides under a lander that sinks
// along the safe curve with no drift at the ground.
func carried(l *descent.Lander) float64 {
	height := l.Altitude()
	meanSink := float64(0.8 * TargetSink(l))
	return -4.0 / 3 * l.Site.Spin * height * height / (meanSink * l.Radius)
}

// nearestRoom returns the body angle nearest to one given at which there is room to land.
func nearestRoom(l *descent.Lander, angle float64) float64 {
	const furthest = 150 // metres
	for metres := range furthest {
		offset := float64(metres) / l.Site.Radius
		for _, candidate := range [2]float64{angle + offset, angle - offset} {
			if hasRoom(l, candidate) {
				return candidate
			}
		}
	}
	return angle
}

func hasRoom(l *descent.Lander, angle float64) bool {
	room := spotRoom
	for i := range l.Site.Flows {
		flow := &l.Site.Flows[i]
		outside := math.Abs(l.Site.Along(angle)-flow.Middle()) - flow.Half()
		switch {
		case flow.IsGeyser() && outside < flowRoom:
			return false
		case outside < 0 && !flow.IsWind():
			room = flowRoom
		}
	}
	for metres := -room; metres <= room; metres++ {
		if !l.Site.Safe(angle+float64(metres)/l.Site.Radius, l.Radius) {
			return false
		}
	}
	return true
}

// holdSink returns the fastest sink that the ground ahead allows: any, if all that the lander
// will pass over before it touches is safe, and otherwise one that stops above it.
func holdSink(l *descent.Lander) float64 {
	const looks = 6
	site := l.Site
	height := clearance(l)
	seconds := min(l.Altitude()/hoverSink(site), 2)
	stride := l.Sideways() * seconds / (looks * l.Radius)
	for n := looks / 2; n <= looks && height < 8*holdHeight; n++ {
		if !site.Safe(l.BodyAngle()+float64(stride*float64(n)), l.Radius) {
			return float64(1.2 * (height - holdHeight))
		}
	}
	return math.Inf(1)
}
