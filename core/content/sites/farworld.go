package sites

import (
	"outbound/core/base/exact"
	"outbound/core/content/text"
	"outbound/core/flight/orbit"
)

// climate is what the far worlds of one kind have in common.
type climate struct {
	kind    orbit.Kind
	soil    Soil
	sea     Sea
	hazes   [3]Colour
	hill    Colour
	airy    float64 // the chance that it has air, if its hazard needs none
	shapes  [2]func(*terrain)
	hazards []*farHazard
}

var climates = [...]climate{{
	kind: orbit.LavaWorld, airy: 0.5,
	soil: Soil{Lit: 0xb89ca0, Top: 0x5c484e, Rock: 0x4c2630, Deep: 0x30040e}, sea: Sea{Colour: 0xf02c48, Molten: true},
	hazes: [3]Colour{0x70142a, 0x4c1840, 0x5c3034}, hill: 0x1c0a12,
	shapes: [2]func(*terrain){(*terrain).volcanoes, (*terrain).crags}, hazards: []*farHazard{&island, &geyserField, &summit, &pillars},
}, {
	kind: orbit.IceWorld, airy: 0.3,
	soil:  Soil{Lit: 0xffffff, Top: 0xc4e8f4, Rock: 0x48a0c8, Deep: 0x041c34, Icy: true},
	hazes: [3]Colour{0x1c4468, 0x585088, 0x4c7490}, hill: 0x5888b0,
	shapes: [2]func(*terrain){(*terrain).ridges, (*terrain).crags}, hazards: []*farHazard{&geyserField, &sinkhole, &windyGorge, &pillars, &cliff},
}, {
	kind: orbit.OceanWorld, airy: 1,
	soil: Soil{Lit: 0xfff8e4, Top: 0xd0c4a4, Rock: 0x566478, Deep: 0x061428}, sea: Sea{Colour: 0x2c9cec},
	hazes: [3]Colour{0x3470b0, 0x2c4c7c, 0x78689c}, hill: 0x1c3458,
	shapes: [2]func(*terrain){(*terrain).atolls, (*terrain).volcanoes}, hazards: []*farHazard{&island, &stormyIsland, &geyserField, &windySummit},
}, {
	kind: orbit.DesertWorld, airy: 0.8,
	soil:  Soil{Lit: 0xfff6d0, Top: 0xdcc488, Rock: 0x94744c, Deep: 0x20140c},
	hazes: [3]Colour{0x84704c, 0x405c88, 0x845868}, hill: 0x544030,
	shapes: [2]func(*terrain){(*terrain).dunes, (*terrain).mesas}, hazards: []*farHazard{&windyGorge, &windySummit, &boulders, &pillars, &cliff},
}, {
	kind: orbit.VioletWorld, airy: 0.7,
	soil:  Soil{Lit: 0xf8dcff, Top: 0xb080e4, Rock: 0x6438a8, Deep: 0x14062c},
	hazes: [3]Colour{0x68349c, 0x8c3c7c, 0x303c90}, hill: 0x281450,
	shapes: [2]func(*terrain){(*terrain).mesas, (*terrain).dunes}, hazards: []*farHazard{&sinkhole, &geyserField, &windyGorge, &summit, &boulders},
}, {
	kind: orbit.CarbonWorld, airy: 0.1,
	soil:  Soil{Lit: 0xe8f0f8, Top: 0x9498a4, Rock: 0x50545e, Deep: 0x060608, Cratered: true},
	hazes: [3]Colour{0x242830, 0x34243c, 0x1c3040}, hill: 0x14161c,
	shapes: [2]func(*terrain){(*terrain).craters, (*terrain).crags}, hazards: []*farHazard{&boulders, &sinkhole, &pillars, &cliff, &summit},
}}

var neighbours = [...]orbit.Kind{
	orbit.StormGiant, orbit.RingedGiant, orbit.RingedGiant, orbit.IceWorld, orbit.LavaWorld, orbit.OceanWorld, orbit.VioletWorld, orbit.DesertWorld,
}

