package story

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/content/logbook"
	"outbound/core/flight/orbit"
	"outbound/core/player/campaign"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
)

// framing is one way to compose a leg's arrival. Places are shares of the design area.
type framing struct {
	subject, companion, probe gfx.Point
	sunward                   float64
}

// framings take turns, so that no two arrivals in a row look alike.
var framings = [...]framing{
	{subject: gfx.Pt(0.70, 0.50), companion: gfx.Pt(0.16, 0.22), probe: gfx.Pt(0.34, 0.46), sunward: -2.6},
	{subject: gfx.Pt(0.29, 0.47), companion: gfx.Pt(0.83, 0.26), probe: gfx.Pt(0.64, 0.50), sunward: -0.45},
	{subject: gfx.Pt(0.63, 0.38), companion: gfx.Pt(0.12, 0.30), probe: gfx.Pt(0.27, 0.55), sunward: -3.0},
}

// closeRadius returns how large a body is drawn as the subject, so that all that surrounds it fits.
func closeRadius(kind orbit.Kind) float64 {
	switch {
	case kind == orbit.Saturn, kind == orbit.Uranus, kind == orbit.RingedGiant:
		return 175
	case kind == orbit.BlackHole, kind == orbit.Comet, kind == orbit.Wreck, art.Shines(kind):
		return 95
	case kind == orbit.Relay, kind == orbit.Station:
		return 52
	}
	return 255
}

// companion returns the body to show behind a leg's target: the one that it circles, or else the heaviest other.
// A rogue planet has none.
func companion(leg *orbit.Leg) (kind orbit.Kind, ok bool) {
	if leg.Bodies[leg.Target].Kind == orbit.Rogue {
		return kind, false
	}
	if parent := leg.Bodies[leg.Target].Rail.Parent; parent != orbit.Origin {
		return leg.Bodies[parent].Kind, true
	}
	heaviest := 0.0
	for i, body := range leg.Bodies {
		if i != leg.Target && body.Mass > heaviest {
			kind, heaviest = body.Kind, body.Mass
		}
	}
	return kind, heaviest > 0
}

// beyond returns what to show behind a body that was passed: a star's twin, or else the leg's target.
func beyond(leg *orbit.Leg, passed orbit.Kind) orbit.Kind {
	for _, body := range leg.Bodies {
		if art.Shines(passed) && art.Shines(body.Kind) && body.Kind != passed {
			return body.Kind
		}
	}
	return leg.Bodies[leg.Target].Kind
}

// drawPortrait shows the probe drifting in front of the body that a leg has come to.
func drawPortrait(v scene.View, stage campaign.Stage, entry logbook.Entry) {
	area := scene.Middle(v.Screen)
	frame := framings[(stage.Place+stage.Chapter.Number-1)%len(framings)]
	drift := 26 * (1 - math.Exp(-v.Clock/9))
	if v.Calm {
		drift = 0
	}
	place := func(share gfx.Point, nearness float64) gfx.Point {
		return area.At(share.X, share.Y).Add(gfx.Pt(-drift*nearness, 0))
	}
	v.Sky(art.Sky{Drift: gfx.Pt(-drift*0.2, 0), Roll: float64(stage.Place) * 1.9, Band: 0.6, From: stage.Chapter.Sky})

	leg := &stage.Leg.Leg
	subject := art.Globe{Kind: leg.Bodies[leg.Target].Kind, Centre: place(frame.subject, 1), Turned: 0.3 - v.Clock*0.004, Sunward: frame.sunward}
	kind, accompanied := companion(leg)
	if entry.LooksBack() {
		kind = beyond(leg, entry.Passed)
		subject.Kind = entry.Passed
	}
	subject.Radius = closeRadius(subject.Kind)
	if accompanied {
		behind := art.Globe{Kind: kind, Centre: place(frame.companion, 0.4), Radius: companionRadius(leg, kind, entry), Turned: 0.3, Sunward: frame.sunward}
		if art.Shines(kind) {
			subject.Sunward = behind.Centre.Sub(subject.Centre).Angle()
		}
		v.Gallery.Body(behind)
	}
	v.Gallery.Body(subject)
	probe := place(frame.probe, -1.2).Add(gfx.Pt(0, 3*math.Sin(v.Clock*0.5)))
	v.Gallery.Probe(art.Craft{At: probe, Size: 70, Heading: subject.Centre.Sub(probe).Angle() + math.Pi + 0.35, Clock: v.Clock})
}

// companionRadius shrinks Earth and the Sun as they are left behind.
func companionRadius(leg *orbit.Leg, kind orbit.Kind, entry logbook.Entry) float64 {
	const kmPerAU = 1.496e8
	switch {
	case kind == orbit.Earth:
		return exact.Clamp(75/entry.Distance, 14, 290)
	case kind == orbit.Sun:
		away := leg.BodyAt(leg.Target, 0).Pos.Len() * leg.Km / kmPerAU
		return exact.Clamp(22/away, 2.5, 56)
	case entry.LooksBack() && art.Shines(entry.Passed):
		return 52
	case art.Shines(kind), entry.LooksBack():
		return 22
	}
	return 105
}
