package workshop

import (
	"math"
	"slices"

	"outbound/core/base/input"
	"outbound/core/content/text"
	"outbound/core/puzzle"
	"outbound/core/screen/circuit"
	"outbound/core/screen/scene"
	"outbound/core/view/art"
	"outbound/core/view/gfx"
	"outbound/core/view/ui"
)

const (
	swatchSize    = 45
	swatchColumns = 6
	swatchRows    = 9
	swatchesAPage = swatchColumns * swatchRows
)

// The palette's keys.
var (
	PaletteKey = input.Letter('B') // gives it the arrows
	PageKey    = input.Letter('P')
)

// palette chooses what a click on the board does. It has pages once its swatches outgrow one.
type palette struct {
	swatches          []puzzle.Thing
	page              int
	brush             puzzle.Thing
	stacking, erasing bool
	hasKeys           bool        // the arrows move among the swatches and commands, and not on the board
	described         puzzle.Kind // the swatch that is pointed at, or else the brush
}

// newPalette has every object, then every word. Those of the sky come after all the rest.
func newPalette() palette {
	p := palette{brush: puzzle.Thing{Kind: puzzle.Wall}}
	for _, ofSky := range [...]bool{false, true} {
		for _, kind := range puzzle.Objects {
			if kind.Word().Body == ofSky {
				p.swatches = append(p.swatches, puzzle.Thing{Kind: kind})
			}
		}
		for _, kind := range puzzle.AllKinds {
			if kind.Word().Body == ofSky {
				p.swatches = append(p.swatches, puzzle.Thing{Kind: kind, Word: true})
			}
		}
	}
	return p
}

func (p *palette) pages() int { return (len(p.swatches) + swatchesAPage - 1) / swatchesAPage }

func (p *palette) onPage() []puzzle.Thing {
	first := p.page * swatchesAPage
	return p.swatches[first:min(first+swatchesAPage, len(p.swatches))]
}

// indexOf returns a thing's place on the page that shows, or −1.
func (p *palette) indexOf(thing puzzle.Thing) int {
	return slices.Index(p.onPage(), puzzle.Thing{Kind: thing.Kind, Word: thing.Word})
}

func paletteRect(screen gfx.Rect) gfx.Rect { return circuit.Side(screen).Inset(15) }

func swatchRect(screen gfx.Rect, n int) gfx.Rect {
	inside := paletteRect(screen)
	column, row := n%swatchColumns, n/swatchColumns
	return gfx.Box(inside.X+float64(column)*swatchSize, inside.Y+float64(row)*swatchSize, swatchSize, swatchSize)
}

// SwatchRect returns where a thing is in the palette, if it is on the page that shows.
func (s *Scene) SwatchRect(screen gfx.Rect, thing puzzle.Thing) (place gfx.Rect, shows bool) {
	n := s.palette.indexOf(thing)
	return swatchRect(screen, n), n >= 0
}

// brushNameAt returns where the brush is named, under the swatches.
func brushNameAt(screen gfx.Rect) gfx.Point {
	return paletteRect(screen).At(0, 0).Add(gfx.Pt(0, swatchRows*swatchSize+22))
}

// toolRect returns the nth of the three buttons at the foot of the palette.
func toolRect(screen gfx.Rect, n int) gfx.Rect {
	const height, gap = 30, 6
	inside := paletteRect(screen)
	pitch := (inside.W + gap) / 3
	return gfx.Box(inside.X+float64(n)*pitch, inside.Bottom()-height, pitch-gap, height)
}

// toggleKeys takes the arrows from the board, with the focus on the brush, or gives them back.
func (p *palette) toggleKeys(t scene.Tick) {
	p.hasKeys = !p.hasKeys
	t.Controls.Focus = max(p.indexOf(p.brush), 0)
}

