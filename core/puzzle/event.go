package puzzle

// Happening is the kind of an Event.
type Happening uint8

// What can happen in a turn.
const (
	Moved          Happening = iota + 1 // from X, Y to ToX, ToY
	Blocked                             // at X, Y, from entering ToX, ToY
	SentenceFormed                      // from X, Y to ToX, ToY; no thing
	SentenceBroken                      // where it stood; no thing
	Transformed                         // the thing as it was; its ID goes to the first target
	Erased                              // by "X IS NOT X"
	Made                                // by HAS, or as a further target of IS
	Sunk
	Melted
	Defeated
	Opened
	Broken // a WEAK thing
	Won    // each YOU that did it
)

// Event is something to show or sound, with the thing as it was just before.
type Event struct {
	What Happening
	Thing
	ToX, ToY int // the same as X, Y unless the Happening says otherwise
}

func (p *Position) record(what Happening, i slot) {
	if p.recording {
		p.addEvent(what, i, p.pieces[i], p.pieces[i].cell())
	}
}

func (p *Position) recordStep(what Happening, i slot, m Move) {
	if p.recording {
		p.addEvent(what, i, p.pieces[i], p.pieces[i].cell().towards(m))
	}
}

func (p *Position) addEvent(what Happening, i slot, it piece, to cell) {
	x, y := to.xy()
	p.events = append(p.events, Event{what, it.thing(i), x, y})
}

// recordSentences records the sentences of the rules that others lacks.
// Equal rules pair off in place first, so that of two copies the right one is named.
func (p *Position) recordSentences(what Happening, rules, others []rule) {
	paired, taken := make([]bool, len(rules)), make([]bool, len(others))
	for _, anywhere := range [...]bool{false, true} {
		for i := range rules {
			for n := 0; n < len(others) && !paired[i]; n++ {
				if !taken[n] && (anywhere || rules[i].first == others[n].first) && rules[i].clause == others[n].clause {
					paired[i], taken[n] = true, true
				}
			}
		}
	}
	var last rule
	for i, r := range rules {
		if !paired[i] && (r.first != last.first || r.last != last.last) {
			p.addEvent(what, 0, newPiece(r.verb, true, r.first, Right), r.last)
			last = r
		}
	}
}
