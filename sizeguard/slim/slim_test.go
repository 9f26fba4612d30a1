package slim

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"outbound/sizeguard/reach"
	"outbound/sizeguard/toolchain"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A game is one of testdata/games, after some cuts.
type game struct {
	toolchain.Program
	slim      toolchain.Workspace
	decisions []Decision
}

func load(t *testing.T, name string) toolchain.Program {
	t.Helper()
	t.Setenv("GOWORK", "off")
	return must(toolchain.Load(toolchain.Request{Dir: must(filepath.Abs("testdata/games/" + name))}, t.TempDir()))
}

func cut(t *testing.T, program toolchain.Program, cuts []Cut) game {
	t.Helper()
	workspace, decisions, err := Prepare(program, t.TempDir(), cuts)
	if err != nil {
		t.Fatal(err)
	}
	return game{program, workspace, decisions}
}

func (g game) skipped() map[string]string {
	reasons := map[string]string{}
	for _, decision := range g.decisions {
		if decision.SkippedFor != "" {
			reasons[decision.Name] = decision.SkippedFor
		}
	}
	return reasons
}

func isUnedited(p toolchain.Package) bool {
	return folders[p.Module.Path] == "" || p.Module.Path == typesetting && p.Name != "font"
}

// check type-checks the edited code, which is far quicker than compiling it.
func (g game) check(t *testing.T) *reach.Program {
	t.Helper()
	code, err := reach.Load(must(g.slim.Linked(g.Package)), isUnedited)
	if err != nil {
		t.Fatal(err)
	}
	return code
}

func (g game) checkDrops(t *testing.T, code *reach.Program, ownImports ...string) {
	t.Helper()
	for _, decision := range g.decisions {
		for _, dropped := range decision.Drops {
			if !slices.ContainsFunc(g.Linked, func(p toolchain.Package) bool { return p.ImportPath == dropped }) {
				t.Errorf("cut %q drops %s, which stock does not link", decision.Name, dropped)
			}
			if decision.SkippedFor == "" && code.Links(dropped) && !slices.Contains(ownImports, dropped) {
				t.Errorf("cut %q leaves %s linked", decision.Name, dropped)
			}
		}
	}
}

// checkLineCounts passes over the files that the shader compiler's cut removes or writes anew.
func (g game) checkLineCounts(t *testing.T) {
	t.Helper()
	for _, pkg := range g.Linked {
		if pkg.Module.Path != engine || strings.Contains(pkg.ImportPath, "shader") {
			continue
		}
		for _, file := range pkg.GoFiles {
			stock := must(os.ReadFile(filepath.Join(pkg.Dir, file)))
			slim, err := os.ReadFile(g.slim.Path("ebiten" + strings.TrimPrefix(pkg.ImportPath, engine) + "/" + file))
			if err == nil && strings.Count(string(slim), "\n") != strings.Count(string(stock), "\n") {
				t.Errorf("the lines of %s/%s have moved", pkg.ImportPath, file)
			}
		}
	}
}

func TestPlainGameGetsEveryCut(t *testing.T) {
	g := cut(t, load(t, "plain"), Cuts())
	if skipped := g.skipped(); len(skipped) > 0 {
		t.Error(skipped)
	}
	g.checkDrops(t, g.check(t))
	g.checkLineCounts(t)

	const driver = "internal/graphicsdriver/directx"
	i := slices.IndexFunc(g.Linked, func(p toolchain.Package) bool { return p.ImportPath == engine+"/"+driver })
	for _, file := range g.Linked[i].GoFiles {
		if choosesVersion := file == "graphics_windows.go"; choosesVersion || strings.HasSuffix(file, "12_windows.go") {
			continue
		}
		stock := must(os.ReadFile(filepath.Join(g.Linked[i].Dir, file)))
		slim := must(os.ReadFile(g.slim.Path("ebiten/" + driver + "/" + file)))
		if strings.Replace(string(slim), `fmt "`+standinPath+`"`, `"fmt"`, 1) != string(stock) {
			t.Errorf("DirectX 11's %s differs in more than where its error messages are formatted", file)
		}
	}
}

func (g game) dumpShaders(t *testing.T, sources []string) []string {
	t.Helper()
	if err := errors.Join(
		os.CopyFS(g.slim.Path("ebiten/shaderdump"), os.DirFS("testdata/shaderdump")),
		writeFile(g.slim.Path("sources.json"), must(json.Marshal(sources))),
	); err != nil {
		t.Fatal(err)
	}
	return strings.Split(string(must(g.slim.RunHere(engine+"/shaderdump"))), "shader: ")[1:]
}

