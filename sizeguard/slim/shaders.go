package slim

// shaderCompiler must be the first cut, so that it is the stock engine that translates.
// Afterwards a built-in shader's "source" is one byte: its index in shaderir.Builtin.
func shaderCompiler() Cut {
	const (
		shaderSource = "func ShaderSource(filter Filter, address Address) []byte"
		ir           = "ebiten/internal/shaderir/"
	)
	removeTemplate := replaceSpan("var tmpl = template.Must(", "`))\n", "")
	return Cut{
		Name: "shader-compiler",
		Reason: "The game has no shaders of its own and no colour matrix, so the ten built-in shaders are translated at build time. " +
			"Their templates go too: text/template calls methods by name, which stops the linker from dropping any.",
		Drops: []string{internal + "shader", "go/parser", "go/printer", "go/constant", "math/big", "text/template"},
		edits: []edit{
			copyFile("ebiten/translate/main.go", "_engine/translate/main.go"),
			generateFile(ir+"builtin.go", engineModule+"/translate"),
			copyFile(ir+"program.go", "_engine/shaderir/program.go"),
			copyFile(ir+"hlsl/hlsl.go", "_engine/hlsl/hlsl.go"),
			copyFile(ir+"glsl/glsl.go", "_engine/glsl/glsl.go"),
			removeFile(ir + "check.go"),
			removeFile(ir + "hlsl/type.go"),
			removeFile(ir + "glsl/type.go"),
			inFile(ir+"type.go", removeFunc("func descendantLocalVars("), removeFunc("func localVariableType("),
				removeFunc("func (p *Program) LocalVariableType(")),
			removeFile("ebiten/internal/graphics/shader.go"),
			removeFile("ebiten/internal/legacyshader/convert.go"),
			inFile("ebiten/internal/legacyshader/legacyshader.go", dropImports("slices", internal+"graphics"),
				removeFunc("func ParseCompilerDirectives("), removeFunc("func convertToCoreSource("), removeFunc("func CalcSourceID("),
				replaceBody("func CompileShader(fragmentSrc []byte) (*shaderir.Program, Unit, error)",
					`if len(fragmentSrc) != 1 { return nil, 0, fmt.Errorf("legacyshader: the shader compiler is cut from this build") }
					return &shaderir.Builtin[fragmentSrc[0]], Pixels, nil`)),
			inFile("ebiten/internal/builtinshader/shader.go", removeTemplate, dropImports("bytes", "fmt", "text/template"),
				replaceBody(shaderSource, "return []byte{byte(filter)*AddressCount + byte(address)}"),
				replaceSpan("const ClearShaderSource = `", "`\n", "const ClearShaderSource = string(rune(FilterCount * AddressCount))\n")),
			inFile("ebiten/internal/colormshader/shader.go", removeTemplate, dropImports("bytes", "fmt", "text/template"),
				replaceBody(shaderSource, `panic("colormshader: cut from this build")`)),
			inFile("ebiten/internal/ui/shader.go", dropImports("fmt", "math", "reflect"),
				replaceBody("func (s *Shader) AppendUniforms(dst []uint32, uniforms map[string]any) []uint32",
					"return append(dst, make([]uint32, s.uniformDwordCount)...) // no built-in shader has a uniform to set")),
		},
	}
}
