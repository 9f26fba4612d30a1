package main

import (
	"fmt"
	"io"
	"strings"

	"outbound/sizeguard/pipeline"
	"outbound/sizeguard/slim"
	"outbound/sizeguard/strip"
)

type cutsCommand struct {
	Package string `arg:"" optional:"" help:"A main package. By default the one that sizeguard.toml names, or this folder."`
	All     bool   `help:"List every cut, with no program."`
}

func (c cutsCommand) Run(out io.Writer) error {
	if c.All {
		for _, cut := range slim.Cuts() {
			describeCut(out, cut)
		}
		describeSteps(out, strip.Steps())
		return nil
	}
	t, err := openTarget(c.Package)
	if err != nil {
		return err
	}
	defer t.close()
	program, err := t.load()
	if err != nil {
		return err
	}
	decisions, steps, err := pipeline.Inspect(t.job(program), t.scratch)
	if err != nil {
		return err
	}
	if note := slim.Unsupported(program); note != "" {
		fmt.Fprintln(out, note)
	} else {
		describeDecisions(out, decisions)
	}
	describeSteps(out, steps)
	return nil
}

func describeSteps(out io.Writer, steps []strip.Step) {
	fmt.Fprint(out, "\nSTRIPPING\n\n")
	for _, step := range steps {
		if step.KeptFor == "" {
			fmt.Fprintf(out, "%s\n  Removes %s.\n", step.Name, step.Removes)
		} else {
			fmt.Fprintf(out, "%s (skipped)\n  Because %s.\n", step.Name, step.KeptFor)
		}
	}
}

func describeDecisions(out io.Writer, decisions []slim.Decision) {
	var skipped strings.Builder
	fmt.Fprint(out, "APPLIED\n\n")
	for _, decision := range decisions {
		if decision.SkippedFor == "" {
			describeCut(out, decision.Cut)
			continue
		}
		fmt.Fprintf(&skipped, "%s%s\n  Because %s.\n", decision.Name, weight("costs", decision.Cut), decision.SkippedFor)
	}
	if skipped.Len() > 0 {
		fmt.Fprint(out, "\nSKIPPED\n\n", &skipped)
	}
}

func describeCut(out io.Writer, cut slim.Cut) {
	fmt.Fprintf(out, "%s%s\n  %s\n", cut.Name, weight("saves", cut), cut.Reason)
	if len(cut.Drops) > 0 {
		fmt.Fprintf(out, "  Drops %s.\n", strings.Join(cut.Drops, ", "))
	}
}

func weight(verb string, cut slim.Cut) string {
	if cut.SavesKB == 0 {
		return ""
	}
	return fmt.Sprintf(" (%s about %d KB)", verb, cut.SavesKB)
}
