package art

import (
	"math"

	"outbound/core/view/gfx"
)

// stormGiant is rose bands, torn by one white eye.
func stormGiant(p point3) gfx.Colour {
	eye := math.Hypot((p.x+0.25)/0.3, (p.y+0.2)/0.19)
	p.y += (-0.2 - p.y) * bell(eye, 1.2)
	return gas(0x7c2454, 0xf4b4cc, 7, 1.6)(p).Mix(gfx.RGB(0xfff0f4).Solid(), bell(eye-0.6, 0.3))
}

// lavaWorld is black crust on a crimson melt, since orange is a verdict.
func lavaWorld(p point3) gfx.Colour {
	melt := max(veins(p.scaled(2.4).moved(6), 16), gfx.Ramp(fractal(p.scaled(1.6).moved(14), 4), 0.52, 0.6))
	return rock(0x1c1014, 0x4c3034, 23)(p).Mix(blend(0xd01830, 0xff6870, bell(melt-0.9, 0.12)), gfx.Ramp(melt, 0.1, 0.7))
}

func iceWorld(p point3) gfx.Colour {
	return rock(0xa4d0ec, 0xffffff, 71)(p).Mix(gfx.RGB(0x3c84c4).Solid(), 0.8*veins(p.scaled(2).moved(27), 45))
}

func oceanWorld(p point3) gfx.Colour {
	height := fractal(p.scaled(3.6).moved(40), 5)
	cloud := wisps(p.x*3+height*2, p.y*10+height*3, 4, 0.7)
	return blend(0x0848a8, 0x28b4ec, gfx.Ramp(height, 0.4, 0.68)).Mix(gfx.RGB(0xe8e0c8).Solid(), gfx.Ramp(height, 0.68, 0.69)).
		Mix(starlight.Solid(), 0.8*gfx.Ramp(cloud, 0.6, 0.9))
}

func desertWorld(p point3) gfx.Colour {
	height := fractal(p.scaled(2.2).moved(52), 5)
	dunes := 0.95 + 0.05*math.Sin(p.y*45+height*50)
	return blend(0x8c7448, 0xf4e2a4, gfx.Ramp(height, 0.3, 0.48)).Shade(dunes)
}

func violetWorld(p point3) gfx.Colour {
	mist := wisps(p.x*2.5+p.y*2, p.y*7, 4, 0.6)
	return rock(0x4c2098, 0xa868ec, 63)(p).Mix(gfx.RGB(0xecd0ff).Solid(), 0.7*gfx.Ramp(mist, 0.55, 0.85))
}

// carbonWorld is graphite, with seams of diamond.
func carbonWorld(p point3) gfx.Colour {
	return rock(0x24262a, 0x5c6068, 85)(p).Mix(starlight.Solid(), veins(p.scaled(3.5).moved(33), 40)*gfx.Ramp(noise(p.scaled(9)), 0.3, 0.7))
}
