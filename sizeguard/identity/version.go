package identity

import (
	"encoding/binary"
	"fmt"
	"unicode/utf16"
)

const (
	binaryValue, textValue = 0, 1
	korean, unicodePage    = 0x412, 1200
)

// versionInfo is a VS_VERSIONINFO.
func versionInfo() []byte {
	const signature, structVersion, windowsNT, application = 0xfeef04bd, 1 << 16, 0x40004, 1
	const high, low = major<<16 | minor, patch << 16
	var fixed []byte
	for _, field := range [13]uint32{signature, structVersion, high, low, high, low, 8: windowsNT, application} {
		fixed = binary.LittleEndian.AppendUint32(fixed, field)
	}
	var entries [][]byte
	for _, entry := range [][2]string{
		{"FileDescription", "OUTBOUND"},
		{"FileVersion", Version()},
		{"InternalName", "outbound"},
		{"OriginalFilename", "outbound.exe"},
		{"ProductName", "OUTBOUND (은하 밖으로, 편도)"},
		{"ProductVersion", Version()},
	} {
		entries = append(entries, block(entry[0], textValue, wide(entry[1])))
	}
	return block("VS_VERSION_INFO", binaryValue, fixed,
		block("StringFileInfo", textValue, nil, block(fmt.Sprintf("%04X%04X", korean, unicodePage), textValue, nil, entries...)),
		block("VarFileInfo", textValue, nil, block("Translation", binaryValue, words(korean, unicodePage))))
}

// block is one node: three words, then its key, value and children, each on a four-byte boundary.
func block(key string, kind uint16, value []byte, children ...[]byte) []byte {
	valueLength := len(value)
	if kind == textValue {
		valueLength /= 2
	}
	data := append(words(0, uint16(valueLength), kind), wide(key)...)
	for _, part := range append([][]byte{value}, children...) {
		data = append(append(data, make([]byte, -len(data)&3)...), part...)
	}
	copy(data, words(uint16(len(data))))
	return data
}

func wide(s string) []byte { return words(utf16.Encode([]rune(s + "\x00"))...) }