// Wine's shader compiler is not Windows', so this is the evidence that DirectX gets what stock gives it.
func TestRichGameGetsStockShadersWithNoCompiler(t *testing.T) {
	g := cut(t, load(t, "rich"), Cuts())
	for name, why := range g.skipped() {
		if !slices.Contains([]string{"stencil-buffer", "precompiled-shaders", "fmt"}, name) {
			t.Errorf("%s was skipped: %s", name, why)
		}
	}
	code := g.check(t)
	g.checkDrops(t, code, "encoding/json")

	var sources []string
	for _, name := range slices.Concat(
		reach.Names(g.Package, "inTexels"),
		reach.Names(engine, "stencilBufferFillShaderSrc", "stencilBufferNonZeroShaderSrc", "stencilBufferEvenOddShaderSrc"),
		reach.Names(engine+"/vector", "stencilBufferFillShaderSrc", "stencilBufferBezierShaderSrc", "stencilBufferNonZeroShaderSrc",
			"stencilBufferNonZeroAAShaderSrc", "stencilBufferEvenOddShaderSrc", "stencilBufferEvenOddAAShaderSrc"),
	) {
		sources = append(sources, code.Constant(name))
	}
	stock := cut(t, g.Program, nil).dumpShaders(t, sources)
	if len(stock) != 1+2*9+len(sources) || !strings.Contains(stock[0], "PSMain") {
		t.Fatalf("stock gives %q", stock)
	}
	for _, slim := range []game{g, cut(t, g.Program, []Cut{shaderTemplates()})} {
		for i, got := range slim.dumpShaders(t, sources) {
			if got != stock[i] {
				t.Errorf("slim gives\n%s\nstock gives\n%s", got, stock[i])
			}
		}
	}
}

func TestSkippedCutNamesTheCall(t *testing.T) {
	for _, name := range []string{"needy", "typo"} {
		g := cut(t, load(t, name), Cuts())
		skipped := g.skipped()
		for i, line := range strings.Split(string(must(fs.ReadFile(os.DirFS("testdata/games"), name+"/main.go"))), "\n") {
			_, want, marked := strings.Cut(line, " // ")
			if site := fmt.Sprintf("games/%s/main.go:%d ", name, i+1); marked && !strings.Contains(skipped[want], site) {
				t.Errorf("%s is skipped for %q, want %s", want, skipped[want], site)
			}
		}
		if name == "needy" { // the other differs from the rich game by two cuts alone
			g.check(t)
		}
	}
}

func TestCutThatDoesNotFitChangesNothing(t *testing.T) {
	const context = "ebiten/internal/glfw/context.go"
	breaks := inFile("ebiten/run.go", replace("package ebiten", "broken"))
	program := load(t, "plain")
	program.Stock.Tags = []string{"ebitenginedebug"}
	g := cut(t, program, []Cut{
		{Name: "0 times", edits: []edit{breaks, inFile(context, replace("no such text", ""))}},
		{Name: "no such file", edits: []edit{breaks, removeFile("ebiten/gone.go")}},
		{Name: `the cut "0 times"`, after: []string{"0 times"}, edits: []edit{breaks}},
		{Name: "tag ebitenginedebug", tags: debugTags, edits: []edit{breaks}},
		{Name: "keep", kept: Cuts("vm-guest")[0].kept, edits: []edit{breaks}},
	})
	for _, decision := range g.decisions {
		if !strings.Contains(decision.SkippedFor, decision.Name) {
			t.Errorf("skipped for %q, want %q", decision.SkippedFor, decision.Name)
		}
	}
	must(g.slim.Linked(g.Package))
}

func TestOtherEngineIsLeftAlone(t *testing.T) {
	for want, module := range map[string]toolchain.Module{
		"v2.9.0":   {Path: engine, Version: "v2.9.0"},
		"own copy": {Path: engine, Version: EngineVersion, Replace: &toolchain.Module{}},
	} {
		program := toolchain.Program{Stock: toolchain.Workspace{Dir: "stock"}, Linked: []toolchain.Package{{ImportPath: engine, Module: module}}}
		if g := cut(t, program, Cuts()); g.slim.Dir != "stock" || !strings.Contains(Unsupported(program), want) {
			t.Errorf("got %s and %q, want stock and %q", g.slim.Dir, Unsupported(program), want)
		}
	}
}

func TestCompileErrorBlamesTheCutThatEditedThePackage(t *testing.T) {
	decisions := []Decision{{Cut: structuredLog()}, {Cut: windowIcon()}, {Cut: otherSystems()}, {Cut: formatting()}}
	got := Blame(decisions, errors.New("go build:\nebiten/internal/atlas/image.go:9:2: undefined: slog.Warn")).Error()
	if !strings.Contains(got, "slog.Warn") || !strings.Contains(got, `cut "slog"`) || !strings.Contains(got, `cut "fmt"`) || strings.Count(got, `cut "`) != 2 {
		t.Errorf("got %s", got)
	}
}
