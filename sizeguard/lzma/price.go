package lzma

import (
	"math/big"

	"outbound/sizeguard/unpack"
)

// A price is a size in 64ths of a bit. It is an integer so that every machine
// makes the same choices.
type price uint32

const pricePerBit = 64

// priceOfChance is -log2 of each chance. The length of x^64 gives 64·log2(x)
// exactly, whereas math.Log2 may round differently from one machine to the next.
var priceOfChance = func() (table [1 << unpack.ProbBits]price) {
	for chance := range table {
		power := new(big.Int).Exp(big.NewInt(int64(chance)), big.NewInt(pricePerBit), nil)
		table[chance] = price(unpack.ProbBits*pricePerBit + 1 - power.BitLen())
	}
	return table
}()

// A till is a bitSink that adds up prices and leaves the model as it is.
type till struct{ total price }

func (t *till) bit(p *unpack.Prob, bit uint32) {
	chance := p.Chance()
	if bit == 1 {
		chance = 1<<unpack.ProbBits - chance
	}
	t.total += priceOfChance[chance]
}

func (t *till) evenBits(_, count uint32) { t.total += price(count) * pricePerBit }

// take returns the price of what was written since the last take.
func (t *till) take() price {
	total := t.total
	t.total = 0
	return total
}

// priceList quotes the parts of a packet. Lengths and distances are asked for
// far more often than they change, so they come from tables.
type priceList struct {
	till   till
	writer packetWriter

	matchLength, repeatLength lengthPrices

	slot  [unpack.LengthClasses][1 << unpack.SlotBits]price // with a far slot's even bits
	near  [unpack.NearDistances]price
	align [1 << unpack.AlignBits]price
}

type lengthPrices [unpack.Phases][unpack.MaxMatch + 1]price

func newPriceList(text []byte, model *unpack.Model) *priceList {
	l := new(priceList)
	l.writer = packetWriter{text: text, model: model, out: &l.till}
	return l
}

// refresh brings the tables up to date with the model.
func (l *priceList) refresh() {
	w := &l.writer
	l.refreshLengths(&l.matchLength, &w.model.MatchLength)
	l.refreshLengths(&l.repeatLength, &w.model.RepeatLength)
	for class := range l.slot {
		for slot := range uint32(len(l.slot[class])) {
			w.slot(unpack.MinMatch+class, slot)
			if base, count := unpack.SlotRange(slot); base >= unpack.NearDistances {
				l.till.evenBits(0, count-unpack.AlignBits)
			}
			l.slot[class][slot] = l.till.take()
		}
	}
	for distance := range l.near {
		w.withinSlot(uint32(distance))
		l.near[distance] = l.till.take()
	}
	for low := range l.align {
		w.reversedTree(w.model.Align[:], uint32(low), unpack.AlignBits)
		l.align[low] = l.till.take()
	}
}

func (l *priceList) refreshLengths(prices *lengthPrices, model *unpack.LengthModel) {
	for phase := range prices {
		for length := unpack.MinMatch; length <= unpack.MaxMatch; length++ {
			if phase > 0 && length >= unpack.MinMatch+2*unpack.ShortLengths {
				prices[phase][length] = prices[0][length] // long ones do not depend on the phase
				continue
			}
			l.writer.length(model, phase, length)
			prices[phase][length] = l.till.take()
		}
	}
}

func (l *priceList) kind(pos int, state unpack.State, p packet) price {
	l.writer.kind(state, pos%unpack.Phases, p)
	return l.till.take()
}

func (l *priceList) literal(pos int, past history) price {
	l.writer.literal(pos, past)
	return l.till.take()
}

func (l *priceList) match(pos, length int, distance uint32) price {
	total := l.matchLength[pos%unpack.Phases][length] + l.slot[min(length-unpack.MinMatch, unpack.LengthClasses-1)][slotOf(distance)]
	if distance < unpack.NearDistances {
		return total + l.near[distance]
	}
	return total + l.align[distance%uint32(len(l.align))]
}

// exact prices a whole packet by the model itself, not by the tables.
func (l *priceList) exact(pos int, past history, p packet) price {
	l.writer.write(pos, past, p)
	return l.till.take()
}
