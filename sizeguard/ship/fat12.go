// Package ship puts the finished exe on a floppy image and in a zip. Nothing in
// either depends on when or where it was made.
package ship

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"outbound/sizeguard/limit"
)

// A File on a floppy needs a DOS name: upper case, eight characters and three.
type File struct {
	Name string
	Data []byte
}

// A Format is the layout of a kind of disk. Its sizes are in sectors.
type Format struct {
	name                                                string
	sectors, clusterSectors, tableSectors, trackSectors int
	rootEntries                                         int
	media                                               uint8
}

// The formats of a 3½-inch disk.
var (
	HighDensity   = Format{name: "1.44 MB", sectors: 2880, clusterSectors: 1, tableSectors: 9, trackSectors: 18, rootEntries: 224, media: 0xf0}
	DoubleDensity = Format{name: "720 KB", sectors: 1440, clusterSectors: 2, tableSectors: 3, trackSectors: 9, rootEntries: 112, media: 0xf9}
)

const sectorSize, entrySize, firstCluster = 512, 32, 2

// rootAt follows the boot sector and two tables.
func (f Format) rootAt() int { return (1 + 2*f.tableSectors) * sectorSize }

func (f Format) dataAt() int { return f.rootAt() + f.rootEntries*entrySize }

// dosEpoch is 1 January 1980, the first date that FAT and zip can hold.
const dosEpoch = 1<<5 | 1

type bootSector struct {
	Jump                 [3]byte
	Maker                [8]byte
	SectorSize           uint16
	ClusterSectors       uint8
	ReservedSectors      uint16
	Tables               uint8
	RootEntries, Sectors uint16
	Media                uint8
	TableSectors         uint16
	TrackSectors, Heads  uint16
	_                    [10]byte
	ExtendedSignature    uint8
	Serial               uint32
	Label                [11]byte
	FileSystem           [8]byte
	Code                 [448]byte
	Signature            uint16
}

type directoryEntry struct {
	Name          [11]byte
	Attributes    uint8
	_             [12]byte
	Date, Cluster uint16
	Size          uint32
}

// Floppy returns a FAT12 disk that holds the files.
func (f Format) Floppy(label string, files ...File) ([]byte, error) {
	if len(files) >= f.rootEntries {
		return nil, fmt.Errorf("a %s floppy holds %d files, and there are %d", f.name, f.rootEntries-1, len(files))
	}
	const volumeLabel, archive, endOfFile = 0x08, 0x20, 0xfff
	clusterSize := f.clusterSectors * sectorSize
	table := []uint32{0xf00 | uint32(f.media), endOfFile} // each cluster's successor
	root := []directoryEntry{{Name: [11]byte(fmt.Appendf(nil, "%-11s", label)), Attributes: volumeLabel, Date: dosEpoch}}
	var data []byte
	for _, file := range files {
		base, extension, _ := strings.Cut(file.Name, ".")
		entry := directoryEntry{Attributes: archive, Date: dosEpoch, Size: uint32(len(file.Data))}
		copy(entry.Name[:], fmt.Sprintf("%-8s%-3s", base, extension))
		if slices.ContainsFunc(root[1:], func(other directoryEntry) bool { return other.Name == entry.Name }) {
			return nil, fmt.Errorf("two files on the floppy are called %s", file.Name)
		}
		data = append(append(data, file.Data...), make([]byte, -len(file.Data)&(clusterSize-1))...)
		if len(file.Data) > 0 {
			entry.Cluster = uint16(len(table))
			for len(table) < firstCluster+len(data)/clusterSize {
				table = append(table, uint32(len(table)+1))
			}
			table[len(table)-1] = endOfFile
		}
		root = append(root, entry)
	}
	if err := limit.Check(int64(len(data)), int64(f.sectors*sectorSize-f.dataAt())); err != nil {
		return nil, fmt.Errorf("the files do not fit a formatted %s floppy: %w", f.name, err)
	}

	disk := make([]byte, f.sectors*sectorSize)
	for cluster, next := range table { // twelve bits each
		for _, start := range []int{1, 1 + f.tableSectors} {
			pair := disk[start*sectorSize+cluster*3/2:]
			binary.LittleEndian.PutUint16(pair, binary.LittleEndian.Uint16(pair)|uint16(next<<(cluster%2*4)))
		}
	}
	copy(disk[f.dataAt():], data)
	if _, err := binary.Encode(disk[f.rootAt():f.dataAt()], binary.LittleEndian, root); err != nil {
		return nil, err
	}
	_, err := binary.Encode(disk, binary.LittleEndian, bootSector{
		Jump: [3]byte{0xeb, 0x3c, 0x90}, Maker: [8]byte([]byte("MSWIN4.1")), // the name that Microsoft advises
		SectorSize: sectorSize, ClusterSectors: uint8(f.clusterSectors), ReservedSectors: 1, Tables: 2,
		RootEntries: uint16(f.rootEntries), Sectors: uint16(f.sectors),
		Media: f.media, TableSectors: uint16(f.tableSectors), TrackSectors: uint16(f.trackSectors), Heads: 2,
		ExtendedSignature: 0x29, Serial: crc32.ChecksumIEEE(data), Label: root[0].Name, FileSystem: [8]byte([]byte("FAT12   ")),
		Code:      [448]byte{0xcd, 0x18, 0xeb, 0xfe}, // INT 18h: a PC that boots from this disk moves on to its next
		Signature: 0xaa55,
	})
	return disk, err
}
