package unpack

// Filter rewrites the relative addresses in x86 code as absolute ones, high
// byte first, so that every use of one function or variable looks the same to
// LZMA. With undo it restores them. It only guesses where instructions are, but
// both directions make the same guesses, so any bytes survive the round trip.
//
//go:nosplit
func Filter(code []byte, undo bool) {
	const call, modRMMask, ripRelative = 0xe8, 0xc7, 0x05
	for at := 0; at+6 <= len(code); {
		opcode := code[at]
		at++
		if code[at]&modRMMask == ripRelative && reachesData(opcode) {
			at++
		} else if opcode != call {
			continue
		}
		if undo {
			store(code, at, loadBig(code, at)-uint32(at))
		} else {
			store(code, at, load(code, at)+uint32(at))
			store(code, at, loadBig(code, at))
		}
		at += 4
	}
}

// reachesData knows the last opcode byte of the instructions with which Go most often uses a global.
//
//go:nosplit
func reachesData(opcode byte) bool {
	const (
		lea, movzx          = 0x8d, 0xb6
		mov, movSSE, movImm = 0x8b, 0x11, 0xc7 // each with its neighbours, by the masks below
		compare, compareImm = 0x3b, 0x83
	)
	return opcode == lea || opcode == movzx || opcode|2 == mov || opcode|1 == movSSE || opcode|1 == movImm ||
		opcode|2 == compare || opcode|3 == compareImm
}
