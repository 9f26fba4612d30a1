package anomaly

import (
	"slices"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/content/simulator"
	"outbound/core/flight/laws"
	"outbound/core/flight/legfile"
	"outbound/core/flight/orbit"
	"outbound/core/flight/solve"
	"outbound/core/proof/lawproof"
	"outbound/core/puzzle"
	"outbound/core/puzzle/boardfile"
	"outbound/core/puzzle/search"
)

func levelOf(seed uint32) float64 { return float64(seed%3) / 2 }

func TestEveryStageMeetsTheSimulatorsStandards(t *testing.T) {
	const plain, knotted = 18, uint32(len(knots))
	for seed := range uint32(plain + 2*knotted) {
		generate, mostMoves := invent, 20 // its first is what New falls back on
		if seed >= plain {
			generate, mostMoves = [...]func(uint32, float64) *simulator.Stage{Knotted, Miscopied}[(seed-plain)/knotted], 28
		}
		stage := generate(seed, levelOf(seed))
		if stage == nil {
			t.Fatalf("seed %d gave no stage", seed)
		}
		proof := lawproof.Prove(stage)
		if flaws := proof.Flaws(); len(flaws) > 0 || len(proof.Clearing) != 1 {
			t.Fatalf("seed %d: %d sets of laws clear it, with flaws %q", seed, len(proof.Clearing), flaws)
		}
		for _, finding := range proof.Findings {
			if finding.Fault == laws.NoFault && !finding.Clears() && comesWithin(&finding.Leg, WideMiss) {
				t.Errorf("seed %d: a flight comes near under wrong laws", seed)
			}
		}
		opening := orbit.NewSky(&proof.Clearing[0].Leg).Launch(stage.Opening)
		opening.Finish()
		if opening.Outcome != orbit.Adrift {
			t.Errorf("seed %d: under the right laws the opening aim ends as %d", seed, opening.Outcome)
		}
		checkSolution(t, stage, mostMoves)
		if seed >= plain {
			checkKnotted(t, proof, stage)
		}
		if seed >= plain+knotted && proof.ClearsNear(stage.Middle(), MiddleGap-1) {
			t.Errorf("seed %d clears beside the middle of the dials", seed)
		}
	}
}

func checkKnotted(t *testing.T, proof *lawproof.Proof, stage *simulator.Stage) {
	t.Helper()
	lured := slices.ContainsFunc(proof.Findings, func(finding *laws.Finding) bool {
		return finding.Fault == laws.NoFault && !finding.Clears() && comesWithin(&finding.Leg, LureMiss)
	})
	if proof.ClearsNear(stage.Opening, OpeningGap-1) {
		t.Errorf("it clears beside the opening %v", stage.Opening)
	}
	if proof.LawsNeeded() < 2 || !lured || proof.HastyWins() || proof.Luck() > lawproof.MaxLuck {
		t.Errorf("%d laws must change, lured is %v, and lazy wins are %q in\n%s",
			proof.LawsNeeded(), lured, proof.LazyWins(), legfile.Format(stage.AsText()))
	}
}

func comesWithin(leg *orbit.Leg, rings float64) bool {
	return slices.ContainsFunc(solve.All(leg, 1).Results, func(result solve.Result) bool { return result.Nearest < rings })
}

func checkSolution(t *testing.T, stage *simulator.Stage, mostMoves int) {
	t.Helper()
	game, moves := puzzle.New(stage.Board), Solution(stage)
	for _, move := range moves {
		game.Step(move)
	}
	model := stage.Model()
	flight := orbit.NewSky(&model.Apply(model.Read(&game.Position)).Leg).Launch(stage.Par)
	flight.Finish()
	if flight.Outcome != orbit.Captured || len(moves) < 4 || len(moves) > mostMoves {
		t.Errorf("after %d moves par ends as %d in\n%s", len(moves), flight.Outcome, legfile.Format(stage.AsText()))
	}
}

func TestMiscopiedBodiesLookLikeTheirNamesAndTheCastChanges(t *testing.T) {
	casts := map[[3]orbit.Kind]bool{}
	for seed := range uint32(8) {
		stage := inventKnotted(seed, 0, (*draft).recast) // the first is what Miscopied falls back on
		model := stage.Model()
		for n, body := range stage.Bodies {
			word, _ := laws.NounFor(body.Kind)
			if pictured, _ := laws.BodyNamed(word); model.Named(n) && pictured != body.Kind {
				t.Errorf("seed %d: %v is drawn as body %d", seed, word, body.Kind)
			}
		}
		casts[[...]orbit.Kind{stage.Bodies[0].Kind, stage.Bodies[1].Kind, stage.Bodies[2].Kind}] = true
	}
	if len(casts) < 6 {
		t.Errorf("eight stages have only %d casts", len(casts))
	}
}

func TestOnlyCellsCutOffFromTheDroneAreWalledUp(t *testing.T) {
	parse := func(rows string) puzzle.Board {
		board, err := boardfile.Parse([]byte("OUTBOUND board 1\nsize 4x3\n" + rows))
		if err != nil {
			t.Fatal(err)
		}
		return board
	}
	board := parse("drone SUN . wall\nwall wall wall .\nIS . wall .")
	fillPockets(&board)
	want := parse("drone SUN . wall\nwall wall wall wall\nIS wall wall wall")
	if got := boardfile.Format(board); !slices.Equal(got, boardfile.Format(want)) {
		t.Errorf("got\n%s", got)
	}
}

func TestEveryIdeaCanBeMade(t *testing.T) {
	for n, idea := range ideas {
		random := exact.Rand(n)
		d := &draft{level: 0.5, random: &random, idea: idea}
		d.cast()
		if !succeeds(d.tryBoard, 5*boardsPerIdea) || !succeeds(d.trySky, 5*skiesPerBoard) {
			t.Errorf("idea %d came to nothing", n)
		}
	}
}

func TestEveryRoomReachesItsKnotsLaws(t *testing.T) {
	for n := range knots {
		for _, drawing := range knots[n].rooms {
			random := exact.Rand(n)
			d := &draft{random: &random, knot: &knots[n]}
			d.cast()
			if !d.layKnot(drawing) || d.search(true, mostKnotPositions).Status() != search.Solved {
				t.Errorf("knot %d fails in %q", n, drawing)
			}
		}
	}
}

// A run's replay holds only its seed, so a change here changes what stored runs mean.
func TestSeedsGiveTheSameStagesOnEveryMachine(t *testing.T) {
	for want, generate := range map[exact.Hash]func(uint32, float64) *simulator.Stage{0xa5273c29a6abf8f1: New, 0xedcdfa04527cf84d: Knotted, 0xdb5f5852147afbc2: Miscopied} {
		var hash exact.Hash
		for seed := range uint32(8) {
			stage := generate(seed, levelOf(seed))
			stage.Briefing.Ko, stage.Briefing.En = "", "" // no replay holds the wording, so it may change
			for _, letter := range legfile.Format(stage.AsText()) {
				hash = hash.Int(int(letter))
			}
		}
		if hash != want {
			t.Errorf("the stages hash to %#x, not %#x", hash, want)
		}
	}
}

func BenchmarkNew(b *testing.B) {
	for seed := uint32(0); b.Loop(); seed++ {
		New(seed, levelOf(seed))
	}
}