func (p *palette) step(t scene.Tick) {
	inMenu := p.hasKeys
	p.described = p.brush.Kind
	for n, thing := range p.onPage() {
		chosen := !p.erasing && thing.Kind == p.brush.Kind && thing.Word == p.brush.Word
		place := swatchRect(t.Screen, n)
		if inMenu && t.Controls.Focus == n || t.Controls.InHand == ui.Mouse && place.Contains(t.Controls.Mouse) {
			p.described = thing.Kind
		}
		if t.Controls.Button(ui.Button{Rect: place, Look: ui.Bare, On: chosen, InMenu: inMenu}) {
			thing.Facing = p.brush.Facing
			p.brush = thing
			p.erasing = false
			p.hasKeys = false
		}
	}
	if p.pages() > 1 {
		p.stepPages(t)
	}
	p.stepTools(t)
}

func (p *palette) stepPages(t scene.Tick) {
	place := toolRect(t.Screen, 2)
	place.H = 26
	place.Y = brushNameAt(t.Screen).Y - place.H/2 - 3
	label := t.Printer.Join(t.Printer.Count(p.page+1), " / ", t.Printer.Count(p.pages()))
	if t.Controls.Button(ui.Button{Rect: place, Label: label, Keys: t.Controls.KeyOrPad(PageKey, input.PadLeftBumper)}) {
		p.page = (p.page + 1) % p.pages()
		t.Controls.Focus = 0
	}
}

var (
	facingArrows = [...]string{puzzle.Right: "→", puzzle.Up: "↑", puzzle.Left: "←", puzzle.Down: "↓"}
	clockwise    = [...]puzzle.Move{puzzle.Right: puzzle.Down, puzzle.Down: puzzle.Left, puzzle.Left: puzzle.Up, puzzle.Up: puzzle.Right}
)

func (p *palette) stepTools(t scene.Tick) {
	tool := func(n int, label string, letter byte, on bool) bool {
		return t.Controls.Button(ui.Button{Rect: toolRect(t.Screen, n), Label: label, Keys: t.Controls.KeyOrPad(input.Letter(letter), 0), On: on, InMenu: p.hasKeys})
	}
	if tool(0, t.Printer.Say(text.Facing, facingArrows[p.brush.Facing]), 'R', false) {
		p.brush.Facing = clockwise[p.brush.Facing]
	}
	if tool(1, t.Printer.Say(text.Stack), 'Q', p.stacking) {
		p.stacking = !p.stacking
	}
	if tool(2, t.Printer.Say(text.Eraser), 'E', p.erasing) {
		p.erasing = !p.erasing
	}
}

func drawThing(v scene.View, thing puzzle.Thing, cell gfx.Rect) {
	labels := len(v.Canvas.Layout.Labels)
	if thing.Word {
		circuit.Word(v, thing.Kind, puzzle.Drone, cell.Centre(), cell.W, true)
	} else {
		v.Gallery.Part(art.Part{Kind: thing.Kind, Centre: cell.Centre(), Size: cell.W, Facing: -float64(thing.Facing) * math.Pi / 2})
	}
	v.Canvas.Layout.Labels = v.Canvas.Layout.Labels[:labels] // a tile is a picture
}

func (p *palette) draw(v scene.View) {
	ui.Plate(v.Canvas, circuit.Side(v.Screen))
	for n, thing := range p.onPage() {
		margin := 3.0
		if thing == (puzzle.Thing{Kind: puzzle.Coolant}) { // at full size, its banks look like the brush's frame
			margin = 8
		}
		drawThing(v, thing, swatchRect(v.Screen, n).Inset(margin))
	}
	at := brushNameAt(v.Screen)
	v.Canvas.Text(v.Printer.EveryForm(p.described), at, ui.Body().In(art.Hue(p.described).Solid()))
	v.Canvas.Clipped(v.Printer.Say(text.Meanings[p.described]), at.Add(gfx.Pt(0, 21)), circuit.SideWidth-2*ui.Padding, ui.Caption())
}
