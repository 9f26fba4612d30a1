package text

import (
	"slices"
	"strings"

	"outbound/core/puzzle"
)

// The subject of a rule. In English it opens the sentence.
var (
	theKind    = Phrase{"{0}", "The {0}"}
	everyWord  = Phrase{"낱말", "Every word"}
	everyThing = Phrase{"모든 물체", "Every object"}
	allBut     = Phrase{"{0을/를} 뺀 모든 물체", "Every object but the {0}"}
	// The condition is {1}.
	kindWhile   = Phrase{"{1} {0}", "{0}, {1},"}
	allButWhile = Phrase{"{0이/가} 아니면서 {1} 물체", "Every object but the {0}, {1},"}
)

// The condition of a rule, and what it can name.
var (
	onOne       = Phrase{"{0과/와} 겹친", "while it is on {0}"}
	offOne      = Phrase{"{0과/와} 겹치지 않은", "unless it is on {0}"}
	onAll       = Phrase{"{0이/가} 모두 있는 칸의", "while it is on {0} at once"}
	offAll      = Phrase{"{0} 중 하나라도 없는 칸의", "unless it is on {0} at once"}
	nextItem    = Phrase{"{0}, {1}", "{0}, {1}"}
	lastItem    = Phrase{"{0}, {1}", "{0} and {1}"}
	thatKind    = Phrase{"{0}", "the {0}"}
	anotherKind = Phrase{"다른 {0}", "another {0}"}
	anyWord     = Phrase{"낱말", "a word"}
	anyObject   = Phrase{"다른 물체", "an object"}
	anyBut      = Phrase{"{0이/가} 아닌 물체", "an object other than the {0}"}
)

// What a rule says of its subject, {0}, when the table of words does not.
var (
	ownWord        = Phrase{"자기 이름의 낱말", "its own word"}
	becomes        = Phrase{"{0은/는} {1으로/로} 바뀐다", "{0} turns into {1}"}
	neverBecomes   = Phrase{"{0은/는} {1으로/로} 바뀌지 않는다", "{0} cannot turn into {1}"}
	noneMayBe      = Phrase{"{0은/는} {1이/가} 될 수 없고, 이미 {1}인 것은 사라진다", "{0} cannot be {1}, and vanishes if it is"}
	staysItself    = Phrase{"{0은/는} 다른 것으로 바뀌지 않는다", "{0} cannot turn into anything else"}
	vanishes       = Phrase{"{0은/는} 사라진다", "{0} vanishes"}
	leaves         = Phrase{"{0은/는} 부서질 때 {1을/를} 남긴다", "{0} leaves {1} when destroyed"}
	leavesNot      = Phrase{"{0은/는} 부서져도 {1을/를} 남기지 않는다", "{0} does not leave {1} when destroyed"}
	isGoal         = Phrase{"{0이/가} 목표다", "{0} is the goal"}
	moduleIsOn     = Phrase{"{0이/가} 켜져 {1}", "{0} is on: {1}"}
	activeNoModule = Phrase{"{0은/는} 모듈이 아니라서 켜도 소용없다", "{0} is not a module, so ACTIVE does nothing"}
)

// term is a noun or a property, with the NOT before it.
type term struct {
	kind    puzzle.Kind
	negated bool
}

func firstTerm(words []puzzle.Kind) (first term, rest []puzzle.Kind) {
	if words[0] == puzzle.Not {
		return term{words[1], true}, words[2:]
	}
	return term{words[0], false}, words[1:]
}

// Rule says what a rule does, as a sentence of the language rather than of tiles.
func (p *Printer) Rule(rule puzzle.Rule) string {
	subject, rest := firstTerm(rule.Words)
	verbAt := slices.IndexFunc(rest, isVerb)
	condition, verb := rest[:verbAt], rest[verbAt]
	target, _ := firstTerm(rest[verbAt+1:])
	who := p.subject(subject, condition)
	switch {
	case verb == puzzle.Has && target.negated:
		return p.Say(leavesNot, who, p.product(target.kind))
	case verb == puzzle.Has:
		return p.Say(leaves, who, p.product(target.kind))
	case target.kind.IsNoun():
		return p.Say(change(subject, target), who, p.product(target.kind))
	case target.negated:
		return p.Say(Phrase(target.kind.Word().DoesNot), who)
	case target.kind == puzzle.Win && len(condition) > 0:
		return p.Say(isGoal, who) // often the player's own thing, which there is no touching
	case target.kind == puzzle.Active && !subject.negated && subject.kind.IsModule():
		return p.Say(moduleIsOn, who, p.Say(Meanings[subject.kind]))
	case target.kind == puzzle.Active && !subject.negated:
		return p.Say(activeNoModule, who)
	}
	return p.Say(Phrase(target.kind.Word().Does), who)
}

