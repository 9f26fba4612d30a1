package anomaly

import (
	"outbound/core/content/simulator"
	"outbound/core/content/text"
	"outbound/core/flight/laws"
	"outbound/core/puzzle"
)

// Miscopied is Knotted in a sky that is a bad copy of home. Each body that a tile names looks like
// its name, and the cast changes from one stage to the next.
func Miscopied(seed uint32, level float64) *simulator.Stage {
	stage := inventKnotted(seed, level, (*draft).recast)
	if stage == nil {
		stage = inventKnotted(0, 0, (*draft).recast) // a test shows that this one ends well
	}
	fillPockets(&stage.Board)
	stage.Briefing = CopyBriefings[seed%uint32(len(CopyBriefings))]
	return stage
}

// fillPockets walls up the cells that nothing can get to, so that the room's shape is plain to see.
func fillPockets(board *puzzle.Board) {
	var settled [width][height]bool // a wall, or joined to the drone
	var joined []cell
	for _, thing := range board.Things {
		if thing.Word {
			continue
		}
		settled[thing.X][thing.Y] = true
		if thing.Kind == puzzle.Drone {
			joined = append(joined, cell{thing.X, thing.Y})
		}
	}
	for n := 0; n < len(joined); n++ {
		for _, step := range [...]cell{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			next := joined[n].plus(step)
			if uint(next.x) < uint(board.Width) && uint(next.y) < uint(board.Height) && !settled[next.x][next.y] {
				settled[next.x][next.y] = true
				joined = append(joined, next)
			}
		}
	}
	for _, thing := range board.Things {
		settled[thing.X][thing.Y] = true
	}
	for n := range board.Width * board.Height {
		x, y := n%board.Width, n/board.Width
		if !settled[x][y] {
			board.Things = append(board.Things, puzzle.Thing{Kind: puzzle.Wall, X: x, Y: y})
		}
	}
}

// understudies can each play the role of the first. No noun is in two lists.
var understudies = [...][3]puzzle.Kind{
	{puzzle.Sun, puzzle.Sun, puzzle.Hole},
	{puzzle.Jupiter, puzzle.Earth, puzzle.Mars},
	{puzzle.Comet, puzzle.Moon, puzzle.Moon},
}

// recast gives the knot's roles to other bodies, on the tiles and in the sky alike, and keeps the answer off the middle of the dials.
func (d *draft) recast() {
	knot := *d.knot
	for _, nouns := range understudies {
		role, noun := nouns[0], nouns[d.random.Intn(len(nouns))]
		if knot.locked[subject] == role {
			knot.locked[subject] = noun
		} else if !d.has(role) {
			continue
		}
		for n, word := range knot.words {
			if word == role {
				knot.words[n] = noun
			}
		}
		for n, body := range d.Bodies {
			if word, _ := laws.NounFor(body.Kind); word == role {
				d.Bodies[n].Kind, _ = laws.BodyNamed(noun)
			}
		}
	}
	d.knot = &knot
	d.middleGap = MiddleGap
}

// CopyBriefings each say that two laws are wrong, and none says which.
var CopyBriefings = [...]text.Phrase{
	{Ko: "누가 하늘을 베끼다가 법칙 둘을 틀렸다.", En: "Somebody copied a sky, and got two laws wrong."},
	{Ko: "고향 하늘의 신기루다. 법칙 둘이 굴절됐다.", En: "A mirage of home. Two laws have been bent."},
	{Ko: "누군가 법칙 둘을 건드려 놓고 떠났다.", En: "Somebody tampered with two laws, and left."},
	{Ko: "실물 크기의 모형이다. 법칙 둘을 잘못 조립했다.", En: "A full-size model, with two laws fitted wrongly."},
	{Ko: "지구 방송을 듣고 지은 하늘이다. 법칙 둘을 잘못 들었다.", En: "Built from Earth's radio. Two laws were misheard."},
	{Ko: "버려진 우주의 초고다. 고칠 법칙이 둘 있다.", En: "A draft of the universe. Two laws need editing."},
	{Ko: "낯익은 천체들이다. 법칙 둘은 낯설다.", En: "The bodies are familiar. Two laws are not."},
}