// farWorld makes the record of a far world from its number, whatever that is.
func farWorld(b Body) *World {
	random := exact.Rand(uint32(b))
	severity := float64(uint32(b)%grades) / (grades - 1)
	climate := &climates[random.Intn(len(climates))]
	task := b.task()
	for !task.suits(climate) {
		climate = &climates[random.Intn(len(climates))]
	}
	hazard := task.hazard
	if hazard == nil {
		hazard = climate.hazards[random.Intn(len(climate.hazards))]
	}
	w := &World{
		ID: "far", Kind: climate.kind, Look: climate.look(&random),
		Destination: farDestination(&random, hazard.landmarks, exact.Lerp(42, 19, severity)),

		radius: random.Range(170, 330), heft: random.Range(-0.25, exact.Lerp(0.15, 0.45, severity)),
		relief: random.Range(-0.2, 0.3), severity: severity, maxTilt: 30 - float64(5*int(3.4*severity)),
		seed: exact.Rand(random.Uint64()), shape: climate.shapes[random.Intn(2)], hazard: hazard.build,
		padWidths: []float64{38, 19, 28, 19, 38},
	}
	groundSpeed := float64(random.Range(-1, 1) * exact.Lerp(4, 10, severity))
	w.spin = groundSpeed / w.radius
	if random.Float() < climate.airy || hazard.windy {
		w.drag = random.Range(0.002, 0.01)
		w.airHeight = float64(w.radius * random.Range(0.6, 1))
	}
	w.Look.Dark = climate.kind == orbit.CarbonWorld && random.Float() < severity
	w.Briefing = joined(hazard.briefing, w.remark(groundSpeed))
	w.demand(task.skill, &random, hazard)
	return w
}

func (c *climate) look(random *exact.Rand) Look {
	look := Look{
		Soil: c.soil, Sea: c.sea,
		Horizon: Horizon{Haze: c.hazes[random.Intn(len(c.hazes))], Hill: c.hill, Mesas: random.Intn(3) == 0},
		Sky:     Sky{Roll: random.Range(0, exact.Turn), Band: 0.6},
	}
	look.Soil.Drape = random.Range(0.25, 0.85)
	look.Soil.Jagged = random.Range(0.4, 2)
	kind := neighbours[random.Intn(len(neighbours))]
	if kind == c.kind || random.Intn(4) == 0 {
		return look
	}
	radius := random.Range(28, 64)
	if kind == orbit.StormGiant {
		radius = random.Range(60, 125)
	}
	look.Sky.Neighbour = Neighbour{Kind: kind, Radius: radius, Lower: radius / 3}
	return look
}

// remark names what a pilot will notice most, beside the hazard.
func (w *World) remark(groundSpeed float64) text.Phrase {
	switch {
	case w.Look.Dark:
		return text.Phrase{Ko: "지금은 밤이다.", En: "It is night."}
	case max(groundSpeed, -groundSpeed) > 5:
		return text.Phrase{Ko: "자전이 빠르다.", En: "The ground turns fast."}
	case w.heft > 0.12:
		return text.Phrase{Ko: "중력이 세다.", En: "Gravity is strong."}
	case w.drag > 0.007:
		return text.Phrase{Ko: "대기가 짙다.", En: "The air is thick."}
	case w.heft < -0.12:
		return text.Phrase{Ko: "중력이 약하다.", En: "Gravity is weak."}
	case w.drag > 0:
		return text.Phrase{Ko: "대기가 옅다.", En: "The air is thin."}
	}
	return text.Phrase{Ko: "대기는 없다.", En: "There is no air."}
}

var epithets = [...]text.Phrase{
	{Ko: "외딴", En: "The Lonely"}, {Ko: "잊힌", En: "The Forgotten"}, {Ko: "마지막", En: "The Last"}, {Ko: "잠든", En: "The Sleeping"},
	{Ko: "이름 없는", En: "The Nameless"}, {Ko: "새벽의", En: "The Dawn"}, {Ko: "노래하는", En: "The Singing"}, {Ko: "오래된", En: "The Ancient"},
}

var landmarkNames = [...]text.Phrase{
	Mast:      {Ko: "관측소", En: "Outpost"},
	Derrick:   {Ko: "시추탑", En: "Derrick"},
	WarmVent:  {Ko: "동굴", En: "Hollow"},
	Monoliths: {Ko: "선돌", En: "Stones"},
	Crystals:  {Ko: "수정 숲", En: "Crystals"},
	Hulk:      {Ko: "방주", En: "Ark"},
}

func farDestination(random *exact.Rand, landmarks []Landmark, width float64) Destination {
	landmark := landmarks[random.Intn(len(landmarks))]
	name := joined(epithets[random.Intn(len(epithets))], landmarkNames[landmark])
	return Destination{Name: name, Landmark: landmark, width: width + random.Range(-2, 2)}
}

func joined(first, second text.Phrase) text.Phrase {
	return text.Phrase{Ko: first.Ko + " " + second.Ko, En: first.En + " " + second.En}
}
