package dsp

// inaudible is where decaying feedback is cut to zero, long before it turns denormal and slow.
const inaudible = 1e-5

// Envelope rises to 1 and dies away, in seconds. It leaves and reaches zero with no slope, so it cannot click.
type Envelope struct{ Attack, Decay float64 }

// Length is the time from silence to silence.
func (e Envelope) Length() float64 { return e.Attack + e.Decay }

// At returns the level at a time since the start.
func (e Envelope) At(seconds float64) float64 {
	switch {
	case seconds <= 0 || seconds >= e.Length():
		return 0
	case seconds < e.Attack:
		risen := seconds / e.Attack
		return risen * risen * (3 - 2*risen)
	}
	left := (e.Length() - seconds) / e.Decay
	return left * left * left
}

// Follower eases a level towards a target that may jump. Having two stages, its slope never jumps either.
type Follower struct{ lead, Level float64 }

// Next advances one frame. Each stage has a time constant of lag seconds.
func (f *Follower) Next(target, lag float64) float64 {
	rate := 1 / (lag * SampleRate)
	f.lead += (target - f.lead) * rate
	f.Level += (f.lead - f.Level) * rate
	if target < inaudible && f.Level < inaudible {
		*f = Follower{}
	}
	return f.Level
}
