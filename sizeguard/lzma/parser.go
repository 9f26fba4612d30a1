package lzma

import (
	"math"
	"slices"

	"outbound/sizeguard/unpack"
)

const (
	// routesKept is how many ways of reaching a position stay in the running.
	// A dearer one can win later, through the distances that it remembers.
	routesKept = 3
	// maxHandicap is how far behind the best a route may be and still be extended.
	maxHandicap = 8 * pricePerBit
	// maxStretch is how far the parser plans before the model learns from it.
	maxStretch = 2048
	// refreshEvery is how many bytes of text the price tables may lag behind.
	refreshEvery = 512

	unreached price = math.MaxInt32
)

// A route is a way of reaching a position, known by its last packet.
type route struct {
	price price
	past  history
	last  packet
	from  uint8 // which route it extends, at the position where last starts
}

// routes are sorted by price. No two have the same newest distance and state.
type routes [routesKept]route

// parser chooses packets by a shortest-path search over the text's positions.
type parser struct {
	text        []byte
	scout       *scout
	prices      *priceList
	nextRefresh int

	start   int      // where the current stretch begins
	reached []routes // by distance from start
	chosen  []packet
}

func newParser(text []byte, model *unpack.Model) *parser {
	return &parser{text: text, scout: newScout(text), prices: newPriceList(text, model)}
}

// parse returns the cheapest packets for a stretch of text from start, valid
// until the next call. The stretch ends at a position that no packet leaps.
func (p *parser) parse(start int, past history) []packet {
	if start >= p.nextRefresh {
		p.prices.refresh()
		p.nextRefresh = start + refreshEvery
	}
	p.start, p.reached = start, p.reached[:0]
	p.reach(0)
	p.reached[0][0] = route{past: past}

	for at := 0; ; at++ {
		matches := p.scout.matches(start + at)
		p.reach(at + 1)
		for index, r := range p.reached[at] {
			if r.price <= p.reached[at][0].price+maxHandicap {
				p.tryLiteral(at, index)
				p.tryRepeats(at, index)
			}
		}
		longest := p.tryMatches(at, matches)
		if longest == unpack.MaxMatch {
			// Nothing beats it by much, and searching inside long runs is slow.
			return p.traceBack(at + longest)
		}
		if next := at + 1; next == len(p.reached)-1 || next == maxStretch {
			return p.traceBack(next)
		}
	}
}

// reach makes room for routes up to end.
func (p *parser) reach(end int) {
	for len(p.reached) <= end {
		var none routes
		for i := range none {
			none[i].price = unreached
		}
		p.reached = append(p.reached, none)
	}
}

func (p *parser) tryLiteral(at, index int) {
	pos, past := p.start+at, p.reached[at][index].past
	step := packet{kind: literal, length: 1}
	p.offer(at, index, step, p.prices.kind(pos, past.state, step)+p.prices.literal(pos, past))
}

func (p *parser) tryRepeats(at, index int) {
	pos, past := p.start+at, p.reached[at][index].past
	for which, distance := range past.recent {
		source := pos - int(distance) - 1
		if source < 0 || p.text[source] != p.text[pos] {
			continue
		}
		step := packet{kind: repeat, length: 1, distance: uint32(which)}
		if which == 0 {
			p.offer(at, index, step, p.prices.kind(pos, past.state, step))
		}
		longest := commonPrefix(lookahead(p.text, pos), p.text[source:])
		p.reach(at + longest)
		step.length = unpack.MinMatch
		for kind := p.prices.kind(pos, past.state, step); int(step.length) <= longest; step.length++ {
			p.offer(at, index, step, kind+p.prices.repeatLength[pos%unpack.Phases][step.length])
		}
	}
}

// tryMatches extends only the cheapest route, as a new distance costs about the
// same after any. It returns the longest length.
func (p *parser) tryMatches(at int, matches []packet) int {
	pos, step := p.start+at, packet{kind: match, length: unpack.MinMatch}
	kind := p.prices.kind(pos, p.reached[at][0].past.state, step)
	for _, m := range matches {
		p.reach(at + int(m.length))
		for step.distance = m.distance; step.length <= m.length; step.length++ {
			p.offer(at, 0, step, kind+p.prices.match(pos, int(step.length), step.distance))
		}
	}
	return int(step.length) - 1
}

// offer extends a route by one packet, and keeps the result if it is among the best.
func (p *parser) offer(at, index int, step packet, cost price) {
	from, rivals := &p.reached[at][index], &p.reached[at+int(step.length)]
	cost += from.price
	if cost >= rivals[routesKept-1].price || cost > rivals[0].price+maxHandicap {
		return
	}
	past := from.past.after(step)
	place := 0
	for ; place < routesKept-1; place++ {
		if rival := &rivals[place]; rival.price == unreached || rival.past.recent[0] == past.recent[0] && rival.past.state == past.state {
			break
		}
	}
	if cost >= rivals[place].price {
		return
	}
	for ; place > 0 && cost < rivals[place-1].price; place-- {
		rivals[place] = rivals[place-1]
	}
	rivals[place] = route{price: cost, past: past, last: step, from: uint8(index)}
}

func (p *parser) traceBack(end int) []packet {
	p.chosen = p.chosen[:0]
	for index := uint8(0); end > 0; {
		r := p.reached[end][index]
		p.chosen = append(p.chosen, r.last)
		end, index = end-int(r.last.length), r.from
	}
	slices.Reverse(p.chosen)
	return p.chosen
}
