package pilot

import "outbound/core/landing/descent"

// aceStyles are the ways in which the ace tries a descent.
var aceStyles = [...]Style{
	{Thrust: 0.96, Beyond: 0.1}, {Thrust: 0.96, Beyond: 0.2}, {Thrust: 0.96, Beyond: 0.35},
	{Thrust: 0.9, Beyond: 0.05}, {Thrust: 0.9, Beyond: 0.15}, {Thrust: 0.9, Beyond: 0.3},
	{Thrust: 0.82, Beyond: 0.1}, {Thrust: 0.82, Beyond: 0.25},
	{Thrust: 0.7, Beyond: 0.15},
}

// stylesFor returns the ways in which the ace tries a site: the usual ones, and then those that ride its fountain.
func stylesFor(site *descent.Site) []Style {
	styles := aceStyles[:]
	if site.Fountain() == nil {
		return styles
	}
	for late := -1.0; late <= 1; late += 0.5 {
		styles = append(styles,
			Style{Thrust: 0.85, Beyond: 0.05, Rides: true, Late: late},
			Style{Thrust: 0.85, Beyond: 0.2, Rides: true, Late: late})
	}
	return styles
}

// Rehearsal flies a descent in each of the ace's styles, one at a time, and keeps the best.
type Rehearsal struct {
	start, best descent.Lander
	styles      []Style
	style       Style
	tried       int
}

// NewRehearsal starts from a lander as it is.
func NewRehearsal(start descent.Lander) Rehearsal {
	return Rehearsal{start: start, styles: stylesFor(start.Site)}
}

// Work flies one more style, in about a millisecond, and reports whether all have been flown.
func (r *Rehearsal) Work() (done bool) {
	if r.tried < len(r.styles) {
		style := r.styles[r.tried]
		end := Fly(r.start, &Guided{Style: style})
		if r.tried == 0 || better(&end, &r.best) {
			r.best = end
			r.style = style
		}
		r.tried++
	}
	return r.Done()
}

// Done reports whether Best is known.
func (r *Rehearsal) Done() bool { return r.tried == len(r.styles) }

// Best finishes the rehearsal, and returns the end of the cheapest flight to the destination.
func (r *Rehearsal) Best() descent.Lander {
	for !r.Done() {
		r.Work()
	}
	return r.best
}

// Arrives flies only as many styles as it takes to know whether the ace reaches the destination.
func (r *Rehearsal) Arrives() bool {
	for !r.Done() && !r.best.Arrived() {
		r.Work()
	}
	return r.best.Arrived()
}

func better(l, than *descent.Lander) bool {
	if l.Arrived() != than.Arrived() {
		return l.Arrived()
	}
	return landsBetter(l, than)
}

// Ace rehearses the descent, and then flies it the best way that it found. Its Δv is par.
type Ace struct {
	guided    Guided
	rehearsed bool
}

// Command rehearses when it is first asked.
func (a *Ace) Command(l *descent.Lander) descent.Command {
	if !a.rehearsed {
		rehearsal := NewRehearsal(*l)
		rehearsal.Best()
		a.guided.Style = rehearsal.style
		a.rehearsed = true
	}
	return a.guided.Command(l)
}
