package boardfile_test

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/puzzle"
	"outbound/core/puzzle/boardfile"
	"outbound/core/puzzle/puzzletest"
)

// file puts a heading above rows that are parted by " | ".
func file(width int, rows string) string {
	return fmt.Sprintf("OUTBOUND board 1\nsize %dx%d\n%s\n", width, strings.Count(rows, " | ")+1, strings.ReplaceAll(rows, " | ", "\n"))
}

func mustParse(t *testing.T, text string) puzzle.Board {
	t.Helper()
	board, err := boardfile.Parse([]byte(text))
	if err != nil {
		t.Fatalf("%s\n%v", text, err)
	}
	return board
}

func isRefused(t *testing.T, text string, want boardfile.Error) {
	t.Helper()
	_, err := boardfile.Parse([]byte(text))
	if got, typed := errors.AsType[*boardfile.Error](err); !typed || *got != want {
		t.Errorf("%s\ngave %v, want %v", text, err, &want)
	}
}

func TestHeadingsAsPeopleTypeThem(t *testing.T) {
	const rows = "\nDRONE IS YOU\ndrone . ."
	want := mustParse(t, "OUTBOUND board 1\nname Low tide\nsize 3x2"+rows)
	for _, heading := range []string{
		"outbound board 1\nNAME Low tide\nSIZE 3X2",
		"Outbound Board: 1\nName: Low tide\nSize: 3 x 2",
		"OUTBOUND: board 1:\nname:Low tide\nsize:3×2",
		"OUTBOUND board1\nname : Low tide\nsize : 3*2",
		"# OUTBOUND board v1.\nsize 3 by 2\nname Low tide",
		"**OUTBOUND** board 1\n**name** Low tide\n**size** 3x2",
		"__OUTBOUND board 1__\n__name: Low tide__\n__size 3x2__",
		"*OUTBOUND board 1*\n**Name:** Low tide\n_Size_: **3x2**",
		"[15:02] Min: OUTBOUND board 1 (hard!)\n이름: Low tide\n크기 3x2 (수정됨)",
	} {
		readsAs(t, heading+rows, want)
	}
}

func TestRowsAsPeopleTypeThem(t *testing.T) {
	for clean, typed := range map[string][]string{
		"WALL AND DRONE IS YOU | wall drone/up . . TEXT": {
			"WALL and DRONE Is you | wall drone/UP . . text",
			"**WALL** *AND* __DRONE__ `IS` YOU | wall **drone**/up \\. . TEXT",
			"벽 과 드론 은 나 | wall drone/위 . . 글자",
			"벽과 드론은 나 | (벽) (드론)/↑ . . 글자",
			"\u1107\u1167\u11a8\u1100\u116a 드론은 나 | (\u1107\u1167\u11a8) (드론)/↑ . . 글자", // as macOS spells it out
			"벽와드론는나 | (벽) (드론) / 위쪽 . . [글자]",
			"[벽] [과] [Drone] 은/는 나 | (WALL) drone/up . . 글자",
			"WALL과(와) DRONE은(는) YOU | wall drone/up . . TEXT",
		},
		"NOT KEY ON BOT HAS+IS MELT+floor": {
			"≠ 열쇠 @ 로봇 깨지면+은 녹아내림+floor",
			"≠열쇠@로봇 깨지면+는 녹아내림+floor",
			"안 열쇠 밑에 로봇 속에+은 녹음+floor",
			"안열쇠 밑에 로봇속에 + 은 녹음 + (바닥)",
		},
		// A loose Korean noun is the word if its object is written otherwise, or if nothing else speaks of it.
		"DRONE IS YOU . . | drone . DRONE . KEY": {"드론은 나 . . | drone . 드론 . 열쇠"},
		// So are nouns in sentences, though the board has no such object yet.
		"BOT IS KEY . . | KEY IS WIN . bot": {"로봇은 열쇠 . . | 열쇠는 승리 . bot"},
		// Objects beside a word in lower case stay objects if as words they would add nothing.
		". wall . . . | BOT IS YOU . . | . wall floor+BOT IS WIN": {". wall . . . | BOT is you . . | . wall floor+BOT is win"},
	} {
		width := len(strings.Fields(strings.Split(clean, " | ")[0]))
		for _, rows := range typed {
			readsAs(t, file(width, rows), mustParse(t, file(width, clean)))
		}
	}
}

func TestANounThatCouldBeWordOrObjectIsRefused(t *testing.T) {
	for rows, want := range map[string]boardfile.Error{
		"드론은 나 | . 드론 .":               {Line: 4, Text: "드론"},
		"[드론]은 나 | port . 드론":          {Line: 4, Text: "드론"},
		"DRONE IS YOU | 드론/위 . port":   {Line: 4, Text: "드론/위"},
		"TEXT IS YOU | . . 벽":          {Line: 4, Text: "벽"},
		"drone is you | . drone .":     {Line: 3, Text: "drone"},
		"DRONE is you | port is win":   {Line: 4, Text: "port"},
		"DRONE IS YOU | Drone . port":  {Line: 4, Text: "Drone"},
		"DRONE is key | drone . drone": {Line: 3, Text: "key"},
	} {
		want.Cause = boardfile.WordOrObject
		isRefused(t, file(3, rows), want)
	}
}

