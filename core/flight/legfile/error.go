package legfile

import (
	"strconv"
	"strings"

	"outbound/core/base/chat"
)

// Cause says what is wrong with a leg's text.
type Cause uint8

// The causes.
const (
	FileTooBig Cause = iota
	NotText
	NotALeg
	NoHeader
	NewerVersion
	NoEnd
	UnknownLine
	MissingLine
	Repeated
	NameTooLong
	BriefingTooLong
	UnknownKind
	UnknownBody
	AbsentBody
	LateParent
	SameBody
	TooManyBodies
	TooManySurveys
	UnknownWord
	MissingWord
	NoValue
	NotANumber
	UnclearComma
	NotWhole
	OutOfRange
	DialTooLong
	TooManySettings
	TooMuchWork
	PowerTooFine
	LawsDoNotFit
	BuriedBerth
	CauseCount
)

// Wording says each cause in both languages. {0} stands for the error's Allowed.
var Wording = [CauseCount]Words{
	FileTooBig:      {"구간 파일은 512 KiB까지 열 수 있다.", "A leg file can be at most 512 KiB."},
	NotText:         {"UTF-8이나 UTF-16 텍스트가 아니다.", "It is not UTF-8 or UTF-16 text."},
	NotALeg:         {"구간은 OUTBOUND leg 1로 시작해 end로 끝난다.", "A leg starts with OUTBOUND leg 1 and closes with end."},
	NoHeader:        {"이 줄 위에 OUTBOUND leg 1을 적어야 한다.", "These lines need OUTBOUND leg 1 above them."},
	NewerVersion:    {"더 새 버전의 구간이다. 이 버전은 OUTBOUND leg 1만 읽는다.", "The leg is from a newer version. This one reads OUTBOUND leg 1."},
	NoEnd:           {"구간이 end 줄 없이 끊겼다.", "The leg breaks off without its last line, end."},
	UnknownLine:     {"구간에 쓸 수 없는 줄이다.", "A leg has no such line."},
	MissingLine:     {"꼭 있어야 할 줄이 빠졌다.", "The leg lacks a line."},
	Repeated:        {"두 번 적혀 있다.", "It is written twice."},
	NameTooLong:     {"이름은 40자까지 쓸 수 있다.", "A name can have at most 40 characters."},
	BriefingTooLong: {"설명은 200자까지 쓸 수 있다.", "A briefing can have at most 200 characters."},
	UnknownKind:     {"종류는 transfer, two-burns, survey, two-routes, hold 중 하나다.", "A kind is transfer, two-burns, survey, two-routes or hold."},
	UnknownBody:     {"모르는 천체 이름이다.", "There is no such kind of body."},
	AbsentBody:      {"이 천체의 body 줄이 없다.", "This body has no body line."},
	LateParent:      {"중심 천체의 body 줄이 이 줄보다 위에 있어야 한다.", "A body can only go round one on an earlier line."},
	SameBody:        {"같은 천체가 또 있다. 둘째는 relay2처럼 번호를 붙인다.", "This body is there already. Number the second, like relay2."},
	TooManyBodies:   {"천체는 16개까지다.", "A leg has at most 16 bodies."},
	TooManySurveys:  {"관측 고리는 3개까지다.", "A leg has at most 3 survey rings."},
	UnknownWord:     {"이 줄에는 {0}만 쓸 수 있다. 모르는 낱말:", "This line takes only {0}. Unknown word:"},
	MissingWord:     {"이 줄에 꼭 있어야 할 값이 빠졌다.", "The line lacks a value."},
	NoValue:         {"낱말 뒤에 값이 없다.", "Nothing follows the word."},
	NotANumber:      {"숫자가 아니다.", "It is not a number."},
	UnclearComma:    {"쉼표가 소수점인지 알 수 없다. 1.25나 1250처럼 쓴다.", "The comma could be a decimal point. Write it like 1.25 or 1250."},
	NotWhole:        {"정수여야 한다.", "It must be a whole number."},
	OutOfRange:      {"값의 범위는 {0}이다.", "The value must be within {0}."},
	DialTooLong:     {"마지막 눈금이 범위({0})를 넘는다.", "The last notch must be within {0}."},
	TooManySettings: {"눈금 수를 모두 곱한 값은 1,000만까지다.", "The dials can have at most 10 million settings together."},
	TooMuchWork:     {"설정 수 × 걸음 수 × 천체 수는 2,000억까지다.", "Settings × steps × bodies can be at most 200 billion."},
	PowerTooFine:    {"power의 간격이 boost의 크기에 비해 너무 작다.", "The notches of power are too fine for so large a boost."},
	BuriedBerth:     {"출발 궤도가 천체 안에 있다. 반지름이 그 천체의 크기보다 커야 한다.", "The berth is inside a body. Its radius must be more than that body's size."},
	LawsDoNotFit:    {"법칙 회로판이 있으면 점화 시각, 2차 분사, 관측, 궤도 유지를 쓸 수 없고 설정은 10만 가지까지다.", "A leg with a board of laws has no wait, boost, survey or hold, and 100,000 settings at most."},
}

// Error is why a leg was refused.
type Error struct {
	Line    int // from 1; 0 if the file is too big to read
	Cause   Cause
	Text    string // the start of the offending text; may be empty
	Allowed string // the words or the range that would have done, for the causes that name them
}

func refuse(l chat.Line, cause Cause, text string) *Error {
	return &Error{Line: l.Number, Cause: cause, Text: chat.Clip(text, chat.MaxName)}
}

func (e *Error) within(r Range) *Error {
	e.Allowed = figure(r.Low) + " … " + figure(r.High)
	return e
}

func (e *Error) expecting(fields []field) *Error {
	words := make([]string, len(fields))
	for n, f := range fields {
		words[n] = f.en
	}
	e.Allowed = strings.Join(words, ", ")
	return e
}

// Words returns the cause and the offending text, without the line.
func (e *Error) Words() Words {
	say := func(wording string) string {
		wording = strings.ReplaceAll(wording, "{0}", e.Allowed)
		if e.Text == "" {
			return wording
		}
		return wording + " “" + e.Text + "”"
	}
	return Words{say(Wording[e.Cause].Ko), say(Wording[e.Cause].En)}
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.Words().En
	}
	return "line " + strconv.Itoa(e.Line) + ": " + e.Words().En
}
