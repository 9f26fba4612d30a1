package text

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/base/input"
	"outbound/core/puzzle"
)

func TestParticlesSuitTheName(t *testing.T) {
	phrase := Phrase{Ko: "{0을/를} {0과/와} {0으로/로}"}
	for name, want := range map[string]string{"화성": "화성을 화성과 화성으로", "유로파": "유로파를 유로파와 유로파로", "달": "달을 달과 달로"} {
		if got := Korean.Say(phrase, name); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	var p Printer
	if got := p.Word(puzzle.Is, puzzle.Wall) + p.Word(puzzle.Is, puzzle.Crate) + p.Word(puzzle.And, puzzle.Wall) + p.Word(puzzle.And, puzzle.Crate); got != "은는과와" {
		t.Errorf("IS and AND after WALL and CRATE read %q", got)
	}
}

func TestEnglishCountsAgreeWithTheirNouns(t *testing.T) {
	if got := English.Say(TurnCount, "1") + ", " + English.Say(TurnCount, "21"); got != "1 move, 21 moves" {
		t.Errorf("got %q", got)
	}
}

func TestEnglishNamesTakeTheirArticles(t *testing.T) {
	phrase := Phrase{En: "{0 the}, {0 the}"}
	for name, want := range map[string]string{"Mars": "Mars, Mars", "Moon": "The Moon, the Moon", "Black hole": "The black hole, the black hole"} {
		if got := English.Say(phrase, name); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestArgumentsAreNeverReadAsSlots(t *testing.T) {
	if got := English.Say(Phrase{En: "{1}, {0}"}, "{1}", "{"); got != "{, {1}" {
		t.Errorf("got %q", got)
	}
}

func TestFigures(t *testing.T) {
	var p Printer
	for _, c := range [][2]string{
		{p.Fixed(1474560, 0), "1,474,560"}, {p.Fixed(-1234.56, 1), "−1,234.6"}, {p.Fixed(-0.04, 1), "0.0"}, {p.Fixed(0.05, 3), "0.050"},
		{p.Fixed(999.96, 1), "1,000.0"}, {p.Signed(2, 1), "+2.0"}, {p.Signed(0.01, 1), "0.0"}, {p.Padded(42, 6), "000042"},
		{p.Speed(2_500_000), "2,500.0 km/s"}, {p.Duration(129_600, 43_200), "1.5일"}, {p.Distance(49_972, 4e5), "50,000 km"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestFixedReadsBackAsItsValue(t *testing.T) {
	random := exact.Rand(1)
	for range 2000 {
		value, decimals := random.Range(-1, 1)*float64(random.Intn(1e7)), random.Intn(4)
		shown := new(Printer).Fixed(value, decimals)
		got, _ := strconv.ParseFloat(strings.NewReplacer(",", "", "−", "-").Replace(shown), 64)
		if want, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'f', decimals, 64), 64); got != want {
			t.Fatalf("%v to %d decimals is shown as %s", value, decimals, shown)
		}
	}
}

func TestTablesAreComplete(t *testing.T) {
	if len(Actions) != len(input.Actions) {
		t.Errorf("%d actions have %d names", len(input.Actions), len(Actions))
	}
	for i, phrase := range slices.Concat(bodyNames[:], BoardFaults[:]) {
		if phrase.Ko == "" || phrase.En == "" {
			t.Errorf("entry %d is %q", i, phrase)
		}
	}
}

// Every pair of string literals in core that begins with Korean is a Phrase.
func TestEveryPhraseHasEnglishWithTheSameSlots(t *testing.T) {
	hangul, slot, phrases := regexp.MustCompile(`\p{Hangul}`), regexp.MustCompile(`\{\d`), 0
	slots := func(s string) []string {
		return slices.Compact(slices.Sorted(slices.Values(slot.FindAllString(s, -1))))
	}
	check := func(node ast.Node) (descend bool) {
		sides := literals(node)
		if len(sides) == 0 || !hangul.MatchString(sides[0]) {
			return true
		}
		phrases++
		if len(sides) != 2 || sides[1] == `""` || !slices.Equal(slots(sides[0]), slots(sides[1])) {
			t.Errorf("the sides of %v do not match", sides)
		}
		return false
	}
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err == nil {
			ast.Inspect(file, check)
		}
		return err
	})
	if err != nil || phrases < 200 {
		t.Fatalf("found %d phrases: %v", phrases, err)
	}
}

func literals(node ast.Node) (sides []string) {
	composite, ok := node.(*ast.CompositeLit)
	if !ok {
		return nil
	}
	for _, element := range composite.Elts {
		if pair, keyed := element.(*ast.KeyValueExpr); keyed {
			element = pair.Value
		}
		literal, ok := element.(*ast.BasicLit)
		if !ok || literal.Kind != token.STRING {
			return nil
		}
		sides = append(sides, literal.Value)
	}
	return sides
}
