package slim

import (
	_ "embed"
	"fmt"
	"regexp"
	"strings"
)

// A Cut takes one thing that the game never uses out of the engine.
type Cut struct {
	Name   string
	Reason string
	Drops  []string // packages that the engine must no longer link
	edits  []edit
}

const (
	internal    = engineModule + "/internal/"
	standinPath = internal + "standin"
)

//go:embed standin/standin.go
var standinSource string

var (
	addStandin       = addFile("ebiten/internal/standin/standin.go", standinSource)
	standinForSlog   = replace(importLine("log/slog"), "\tslog \""+standinPath+"\"\n")
	standinForRegexp = replace(importLine("regexp"), importLine(standinPath))
)

// Cuts returns every cut, in the order in which they apply.
func Cuts() []Cut {
	return []Cut{shaderTemplates(), vmGuest(), debugAids(), structuredLog(), directX12(), regularExpressions()}
}

func shaderTemplates() Cut {
	const shaderSource = "func ShaderSource(filter Filter, address Address) []byte"
	removeTemplate := replaceSpan("var tmpl = template.Must(", "`))\n", "")
	return Cut{
		Name: "shader-templates",
		Reason: "text/template calls methods by name, which stops the linker from dropping any. " +
			"The engine ships its built-in shaders rendered as well, and the game uses no colour matrix.",
		Drops: []string{"text/template"},
		edits: []edit{
			inFile("ebiten/internal/builtinshader/defs.go", tabulateShaders),
			inFile("ebiten/internal/builtinshader/shader.go", removeTemplate, dropImports("bytes", "fmt", "text/template"),
				replaceBody(shaderSource, "return []byte(rendered[filter*AddressCount+Filter(address)])")),
			inFile("ebiten/internal/colormshader/shader.go", removeTemplate, dropImports("bytes", "fmt", "text/template"),
				replaceBody(shaderSource, `panic("colormshader: cut from this build")`)),
		},
	}
}

// tabulateShaders gathers the engine's unnamed, rendered shaders into a table.
// They stand in order of filter, then address mode.
func tabulateShaders(source string) (string, error) {
	const want = 3 * 3
	var table strings.Builder
	shaders := regexp.MustCompile(`(?m)^const _ = (".*")$`).FindAllStringSubmatch(source, -1)
	if len(shaders) != want {
		return "", fmt.Errorf("found %d rendered shaders, want %d", len(shaders), want)
	}
	for _, shader := range shaders {
		table.WriteString("\t" + shader[1] + ",\n")
	}
	return source + "\nvar rendered = [FilterCount * AddressCount]string{\n" + table.String() + "}\n", nil
}

func vmGuest() Cut {
	return Cut{
		Name: "vm-guest",
		Reason: "The engine can run as the guest of another process, over a socket. " +
			"The game has no network. x/sys imports net for one return type.",
		Drops: []string{"net", "encoding/gob"},
		edits: []edit{
			removeFile("ebiten/internal/ui/ui_vmguest_desktop.go"),
			removeFile("ebiten/internal/ui/ui_vmguest_windows.go"),
			inFile("ebiten/internal/ui/ui_desktop.go", dropImports(internal+"vmguest"),
				replace("\tvmguest.MarkGuest(b != nil)\n", ""),
				replace("return newRemoteBackend(u, ep)", `panic("ui: the VM guest is cut from this build")`)),
			inFile("sys/windows/types_windows.go", dropImports("net"),
				replace("IP() net.IP {", "IP() []byte {")),
		},
	}
}

func debugAids() Cut {
	return Cut{
		Name: "debug-aids",
		Reason: "Naming a draw call's caller, dumping images as PNG and converting texel-unit shaders " +
			"serve the engine's developers and old games.",
		Drops: []string{"go/build", "go/printer", internal + "png", "compress/flate"},
		edits: []edit{
			inFile("ebiten/internal/debug/caller.go", dropImports("go/build", "path", "path/filepath", "runtime", "strings"),
				replaceBody("func FirstCaller() (file string, line int, callerType CallerType)", `return "", 0, CallerTypeNone`)),
			inFile("ebiten/gameforui.go",
				replaceSpan("\tif err := g.imageDumper.update(); err != nil {", "\t}\n", ""),
				replaceSpan("\tif err := g.imageDumper.dump(g.offscreen, g.transparent); err != nil {", "\t}\n", "")),
			inFile("ebiten/internal/graphicscommand/image.go", dropImports(internal+"png"),
				replaceBody("func (i *Image) dumpTo(w io.Writer, graphicsDriver graphicsdriver.Graphics, blackbg bool, rect image.Rectangle) error",
					`return fmt.Errorf("graphicscommand: image dumps are cut from this build")`)),
			removeFile("ebiten/internal/legacyshader/convert.go"),
			inFile("ebiten/internal/legacyshader/legacyshader.go",
				replace("src, err = convertToPixels(fragmentSrc)", `err = fmt.Errorf("legacyshader: the texel unit is cut from this build")`)),
		},
	}
}

