package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"outbound/sizeguard/limit"
)

const (
	// heavy is the least that a package must add for its import chain to be shown.
	heavy = 2 << 10
	// noise is how much a row can move just because the code around it did.
	noise = 128
	// mostChanges is how many changes are listed by name.
	mostChanges = 12
)

// Baseline is the packed size of each row, when someone last accepted them.
type Baseline map[string]int64

// Baseline accepts this report.
func (r Report) Baseline() Baseline {
	b := Baseline{}
	for _, row := range r.Rows {
		b[row.Name] = row.Packed
	}
	return b
}

// A Change is one row, or several with one cause, then and now.
type Change struct {
	Name          string
	Before, After int64

	chain   []string // the row's chain of imports
	group   Group
	isCause bool // it is a heavy package that has come in, with all that grew beneath it
}

// Growth is negative for a saving.
func (c Change) Growth() int64 { return c.After - c.Before }

// Comparison holds a report against a baseline.
type Comparison struct {
	Total   Change
	Limit   int64
	Changes []Change // biggest first, whether up or down
}

// Compare finds what changed since the baseline.
func (r Report) Compare(baseline Baseline) Comparison {
	c := Comparison{Total: Change{Name: "total", After: r.Packed}, Limit: r.Limit}
	now := r.Baseline()
	for name, before := range baseline {
		c.Total.Before += before
		if _, still := now[name]; !still {
			c.Changes = append(c.Changes, Change{Name: name, Before: before})
		}
	}
	for _, row := range r.Rows {
		c.Changes = append(c.Changes, Change{Name: row.Name, Before: baseline[row.Name], After: row.Packed, chain: row.Chain, group: row.Group})
	}
	c.Changes = slices.DeleteFunc(c.Changes, func(change Change) bool { return change.Growth() == 0 })
	c.Changes = r.foldByCause(c.Changes)
	slices.SortFunc(c.Changes, func(a, b Change) int {
		return cmp.Or(cmp.Compare(b.magnitude(), a.magnitude()), strings.Compare(a.Name, b.Name))
	})
	return c
}

func (c Change) magnitude() int64 { return max(c.Growth(), -c.Growth()) }

// Verdict is nil if the exe fits and has grown by no more than allowed.
func (c Comparison) Verdict(allowed int64) error {
	if err := limit.Check(c.Total.After, c.Limit); err != nil {
		return err
	}
	if growth := c.Total.Growth(); growth > allowed {
		return fmt.Errorf("the exe grew by %s, and %s are allowed: if that is meant, run `sizeguard baseline` and commit the result",
			limit.Bytes(growth), limit.Bytes(allowed))
	}
	return nil
}
