// Package glsl stands in for the translator to OpenGL's language.
package glsl

import "github.com/hajimehoshi/ebiten/v2/internal/shaderir"

type GLSLVersion int

const (
	GLSLVersionDefault GLSLVersion = iota
	GLSLVersionES300
)

// Compile returns what the stock one returned at build time.
func Compile(p *shaderir.Program, version GLSLVersion) (vertexShader, fragmentShader string) {
	return p.GLSL[version][0], p.GLSL[version][1]
}
