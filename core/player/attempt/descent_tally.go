package attempt

import "outbound/core/landing/descent"

// Tally is what a descent has to teach, in metres a second.
type Tally struct {
	Crept  float64 // Δv spent near the ground while already under the landing limit
	Lifted float64 // speed that a fountain took off the fall
	Beaten float64 // by how much an arrival bettered the best before it
}

func (t *Tally) add(l *descent.Lander, spent float64) {
	if l.Speed() < l.Site.Limit() && l.Altitude() < l.Site.Radius/4 {
		t.Crept += spent
	}
	fountain := l.Site.Fountain()
	if fountain != nil && l.Climb < 0 {
		t.Lifted += fountain.Push.Y * fountain.Felt(l) / l.Site.TickRate
	}
}
