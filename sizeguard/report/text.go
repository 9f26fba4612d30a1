package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"

	"outbound/sizeguard/limit"
)

// A Style is a way of writing tables as text.
type Style string

// The styles.
const (
	Terminal Style = "table"
	Markdown Style = "markdown"
)

// table sets figures to the right and the last column, a name, to the left. The first row is the heading.
func (s Style) table(rows [][]string) string {
	var out strings.Builder
	for i, row := range rows {
		figures, name := row[:len(row)-1], row[len(row)-1]
		if s == Terminal {
			for _, figure := range figures {
				fmt.Fprintf(&out, "%11s", figure)
			}
			fmt.Fprintf(&out, "  %s\n", name)
			continue
		}
		fmt.Fprintf(&out, "| %s | %s |\n", strings.Join(figures, " | "), name)
		if i == 0 {
			out.WriteString(strings.Repeat("|---:", len(figures)) + "|---|\n")
		}
	}
	return out.String() + "\n"
}

// Summary gives the sizes in one sentence.
func (r Report) Summary() string {
	if r.Limit == limit.None {
		return fmt.Sprintf("Packed %s, unpacked %s.", limit.Bytes(r.Packed), limit.Bytes(r.Unpacked))
	}
	return fmt.Sprintf("Packed %s, headroom %s, unpacked %s.", limit.Bytes(r.Packed), limit.Bytes(r.Headroom), limit.Bytes(r.Unpacked))
}

func (r Report) share(row Row) string {
	return fmt.Sprintf("%.1f%%", 100*float64(row.Packed)/float64(r.Packed))
}

// Text lists every row, then the groups.
func (r Report) Text(style Style) string {
	table := func(heading string, rows []Row) string {
		cells := [][]string{{"Packed", "Share", "In memory", heading}}
		total := Row{Name: "total"}
		for _, row := range rows {
			total.Packed += row.Packed
			total.Unpacked += row.Unpacked
		}
		for _, row := range append(slices.Clip(rows), total) {
			cells = append(cells, []string{humanize.Comma(row.Packed), r.share(row), humanize.Comma(row.Unpacked), row.Name})
		}
		return style.table(cells)
	}
	return table("Part", r.Rows) + table("Group", r.Groups()) + r.Summary() + "\n"
}

// Text lists the biggest changes, and how each heavy package among them came in.
func (c Comparison) Text(style Style) string {
	cells := [][]string{{"Change", "Baseline", "Now", "Part"}}
	add := func(change Change) {
		growth := humanize.Comma(change.Growth())
		if change.Growth() > 0 {
			growth = "+" + growth
		}
		cells = append(cells, []string{growth, humanize.Comma(change.Before), humanize.Comma(change.After), change.Name})
	}
	var chains strings.Builder
	rest := c.Total
	rest.Name = "everything else"
	for _, change := range c.Changes[:min(len(c.Changes), mostChanges)] {
		// Beside a large change, the small ones are its ripples.
		if change.magnitude() < max(noise, c.Changes[0].magnitude()/100) {
			break
		}
		add(change)
		rest.Before, rest.After = rest.Before-change.Before, rest.After-change.After
		if chain := change.chain; change.isCause {
			fmt.Fprintf(&chains, "- %s came in by %s\n", chain[len(chain)-1], strings.Join(chain, " -> "))
		}
	}
	add(rest)
	add(c.Total)
	return style.table(cells) + chains.String()
}
