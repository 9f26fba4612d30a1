package search

import (
	"math"
	"math/bits"

	"outbound/core/puzzle"
)

// feature is a way in which a position can be new to the hauler. A place is a kind of thing in a cell.
type feature int

const (
	newRooms feature = iota
	newReach
	newRole
	newSetting
	newRules
	phraseInRooms
	phraseInSetting
	phraseInPlace
	newLink
	newPlace
	placeInRooms
	placeInSetting
	placeKept // while the setting changed
	newPair
	pairInSetting
	agentInSetting
	crowdInSetting
	nothingNew
	featureCount
)

// handicaps halve the work that a feature's lanes get, that many times.
var handicaps = [featureCount]uint8{
	newReach: 1, newRules: 2, phraseInSetting: 1, phraseInPlace: 4, newLink: 3,
	newPlace: 3, placeInRooms: 5, placeInSetting: 5, placeKept: 2, newPair: 6, pairInSetting: 7,
	agentInSetting: 4, crowdInSetting: 6,
}

// These keep the cost of judging small when many things move.
const (
	mostMoved  = 4
	mostAgents = 6
	mostPairs  = 12
	mostKept   = 24
)

// view is a position in outline.
type view struct {
	rules   uint64
	setting uint64 // what the rules make of the things that there are, and how many those are
	scenery uint64 // the setting, and the places of all but the agents
	rooms   uint64
}

// judgement is the hauler's state while it judges a position.
type judgement struct {
	lane, wait int  // the best so far
	waste      int  // in degrees of staleness
	moved      int  // things other than agents
	judged     view // empty if it was only a walk
	terrain    puzzle.Terrain
	roles      []uint64
	links      []puzzle.Link
}

// look outlines the probe's position, but for its rooms. It leaves the facts and roles for further use.
func (j *Job) look() view {
	h, p := j.hauler, j.probe
	j.facts = p.Facts(j.facts[:0])
	h.roles = p.Roles(h.roles[:0])
	v := view{rules: p.RulesKey(), setting: uint64(p.Count()) << 24}
	for _, role := range h.roles {
		v.setting += role
	}
	v.scenery = v.setting
	h.moved = 0
	for _, f := range j.facts {
		if f.Agent {
			continue
		}
		v.scenery += f.Key
		if f.Fresh {
			h.moved++
		}
	}
	return v
}

// lookRound outlines the probe's position in full, and maps it for the router. If several things are YOU, walker picks one.
func (j *Job) lookRound(walker int) view {
	terrain := &j.hauler.router.Terrain
	j.probe.Survey(terrain, walker)
	v := j.look()
	v.rooms, _ = j.chart(terrain)
	return v
}

// chart returns a key for the rooms that YOU can get into, and whether it can get anywhere new.
func (j *Job) chart(t *puzzle.Terrain) (rooms uint64, further bool) {
	rooms, further = j.probe.Chart(&j.hauler.atlas, t)
	return rooms * 0x9e3779b97f4a7c15, further
}

// judge returns the queue for the probe's position: that of the lane where it will wait least, of those that it earns.
func (j *Job) judge() *queue {
	h, p := j.hauler, j.probe
	h.lane, h.wait, h.waste = len(h.agenda)-1, math.MaxInt, 0
	h.judged = view{}
	if !p.HasYou() && !p.Restless() {
		return h.agenda[h.lane].join()
	}
	v := j.look()
	walked := h.moved == 0 && v.setting == h.origin.setting && v.rules == h.origin.rules
	if !walked || h.router.Calm {
		j.noticeChanges(v)
	}
	if !h.router.Calm || !h.terrain.Calm {
		newCell := j.noticeAgents(v)
		if newCell && walked {
			return &h.agenda[j.expansion.rank].walks
		}
	}
	return h.agenda[h.lane].join()
}

// notice counts a sighting of a feature. The position earns the lane of the logarithm of the earlier ones.
func (j *Job) notice(f feature, key uint64) {
	h := j.hauler
	j.ownWork += 14
	// Counting by waste keeps a spoilt position from using up what a sound one would be first to show.
	seen := h.seen.counter(31*key + uint64(f)<<56 + uint64(h.waste)<<50)
	degree := bits.Len8(*seen) + h.waste
	if degree >= degrees {
		return
	}
	*seen++
	lane := int(f)*degrees + degree
	if wait := h.agenda.wait(lane); wait < h.wait {
		h.lane, h.wait = lane, wait
	}
}

func (j *Job) noticeChanges(v view) {
	h, p := j.hauler, j.probe
	p.Survey(&h.terrain, 0)
	var further bool
	v.rooms, further = j.chart(&h.terrain)
	h.judged = v
	h.waste = min(p.Waste(&h.terrain, j.facts)*3/16, degrees/2)
	j.notice(newRooms, v.rooms)
	if further {
		j.notice(newRooms, p.Key())
	}
	j.notice(newReach, v.setting+v.rooms+uint64(h.terrain.Reach/8))
	changed := v.setting != h.origin.setting
	if changed || v.rules != h.origin.rules {
		for _, role := range h.roles {
			j.notice(newRole, role+v.rooms)
		}
		j.notice(newSetting, v.setting+v.rooms)
		j.notice(newRules, v.rules+v.rooms)
	}
	moved := 0
	for _, f := range j.facts {
		switch {
		case f.Agent:
		case f.Fresh && moved < mostMoved:
			moved++
			j.noticeMoved(v, f)
		case !f.Fresh && changed && len(j.facts) < mostKept:
			j.notice(placeKept, f.Key+v.setting)
		}
	}
}

func (j *Job) noticeMoved(v view, f puzzle.Fact) {
	h := j.hauler
	j.notice(newPlace, f.Key)
	j.notice(placeInRooms, f.Key+v.rooms)
	j.notice(placeInSetting, f.Key+v.setting)
	for _, other := range j.facts[:min(len(j.facts), mostPairs)] {
		if !other.Fresh && !other.Agent {
			j.notice(newPair, f.Key+other.Key)
			j.notice(pairInSetting, f.Key+other.Key+v.setting)
		}
	}
	h.links = j.probe.Links(f, h.links[:0])
	for _, l := range h.links {
		if l.Phrase {
			j.notice(phraseInRooms, l.Key+v.rooms)
			j.notice(phraseInSetting, l.Key+v.setting)
			j.notice(phraseInPlace, l.Key+f.Key+v.rooms)
		} else {
			j.notice(newLink, l.Key+v.setting)
			j.notice(newLink, l.Key+f.Key)
		}
	}
}

// noticeAgents also reports whether one of them is in a cell for the first time in this scenery.
func (j *Job) noticeAgents(v view) (newCell bool) {
	agents := 0
	crowd := v.setting
	for _, f := range j.facts {
		if !f.Agent {
			continue
		}
		crowd += f.Key
		if f.Fresh && agents < mostAgents {
			agents++
			j.notice(agentInSetting, f.Key+v.setting)
			first := j.stepper.walks.firstSight(3*f.Key + v.scenery)
			newCell = newCell || first
		}
	}
	j.notice(crowdInSetting, crowd)
	return newCell
}
