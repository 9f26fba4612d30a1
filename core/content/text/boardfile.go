package text

import (
	"errors"

	"outbound/core/puzzle/boardfile"
)

// Opening a board file.
var (
	BoardFault  = Phrase{"{0}번째 줄: {1}", "Line {0}: {1}"}
	OneAmong    = Phrase{"이 파일에 든 {1}개 중 {0}번째다. 다시 열면 다음 것이 열린다", "This is {0} of {1}. Open the file again for the next"}
	FaultAmong  = Phrase{"{1}개 중 {0}번째(다시 열면 다음 것) · {2}", "Number {0} of {1} (open again for the next) · {2}"}
	BoardAtLine = Phrase{"{0}번째 줄 · {1}", "Line {0} · {1}"}
)

// BoardFaults says why a board file was refused.
var BoardFaults = [boardfile.CauseCount]Phrase{
	boardfile.FileTooBig:    {"회로판 파일은 512 KiB까지 열 수 있다.", "A board file can be at most 512 KiB."},
	boardfile.NotText:       {"UTF-8이나 UTF-16 텍스트가 아니다.", "It is not UTF-8 or UTF-16 text."},
	boardfile.NotABoard:     {"회로판도 구간도 비행 기록도 아니다.", "It is not a board, a leg or a replay."},
	boardfile.NewerVersion:  {"더 높은 버전의 회로판이다. 이 버전은 OUTBOUND board 1만 읽는다.", "The board is from a newer version. This one reads OUTBOUND board 1."},
	boardfile.NameTooLong:   {"이름은 40자까지 쓸 수 있다.", "A name can have at most 40 characters."},
	boardfile.BadSize:       {"크기는 size 10x8처럼 쓴다.", "Write the size like: size 10x8."},
	boardfile.BoardTooBig:   {"회로판은 64×64까지다.", "A board is at most 64×64."},
	boardfile.UnknownThing:  {"알 수 없는 물체나 낱말이다.", "There is no such tile:"},
	boardfile.BadFacing:     {"방향은 up, down, left, right 중 하나다.", "A facing is up, down, left or right."},
	boardfile.RowTooShort:   {"적힌 너비보다 칸이 적다.", "The row has too few cells."},
	boardfile.RowTooLong:    {"적힌 너비보다 칸이 많다.", "The row has too many cells."},
	boardfile.TooFewRows:    {"적힌 높이보다 줄이 적다.", "The board ends before its last row."},
	boardfile.TooManyRows:   {"적힌 높이보다 줄이 많다.", "There are more rows than the size says."},
	boardfile.TooManyThings: {"물체는 8,192개까지다.", "A board holds at most 8,192 things."},
	boardfile.BrokenFrame:   {"_ 테두리가 닫히지 않았다.", "The frame of _ is not closed."},
	boardfile.NoHeader:      {"이 줄 위에 OUTBOUND board 1과 크기를 적어야 한다.", "These rows need OUTBOUND board 1 and a size above them."},
	boardfile.WordOrObject:  {"낱말이면 DRONE이나 [드론], 물체면 drone이나 (드론)처럼 구별해 쓴다.", "Word or object? Write a word like DRONE, and an object like drone."},
}

// BoardError words why a board file was refused.
func BoardError(err error) Phrase {
	fault, ok := errors.AsType[*boardfile.Error](err)
	if !ok {
		return Unreadable
	}
	return Both(func(p *Printer) string {
		words := p.Say(BoardFaults[fault.Cause])
		if fault.Text != "" {
			words = p.Join(words, " “", fault.Text, "”")
		}
		if fault.Line == 0 {
			return words
		}
		return p.Say(BoardFault, p.Count(fault.Line), words)
	})
}

// Among says which of a text's legs and boards was opened, or with a fault why that one could not be.
func Among(number, count int, fault Phrase) Phrase {
	return Both(func(p *Printer) string {
		if fault != (Phrase{}) {
			return p.Say(FaultAmong, p.Count(number), p.Count(count), p.Say(fault))
		}
		return p.Say(OneAmong, p.Count(number), p.Count(count))
	})
}
