package main

import (
	"fmt"
	"io"
	"os"

	"outbound/core/content/text"
	"outbound/core/player/campaign"
	"outbound/core/player/codec"
	"outbound/core/player/editor"
	"outbound/core/player/expedition"
	"outbound/core/player/progress"
	"outbound/core/puzzle/boardfile"
)

type saveCommand struct {
	jsonFlag
	File string `arg:"" help:"A save of any version."`
}

type saveReport struct {
	Records      []recordReport `json:"records"`
	Draft        string         `json:"draft"`                 // as board text, or empty
	DraftUncut   string         `json:"draft_uncut,omitempty"` // with the things outside its grid, if there are any
	DraftFile    string         `json:"draft_file"`
	DraftUnsaved bool           `json:"draft_unsaved"`
	LegDraft     string         `json:"leg_draft"` // as leg text, or empty
	UnreadDrafts int            `json:"unread_drafts"`
	Voyage       int            `json:"voyage"`
	DeepSeed     int            `json:"deep_seed"`
	Expedition   string         `json:"expedition"`             // the latest run's result line, or empty
	WaitingRuns  []string       `json:"waiting_runs,omitempty"` // whose place another copy of the game has taken
	BestRuns     []string       `json:"best_runs"`
	Options      optionsReport  `json:"options"`
}

type recordReport struct {
	Stage    string         `json:"stage"`
	Medal    progress.Medal `json:"medal"`
	Voyage   int            `json:"voyage"`
	Attempts int            `json:"attempts"`
	Failures int            `json:"failures"`
	Watts    float64        `json:"watts"`  // what the record adds to the transmitter
	Hinted   bool           `json:"hinted"` // a puzzle that was won on shown moves
	Turns    int            `json:"turns"`
	Skipped  bool           `json:"skipped"`
}

type optionsReport struct {
	Language   string `json:"language"`
	Music      int    `json:"music"`
	Effects    int    `json:"effects"`
	Fullscreen bool   `json:"fullscreen"`
	Calm       bool   `json:"reduced_motion"`
}

func (c *saveCommand) Run(out *console) error {
	data, err := codec.ReadUpTo(os.Open, c.File, codec.MaxSize)
	if err != nil {
		return err
	}
	saved, err := progress.Decode(data)
	if err != nil {
		return fmt.Errorf("%s cannot be read as a save: %w", c.File, err)
	}
	return out.report(c.jsonFlag, newSaveReport(&saved))
}

func newSaveReport(saved *progress.Progress) saveReport {
	report := saveReport{
		Records: []recordReport{}, DraftFile: saved.Draft.File, DraftUnsaved: saved.Draft.Unsaved, LegDraft: saved.LegDraft.Text,
		UnreadDrafts: len(saved.UnreadDrafts), Voyage: saved.Voyage + 1, DeepSeed: saved.DeepSeed,
		Options: optionsReport{
			Language: saved.Language.Say(text.Phrase{Ko: "ko", En: "en"}),
			Music:    progress.VolumeSteps - saved.MusicLowered, Effects: progress.VolumeSteps - saved.EffectsLowered,
			Fullscreen: saved.Fullscreen, Calm: saved.Calm,
		},
	}
	stages := map[string]campaign.Stage{}
	for _, stage := range campaign.Stages() {
		stages[stage.ID] = stage
	}
	for _, r := range saved.Records {
		report.Records = append(report.Records, recordReport{
			Stage: r.Stage, Medal: r.Best.Medal, Voyage: r.Voyage + 1,
			Attempts: r.Attempts, Failures: r.Failures, Watts: stages[r.Stage].Watts(r), Hinted: r.Best.Guided,
			Turns: r.Turns, Skipped: r.Skipped,
		})
	}
	report.addExpeditions(saved)
	if saved.Draft.IsEmpty() {
		return report
	}
	report.Draft = string(boardfile.Format(saved.Draft.Board))
	if uncut := string(boardfile.Format(editor.Uncut(saved.Draft.Board))); uncut != report.Draft {
		report.DraftUncut = uncut
	}
	return report
}

func (r *saveReport) addExpeditions(saved *progress.Progress) {
	english := &text.Printer{Language: text.English}
	if run := expedition.Resume(saved); run != nil {
		r.Expedition = expedition.Line(english, run.Score())
	}
	for _, waiting := range saved.Waiting {
		if run := expedition.Resume(&progress.Progress{Expedition: waiting}); run != nil {
			r.WaitingRuns = append(r.WaitingRuns, expedition.Line(english, run.Score()))
		}
	}
	r.BestRuns = []string{}
	for _, league := range []progress.League{progress.FirstTry, progress.Repeat, progress.SecondEditionFirstTry, progress.SecondEditionRepeat, progress.FirstEdition} {
		for _, score := range saved.Table(league) {
			r.BestRuns = append(r.BestRuns, expedition.Line(english, score))
		}
	}
}

var medalNames = [...]string{progress.NoMedal: "-", progress.Bronze: "bronze", progress.Silver: "silver", progress.Gold: "gold"}

func (r saveReport) table(w io.Writer) {
	fmt.Fprintln(w, "voyage\tstage\tmedal\tattempts\tfailures\twatts\tturns")
	for _, record := range r.Records {
		medal := medalNames[record.Medal]
		if record.Skipped && record.Medal == progress.NoMedal {
			medal = "skipped"
		}
		if record.Hinted {
			medal += " (hinted)"
		}
		fmt.Fprintf(w, "%d\t%s\t%s\t%d\t%d\t%.1f\t%d\n", record.Voyage, record.Stage, medal, record.Attempts, record.Failures, record.Watts, record.Turns)
	}
	fmt.Fprintf(w, "\nOn voyage %d. Deep Space seed %d.\n", r.Voyage, r.DeepSeed)
	if r.Expedition != "" {
		fmt.Fprintf(w, "Latest expedition: %s\n", r.Expedition)
	}
	for _, line := range r.WaitingRuns {
		fmt.Fprintf(w, "Waiting: %s\n", line)
	}
	for _, line := range r.BestRuns {
		fmt.Fprintf(w, "Among the best: %s\n", line)
	}
	o := r.Options
	fmt.Fprintf(w, "Language %s, music %d, effects %d, full screen %t, reduced motion %t.\n", o.Language, o.Music, o.Effects, o.Fullscreen, o.Calm)
	if r.UnreadDrafts > 0 {
		fmt.Fprintf(w, "Drafts that need a newer version: %d.\n", r.UnreadDrafts)
	}
	if r.Draft != "" {
		fmt.Fprintf(w, "\nThe editor's draft:\n%s", r.Draft)
	}
	if r.DraftUncut != "" {
		fmt.Fprintf(w, "\nWith the things outside its grid:\n%s", r.DraftUncut)
	}
	if r.LegDraft != "" {
		fmt.Fprintf(w, "\nThe leg editor's draft:\n%s", r.LegDraft)
	}
}
