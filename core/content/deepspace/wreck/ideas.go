package wreck

import "outbound/core/content/text"

// idea is one compartment's puzzle. Its fields are words and objects, separated by spaces.
// "solid" and "danger" stand for nouns that no other compartment uses.
type idea struct {
	name  text.Phrase // half of the board's: a lock gives the adjective, and a goal the noun
	from  int         // the lowest grade at which it appears
	until int         // and, unless 0, the lowest at which it no longer does

	fixed    string // sentences outside the hull
	standing string // a whole sentence in the compartment
	wanted   string // one to be made there: a word marked ? lies loose, and one marked - must be found elsewhere
	spare    string // loose words
	decoy    string // a loose word that leads nowhere, on harder boards

	hatch  string // objects in the way out
	porch  string // an object in front of it
	inside string // objects in the compartment
	adrift string // objects outside the hull

	words string   // of a knotted idea, which has no other sentences in the compartment
	rooms []string // its drawings
}

func (i *idea) knotted() bool { return i.rooms != nil }

// locks bar the way to the next compartment. They use only the properties of the first set of boards.
var locks = [...]idea{{
	name: text.Phrase{Ko: "잠긴", En: "Sealed"}, until: 5,
	standing: "solid is stop", hatch: "solid",
}, {
	name: text.Phrase{Ko: "누전된", En: "Sparking"}, until: 5,
	standing: "danger is defeat", hatch: "danger",
}, {
	name:  text.Phrase{Ko: "가로막힌", En: "Jammed"},
	fixed: "solid is stop", wanted: "solid is ?push", decoy: "defeat", hatch: "solid",
}, {
	name:  text.Phrase{Ko: "절연된", En: "Insulated"},
	fixed: "danger is defeat", wanted: "danger is ?floor", decoy: "stop", hatch: "danger",
}, {
	name: text.Phrase{Ko: "합선된", En: "Shorted"}, from: 4,
	fixed: "danger is defeat", wanted: "danger is ?you", decoy: "stop", hatch: "danger",
}, {
	name: text.Phrase{Ko: "침수된", En: "Flooded"}, from: 2,
	fixed: "danger is defeat", wanted: "coolant is ?sink", decoy: "stop", hatch: "coolant danger",
}, {
	name: text.Phrase{Ko: "불타는", En: "Burning"}, from: 4,
	fixed: "danger is defeat coolant is sink", wanted: "coolant is ?push", hatch: "danger", inside: "coolant",
}, {
	name: text.Phrase{Ko: "구멍 난", En: "Holed"}, from: 6,
	fixed: "danger is defeat", wanted: "danger is ?sink", spare: "stop", hatch: "danger",
}, {
	name: text.Phrase{Ko: "봉쇄된", En: "Barred"}, from: 5,
	fixed: "solid is stop", standing: "danger is defeat", wanted: "solid -is push", hatch: "solid", porch: "danger",
}, {
	name: text.Phrase{Ko: "개조된", En: "Refitted"}, from: 3,
	fixed: "danger is defeat solid is push", wanted: "danger is ?solid", decoy: "stop", hatch: "danger",
}}

// goals end a board, in its last compartment.
var goals = [...]idea{{
	name: text.Phrase{Ko: "조종실", En: "cockpit"}, until: 6,
	wanted: "port ?is win", decoy: "stop", inside: "port",
}, {
	name:  text.Phrase{Ko: "관제실", En: "bridge"},
	fixed: "port is win", wanted: "?drone is win", decoy: "key", adrift: "port",
}, {
	name:  text.Phrase{Ko: "공작실", En: "workshop"},
	fixed: "port is win", wanted: "chip is ?port", decoy: "key", inside: "chip", adrift: "port",
}, {
	name:  text.Phrase{Ko: "에어록", En: "airlock"},
	fixed: "port is win", wanted: "?bot is you", decoy: "chip", adrift: "bot port",
}, {
	name: text.Phrase{Ko: "통신실", En: "radio room"}, from: 4,
	fixed: "port is win", wanted: "port is ?you", decoy: "push", adrift: "port",
}, {
	name: text.Phrase{Ko: "격납고", En: "hangar"}, from: 3,
	fixed: "port is win", wanted: "chip is ?drone", decoy: "push", adrift: "chip port",
}, {
	name:  text.Phrase{Ko: "금고", En: "vault"},
	fixed: "key is win", wanted: "?chip is key", decoy: "port", inside: "chip",
}, {
	name: text.Phrase{Ko: "기록실", En: "archive"}, from: 2,
	standing: "port is win", spare: "chip", inside: "chip", adrift: "port",
}, {
	name: text.Phrase{Ko: "배전실", En: "fuse room"}, from: 4,
	standing: "chip is stop", wanted: "port -is win", inside: "port chip",
}, {
	name: text.Phrase{Ko: "기관실", En: "engine room"}, from: 7,
	fixed: "port is win", wanted: "?wall is you", decoy: "bot", adrift: "port",
}, {
	name: text.Phrase{Ko: "선실", En: "cabin"}, from: 6,
	standing: "key is win", wanted: "chip -is key", inside: "chip",
}}
