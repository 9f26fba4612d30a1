package game_test

import (
	"flag"
	"reflect"
	"strconv"
	"testing"

	"outbound/core/base/exact"
	"outbound/core/base/input"
	"outbound/core/flight/orbit"
	"outbound/core/landing/pilot"
	"outbound/core/player/attempt"
	"outbound/core/player/campaign"
	"outbound/core/player/progress"
	"outbound/core/player/replay"
)

var oddTakes = flag.Int("oddtakes", 9, "takes with extreme figures to watch")

// shippedTakes returns a take of every leg with more than one burn or goal, every landing and the simulations on the path.
func shippedTakes() (kinds [3][]replay.Take) {
	for _, stage := range campaign.New().All {
		ledger := attempt.Scratch()
		switch {
		case stage.Leg != nil && (stage.Leg.Holds() || len(stage.Leg.Surveys) > 0 || stage.Leg.Dials[orbit.Boost].Turns()):
			flight := attempt.NewFlight(*stage, ledger)
			flight.Ignite(stage.Leg.Par)
			flight.Finish()
			kinds[0] = append(kinds[0], ledger.Run.Takes...)
		case stage.Simulation != nil && !stage.Optional:
			simulation := attempt.NewSimulation(*stage, ledger)
			simulation.Give(0)
			simulation.Ignite(stage.Simulation.Par)
			simulation.Finish()
			kinds[1] = append(kinds[1], ledger.Run.Takes...)
		case stage.Lands():
			down := attempt.NewDescent(*stage, ledger)
			var assist pilot.Assist
			for range 200 {
				down.Step(assist.Command(&down.Lander))
			}
			kinds[2] = append(kinds[2], down.Take())
		}
	}
	return kinds
}

// figuresIn returns the numbers that can be changed, but for those in long lists.
func figuresIn(value reflect.Value) (figures []reflect.Value) {
	const longList = 16
	switch value.Kind() {
	case reflect.Pointer:
		return figuresIn(value.Elem())
	case reflect.Struct:
		for _, field := range value.Fields() {
			figures = append(figures, figuresIn(field)...)
		}
	case reflect.Slice, reflect.Array:
		for n := 0; n < value.Len() && value.Len() <= longList; n++ {
			figures = append(figures, figuresIn(value.Index(n))...)
		}
	case reflect.Float64, reflect.Int:
		if value.CanSet() && value.Type() != reflect.TypeFor[replay.Rules]() {
			return []reflect.Value{value}
		}
	}
	return figures
}

// spoil sets one of the figures to an extreme.
func spoil(value reflect.Value, random *exact.Rand) {
	extremes := []float64{0, 0, 1, -1, 2, 1e-300, 1e-6, 0.05, 20, 100, -100, 600, 1e4, -1e4, 1e16}
	figures := figuresIn(value)
	figure := figures[random.Intn(len(figures))]
	figure.Set(reflect.ValueOf(extremes[random.Intn(len(extremes))]).Convert(figure.Type()))
}

// oddTake pushes a take's figures to the ends of their ranges, as far as a replay file allows.
func oddTake(take replay.Take, random *exact.Rand) replay.Take {
	for range 1 + random.Intn(120) {
		copies, _ := replay.Decode(replay.Encode([]replay.Take{take}))
		spoil(reflect.ValueOf(&copies[0]), random)
		if read, err := replay.Decode(replay.Encode(copies)); err == nil {
			take = read[0]
		}
	}
	return take.Sealed()
}

func TestAnyTakeThatOpensCanBeWatched(t *testing.T) {
	kinds := shippedTakes()
	for seed := range *oddTakes {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			random := exact.Rand(seed)
			kind := kinds[seed%len(kinds)]
			take := oddTake(kind[random.Intn(len(kind))], &random)
			b := player(t, progress.Progress{})
			b.Game.Open(replay.Encode([]replay.Take{take}))
			b.Wait(20)
			if watched := reflect.TypeOf(b.Game.Scene()); watched == nil || watched.Elem().Name() != "Watching" {
				t.Fatalf("it opens %v", watched)
			}
			for look := range 10 {
				mustDrawSanely(t, b)
				b.Wait(40)
				if look == 7 {
					b.Press(input.Confirm)
				}
			}
		})
	}
}
