package replay

import (
	"math"

	"outbound/core/flight/legfile"
	"outbound/core/flight/orbit"
	"outbound/core/player/codec"
)

const maxCorrections = 16

func (f *Flight) valid() bool {
	for _, c := range f.Plan.Corrections {
		if c.Step < 0 || c.Step > 2*orbit.MaxSteps {
			return false
		}
		if min(c.Along, c.Across) < -orbit.MaxTrim || max(c.Along, c.Across) > orbit.MaxTrim {
			return false
		}
	}
	return f.Leg.Valid() && fitsAChart(&f.Leg) && f.Leg.Reaches(f.Plan.Aim) && f.GivenUpAfter >= 0 && f.GivenUpAfter <= f.Leg.Steps
}

// fitsAChart holds a take to the scale that a leg's text may have. Beyond it, a frame takes millions of vertices.
func fitsAChart(leg *orbit.Leg) bool {
	fits := func(rail orbit.Rail) bool { return math.Abs(rail.Radius) <= legfile.Lengths.High }
	for _, body := range leg.Bodies {
		if body.Radius > legfile.Sizes.High || !fits(body.Rail) {
			return false
		}
	}
	return fits(leg.Berth) && leg.ViewRadius >= legfile.Views.Low && leg.Dt <= legfile.Instants.High
}

func (f *Flight) codeDefinition(c *codec.Codec, rules Rules) {
	codeLeg(c, &f.Leg, rules)
	codeAim(c, &f.Plan.Aim, rules)
	codec.List(c, &f.Plan.Corrections, maxCorrections, func(burn *orbit.Correction) {
		codec.Int(c, &burn.Step, &burn.Along, &burn.Across)
	})
	if rules > FirstRules {
		codec.Int(c, &f.GivenUpAfter)
	}
}

// storedDials returns how many dials a leg has under some rules. The first had no second burn.
func storedDials(rules Rules) int {
	if rules == FirstRules {
		return orbit.Moment
	}
	return orbit.DialCount
}

func codeLeg(c *codec.Codec, leg *orbit.Leg, rules Rules) {
	codec.List(c, &leg.Bodies, orbit.MaxBodies, func(body *orbit.Body) {
		codec.Int(c, &body.Kind)
		codeRail(c, &body.Rail)
		c.Float(&body.Mass, &body.Radius, &body.Hazard)
	})
	codeRail(c, &leg.Berth)
	for i := range leg.Dials {
		dial := &leg.Dials[i]
		if i < storedDials(rules) {
			c.Float(&dial.First, &dial.Step)
			codec.Int(c, &dial.Count)
		} else if c.Reading() {
			*dial = orbit.Unused()
		}
	}
	codeAim(c, &leg.Opening, rules)
	codec.Int(c, &leg.Target, &leg.Steps, &leg.PreviewSteps)
	c.Float(&leg.CaptureRadius, &leg.CaptureSpeed, &leg.Trim, &leg.Dt, &leg.Bounds,
		&leg.ViewCentre.X, &leg.ViewCentre.Y, &leg.ViewRadius, &leg.Km, &leg.Mps)
	if rules > FirstRules {
		codeGoals(c, leg)
	}
}

func codeGoals(c *codec.Codec, leg *orbit.Leg) {
	codec.List(c, &leg.Surveys, orbit.MaxSurveys, func(survey *orbit.Survey) {
		codec.Int(c, &survey.Body)
		c.Float(&survey.Radius)
		c.Bool(&survey.Optional)
	})
	c.Float(&leg.Hold.Radius)
	codec.Int(c, &leg.Hold.Steps)
}

func codeRail(c *codec.Codec, rail *orbit.Rail) {
	codec.Int(c, &rail.Parent)
	c.Float(&rail.Radius, &rail.Rate, &rail.Phase)
}

func codeAim(c *codec.Codec, aim *orbit.Aim, rules Rules) {
	for i := range storedDials(rules) {
		codec.Int(c, &aim[i])
	}
}
