package wreck

import "strings"

// A cabin is drawn row by row, without the ring of hull round it. In a drawing # is hull, a dot is
// floor, @ is the drone, and the letters from a stand for its trick's pieces.
const (
	cabinWidth  = 7
	cabinHeight = 5
	ringWidth   = cabinWidth + 2
	ringHeight  = cabinHeight + 2
)

// plaques are where fixed sentences are set into the ring: the four corners, and then the two sides.
// The edge of the board holds them still, but a sentence in the cabin may borrow a word from one.
var plaques = [...]struct{ x, y, across, down uint8 }{
	{0, 0, 1, 0}, {ringWidth - 3, 0, 1, 0},
	{0, ringHeight - 1, 1, 0}, {ringWidth - 3, ringHeight - 1, 1, 0},
	{0, 2, 0, 1}, {ringWidth - 1, 2, 0, 1},
}

// deck is a board's cells, as a board file writes them. An empty one lies outside the hull.
type deck [ringHeight][ringWidth]string

func (t *trick) lay(cabin string) (d deck) {
	pieces := strings.Fields(t.pieces)
	for n, mark := range []byte(strings.ReplaceAll(cabin, " ", "")) {
		x, y := 1+n%cabinWidth, 1+n/cabinWidth
		switch mark {
		case '#':
			continue
		case '.':
			d[y][x] = "."
		case '@':
			d[y][x] = "drone"
		default:
			d[y][x] = pieces[mark-'a']
		}
		d.wallIn(x, y)
	}
	for n, word := range strings.Fields(t.fixed) {
		plaque, along := plaques[n/3], uint8(n%3)
		d[plaque.y+along*plaque.down][plaque.x+along*plaque.across] = word
	}
	return d
}

func (d *deck) wallIn(x, y int) {
	for n := range 9 {
		beside := &d[y-1+n/3][x-1+n%3]
		if *beside == "" {
			*beside = "wall"
		}
	}
}

// source writes the deck as a board file. Swapping rows with columns is the one mirror that leaves sentences readable.
func (d *deck) source(mirrored bool) string {
	source, columns := "OUTBOUND board 1\nsize 9x7", ringWidth
	if mirrored {
		source, columns = "OUTBOUND board 1\nsize 7x9", ringHeight
	}
	for n := range ringWidth * ringHeight {
		x, y := n%columns, n/columns
		if x == 0 {
			source += "\n"
		}
		if mirrored {
			x, y = y, x
		}
		source += max(d[y][x], ".") + " "
	}
	return source
}
