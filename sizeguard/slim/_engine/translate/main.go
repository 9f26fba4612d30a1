// Command translate runs inside the stock engine. It prints, as Go source for
// the slim engine, what the shader compiler makes of each built-in shader.
package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2/internal/builtinshader"
	"github.com/hajimehoshi/ebiten/v2/internal/legacyshader"
	"github.com/hajimehoshi/ebiten/v2/internal/shaderir/glsl"
	"github.com/hajimehoshi/ebiten/v2/internal/shaderir/hlsl"
)

func main() {
	fmt.Println("package shaderir\n\nvar Builtin = [...]Program{")
	for filter := range builtinshader.Filter(builtinshader.FilterCount) {
		for address := range builtinshader.Address(builtinshader.AddressCount) {
			translate(builtinshader.ShaderSource(filter, address))
		}
	}
	translate([]byte(builtinshader.ClearShaderSource))
	fmt.Println("}")
}

func translate(source []byte) {
	program, _, err := legacyshader.CompileShader(source)
	if err != nil {
		panic(err)
	}
	dwords := 0
	for _, uniform := range program.Uniforms {
		dwords += uniform.DwordCount()
	}
	factors := slices.Repeat([]uint32{1}, dwords)
	program.FilterUniformVariables(factors)

	var direct [4]string
	var open [2][2]string
	direct[0], direct[1], direct[2], direct[3] = hlsl.Compile(program)
	for _, version := range []glsl.GLSLVersion{glsl.GLSLVersionDefault, glsl.GLSLVersionES300} {
		open[version][0], open[version][1] = glsl.Compile(program, version)
	}
	fmt.Printf("{\nSourceID: %#v,\nUniformNames: %#v,\nUniforms: %s,\nUniformFactors: %#v,\nHLSL: %#v,\nGLSL: %#v,\n},\n",
		[16]byte(program.SourceID), program.UniformNames, strings.ReplaceAll(fmt.Sprintf("%#v", program.Uniforms), "shaderir.", ""),
		factors, direct, open)
}