// WordInLine returns a rule's nth word as it stands in a line of text, and whether it takes no space before it.
// In Korean a condition goes in brackets, or its last noun would be read as the subject.
func (p *Printer) WordInLine(rule puzzle.Rule, n int) (spelled string, clings bool) {
	word := rule.Words[n]
	spelled = p.Word(word, rule.Words[max(n-1, 0)])
	if p.Language != Korean {
		return spelled, n == 0
	}
	clings = n == 0 || word.Word().AfterConsonant != ""
	_, rest := firstTerm(rule.Words)
	conditionAt := len(rule.Words) - len(rest)
	verbAt := slices.IndexFunc(rule.Words, isVerb)
	switch {
	case conditionAt == verbAt:
	case n == conditionAt:
		spelled = p.Join("(", spelled)
	case n == verbAt-1:
		spelled = p.Join(spelled, ")")
	}
	return spelled, clings
}

func isVerb(kind puzzle.Kind) bool { return kind.Word().Class == puzzle.Verb }

// change chooses the sentence for IS with a noun after it.
func change(subject, target term) Phrase {
	itself := !subject.negated && subject.kind == target.kind
	amongSubjects := subject.negated && subject.kind != target.kind && target.kind.IsObject()
	switch {
	case itself && target.negated:
		return vanishes
	case itself:
		return staysItself
	case amongSubjects && target.negated:
		return noneMayBe
	case target.negated:
		return neverBecomes
	}
	return becomes
}

func (p *Printer) subject(subject term, condition []puzzle.Kind) string {
	noun := p.noun(subject.kind)
	phrase := theKind
	switch {
	case subject.kind == puzzle.Text && subject.negated:
		phrase = everyThing
	case subject.kind == puzzle.Text:
		phrase = everyWord
	case subject.negated && len(condition) > 0:
		return p.Say(allButWhile, noun, p.condition(subject, condition))
	case subject.negated:
		phrase = allBut
	}
	if len(condition) == 0 {
		return p.Say(phrase, noun)
	}
	return p.Say(kindWhile, p.Say(phrase, noun), p.condition(subject, condition))
}

// condition words "[NOT] ON noun [AND noun]...".
func (p *Printer) condition(subject term, words []puzzle.Kind) string {
	on, words := firstTerm(words)
	one, all := onOne, onAll
	if on.negated {
		one, all = offOne, offAll
	}
	item, words := firstTerm(words)
	list := p.company(subject, item)
	if len(words) == 0 {
		return p.Say(one, list)
	}
	for len(words) > 0 {
		item, words = firstTerm(words[1:]) // past the AND
		joint := nextItem
		if len(words) == 0 {
			joint = lastItem
		}
		list = p.Say(joint, list, p.company(subject, item))
	}
	return p.Say(all, list)
}

// company words what the subject must share its cell with.
func (p *Printer) company(subject, item term) string {
	phrase := thatKind
	switch {
	case item.kind == puzzle.Text && item.negated:
		phrase = anyObject
	case item.negated:
		phrase = anyBut
	case item == subject:
		phrase = anotherKind
	case item.kind == puzzle.Text:
		phrase = anyWord
	}
	return p.Say(phrase, p.noun(item.kind))
}

// product words what IS or HAS makes.
func (p *Printer) product(kind puzzle.Kind) string {
	noun := p.noun(kind)
	uncounted := kind == puzzle.Coolant || kind == puzzle.Plasma || kind == puzzle.Floor
	switch {
	case kind == puzzle.Text:
		return p.Say(ownWord)
	case p.Language == Korean || uncounted:
		return noun
	case strings.ContainsAny(noun[:1], "aeiou"):
		return p.Join("an ", noun)
	}
	return p.Join("a ", noun)
}

// noun returns a noun as it stands in prose.
func (p *Printer) noun(kind puzzle.Kind) string {
	if kind == puzzle.Text {
		return p.Say(Phrase{"낱말", "word"})
	}
	return p.Say(Phrase{Words[kind].Ko, kind.String()})
}
