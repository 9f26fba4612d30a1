package deepspace

import (
	"math/bits"

	"outbound/core/content/text"
	"outbound/core/puzzle"
)

// Part is something that a probe can be fitted with. Saves and replays store the numbers.
type Part int

// The parts. The first three are the voyage's modules, in their order.
const (
	Scope Part = iota
	Thruster
	Tank
	Gyro
	Capacitor
	Recycler
	Drone
	Drill
	Catapult
	Rudder
	Decoder
	Sail
	Ramjet

	// Only anomalies offer these, and each has a price.
	Warp
	Glass
	Dice
	PartCount
)

// Slots is how many parts a probe can carry.
const Slots = 4

// TankRoom is what the Tank holds.
const TankRoom = 200

// Spec describes a part. Its line quotes Gain as {0} and Limit as {1}, and package expedition applies them.
type Spec struct {
	Name, Line  text.Phrase
	Icon        puzzle.Kind // for those that look like something on a board
	Gain, Limit int
}

var specs = [PartCount]Spec{
	Scope: {
		Name: text.Phrase{Ko: "망원경", En: "Scope"}, Icon: puzzle.Scope,
		Line: text.Phrase{Ko: "예측선이 25% 길고, 지도가 한 칸 더 보인다", En: "Preview +25%. The map shows one more stop"},
	},
	Thruster: {
		Name: text.Phrase{Ko: "추력기", En: "Thruster"}, Icon: puzzle.Thruster, Gain: 25,
		Line: text.Phrase{Ko: "출발 연료 −{0}%, 비행 중 궤도 수정 2회", En: "Tolls −{0}%. Correct a flight twice"},
	},
	Tank: {
		Name: text.Phrase{Ko: "탱크", En: "Tank"}, Icon: puzzle.Tank, Gain: TankRoom,
		Line: text.Phrase{Ko: "연료를 {0} 더 싣는다", En: "Carries {0} more fuel"},
	},
	Gyro: {
		Name: text.Phrase{Ko: "자이로", En: "Gyro"}, Icon: puzzle.Port, Gain: 3,
		Line: text.Phrase{Ko: "연속 보너스 최대 +{0}칸, 실수 허용 +{0}회", En: "Streak cap +{0}, and {0} more spare misses"},
	},
	Capacitor: {
		Name: text.Phrase{Ko: "축전기", En: "Capacitor"}, Icon: puzzle.Arc, Gain: 2,
		Line: text.Phrase{Ko: "연속 보너스 {0}배", En: "Streak bonus ×{0}"},
	},
	Recycler: {
		Name: text.Phrase{Ko: "회수기", En: "Recycler"}, Gain: 12,
		Line: text.Phrase{Ko: "비행에 성공하면 연속 한 칸마다 연료 +{0}", En: "Each arrival: +{0} fuel times your streak"},
	},
	Drone: {
		Name: text.Phrase{Ko: "정찰기", En: "Drone"}, Icon: puzzle.Drone, Gain: 1,
		Line: text.Phrase{Ko: "기항마다 빗나간 점화 1회는 공짜", En: "Your first miss at each stop burns no fuel"},
	},
	Drill: {
		Name: text.Phrase{Ko: "시추기", En: "Drill"}, Gain: 55,
		Line: text.Phrase{Ko: "목적지에 직접 착륙하면 연료 +{0}", En: "+{0} fuel for landing on target by hand"},
	},
	Catapult: {
		Name: text.Phrase{Ko: "사출기", En: "Catapult"}, Gain: 50,
		Line: text.Phrase{Ko: "목적지에 직접 착륙하면 다음 거리 +{0}%", En: "Land on target by hand: next trip +{0}%"},
	},
	Rudder: {
		Name: text.Phrase{Ko: "방향타", En: "Rudder"}, Gain: 40,
		Line: text.Phrase{Ko: "어느 줄로든 간다. 2줄 이상 옮기면 거리 +{0}%", En: "Reach any lane. Cross 2 or more: distance +{0}%"},
	},
	Decoder: {
		Name: text.Phrase{Ko: "해독기", En: "Decoder"}, Icon: puzzle.Chip, Gain: 400,
		Line: text.Phrase{Ko: "난파선을 고칠 때마다 +{0}광년", En: "Each repaired wreck: +{0} ly"},
	},
	Sail: {
		Name: text.Phrase{Ko: "태양돛", En: "Sail"}, Icon: puzzle.Sun, Gain: 50, Limit: 400,
		Line: text.Phrase{Ko: "연료 {1} 미만에서 점화하면 거리 +{0}%", En: "Ignite with under {1} fuel: distance +{0}%"},
	},
	Ramjet: {
		Name: text.Phrase{Ko: "램제트", En: "Ramjet"}, Icon: puzzle.Comet, Gain: 35,
		Line: text.Phrase{Ko: "같은 줄로 곧장 가면 거리 +{0}%", En: "Go straight on in your lane: distance +{0}%"},
	},
	Warp: {
		Name: text.Phrase{Ko: "특이점", En: "Singularity"}, Icon: puzzle.Hole, Gain: 60, Limit: 2,
		Line: text.Phrase{Ko: "거리 +{0}%, 점화 연료 {1}배", En: "Distance +{0}%, but ignitions cost ×{1}"},
	},
	Glass: {
		Name: text.Phrase{Ko: "유리 선체", En: "Glass hull"}, Gain: 35, Limit: 400,
		Line: text.Phrase{Ko: "출발 연료 −{0}%, 탱크 용량 −{1}", En: "Tolls −{0}%, but the tank holds {1} less"},
	},
	Dice: {
		Name: text.Phrase{Ko: "주사위", En: "Dice"}, Gain: 70, Limit: 35,
		Line: text.Phrase{Ko: "한 번에 닿으면 거리 +{0}%, 아니면 −{1}%", En: "Distance +{0}% on a first try, otherwise −{1}%"},
	},
}

