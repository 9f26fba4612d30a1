package main

import (
	"encoding/json"
	"fmt"
	"io"
	"text/tabwriter"
	"time"
)

// console is where a command writes.
type console struct{ stdout, stderr io.Writer }

// jsonFlag is shared by every command that reports.
type jsonFlag struct {
	JSON bool `help:"Print JSON instead of a table."`
}

// tabular is a report that can be shown to people, with tabs between its columns.
type tabular interface{ table(io.Writer) }

func (c *console) report(flag jsonFlag, report tabular) error {
	if flag.JSON {
		return json.NewEncoder(c.stdout).Encode(report)
	}
	columns := tabwriter.NewWriter(c.stdout, 0, 0, 2, ' ', 0)
	report.table(columns)
	return columns.Flush()
}

// progress returns a function that says how far a job has come, at most once a second.
func (c *console) progress(total int) func(done int, next string) {
	last := time.Now()
	return func(done int, next string) {
		if time.Since(last) > time.Second {
			fmt.Fprintf(c.stderr, "%d of %d done; now %s\n", done, total, next)
			last = time.Now()
		}
	}
}

func verdict(reason string) string {
	if reason == "" {
		return "ok"
	}
	return "FAIL: " + reason
}
