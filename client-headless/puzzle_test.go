package main

import (
	"strings"
	"testing"
)

func TestPlayGivesTheReasonForAStop(t *testing.T) {
	moves := "BOT IS MOVE" + strings.Repeat(" AND MOVE", 30) + " .\n"
	bots := strings.Repeat("bot+bot ", 63) + ".\n"
	file := tempFile(t, "OUTBOUND board 1\nsize 64x64\n"+strings.Repeat(moves, 4)+strings.Repeat(bots, 60))
	for _, args := range [][]string{{"puzzle", "play", file, "s"}, {"puzzle", "play", file, "s", "--json"}} {
		var output strings.Builder
		if exit := run(args, &output, &output); exit != holds || !strings.Contains(output.String(), "too much work") {
			t.Errorf("%v: exit %d, and no reason", args, exit)
		}
	}
}

func TestPuzzleCommands(t *testing.T) {
	board := "OUTBOUND board 1\nsize 6x3\nDRONE IS YOU PORT IS WIN\nTANK IS . ACTIVE . .\nport drone . . . .\n"
	file := tempFile(t, board)
	for _, c := range []struct {
		args string
		exit int
		says string
	}{
		{"play FILE rzL --json", holds, `"won":true`},
		{"play FILE --json", holds, `{"kind":"drone","word":false,"x":1,"y":2,`},
		{"play FILE s", holds, "DRONE IS YOU, PORT IS WIN"},
		{"play FILE rx", badInput, `move 2 is 'x'`},
		{"play puzzle.go r", badInput, "line 1: a board starts with"},
		{"solve FILE --json", holds, `{"status":"solved","moves":"l","shortest":true`},
		{"solve FILE --json --after r --inactive tank", holds, `"moves":"ll"`},
		{"solve FILE --json --active tank --shortest", holds, `"active":["tank"]`},
		{"solve FILE --json --active tank --keep-sentences", holds, `"status":"impossible"`},
		{"solve FILE --json --timeout 1ns", holds, `"status":"unknown"`},
		{"solve FILE --active wall", badInput, "wall"},
		{"solve FILE --memory 0", badInput, "--memory"},
	} {
		args := strings.Fields("puzzle " + c.args)
		if args[2] == "FILE" {
			args[2] = file
		}
		var output strings.Builder
		if exit := run(args, &output, &output); exit != c.exit || !strings.Contains(output.String(), c.says) {
			t.Errorf("%s: exit %d, want %d and %s in\n%s", c.args, exit, c.exit, c.says, &output)
		}
	}
}
