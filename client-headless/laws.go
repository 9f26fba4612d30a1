package main

import (
	"fmt"
	"io"
	"strings"
	"sync"

	"outbound/core/content/simulator"
	"outbound/core/proof/lawproof"
)

type lawsCommand struct {
	jsonFlag
}

type proofReport struct {
	Stages []stageProof `json:"stages"`
}

type stageProof struct {
	ID           string   `json:"id"`
	LawSets      int      `json:"law_sets"`
	ClearingSets int      `json:"clearing_sets"`
	OpeningClear bool     `json:"opening_clear"`
	Moves        int      `json:"moves"` // the fewest that lead to laws which clear
	Way          string   `json:"way"`
	Positions    int      `json:"positions"`
	Share        float64  `json:"share"` // of the settings that clear, under the nearest such laws
	Par          []int    `json:"par"`
	LawsNeeded   int      `json:"laws_needed"`
	Choice       bool     `json:"choice"`
	Luck         float64  `json:"luck"`
	Flaws        []string `json:"flaws"`
}

func (r proofReport) table(w io.Writer) {
	fmt.Fprintln(w, "stage\tpositions\tlaw sets\tclearing\tmoves\tlaws\tchoice\tshare\tluck\tverdict")
	for _, s := range r.Stages {
		fmt.Fprintf(w, "%s\t%d\t%d\t%d\t%d\t%d\t%t\t%.1f%%\t%.1f%%\t%s\n", s.ID, s.Positions, s.LawSets, s.ClearingSets, s.Moves,
			s.LawsNeeded, s.Choice, 100*s.Share, 100*s.Luck, verdict(strings.Join(s.Flaws, "; ")))
	}
}

func (c *lawsCommand) Run(out *console) error {
	stages := simulator.All()
	report := proofReport{Stages: make([]stageProof, len(stages))}
	var provers sync.WaitGroup
	for n, stage := range stages {
		provers.Go(func() { report.Stages[n] = proveStage(stage) })
	}
	provers.Wait()
	if err := out.report(c.jsonFlag, report); err != nil {
		return err
	}
	flawed := 0
	for _, stage := range report.Stages {
		if len(stage.Flaws) > 0 {
			flawed++
		}
	}
	if flawed > 0 {
		return failed("%d of %d stages fall short", flawed, len(stages))
	}
	return nil
}

func proveStage(stage *simulator.Stage) stageProof {
	proof := lawproof.Prove(stage)
	report := stageProof{
		ID: stage.ID, LawSets: len(proof.Findings), ClearingSets: len(proof.Clearing), OpeningClear: proof.OpeningClears(),
		Moves: len(proof.Way), Positions: proof.Positions, Par: proof.Par[:], LawsNeeded: proof.LawsNeeded(),
		Choice: proof.ForcesChoice(), Luck: proof.Luck(), Way: moveLetters(proof.Way), Flaws: append([]string{}, proof.Flaws()...),
	}
	if len(proof.Clearing) > 0 {
		report.Share = proof.Clearing[0].Share
	}
	report.Flaws = append(report.Flaws, proof.LazyWins()...)
	return report
}
