// Command translate runs inside the stock engine. It prints, as Go source for the slim engine,
// what the shader compiler makes of the built-in shaders and of those in shaders.json.
package main

import (
	"encoding/json"
	"fmt"
	"hash/fnv"
	"os"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2/internal/builtinshader"
	"github.com/hajimehoshi/ebiten/v2/internal/colormshader"
	"github.com/hajimehoshi/ebiten/v2/internal/legacyshader"
	"github.com/hajimehoshi/ebiten/v2/internal/shaderir/glsl"
	"github.com/hajimehoshi/ebiten/v2/internal/shaderir/hlsl"
)

type order struct {
	ColorM  bool
	Sources [][]byte
}

type translation struct {
	Table  string
	Failed int
	Error  string
}

func main() {
	input, err := os.ReadFile("shaders.json")
	must(err)
	var wanted order
	must(json.Unmarshal(input, &wanted))
	must(json.NewEncoder(os.Stdout).Encode(translate(wanted)))
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}

// builtin lists the engine's own shaders. The cut shader-compiler gives each its place here as its whole source.
func builtin(colorM bool) [][]byte {
	plain := [][]byte{[]byte(builtinshader.ClearShaderSource)}
	var coloured [][]byte
	for filter := range builtinshader.FilterCount {
		for address := range builtinshader.AddressCount {
			plain = append(plain, builtinshader.ShaderSource(builtinshader.Filter(filter), builtinshader.Address(address)))
			coloured = append(coloured, colormshader.ShaderSource(colormshader.Filter(filter), colormshader.Address(address)))
		}
	}
	if !colorM {
		return plain
	}
	return append(plain, coloured...)
}

func translate(wanted order) translation {
	t := table{sources: map[uint64]string{}}
	for number, source := range builtin(wanted.ColorM) {
		must(t.add([]byte{byte(number)}, source))
	}
	for i, source := range wanted.Sources {
		if err := t.add(source, source); err != nil {
			return translation{Failed: i, Error: err.Error()}
		}
	}
	return translation{Table: `package legacyshader

import "github.com/hajimehoshi/ebiten/v2/internal/shaderir"

var translated = [...]translation{
` + t.rows.String() + "}\n"}
}

type table struct {
	rows    strings.Builder
	sources map[uint64]string
}

// add writes the row that legacyshader finds by the hash of key.
func (t *table) add(key, source []byte) error {
	hash := fnv.New64a()
	hash.Write(key)
	if earlier, taken := t.sources[hash.Sum64()]; taken {
		if earlier != string(source) {
			panic("two shaders have one hash")
		}
		return nil
	}
	t.sources[hash.Sum64()] = string(source)

	program, unit, err := legacyshader.CompileShader(source)
	if err != nil {
		return err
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
	fmt.Fprintf(&t.rows, "{%#x, %d, shaderir.Program{\nSourceID: %#v,\nUniformNames: %#v,\nUniforms: %#v,\nUniformFactors: %#v,\nHLSL: %#v,\nHLSLOffsets: %#v,\nGLSL: %#v,\n}},\n",
		hash.Sum64(), unit, [16]byte(program.SourceID), program.UniformNames, program.Uniforms,
		factors, direct, hlsl.UniformVariableOffsetsInDwords(program), open)
	return nil
}
