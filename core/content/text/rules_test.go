package text

import (
	"strings"
	"testing"

	"outbound/core/puzzle"
)

// ruleOf returns the rule that the engine reads from a row of words.
func ruleOf(t *testing.T, words []puzzle.Kind) puzzle.Rule {
	t.Helper()
	board := puzzle.Board{Width: len(words), Height: 1}
	for x, kind := range words {
		board.Things = append(board.Things, puzzle.Thing{Kind: kind, Word: true, X: x})
	}
	rules := puzzle.New(board).Rules()
	if len(rules) != 1 {
		t.Fatalf("%v gives %d rules", words, len(rules))
	}
	return rules[0]
}

func kindsOf(sentence string) (words []puzzle.Kind) {
	for name := range strings.FieldsSeq(strings.ToLower(sentence)) {
		kind, _ := puzzle.KindNamed(name)
		words = append(words, kind)
	}
	return words
}

func TestEachShapeOfRuleIsASentence(t *testing.T) {
	for sentence, want := range map[string]Phrase{
		"WALL IS STOP":               {"벽은 길을 막는다", "The wall blocks the way"},
		"DOOR IS NOT STOP":           {"문은 길을 막지 않는다", "The door does not block the way"},
		"NOT CRATE IS PUSH":          {"상자를 뺀 모든 물체는 밀 수 있다", "Every object but the crate can be pushed"},
		"NOT TEXT IS PUSH":           {"모든 물체는 밀 수 있다", "Every object can be pushed"},
		"TEXT IS PULL":               {"낱말은 당기면 끌려온다", "Every word can be pulled"},
		"DRONE ON PORT IS WIN":       {"단자와 겹친 드론이 목표다", "The drone, while it is on the port, is the goal"},
		"ARC NOT ON FLOOR IS DEFEAT": {"바닥과 겹치지 않은 방전에 닿으면 내가 부서진다", "The arc, unless it is on the floor, destroys you at a touch"},
		"KEY ON KEY IS PUSH":         {"다른 열쇠와 겹친 열쇠는 밀 수 있다", "The key, while it is on another key, can be pushed"},
		"KEY ON WIRE AND FLOOR AND TEXT IS PUSH": {
			"전선, 바닥, 낱말이 모두 있는 칸의 열쇠는 밀 수 있다", "The key, while it is on the wire, the floor and a word at once, can be pushed",
		},
		"KEY NOT ON WIRE AND NOT BOT IS PUSH": {
			"전선, 로봇이 아닌 물체 중 하나라도 없는 칸의 열쇠는 밀 수 있다", "The key, unless it is on the wire and an object other than the bot at once, can be pushed",
		},
		"NOT WALL ON FLOOR IS PUSH": {"벽이 아니면서 바닥과 겹친 물체는 밀 수 있다", "Every object but the wall, while it is on the floor, can be pushed"},
		"DOOR HAS KEY":              {"문은 부서질 때 열쇠를 남긴다", "The door leaves a key when destroyed"},
		"BOT HAS NOT TEXT":          {"로봇은 부서져도 자기 이름의 낱말을 남기지 않는다", "The bot does not leave its own word when destroyed"},
		"CRATE IS ARC":              {"상자는 방전으로 바뀐다", "The crate turns into an arc"},
		"CRATE IS TEXT":             {"상자는 자기 이름의 낱말로 바뀐다", "The crate turns into its own word"},
		"CRATE IS NOT COOLANT":      {"상자는 냉각수로 바뀌지 않는다", "The crate cannot turn into coolant"},
		"WALL IS WALL":              {"벽은 다른 것으로 바뀌지 않는다", "The wall cannot turn into anything else"},
		"WALL IS NOT WALL":          {"벽은 사라진다", "The wall vanishes"},
		"NOT WALL IS WALL":          {"벽을 뺀 모든 물체는 벽으로 바뀐다", "Every object but the wall turns into a wall"},
		"NOT WALL IS NOT KEY":       {"벽을 뺀 모든 물체는 열쇠가 될 수 없고, 이미 열쇠인 것은 사라진다", "Every object but the wall cannot be a key, and vanishes if it is"},
		"TANK IS ACTIVE":            {"탱크가 켜져 연료가 늘어난다", "The tank is on: more fuel"},
		"PORT IS ACTIVE":            {"단자는 모듈이 아니라서 켜도 소용없다", "The port is not a module, so ACTIVE does nothing"},
	} {
		rule := ruleOf(t, kindsOf(sentence))
		if got := Both(func(p *Printer) string { return p.Rule(rule) }); got != want {
			t.Errorf("%s: got %q, want %q", sentence, got, want)
		}
	}
}

// Two rules that do different things must not read alike.
func TestEveryRuleHasASentenceOfItsOwn(t *testing.T) {
	said := map[string]string{}
	for _, start := range []string{
		"BOT", "NOT BOT", "TEXT", "NOT TEXT", "TANK", "BOT ON KEY", "BOT NOT ON KEY", "BOT ON NOT KEY", "NOT BOT ON KEY", "BOT ON KEY AND ARC", "BOT NOT ON KEY AND ARC",
	} {
		for _, verb := range []string{"IS", "IS NOT", "HAS", "HAS NOT"} {
			for _, target := range puzzle.AllKinds {
				if target.IsOperator() || target.IsProperty() && verb[0] == 'H' {
					continue
				}
				rule := ruleOf(t, append(kindsOf(start+" "+verb), target))
				both := Both(func(p *Printer) string { return p.Rule(rule) })
				for _, words := range []string{both.Ko, both.En} {
					if words == "" || strings.ContainsAny(words, "{}") || said[words] != "" {
						t.Errorf("%s reads %q, as does %q", rule.Sentence(), words, said[words])
					}
					said[words] = rule.Sentence()
				}
			}
		}
	}
}

func TestAKoreanConditionIsBracketed(t *testing.T) {
	for sentence, want := range map[string]string{
		"DRONE ON PORT IS WIN":                "드론 (@ 단자)는 승리",
		"NOT ARC NOT ON KEY AND BOT HAS DOOR": "≠ 방전 (≠ @ 로봇과 열쇠) 깨지면 문",
		"WALL IS NOT STOP":                    "벽은 ≠ 막음",
	} {
		var p Printer
		rule, got := ruleOf(t, kindsOf(sentence)), ""
		for n := range rule.Words {
			spelled, clings := p.WordInLine(rule, n)
			if !clings {
				got += " "
			}
			got += spelled
		}
		if got != want {
			t.Errorf("%s reads %q, want %q", sentence, got, want)
		}
	}
}
