// Package puzzle is the engine of the repair boards, on which pushed words form the rules.
package puzzle

import "math/bits"

// Kind is the ID of a word, and of the object that a noun names. The numbers say nothing about the grammar.
type Kind uint8

// KindCount is the number of words. Their IDs run from 0, without gaps.
const KindCount = Kind(len(wordTable))

// Class is a word's part in the grammar.
type Class uint8

// The classes. The first three are nouns.
const (
	Object   Class = iota + 1 // names a thing
	Module                    // names a thing that ACTIVE fits to the probe
	AllWords                  // TEXT
	Verb
	Joiner
	Property
)

// Motion says how a property moves things. The solver's shortcuts are sound only if it is complete.
type Motion uint8

// The ways of moving things. Being pushed is not one.
const (
	MovesItself   Motion = 1 << iota // the thing takes steps, and pushes what is ahead
	MovesOthers                      // things move without a push, so a word can leave an edge
	FollowsFacing                    // the outcome depends on which way a thing faces
)

// Wording is a text in Korean and in English.
type Wording struct{ Ko, En string }

// Word is a row of the table of words.
type Word struct {
	Name           string // in board files, which store it for ever
	Class          Class
	Motion         Motion
	Hue            uint32 // 0xRRGGBB, for the tile and the thing
	Tile           Wording
	AfterConsonant string  // what the Korean tile reads after a final consonant, if it is a particle
	AfterProperty  string  // what it reads after a property, if that particle only joins nouns
	InSky          string  // what the Korean tile reads in the simulator, where the subject acts and is not acted on
	Body           bool    // in the simulator, the noun names a body of the sky
	HyphenAt       int     // how many letters of a long English tile go on the first of two lines
	Meaning        Wording // an Object needs none
	Does, DoesNot  Wording // a Property's rule as a sentence about {0}, in the form of a text.Phrase
}

// Word returns the kind's row of the table.
func (k Kind) Word() Word { return wordTable[k] }

// String returns the name in lower case.
func (k Kind) String() string { return wordTable[k].Name }

// KindNamed is the inverse of String.
func KindNamed(name string) (Kind, bool) {
	for k := range KindCount {
		if k.String() == name {
			return k, true
		}
	}
	return 0, false
}

// The kinds in the order in which lists show them. Callers must not change these.
var (
	Modules  = listOf(modules)
	Objects  = listOf(objects&^modules, modules)
	AllKinds = listOf(objects&^modules, modules, nouns&^objects, operators, properties)
)

// IsNoun reports whether the word can be a subject. TEXT and the modules can.
func (k Kind) IsNoun() bool { return nouns.has(k) }

// IsObject reports whether the kind also exists as a thing that is no word: every noun but TEXT.
func (k Kind) IsObject() bool { return objects.has(k) }

// IsModule reports whether ACTIVE fits the kind to the probe.
func (k Kind) IsModule() bool { return modules.has(k) }

// IsOperator reports whether the word is a verb or a joiner.
func (k Kind) IsOperator() bool { return operators.has(k) }

// IsProperty reports whether the word can only be a target of IS.
func (k Kind) IsProperty() bool { return properties.has(k) }

// kinds is a set with one bit for each Kind.
type kinds uint64

// maxKinds is how many words fit in a set, and in a piece.
const maxKinds = 64

// This does not compile if the table outgrows them.
const _ = maxKinds - KindCount

var (
	modules    = ofClass(Module)
	objects    = ofClass(Object) | modules
	nouns      = ofClass(AllWords) | objects
	verbs      = ofClass(Verb)
	operators  = ofClass(Joiner) | verbs
	properties = ofClass(Property)

	selfMovers    = withMotion(MovesItself)
	carriers      = withMotion(MovesOthers)
	facingReaders = withMotion(FollowsFacing)
)

func ofClass(class Class) (set kinds) {
	for k := range KindCount {
		if wordTable[k].Class == class {
			set |= k.set()
		}
	}
	return set
}

func withMotion(motion Motion) (set kinds) {
	for k := range KindCount {
		if wordTable[k].Motion&motion != 0 {
			set |= k.set()
		}
	}
	return set
}

// listOf lists the members of each set in turn.
func listOf(sets ...kinds) (list []Kind) {
	for _, set := range sets {
		for ; set != 0; set = set.afterFirst() {
			list = append(list, set.first())
		}
	}
	return list
}

func (k Kind) set() kinds         { return 1 << (k % maxKinds) }
func (s kinds) has(k Kind) bool   { return s&k.set() != 0 }
func (s kinds) first() Kind       { return Kind(bits.TrailingZeros64(uint64(s))) }
func (s kinds) afterFirst() kinds { return s & (s - 1) }
func (s kinds) count() int        { return bits.OnesCount64(uint64(s)) }