// respell writes a thing in one of the ways that are never in doubt.
func respell(random *exact.Rand, thing puzzle.Thing) string {
	word := thing.Kind.Word()
	ways := []string{word.Name, "(" + word.Tile.Ko + ")"}
	if thing.Word {
		ways = []string{word.Tile.En, "**" + word.Tile.En + "**", "[" + word.Tile.Ko + "]", "[" + word.Name + "]"}
	}
	if !thing.Kind.IsObject() {
		ways = append(ways, word.Tile.Ko, cmp.Or(word.AfterConsonant, word.Tile.Ko))
	}
	return ways[random.Intn(len(ways))] + [...]string{"", "/위", "/Left", "/↓"}[thing.Facing]
}

func TestEveryWordCanBeRespelled(t *testing.T) {
	for seed := range 200 {
		random := exact.Rand(seed)
		drawn := puzzletest.Random(&random, 3+seed%10)
		drawn.Things = append(drawn.Things, puzzle.Thing{Kind: puzzle.Kind(seed) % puzzle.KindCount, Word: seed%3 > 0})
		board := mustParse(t, string(boardfile.Format(drawn)))
		cells := slices.Repeat([]string{"."}, board.Width*board.Height)
		for _, thing := range board.Things {
			cell := &cells[thing.Y*board.Width+thing.X]
			*cell = strings.TrimPrefix(*cell+"+"+respell(&random, thing), ".+")
		}
		var rows []string
		for row := range slices.Chunk(cells, board.Width) {
			rows = append(rows, strings.Join(row, " "))
		}
		readsAs(t, file(board.Width, strings.Join(rows, " | ")), board)
	}
}

func TestARowBeyondTheSizeIsRefusedButTalkIsNot(t *testing.T) {
	board := file(4, "DRONE IS YOU . | drone . . port")
	for _, row := range []string{
		"PORT Is WIN wall", "port is win wall", "단자는 승리 .", "PORT IZ WIN wall", "wall wall wlal wall", "단자 는 숭리 벽",
		"PORT IS WIN", "wall wall wall wall wall", ". .", ". . rock .", "key/north . . .", "… .",
	} {
		isRefused(t, board+row, boardfile.Error{Line: 5, Cause: boardfile.TooManyRows, Text: row})
		isRefused(t, board+"\n```\n**"+row+"** (edited)\nbye", boardfile.Error{Line: 7, Cause: boardfile.TooManyRows, Text: row})
	}
	for _, talk := range []string{
		"you win", "push the crate", "try WALL IS PUSH", "hint: PORT IS WIN", "GOOD LUCK TO YOU", "hmm…", "...", ".",
		"드론은 어디로 가나", "와 이건 안 되네", "벽은 안밀려요", "size matters", "name it yourself", "rules\tDRONE IS YOU, PORT IS WIN",
	} {
		readsAs(t, board+talk, mustParse(t, board))
	}
}

func TestEveryBoardInAFileIsFound(t *testing.T) {
	const (
		one    = "OUTBOUND board 1\nsize 1x1\nbot\n"
		two    = "outbound board 1\nsize 2x1\nbot .\n"
		faulty = "OUTBOUND board 1\nbot . .\n"
	)
	for text, want := range map[string]string{
		one + two:                      "1: 1 wide, 4: 2 wide",
		one + "and now\n" + two + keke: "1: 1 wide, 5: 2 wide, 8: 4 wide",
		keke + keke:                    "1: 4 wide, 5: 4 wide",
		keke + one:                     "5: 1 wide, 1: 4 wide",
		faulty + one:                   "1: refused, 3: 1 wide",
		one + faulty:                   "1: 1 wide, 4: refused",
		strings.Replace(two, "x1", "x2", 1) + one: "1: refused, 4: 1 wide",
		one + strings.Replace(two, "1", "2", 1):   "1: 1 wide, 4: refused",
		one + "size 2x2\nbot key\nkey bot":        "1: 1 wide, 4: refused",
		two + "it ends like this\n. bot\n. .":     "1: 2 wide, 5: refused",
	} {
		var got []string
		for _, entry := range boardfile.Find([]byte(text)) {
			outcome := "refused"
			if board, err := entry.Board(); err == nil {
				outcome = fmt.Sprint(board.Width, " wide")
			}
			got = append(got, fmt.Sprint(entry.Line(), ": ", outcome))
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s\ngave %q, want %s", text, got, want)
		}
	}
}

// The first release kept a name as it stood, marks and all.
func TestNamesKeepTheirOwnMarks(t *testing.T) {
	for _, name := range []string{"*star*", "**a** b", ":)", "a: b", "draft (edited)", "`a`", "> a", "OUTBOUND board 2"} {
		if got := mustParse(t, "> OUTBOUND board 1\n> name "+name+"\n> size 1x1\n> .").Name; got != name {
			t.Errorf("%q became %q", name, got)
		}
	}
}

func TestAndIsReadAsItsTileShowsAfterAProperty(t *testing.T) {
	board, err := boardfile.Parse([]byte("OUTBOUND board 1\nsize 6x1\n드론은 나이고 밀림 (드론)\n"))
	if err != nil || board.Things[3].Kind != puzzle.And {
		t.Errorf("it reads %v: %v", board.Things, err)
	}
}
