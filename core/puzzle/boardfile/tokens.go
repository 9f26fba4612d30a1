package boardfile

import (
	"slices"
	"strings"

	"outbound/core/puzzle"
)

// spelling says how a thing was typed, and so how sure it is to be the word or the object.
type spelling uint8

const (
	unknown    spelling = iota
	certain             // capitals, brackets, or Korean that names no object
	lowerNoun           // the object, unless the writer uses no capitals
	koreanNoun          // the word, unless the writer names objects in Korean too
	mixedNoun           // either
	anyCase             // an English word that names no object, not in capitals
)

// typed is a thing as it stands in a file.
type typed struct {
	puzzle.Thing
	token     string
	spelling  spelling
	badFacing bool
}

// facings has the names of each facing. Format writes the first.
var facings = [...][]string{
	puzzle.Right: {"right", "오른쪽", "→"},
	puzzle.Up:    {"up", "위", "위쪽", "↑"},
	puzzle.Left:  {"left", "왼쪽", "←"},
	puzzle.Down:  {"down", "아래", "아래쪽", "↓"},
}

// formerTiles are the Korean tiles of the first release that have since changed.
var formerTiles = map[string]puzzle.Kind{"안": puzzle.Not, "속에": puzzle.Has, "밑에": puzzle.On, "녹음": puzzle.Melt}

// koreanNames returns all that a word's tile has read in Korean. A particle may also be typed
// with both its forms, and those come first so that they are matched whole.
func koreanNames(kind puzzle.Kind) []string {
	word := kind.Word()
	if word.AfterConsonant != "" {
		closed, open := word.AfterConsonant, word.Tile.Ko
		names := []string{closed + "/" + open, closed + "(" + open + ")", open + "/" + closed, open + "(" + closed + ")", closed, open}
		if word.AfterProperty != "" {
			names = append(names, word.AfterProperty)
		}
		return names
	}
	names := []string{word.Tile.Ko}
	if word.InSky != "" {
		names = append(names, word.InSky)
	}
	for name, named := range formerTiles {
		if named == kind {
			names = append(names, name)
		}
	}
	return names
}

var koreanKinds, operatorsApart = indexKorean()

// indexKorean returns the kind of each Korean name, and the pairs for chat.Replace that put spaces round the operators.
func indexKorean() (map[string]puzzle.Kind, []string) {
	kinds := map[string]puzzle.Kind{}
	var pairs []string
	for kind := range puzzle.KindCount {
		for _, name := range koreanNames(kind) {
			kinds[name] = kind
			if kind.IsOperator() {
				pairs = append(pairs, name, " "+kind.Word().Tile.Ko+" ")
			}
		}
	}
	return kinds, pairs
}

// readToken reads one thing of a cell, with its facing.
func readToken(token string) typed {
	name, way, turned := strings.Cut(token, "/")
	t := readName(name)
	t.token = token
	t.badFacing = turned
	for facing, names := range facings {
		if slices.Contains(names, strings.ToLower(way)) {
			t.Facing = puzzle.Move(facing)
			t.badFacing = false
		}
	}
	return t
}

func readName(name string) (t typed) {
	name, markedWord := cutBrackets(name, "[", "]")
	name, markedObject := cutBrackets(name, "(", ")")
	kind, english := puzzle.KindNamed(strings.ToLower(name))
	koreanKind, korean := koreanKinds[name]
	if korean {
		kind = koreanKind
	}
	t.Kind = kind
	t.Word = true
	switch {
	case !english && !korean, markedObject && (markedWord || !kind.IsObject()):
		t.spelling = unknown
	case markedObject:
		t.Word = false
		t.spelling = certain
	case markedWord, name == wordName(kind), korean && !kind.IsObject():
		t.spelling = certain
	case korean:
		t.spelling = koreanNoun
	case !kind.IsObject():
		t.spelling = anyCase
	case name == kind.String():
		t.Word = false
		t.spelling = lowerNoun
	default:
		t.spelling = mixedNoun
	}
	return t
}

func cutBrackets(name, left, right string) (inside string, found bool) {
	if strings.HasPrefix(name, left) && strings.HasSuffix(name, right) {
		return name[len(left) : len(name)-len(right)], true
	}
	return name, false
}

func wordName(k puzzle.Kind) string { return strings.ToUpper(k.String()) }
