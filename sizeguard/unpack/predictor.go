package unpack

const (
	maxContexts = 7
	biasBits    = 12

	chanceBits = 16
	logitUnit  = 128 // steps of the squash table to a unit of log odds
	logitLimit = 12 * logitUnit
	weightBits = 12 // that a weight has beyond those

	// A weight learns fast at first. The rates are in 1024ths.
	firstRate, lastRate = 1000, 40
	hasteBits           = 10 // that a weight's haste has beyond those

	smallMiss = 1 << chanceBits / 256 // teaches too little to be worth the time

	trustLevels = 4
	letDown     = trustLevels - 1 // a guess was sure, and wrong
)

// predictor gives each bit's odds. Every context has a history of its own, and the log odds
// are the sum of a learned weight for each of those histories.
type predictor struct {
	bucketTable
	biases [1 << biasBits][1 + treeSize]int32
	mixers [fields * trustLevels]mixer
	squash [2 * logitLimit]uint16 // from log odds to a chance
	histories

	contexts [maxContexts]uint32 // of the next value
	count    int                 // how many of them are in use
	trust    uint32              // how sure the caller is of its own guess
	hint     uint32              // a small context, which picks the bias
}

type mixer struct {
	weights  [maxContexts][maxHistories]weight
	gains    [1 + treeSize]int32 // stretch or shrink the sum, as contexts that overlap would count the same thing twice
	prepared bool
}

type weight struct {
	value int32
	haste int32 // what it adds to the last rate of learning; each miss wears it down
}

func (p *predictor) start() {
	const one, decay = 1 << 30, 1065385899 // e to the power of -1/logitUnit
	odds := uint64(one)
	for i := range logitLimit {
		chance := uint16(min(one<<chanceBits/(one+odds), 1<<chanceBits-1))
		p.squash[logitLimit+i], p.squash[logitLimit-1-i] = chance, -chance
		odds = odds * decay / one
	}
	p.histories.start()
}

// prepare starts a mixer off with weights that take each history at its word.
func (p *predictor) prepare(m *mixer) {
	m.prepared = true
	for i := range maxContexts {
		for h, t := range &p.tallies {
			zeroes, ones := int32(t.counts[0]), int32(t.counts[1])
			value := 7 * (ones - zeroes) * (logitUnit << weightBits) / ((ones + zeroes + 2) * int32(max(p.count, 4)))
			m.weights[i][h] = weight{value, (firstRate - lastRate) << hasteBits}
		}
	}
}

// symbol codes width bits in the current contexts, highest first. Its salt sets it apart from others of its field.
func (c *Coder) symbol(f field, salt, width, want uint32) uint32 {
	value := uint32(0)
	for width > 0 {
		step := (width-1)%4 + 1
		width -= step
		value = value<<step | c.nibble(f, mix(mix3(salt, uint32(f), width), value), step, want>>width)
		f |= 1
	}
	return value
}

// nibble codes up to four bits.
func (c *Coder) nibble(f field, salt, width, want uint32) uint32 {
	p := &c.predictor
	biases := &p.biases[spread(mix(salt, p.hint), biasBits)]
	p.touched = uint32(biases[0])
	p.find(p.contexts[:p.count], salt)
	m := &p.mixers[uint32(f)*trustLevels+p.trust]
	if !m.prepared {
		p.prepare(m)
	}
	node := uint32(1)
	for left := width; left > 0; left-- {
		sum := (biases[node] + p.sum(m, node)) >> weightBits
		odds := sum + sum*(m.gains[node]>>8)>>10
		chance := uint32(p.squash[min(max(odds+logitLimit, 0), 2*logitLimit-1)])
		bit := c.bit(chance, want>>((left-1)%32)&1)
		miss := int32(bit<<chanceBits - chance)
		if uint32(miss+smallMiss) > 2*smallMiss {
			biases[node] += miss
			m.gains[node] += miss * sum >> 12
			p.learn(m, node, miss)
		}
		p.note(node, bit)
		node += node + bit
		for (c.low^c.high)>>56 == 0 {
			c.shift()
		}
	}
	return node - 1<<(width%32)
}

func (p *predictor) sum(m *mixer, node uint32) (sum int32) {
	histories := p.atNode(node)
	for i, at := range p.found[:p.count] {
		sum += m.weights[i][histories[at]].value
	}
	return sum
}

// learn moves the weights that made a miss.
func (p *predictor) learn(m *mixer, node uint32, miss int32) {
	histories := p.atNode(node)
	surprise := int64(miss>>8) * int64(miss>>8)
	for i, at := range p.found[:p.count] {
		w := &m.weights[i][histories[at]]
		w.value += miss * (lastRate + w.haste>>hasteBits) >> 10
		w.haste -= int32(int64(w.haste) * int64(w.haste) * surprise >> 40)
	}
}

// note adds a bit to each context's history.
func (p *predictor) note(node, bit uint32) {
	histories, after := p.atNode(node), &p.after[bit]
	for _, at := range p.found[:p.count] {
		histories[at] = after[histories[at]]
	}
}

// in sets the contexts, with no hint.
//
//go:noinline
func (p *predictor) in(contexts ...uint32) {
	p.count, p.hint = len(contexts), 0
	for i, context := range contexts { //nolint:staticcheck // copy would call the runtime
		p.contexts[i] = context
	}
}
