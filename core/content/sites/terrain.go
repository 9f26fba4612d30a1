package sites

import (
	"math"

	"outbound/core/base/exact"
	"outbound/core/landing/descent"
)

const samples = 720

// profile is a value for each ground sample, once round the body.
type profile [samples]float64

// terrain is a surface being shaped. All its lengths are metres.
type terrain struct {
	heights profile
	rocks   []descent.Zone
	flows   []descent.Flow
	porches []descent.Pad
	girth   float64
	gravity float64
	random  exact.Rand

	wet      bool    // whatever lies below seaLevel is flooded
	padHalf  float64 // half the width of the destination
	severity float64 // of a far world's hazard, 0 to 1
}

// noise returns values in [−1, 1] that pass through a random one about every spacing.
func (t *terrain) noise(spacing float64, ease func(float64) float64) (values profile) {
	knots := min(int(t.girth/spacing), samples)
	first := t.random.Range(-1, 1)
	from := first
	for knot := range knots {
		to := first
		if knot < knots-1 {
			to = t.random.Range(-1, 1)
		}
		start, end := knot*samples/knots, (knot+1)*samples/knots
		for i := start; i < end; i++ {
			values[i] = exact.Lerp(from, to, ease(float64(i-start)/float64(end-start)))
		}
		from = to
	}
	return values
}

func (t *terrain) roughen(spacing, height float64, ease func(float64) float64) {
	for i, value := range t.noise(spacing, ease) {
		t.heights[i] += float64(height * value)
	}
}

func (t *terrain) stretch(factor float64) {
	for i := range t.heights {
		t.heights[i] = float64(t.heights[i] * factor)
	}
}

// scatter spreads count features round the body, with half-widths from small to large.
// A feature's shape maps distance from its middle, up to 2, to height, both in half-widths.
func (t *terrain) scatter(count int, small, large float64, shape func(float64) float64) {
	for n := range count {
		middle := int((float64(n) + t.random.Range(0.15, 0.85)) * samples / float64(count))
		size := t.random.Range(small, large)
		span := t.inSamples(size)
		for offset := -2 * span; offset <= 2*span; offset++ {
			*t.at(middle + offset) += float64(size * shape(math.Abs(float64(offset))/float64(span)))
		}
	}
}

// level flattens a run of samples, and blends it into the ground beside it.
func (t *terrain) level(first, span int, shoulderMetres float64) {
	shoulder := t.inSamples(shoulderMetres)
	level := *t.at(first + span/2)
	if t.wet {
		level = max(level, seaLevel+2)
	}
	for offset := -shoulder; offset <= span+shoulder; offset++ {
		beyond := max(-offset, offset-span, 0)
		height := t.at(first + offset)
		*height = exact.Lerp(level, *height, smooth(float64(beyond)/float64(shoulder)))
	}
}

// levelShelves leaves room to land every so often, however rough the ground is.
func (t *terrain) levelShelves() {
	const width, spacing = 15, 62
	span, count := t.inSamples(width), int(t.girth/spacing)
	for n := range count {
		t.level(t.flattestRun(n*samples/count, samples/count/2, span), span, 5)
	}
}

// levelPads spreads flat pads round the body, clear of the destination and its hazard.
func (t *terrain) levelPads(widths []float64) []descent.Pad {
	const (
		apart = samples / 8 // on each side of the destination
		play  = samples / 24
	)
	pads := make([]descent.Pad, len(widths))
	for n, width := range widths {
		span := t.inSamples(width)
		middle := destinationSample + apart + (2*n+1)*(samples-2*apart)/(2*len(widths))
		from := min(max(middle%samples-(span+play)/2, 0), samples-span-play-1)
		first := t.flattestRun(from, play, span)
		t.level(first, span, 10)
		pads[n] = descent.Pad{First: first, Last: first + span, Score: padScore(width)}
	}
	return pads
}

// DestinationPoints is what the destination's pad scores.
const DestinationPoints = 5

func (t *terrain) levelDestination(width float64) descent.Pad {
	half := t.inSamples(width / 2)
	t.level(destinationSample-half, 2*half, 5)
	return descent.Pad{First: destinationSample - half, Last: destinationSample + half, Score: DestinationPoints}
}

// flattestRun returns the start, from a sample up to some later, of the run that needs least levelling.
func (t *terrain) flattestRun(from, play, span int) int {
	best, least := from, math.MaxFloat64
	for first := from; first < from+play; first++ {
		earth := 0.0
		for offset := range span + 1 {
			earth += math.Abs(*t.at(first + offset) - *t.at(first + span/2))
		}
		if earth < least {
			best, least = first, earth
		}
	}
	return best
}

func padScore(width float64) int {
	switch {
	case width < 24:
		return 3
	case width < 36:
		return 2
	}
	return 1
}

func (t *terrain) centimetres() []int16 {
	ground := make([]int16, samples)
	for i, height := range t.heights {
		ground[i] = int16(height * 100)
	}
	return ground
}

func (t *terrain) at(sample int) *float64 { return &t.heights[(sample+samples)%samples] }

func (t *terrain) inSamples(length float64) int { return int(length*samples/t.girth + 0.5) }

// smooth rises from 0 at x ≤ 0 to 1 at x ≥ 1, level at both ends.
func smooth(x float64) float64 {
	x = exact.Clamp(x, 0, 1)
	return float64(x * x * (3 - float64(2*x)))
}

func straight(x float64) float64 { return x }
