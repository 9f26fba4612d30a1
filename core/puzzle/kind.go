// Package puzzle is the engine of the repair boards, on which pushed words form the rules.
package puzzle

import "math/bits"

// Kind is a noun, an operator or a property. Replays store the numbers, so new kinds go at the end.
type Kind uint8

// The nouns, then the operators, then the properties.
const (
	Drone Kind = iota
	Bot
	Port
	Wall
	Crate
	Arc
	Coolant
	Plasma
	Wire
	Floor
	Chip
	Key
	Door
	Scope
	Thruster
	Tank
	Text

	Is
	And
	Not
	Has
	On

	You
	Win
	Stop
	Push
	Pull
	Moving // the word MOVE
	Shift
	Sink
	Defeat
	Hot
	Melt
	Open
	Shut
	Float
	Weak
	Active

	KindCount
)

var kindNames = [KindCount]string{
	"drone", "bot", "port", "wall", "crate", "arc", "coolant", "plasma", "wire", "floor", "chip", "key", "door",
	"scope", "thruster", "tank", "text", "is", "and", "not", "has", "on",
	"you", "win", "stop", "push", "pull", "move", "shift", "sink", "defeat", "hot", "melt", "open", "shut", "float", "weak", "active",
}

// kinds is a set with one bit for each Kind.
type kinds uint64

const (
	objects    kinds = 1<<Text - 1
	nouns            = objects | 1<<Text
	modules    kinds = 1<<Scope | 1<<Thruster | 1<<Tank
	verbs      kinds = 1<<Is | 1<<Has
	operators        = verbs | 1<<And | 1<<Not | 1<<On
	properties       = (1<<KindCount - 1) &^ (nouns | operators)
)

func (k Kind) set() kinds         { return 1 << (k & 63) }
func (s kinds) has(k Kind) bool   { return s&k.set() != 0 }
func (s kinds) first() Kind       { return Kind(bits.TrailingZeros64(uint64(s))) }
func (s kinds) afterFirst() kinds { return s & (s - 1) }

// String returns the name in lower case.
func (k Kind) String() string { return kindNames[k] }

// KindNamed is the inverse of String.
func KindNamed(name string) (Kind, bool) {
	for k := range KindCount {
		if kindNames[k] == name {
			return k, true
		}
	}
	return 0, false
}

// IsNoun reports whether the word can be a subject. TEXT and the modules can.
func (k Kind) IsNoun() bool { return nouns.has(k) }

// IsObject reports whether the kind also exists as a thing that is no word: every noun but TEXT.
func (k Kind) IsObject() bool { return objects.has(k) }

// IsModule reports whether k is SCOPE, THRUSTER or TANK.
func (k Kind) IsModule() bool { return modules.has(k) }

// IsOperator reports whether k is IS, AND, NOT, HAS or ON.
func (k Kind) IsOperator() bool { return operators.has(k) }

// IsProperty reports whether the word can only be a target of IS.
func (k Kind) IsProperty() bool { return properties.has(k) }