func structuredLog() Cut {
	return Cut{
		Name:   "slog",
		Reason: "The engine logs a handful of lines. Errors still reach stderr.",
		Drops:  []string{"log/slog", "log", "encoding/json"},
		edits: []edit{
			addStandin,
			inFile("ebiten/internal/atlas/gpuresources.go", standinForSlog),
			inFile("ebiten/internal/glfw/win32_window_windows.go", standinForSlog),
			inFile("ebiten/internal/graphicsdriver/directx/dred12_windows.go", standinForSlog),
			inFile("ebiten/internal/thread/thread.go", dropImports("fmt", "log/slog", internal+"debug"),
				replaceBody("func logDiscardedCall()", "// It logged at debug level, which is off.")),
		},
	}
}

func directX12() Cut {
	return Cut{
		Name:   "directx12",
		Reason: "On a PC only an environment variable selects it. With its one caller gone, the linker drops the driver.",
		edits: []edit{
			inFile("ebiten/internal/graphicsdriver/directx/graphics_windows.go",
				replaceSpan("g, err := newGraphics12(useWARP, useDebugLayer, useDRED, featureLevel)", "return g, nil",
					"_, _ = useDRED, featureLevel\n\t\t"+`return nil, errors.New("directx: version 12 is cut from this build")`)),
		},
	}
}

func regularExpressions() Cut {
	removeBlankLinePattern := replace("nls := regexp.MustCompile(`\\n\\n+`)\n", "")
	squeeze := func(variable string) change {
		return replace(`nls.ReplaceAllString(`+variable+`, "\n\n")`, "standin.SqueezeBlankLines("+variable+")")
	}
	return Cut{
		Name:   "regexp",
		Reason: "Four fixed patterns take a few lines of string handling.",
		Drops:  []string{"regexp"},
		edits: []edit{
			addStandin,
			inFile("ebiten/internal/shaderir/hlsl/hlsl.go", standinForRegexp, removeBlankLinePattern, squeeze("shader")),
			inFile("ebiten/internal/shaderir/glsl/glsl.go", standinForRegexp, removeBlankLinePattern, squeeze("vs"), squeeze("fs")),
			inFile("ebiten/internal/shader/expr.go", standinForRegexp,
				replace("var textureVariableRe = regexp.MustCompile(`\\A__t(\\d+)\\z`)\n", ""),
				replace("m := textureVariableRe.FindStringSubmatch(e.Name); m != nil", `m := standin.TextureNumber(e.Name); m != ""`),
				replace("strconv.Atoi(m[1])", "strconv.Atoi(m)")),
			inFile("ebiten/internal/graphics/shader.go", standinForRegexp,
				replace("var reUnit = regexp.MustCompile(`^[ \\t\\r\\n]*//kage:unit\\s+([^ \\t\\r\\n]+)[ \\t\\r\\n]*$`)\n", ""),
				replace("reUnit.FindSubmatch(line)\n\t\tif m == nil", "standin.KageUnit(string(line))\n\t\tif m == \"\""),
				replace("string(m[1])", "m")),
			inFile("ebiten/internal/glfw/context.go", standinForRegexp,
				replace("regexp.MustCompile(`^(\\d+)(\\.(\\d+)(\\.(\\d+))?)?`).FindStringSubmatch(version)\n\tif m == nil",
					"standin.VersionNumbers(version)\n\tif m[0] == \"\""),
				replace("Atoi(m[1])", "Atoi(m[0])"), replace("Atoi(m[3])", "Atoi(m[1])"), replace("Atoi(m[5])", "Atoi(m[2])")),
		},
	}
}