// Spec returns the part's description.
func (p Part) Spec() *Spec { return &specs[p] }

// Strange reports whether the part comes from an anomaly.
func (p Part) Strange() bool { return p >= Warp && p <= Dice }

// Parts is a set, with a bit for each.
type Parts int

// NoParts is what a probe sets out with.
const NoParts Parts = 0

// Has reports whether a part is in the set.
func (p Parts) Has(part Part) bool { return p>>part&1 != 0 }

// Gain returns a part's Gain if it is in the set, and otherwise 0.
func (p Parts) Gain(part Part) int {
	if p.Has(part) {
		return specs[part].Gain
	}
	return 0
}

// Count returns the size of the set.
func (p Parts) Count() int { return bits.OnesCount(uint(p)) }

// List returns the parts in order.
func (p Parts) List() (list []Part) {
	for part := range PartCount {
		if p.Has(part) {
			list = append(list, part)
		}
	}
	return list
}

// Leads reports whether a probe with these parts can get from one lane to another in some stops.
// At each it may keep its lane or take a neighbour, or with the rudder take any.
func (p Parts) Leads(from, to, stops int) bool {
	return max(from-to, to-from) <= stops || stops > 0 && p.Has(Rudder)
}

// Offers returns those of a stop's destinations that a probe with these parts can reach from a lane.
func (p Parts) Offers(seed, stop, from int) (offers []Destination) {
	for lane, d := range Column(seed, stop) {
		if p.Leads(from, lane, 1) {
			offers = append(offers, d)
		}
	}
	return offers
}

// Salvage returns the parts, other than those held, of which a destination lets the probe take one.
func (d *Destination) Salvage(held Parts) (offered Parts) {
	const (
		dealt = Dice + 1 // not PartCount: a part that is added later must not change what stored runs were offered
		draws = 200      // enough to meet every part
	)
	wanted := [SortCount]int{Wreck: 3, Anomaly: 1}[d.Sort]
	if wanted == 0 {
		return NoParts
	}
	random := d.Random("salvage")
	for n := 0; n < draws && offered.Count() < wanted; n++ {
		part := Part(random.Intn(int(dealt)))
		if !held.Has(part) && part.Strange() == (d.Sort == Anomaly) {
			offered |= 1 << part
		}
	}
	return offered
}
