// Package limit holds the size that the game may not exceed.
package limit

import (
	"fmt"

	"github.com/dustin/go-humanize"
)

// Floppy is the capacity of a 1.44 MB disk in bytes.
const Floppy int64 = 1_474_560

// Check says by how much size exceeds allowed, if it does.
func Check(size, allowed int64) error {
	if size <= allowed {
		return nil
	}
	return fmt.Errorf("%s is %s over the limit of %s", Bytes(size), Bytes(size-allowed), Bytes(allowed))
}

// Bytes writes a size out in full, as a rounded one could hide the byte too many.
func Bytes(n int64) string {
	if n == 1 {
		return "1 byte"
	}
	return humanize.Comma(n) + " bytes"
}
