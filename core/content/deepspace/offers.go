package deepspace

import (
	"outbound/core/base/exact"
	"outbound/core/content/legs"
)

// Sort is what waits at a destination.
type Sort int

// The sorts.
const (
	Jump    Sort = iota // a leg that goes far
	World               // a leg, and then a landing that refuels
	Wreck               // a board that yields a part
	Anomaly             // a leg whose laws are on a board
	SortCount
)

// Each stop is a column of destinations, one in each lane.
const (
	Lanes     = 4
	FirstLane = 1    // that a run starts in
	MostStops = 1000 // far more than any tank pays for
)

// Destination is a place on a seed's map. Its terms cost nothing to work out; a Scout finds what is there.
type Destination struct {
	Seed, Stop, Lane int // Stop and Lane count from 0

	Sort Sort
	Kind legs.Kind // of a jump's or a world's leg, before season 3

	Toll     int  // fuel, paid once
	Burn     int  // the most fuel that one ignition takes
	Distance int  // in light years
	Fuel     int  // that a world or a wreck gives
	Module   Part // that a wreck fits in the first edition

	level float64 // of difficulty, from 0 to 1
}

// span is the range from which a figure is drawn.
type span struct{ low, high float64 }

// tariff is the terms of one sort at the first stop.
type tariff struct {
	weight               int // how often it is offered
	toll, burn, distance span
	profit               span // the fuel that it gives, beyond its toll at the first stop
}

var tariffs = [SortCount]tariff{
	Jump:    {weight: 4, toll: span{50, 150}, burn: span{26, 36}, distance: span{1000, 2200}},
	World:   {weight: 3, toll: span{20, 50}, burn: span{16, 26}, distance: span{150, 400}, profit: span{70, 160}},
	Wreck:   {weight: 2, toll: span{50, 110}, distance: span{80, 240}, profit: span{-45, -5}},
	Anomaly: {weight: 2, toll: span{170, 280}, burn: span{40, 60}, distance: span{2200, 3000}},
}

const (
	hardestStop = 11
	// Each stop adds these shares of the first one's figures. Prizes of fuel stay, so every run ends.
	costGrowth     = 0.1
	distanceGrowth = 0.01
	modules        = 3

	// Figures that a player adds up are round.
	fuelStep     = 5
	distanceStep = 10
)

// Column returns a stop's destinations. Neighbours are of different sorts.
func Column(seed, stop int) (column [Lanes]Destination) {
	random := exact.Rand(exact.Hash(seed).Int(stop))
	sort := SortCount
	for lane := range column {
		sort = drawSort(&random, WeatherOf(seed), sort)
		column[lane] = Destination{Seed: seed, Stop: stop, Lane: lane, Sort: sort}
		column[lane].drawTerms(&random)
	}
	return column
}

func drawSort(random *exact.Rand, weather *Weather, neighbour Sort) Sort {
	const heaviest = 6
	for {
		sort := Sort(random.Intn(int(SortCount)))
		common := weather.often && sort == weather.common
		if sort != neighbour && (common || random.Intn(heaviest) < tariffs[sort].weight) {
			return sort
		}
	}
}

func (d *Destination) drawTerms(random *exact.Rand) {
	tariff, weather := &tariffs[d.Sort], WeatherOf(d.Seed)
	draw := func(s span) float64 { return random.Range(s.low, s.high) }
	costs := 1 + float64(costGrowth*float64(d.Stop))
	toll := draw(tariff.toll)
	d.Toll = round(toll*costs*(1+weather.toll), fuelStep)
	d.Burn = round(draw(tariff.burn)*costs*(1+weather.burn), fuelStep)
	d.Distance = round(draw(tariff.distance)*(1+float64(distanceGrowth*float64(d.Stop))), distanceStep)
	if tariff.profit != (span{}) {
		d.Fuel = round((toll+draw(tariff.profit))*(1+weather.fuel[d.Sort]), fuelStep)
	}
	d.Module = Part(random.Intn(modules))
	d.level = min(float64(d.Stop)/hardestStop, 1)
	if d.Stop > 0 { // a run opens with the leg that everybody knows
		d.Kind = legs.Kind(d.turn() % int(legs.KindCount))
	}
	if d.Sort == World && d.Kind == legs.Hold { // a held orbit leaves no entry for a landing
		d.Kind = legs.Transfer
	}
}

// turn differs between neighbours in a column, and between any destination and those that it leads to.
func (d *Destination) turn() int { return d.Seed + 2*d.Stop + d.Lane }

func round(figure float64, step int) int { return int(figure/float64(step)+0.5) * step }

// Random returns a stream of the destination's own. Each purpose gets another.
func (d *Destination) Random(purpose string) exact.Rand {
	hash := exact.Hash(d.Seed).Int(d.Stop).Int(d.Lane)
	for _, letter := range purpose {
		hash = hash.Int(int(letter))
	}
	return exact.Rand(hash)
}
