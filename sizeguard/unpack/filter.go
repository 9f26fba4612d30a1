package unpack

// Filter rewrites the relative addresses in x86 code as absolute ones, high
// byte first, so that every use of one function or variable looks the same to
// LZMA. With undo it restores them. It only guesses where instructions are, but
// both directions make the same guesses, so any bytes survive the round trip.
//
//go:nosplit
func Filter(code []byte, undo bool) {
	const (
		call                    = 0xe8
		lea, movIn, movOut, cmp = 0x8d, 0x8b, 0x89, 0x83
		modRMMask, ripRelative  = 0xc7, 0x05
	)
	for at := 0; at+6 <= len(code); {
		opcode := code[at]
		at++
		if (opcode == lea || opcode == movIn || opcode == movOut || opcode == cmp) && code[at]&modRMMask == ripRelative {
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
