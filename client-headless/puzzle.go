package main

import (
	"fmt"
	"io"
	"strings"
	"unicode"

	"outbound/core/puzzle"
	"outbound/core/puzzle/boardfile"
)

type puzzleCommand struct {
	Play  puzzlePlayCommand  `cmd:"" help:"Play moves on a board and show where they lead."`
	Solve puzzleSolveCommand `cmd:"" help:"Search for a solution. The exit code is 0 whatever the status."`
}

// boardInput is a move or an undo.
type boardInput func(*puzzle.Game)

func parseInputs(letters string) ([]boardInput, error) {
	var inputs []boardInput
	for i, letter := range []rune(letters) {
		move, known := puzzle.MoveLettered(unicode.ToLower(letter))
		switch {
		case known:
			inputs = append(inputs, func(game *puzzle.Game) { game.Step(move) })
		case unicode.ToLower(letter) == 'z':
			inputs = append(inputs, func(game *puzzle.Game) { game.Undo() })
		case !unicode.IsSpace(letter):
			return nil, fmt.Errorf("move %d is %q; the moves are u, d, l, r, s to wait and z to undo", i+1, letter)
		}
	}
	return inputs, nil
}

func moveLetters(moves []puzzle.Move) (letters string) {
	for _, move := range moves {
		letters += string(move.Letter())
	}
	return letters
}

// open starts the board and plays moves on it, for as long as proceed allows.
func (a boardArgument) open(out *console, moves string, proceed func() bool) (*puzzle.Game, error) {
	board, err := a.read(out)
	if err != nil {
		return nil, err
	}
	inputs, err := parseInputs(moves)
	if err != nil {
		return nil, err
	}
	game := puzzle.New(board)
	for i := 0; i < len(inputs) && proceed(); i++ {
		inputs[i](game)
	}
	return game, nil
}

type puzzlePlayCommand struct {
	jsonFlag
	boardArgument
	Moves string `arg:"" optional:"" help:"u, d, l, r, s to wait and z to undo, in either case. After a win only z acts."`
}

type thingReport struct {
	Kind   string `json:"kind"`
	Word   bool   `json:"word"`
	X      int    `json:"x"`
	Y      int    `json:"y"`
	Facing string `json:"facing"`
}

type positionReport struct {
	Won        bool          `json:"won"`
	HasYou     bool          `json:"hasYou"`
	Overflowed bool          `json:"overflowed"`
	Reason     string        `json:"reason,omitempty"` // for which it overflowed
	Turns      int           `json:"turns"`
	Rules      []string      `json:"rules"`
	Cancelled  []string      `json:"cancelled"`
	Active     []string      `json:"active"`
	Things     []thingReport `json:"things"`
	board      puzzle.Board
}

func kindNames(kinds []puzzle.Kind) []string {
	names := []string{}
	for _, kind := range kinds {
		names = append(names, kind.String())
	}
	return names
}

// stopReasons says why a board has stopped.
var stopReasons = map[puzzle.Limit]string{
	puzzle.TooManyThings: fmt.Sprintf("the cap is %d things", puzzle.MaxThings),
	puzzle.TooManyRules:  fmt.Sprintf("the cap is %d rules, and stacked words may read in only so many ways", puzzle.MaxRules),
	puzzle.TooMuchWork:   "the turn takes too much work; use fewer things, or fewer MOVE and SHIFT rules",
}

func reportPosition(game *puzzle.Game) positionReport {
	r := positionReport{
		Won: game.Won(), HasYou: game.HasYou(), Overflowed: game.Overflowed(), Reason: stopReasons[game.StoppedBy()], Turns: game.Turns(),
		Rules: []string{}, Cancelled: []string{}, Active: kindNames(game.ActiveModules()), Things: []thingReport{},
	}
	r.board.Width, r.board.Height = game.Size()
	r.board.Things = game.Things()
	for _, t := range r.board.Things {
		r.Things = append(r.Things, thingReport{t.Kind.String(), t.Word, t.X, t.Y, string(t.Facing.Letter())})
	}
	for _, rule := range game.Rules() {
		if rule.Cancelled {
			r.Cancelled = append(r.Cancelled, rule.Sentence())
		} else {
			r.Rules = append(r.Rules, rule.Sentence())
		}
	}
	return r
}

// table starts with the position as a board file, so the output can be played on.
func (r positionReport) table(w io.Writer) {
	state := "in play"
	switch {
	case r.Won:
		state = "won"
	case r.Overflowed:
		state = "stopped: " + r.Reason
	case !r.HasYou:
		state = "nothing is YOU"
	}
	fmt.Fprintf(w, "%s\nstate\t%s\nturns\t%d\n", boardfile.Format(r.board), state, r.Turns)
	listRow(w, "rules", r.Rules)
	listRow(w, "cancelled", r.Cancelled)
	listRow(w, "active", r.Active)
}

func listRow(w io.Writer, label string, items []string) {
	if len(items) > 0 {
		fmt.Fprintf(w, "%s\t%s\n", label, strings.Join(items, ", "))
	}
}

// Run reports the position. Not winning is an answer, not a failed check.
func (c *puzzlePlayCommand) Run(out *console) error {
	game, err := c.open(out, c.Moves, func() bool { return true })
	if err != nil {
		return err
	}
	return out.report(c.jsonFlag, reportPosition(game))
}
