package report

import (
	"fmt"
	"slices"

	"outbound/sizeguard/toolchain"
)

// foldByCause makes one change of each library that has come in and all that grew beneath it,
// since one import can bring a hundred packages. The one that explains most goes first.
func (r Report) foldByCause(changes []Change) []Change {
	var folded []Change
	for {
		var best Change
		var bestParts map[string][]string
		for _, suspect := range changes {
			if !suspect.cameIn() {
				continue
			}
			parts := toolchain.Chains(r.Linked, suspect.Name)
			cause := sum(suspect, changes, parts)
			if cause.Growth() > best.Growth() {
				best, bestParts = cause, parts
			}
		}
		if best.Growth() < heavy {
			return append(folded, changes...)
		}
		folded = append(folded, best)
		changes = slices.DeleteFunc(changes, func(c Change) bool { return c.grewAmong(bestParts) })
	}
}

// cameIn holds for a library that is new, or that has at least doubled.
func (c Change) cameIn() bool {
	return len(c.chain) > 1 && c.group != Game && c.Growth() >= c.Before
}

func (c Change) grewAmong(packages map[string][]string) bool {
	return len(c.chain) > 0 && c.Growth() > 0 && packages[c.chain[len(c.chain)-1]] != nil
}

func sum(suspect Change, changes []Change, packages map[string][]string) Change {
	cause := Change{Name: suspect.Name, chain: suspect.chain, isCause: true}
	others := -1
	for _, c := range changes {
		if c.grewAmong(packages) {
			cause.Before += c.Before
			cause.After += c.After
			others++
		}
	}
	if others > 0 {
		cause.Name += fmt.Sprintf(", and %d more that it links", others)
	}
	return cause
}
