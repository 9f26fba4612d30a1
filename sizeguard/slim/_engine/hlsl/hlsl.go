// Package hlsl stands in for the translator to DirectX's language.
package hlsl

import "github.com/hajimehoshi/ebiten/v2/internal/shaderir"

// Compile returns what the stock one returned at build time.
func Compile(p *shaderir.Program) (vertexShader, pixelShader, vertexPrelude, pixelPrelude string) {
	return p.HLSL[0], p.HLSL[1], p.HLSL[2], p.HLSL[3]
}
