package slim

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"outbound/sizeguard/reach"
)

const (
	precompPackage = engine + "/exp/shaderprecomp"
	builtinShaders = "ebiten/internal/builtinshader/"
	colorMShaders  = "ebiten/internal/colormshader/"
	shaderIR       = "ebiten/internal/shaderir/"
	legacyShader   = "ebiten/internal/legacyshader/"
)

var newShader = reach.Names(engine, "NewShader")

func precompiledShaders() Cut {
	return Cut{
		Name:   "precompiled-shaders",
		Reason: "The drivers look for each shader among those that exp/shaderprecomp has registered.",
		unless: using(reach.Names(precompPackage, "")),
		edits: []edit{
			inFile("ebiten/internal/shaderprecomp/shaderprecomp.go",
				replaceBody("func DXBCs(", "return nil, nil, false"), replaceBody("func GLSL(", "return nil, nil, false")),
		},
	}
}

func shaderTemplates() Cut {
	var edits []edit
	for _, folder := range []string{builtinShaders, colorMShaders} {
		edits = append(edits,
			// The engine ships each template's results, in order, as constants with no name.
			inFile(folder+"defs.go", replaceEach(`//ebitengine:shadersource\nconst _ = (".*")`, "$1,"),
				replaceEach(`(?s)\n(package \w+\n)(.*)`, "\n${1}var expanded = [...]string{$2}\n")),
			inFile(folder+"shader.go", dropImports("bytes", "fmt", "text/template"), replaceSpan("var tmpl = template.Must(", "`))\n", ""),
				replaceBody("func ShaderSource(", "return []byte(expanded[int(filter)*AddressCount+int(address)])")),
		)
	}
	return Cut{
		Name:    "shader-templates",
		Reason:  "The built-in shaders come from templates. text/template calls methods by name, which stops the linker from dropping any.",
		SavesKB: 286,
		Drops:   []string{"text/template"},
		edits:   edits,
	}
}

// shaderCompiler leaves a table of translations, which NewShader finds by the hash of their source.
// A built-in shader's "source" becomes one byte, as the translator numbers them.
func shaderCompiler() Cut {
	return Cut{
		Name:    "shader-compiler",
		Reason:  "Every shader that the program can make is known, so the stock engine translates them at build time.",
		SavesKB: 158,
		Drops:   []string{internal + "shader", "go/parser", "go/printer", "go/constant", "math/big"},
		after:   []string{"vm-guest", "shader-templates"},
		unless: func(s *subject) []reach.Site {
			// colorm's one call takes the engine's own sources.
			return without(engine+"/colorm", s.withData(newShader, "", func([]byte) bool { return false }))
		},
		edits: []edit{
			{legacyShader + "translated.go", translateShaders},
			copyFile(legacyShader+"legacyshader.go", "_engine/legacyshader/legacyshader.go"),
			copyFile(shaderIR+"program.go", "_engine/shaderir/program.go"),
			ifLinked(precompPackage, edit{shaderIR + "sourceid.go", keepSourceIDs}),
			copyFile(shaderIR+"hlsl/hlsl.go", "_engine/hlsl/hlsl.go"),
			copyFile(shaderIR+"glsl/glsl.go", "_engine/glsl/glsl.go"),
			removeFile(shaderIR + "check.go"),
			removeFile(shaderIR + "hlsl/type.go"),
			removeFile(shaderIR + "glsl/type.go"),
			removeFile(legacyShader + "convert.go"),
			removeFile(legacyShader + "deprecated.go"),
			removeFile("ebiten/internal/graphics/shader.go"),
			inFile(shaderIR+"hlsl/uniform.go", dropImports("fmt"), replaceBody("func UniformVariableOffsetsInDwords(", "return program.HLSLOffsets")),
			inFile(shaderIR+"type.go", removeFunc("func descendantLocalVars("), removeFunc("func localVariableType("),
				removeFunc("func (p *Program) LocalVariableType(")),
			inFile(builtinShaders+"shader.go", replaceBody("func ShaderSource(", "return []byte{1 + byte(filter)*AddressCount + byte(address)}"),
				replaceSpan("const ClearShaderSource = `", "`\n", `const ClearShaderSource = "\x00"`+"\n")),
			inFile(colorMShaders+"shader.go", replaceBody("func ShaderSource(", "return []byte{10 + byte(filter)*AddressCount + byte(address)}")),
		},
	}
}

// keepSourceIDs saves the text form of a SourceID from the stock file.
func keepSourceIDs(s *subject, draft sources) error {
	stock := s.files[shaderIR+"program.go"]
	functions := stock[strings.Index(stock, "func (s SourceID) String("):strings.Index(stock, "type Program struct {")]
	draft[shaderIR+"sourceid.go"] = "package shaderir\n\nimport (\n" + importLine("encoding/base32") + importLine("fmt") + importLine("strings") + ")\n\n" + functions
	return nil
}

// An order and a translation are what _engine/translate reads and prints.
type (
	order struct {
		ColorM  bool
		Sources [][]byte
	}
	translation struct {
		Table  string
		Failed int // an index in Sources, if there is an Error
		Error  string
	}
)

func translateShaders(s *subject, draft sources) error {
	shaders, _ := s.code.FirstArguments(newShader...)
	// A folder of embedded files holds other things too. Those are an error with or without the compiler.
	shaders = slices.DeleteFunc(shaders, func(shader reach.Data) bool { return !bytes.Contains(shader.Bytes, []byte("Fragment")) })
	wanted := order{ColorM: !s.has("colour-matrix") || s.code.Links(engine+"/colorm")}
	for _, shader := range shaders {
		wanted.Sources = append(wanted.Sources, shader.Bytes)
	}
	if !s.has("stencil-buffer") {
		for _, name := range reach.Names(engine, "stencilBufferFillShaderSrc", "stencilBufferNonZeroShaderSrc", "stencilBufferEvenOddShaderSrc") {
			wanted.Sources = append(wanted.Sources, []byte(s.code.Constant(name)))
		}
	}
	result, err := s.runTranslator(wanted)
	if err != nil {
		return err
	}
	if result.Error != "" {
		complaint, _, _ := strings.Cut(result.Error, "\n")
		return misfit(fmt.Sprintf("%s with a source that may not compile: %s", shaders[result.Failed].From, complaint))
	}
	draft[legacyShader+"translated.go"] = result.Table
	return nil
}

func (s *subject) runTranslator(wanted order) (result translation, err error) {
	program, readErr := support.ReadFile("_engine/translate/main.go")
	input, encodeErr := json.Marshal(wanted)
	err = errors.Join(readErr, encodeErr, writeFile(s.copy.Path("ebiten/translate/main.go"), program), writeFile(s.copy.Path("shaders.json"), input))
	if err != nil {
		return result, err
	}
	output, err := s.copy.RunHere(engine + "/translate")
	if err != nil {
		return result, err
	}
	err = json.Unmarshal(output, &result)
	return result, err
}
