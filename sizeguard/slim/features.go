package slim

import "outbound/sizeguard/reach"

// debugTags turn on the engine's logs.
var debugTags = []string{"ebitenginedebug", "ebitendebug", "ebitenginegldebug", "ebitengldebug"}

func vmGuest() Cut {
	const audio, textInput = engine + "/audio", engine + "/exp/textinput"
	return Cut{
		Name:    "vm-guest",
		Reason:  "The engine, its audio and its text input can run as the guest of another process, over a socket.",
		SavesKB: 234,
		Drops:   []string{internal + "vmprotocol", "encoding/gob"},
		tags:    []string{"ebitenginevmguest"},
		unless:  using(reach.Names(engine, "RunGameOptions.VMGuestEndpoint"), reach.Names(engine+"/exp/vmhost", "")),
		edits: []edit{
			removeFile("ebiten/internal/ui/ui_vmguest_desktop.go"),
			removeFile("ebiten/internal/ui/ui_vmguest_windows.go"),
			inFile("ebiten/internal/ui/ui_desktop.go", dropImports(internal+"vmguest"),
				replace("\tvmguest.MarkGuest(b != nil)\n", ""),
				replace("return newRemoteBackend(u, ep)", unreachable)),
			inFile("ebiten/internal/gamepad/gamepad.go",
				replace("virtual := virtualGamepads != nil", "const virtual = false"),
				replace("if virtual {\n\t\tg.native = ", "if false {\n\t\tg.native = ")),
			ifLinked(audio, inFile("ebiten/audio/context.go", dropImports(audio+"/internal/vmaudio"),
				replaceSpan("\tif vmGuest {", "\n\t}\n", ""),
				replaceSpan("type vmaudioContext struct {", endOfFunc, ""),
				removeFunc("func (c *vmaudioContext) NewPlayer("))),
			ifLinked(textInput, removeFile("ebiten/exp/textinput/textinput_vmguest.go")),
			ifLinked(textInput, inFile("ebiten/exp/textinput/textinput.go", dropImports(internal+"vmguest"),
				replaceSpan("\tif vmguest.IsGuest() {", "\n\t}\n", ""))),
		},
	}
}

func imageFromURL() Cut {
	const ebitenutil = engine + "/ebitenutil"
	return Cut{
		Name:    "image-from-url",
		Reason:  "One function of ebitenutil links the HTTP client and TLS.",
		SavesKB: 281,
		Drops:   []string{"net/http"},
		in:      ebitenutil,
		unless:  using(reach.Names(ebitenutil, "NewImageFromURL"), reach.Names("crypto", "")), // TLS registers hashes there
		edits: []edit{
			inFile("ebiten/ebitenutil/loadimage.go", dropImports("fmt", "net/http"), replaceBody("func NewImageFromURL(", unreachable)),
		},
	}
}

func debugAids() Cut {
	return Cut{
		Name:    "debug-aids",
		Reason:  "The log of draw calls, and the screenshot key that an environment variable sets, serve developers.",
		SavesKB: 52,
		Drops:   []string{"go/build", internal + "png"},
		tags:    debugTags,
		unless: func(s *subject) []reach.Site {
			return s.code.Spells("EBITENGINE_SCREENSHOT_KEY", "EBITEN_SCREENSHOT_KEY")
		},
		edits: []edit{
			inFile("ebiten/internal/debug/caller.go", dropImports("go/build", "path", "path/filepath", "runtime", "strings"),
				replaceBody("func FirstCaller(", `return "", 0, CallerTypeNone`)),
			inFile("ebiten/gameforui.go",
				replaceSpan("\tif err := g.imageDumper.update(); err != nil {", "\t}\n", ""),
				replaceSpan("\tif err := g.imageDumper.dump(g.offscreen, g.transparent); err != nil {", "\t}\n", "")),
			inFile("ebiten/internal/graphicscommand/image.go", dropImports("fmt", internal+"png"), replaceBody("func (i *Image) dumpTo(", unreachable)),
			inFile("ebiten/internal/graphicscommand/command.go", dropImports("fmt", "strings"), replace("\tfmt.Stringer\n", ""),
				replaceEach(`(?s)func \(c \*\w+\) String\(\) string \{\n.*?\n\}\n`, "")),
			inFile("ebiten/internal/graphicscommand/commandqueue.go", replace("c.String()", `""`)),
		},
	}
}

func colourMatrix() Cut {
	return Cut{
		Name:    "colour-matrix",
		Reason:  "The deprecated ColorM option has nine shaders of its own. The package colorm does not need the option.",
		SavesKB: 2,
		unless:  using(reach.Names(engine, "ColorM", "DrawImageOptions.ColorM", "DrawTrianglesOptions.ColorM")),
		edits: []edit{
			inFile("ebiten/image.go", replaceEach(`useColorM := !colorm\.IsIdentity\(\)`, "const useColorM = false"),
				replaceBody("func colorMToScale(", "return colorm, 1, 1, 1, 1")),
			inFile("ebiten/shader.go", replace("address builtinshader.Address, useColorM bool) *Shader {",
				"address builtinshader.Address, _ bool) *Shader { const useColorM = false")),
		},
	}
}

func stencilBuffer() Cut {
	return Cut{
		Name:    "stencil-buffer",
		Reason:  "The deprecated FillRule and AntiAlias options of triangles have their own drawing and three shaders.",
		SavesKB: 3,
		unless: using(reach.Names(engine, "DrawTrianglesOptions.FillRule", "DrawTrianglesOptions.AntiAlias",
			"DrawTrianglesShaderOptions.FillRule", "DrawTrianglesShaderOptions.AntiAlias")),
		edits: []edit{
			inFile("ebiten/image.go", replaceEach(`if options != nil && \(options\.FillRule != FillRuleFillAll \|\| options\.AntiAlias\) .*`, "if false {")),
		},
	}
}

func windowIcon() Cut {
	return Cut{
		Name:    "window-icon",
		Reason:  "Setting an icon from images links image/draw. The window still gets the exe's icon.",
		SavesKB: 1,
		unless:  using(reach.Names(engine, "SetWindowIcon")),
		edits: []edit{
			inFile("ebiten/internal/ui/ui_glfw.go", replaceBody("func (u *glfwBackend) updateIconIfNeeded(", "return nil")),
		},
	}
}
