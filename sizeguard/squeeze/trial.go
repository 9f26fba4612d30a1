package squeeze

import (
	"bytes"
	"compress/flate"
)

// A trial compresses quickly, to see how much there is to code.
type trial struct{ *flate.Writer }

func newTrial() trial {
	w, _ := flate.NewWriter(nil, flate.BestSpeed) // only a bad level fails
	return trial{w}
}

func (t trial) size(data []byte) int {
	var out bytes.Buffer // which takes anything
	t.Reset(&out)
	_, _ = t.Write(data)
	_ = t.Close()
	return out.Len()
}

func (t trial) isDense(data []byte) bool { return t.size(data) > len(data)*95/100 }
