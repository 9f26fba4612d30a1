package ship

import (
	"archive/zip"
	"bytes"
	"encoding/binary"
	"io/fs"
	"math/rand/v2"
	"strings"
	"testing"
)

// readFloppy finds a file by what the boot sector says, and follows its clusters through the second table.
func readFloppy(disk []byte, paddedName string) (data []byte) {
	word := func(at int) int { return int(binary.LittleEndian.Uint16(disk[at:])) }
	sector := word(11)
	size := int(disk[13]) * sector
	table := (word(14) + word(22)) * sector
	root := table + word(22)*sector
	clusters := root + word(17)*32
	entry := root + bytes.Index(disk[root:clusters], []byte(paddedName))
	for cluster := word(entry + 26); cluster >= 2 && cluster < 0xff8; cluster = word(table+cluster+cluster/2) >> (cluster & 1 * 4) & 0xfff {
		data = append(data, disk[clusters+(cluster-2)*size:][:size]...)
	}
	return data[:binary.LittleEndian.Uint32(disk[entry+28:])]
}

func TestFloppyGivesBackItsFiles(t *testing.T) {
	for _, tc := range []struct {
		Format
		size, room int
	}{{HighDensity, 1_474_560, 1_457_664}, {DoubleDensity, 737_280, 730_112}} {
		noise := make([]byte, tc.room+1)
		_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
		for _, sizes := range [][2]int{{0, 1}, {512, 513}, {1025, 0}, {700_001, 19_000}, {tc.room - 1024, 1024}} {
			a, b := noise[:sizes[0]], noise[1:][:sizes[1]]
			disk, err := tc.Floppy("DISK", File{"OUTBOUND.EXE", a}, File{"B.T", b})
			if err != nil || len(disk) != tc.size {
				t.Fatal(tc.name, sizes, len(disk), err)
			}
			if !bytes.Equal(readFloppy(disk, "OUTBOUNDEXE"), a) || !bytes.Equal(readFloppy(disk, "B       T  "), b) {
				t.Errorf("files of %d bytes came back changed from the %s disk", sizes, tc.name)
			}
		}
		if _, err := tc.Floppy("DISK", File{"BIG", noise}); err == nil || !strings.Contains(err.Error(), "do not fit a formatted "+tc.name) {
			t.Errorf("a file one byte too big: %v", err)
		}
	}
}

func TestZipHoldsTheFilesAndTheirChecksums(t *testing.T) {
	data, err := Zip(File{"A.TXT", []byte("abc")})
	if err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"A.TXT": "abc", "SHA256SUMS": "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad  A.TXT\n"} {
		if got, err := fs.ReadFile(archive, name); string(got) != want {
			t.Errorf("%s: got %q and %v", name, got, err)
		}
	}
}
