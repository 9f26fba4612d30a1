package main

import (
	"strings"
	"testing"
)

func TestASecondBoardIsMentionedAndCanBeChosen(t *testing.T) {
	const boards = "OUTBOUND board 1\nsize 1x1\nbot\n\nOUTBOUND board 1\nsize 6x1\nKEY IS YOU AND WIN key\n"
	file := tempFile(t, boards)
	for _, c := range []struct {
		args           []string
		exit           int
		stdout, stderr string
	}{
		{[]string{"play", file}, holds, `"kind":"bot"`, "holds 2 boards, at lines 1, 5"},
		{[]string{"solve", file}, holds, `"impossible"`, "holds 2 boards, at lines 1, 5"},
		{[]string{"play", file, "--board", "2"}, holds, `"kind":"key"`, ""},
		{[]string{"solve", file, "--board", "2"}, holds, `"solved"`, ""},
		{[]string{"play", file, "--board", "3"}, badInput, "", "no board 3: it holds 2"},
		{[]string{"play", file, "--board", "0"}, badInput, "", "no board 0"},
	} {
		var stdout, stderr strings.Builder
		exit := run(append([]string{"puzzle", c.args[0], "--json"}, c.args[1:]...), &stdout, &stderr)
		if exit != c.exit || !strings.Contains(stdout.String(), c.stdout) || !strings.Contains(stderr.String(), c.stderr) {
			t.Errorf("%v: exit %d\n%s%s", c.args, exit, &stdout, &stderr)
		}
	}
}
