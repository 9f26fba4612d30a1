package logbook

import "outbound/core/content/sites"

// Overhead is what stands in the sky of a vista.
type Overhead int

// The sights.
const (
	Sunrise Overhead = iota
	Earthrise
	BlueSunset
	Jupiter
	Galaxy
)

// Vista is a world seen from its ground, after a landing and at the lift-off. Colours are 0xRRGGBB.
type Vista struct {
	Overhead     Overhead
	Air          uint32  // the sky at the horizon, or 0 where there is none
	Lit, Shadow  uint32  // the ground
	Relief, Crag float64 // how high the hills are, in design units, and how sharp, from 0 to 1
	Lamp         bool    // somebody has left a light on beside the pad
	Tower        bool    // the probe leaves from a launch tower
}

// Home is where the voyage begins.
var Home = Vista{Overhead: Sunrise, Air: 0x5f8fe0, Lit: 0x27365a, Shadow: 0x04060e, Relief: 60, Crag: 0.4, Tower: true}

// Vistas has one for each site that a chapter lands on.
var Vistas = map[sites.Body]Vista{
	sites.Moon:   {Overhead: Earthrise, Lit: 0xa9acb4, Shadow: 0x10131d, Relief: 70},
	sites.Mars:   {Overhead: BlueSunset, Air: 0x8a6258, Lit: 0x7a4a42, Shadow: 0x140a10, Relief: 85, Crag: 0.45},
	sites.Europa: {Overhead: Jupiter, Lit: 0xb4d2ec, Shadow: 0x061530, Relief: 75, Crag: 0.8},
	sites.Rogue:  {Overhead: Galaxy, Lit: 0x3e3a68, Shadow: 0x04040a, Relief: 120, Crag: 1, Lamp: true},
}
