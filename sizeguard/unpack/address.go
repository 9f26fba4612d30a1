package unpack

import "math/bits"

const (
	pageBits    = 10
	addressBits = 24 // beyond these, addresses share their statistics
)

type addressModel struct {
	known [1 << addressBits / 8]byte
	pages [1 << (addressBits - pageBits)]uint32 // the last new address in each
}

func (m *addressModel) knows(address uint32) bool {
	return m.known[address/8%uint32(len(m.known))]>>(address%8)&1 != 0
}

// address codes its page, then its place there. The linker sorts data by size and then by package,
// so a new address is often a familiar step past the last new one in its page.
func (c *Coder) address(known bool, want uint32) uint32 {
	m := &c.addresses
	number := c.symbol(fieldPage, truth(known), uint32(bits.Len32(c.Layout.Size>>pageBits)), want>>pageBits)
	last := &m.pages[number%uint32(len(m.pages))]
	if known {
		return number<<pageBits | c.symbol(fieldKnownAddress, number, pageBits, want)
	}
	c.in(0, number>>3, number)
	c.hint = *last & 31
	step := c.number(fieldNewAddress, (want-*last)%(1<<pageBits))
	address := number<<pageBits | (*last+step)%(1<<pageBits)
	*last = address
	m.known[address/8%uint32(len(m.known))] |= 1 << (address % 8)
	return address
}
