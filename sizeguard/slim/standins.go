package slim

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"outbound/sizeguard/reach"
)

// standinPath is not internal, as every copied module imports it.
const standinPath = engine + "/standin"

// standinFor imports the stand-in under the name of the package that it replaces.
func standinFor(pkg string) change {
	return replace(importLine(pkg), "\t"+path.Base(pkg)+" \""+standinPath+"\"\n")
}

func withStandin(edits ...edit) []edit {
	return append(edits, copyFile("ebiten/standin/standin.go", "standin/standin.go"), copyFile("ebiten/standin/format.go", "standin/format.go"))
}

func structuredLog() Cut {
	standinForSlog := standinFor("log/slog")
	return Cut{
		Name:    "slog",
		Reason:  "The engine logs a handful of lines. Errors still reach stderr.",
		SavesKB: 176,
		Drops:   []string{"log/slog", "encoding/json"},
		tags:    debugTags,
		unless:  configuresLogs,
		edits: withStandin(
			inFile("ebiten/internal/atlas/gpuresources.go", standinForSlog),
			inFile("ebiten/internal/glfw/win32_window_windows.go", standinForSlog),
			inFile("ebiten/internal/graphicsdriver/directx/dred12_windows.go", standinForSlog),
			inFile("ebiten/internal/thread/thread.go", dropImports("fmt", "log/slog", internal+"debug"),
				replaceBody("func logDiscardedCall(", "// It logged at debug level, which is off.")),
		),
	}
}

// configuresLogs includes package log, as by default slog writes through its standard logger.
func configuresLogs(s *subject) []reach.Site {
	sites := using(reach.Names("log/slog", ""), reach.Names("log", "SetOutput", "SetFlags", "SetPrefix", "Default"))(s)
	for i := range sites {
		sites[i].Does += ", which may change where the engine's log lines go or how they look"
	}
	return sites
}

func regularExpressions() Cut {
	return Cut{
		Name:    "regexp",
		Reason:  "One fixed pattern takes a few lines of string handling.",
		SavesKB: 36,
		Drops:   []string{"regexp"},
		edits: withStandin(
			inFile("ebiten/internal/glfw/context.go", replace(importLine("regexp"), importLine(standinPath)),
				replace("regexp.MustCompile(`^(\\d+)(\\.(\\d+)(\\.(\\d+))?)?`).FindStringSubmatch(version)\n\tif m == nil",
					"standin.VersionNumbers(version)\n\tif m[0] == \"\""),
				replace("Atoi(m[1])", "Atoi(m[0])"), replace("Atoi(m[3])", "Atoi(m[1])"), replace("Atoi(m[5])", "Atoi(m[2])")),
		),
	}
}

func unicodeTables() Cut {
	return Cut{
		Name:    "unicode",
		Reason:  "strconv knows as well as unicode which typed characters are printable, and is linked anyway.",
		SavesKB: 5,
		edits: []edit{
			inFile("ebiten/internal/ui/input.go", replace(importLine("unicode"), importLine("strconv")), replace("unicode.IsPrint(", "strconv.IsPrint(")),
		},
	}
}

func formatting() Cut {
	edits := withStandin(inFile("ebiten/internal/gamepaddb/gamepaddb.go", standinFor("encoding/hex")))
	for _, folder := range []string{"ebiten", "hideconsole", "purego", "sync", "sys"} {
		edits = append(edits, inFolder(folder, standinForFmt))
	}
	return Cut{
		Name:    "fmt",
		Reason:  "The libraries print strings, numbers and errors. fmt can print anything, and links most of reflect to do so.",
		SavesKB: 66,
		Drops:   []string{"fmt"},
		after:   []string{"vm-guest", "debug-aids", "shader-compiler", "slog"},
		unless:  printsByItself,
		edits:   edits,
	}
}

// printsByItself finds where a program links fmt whatever the engine does. The stand-in would only add to it.
func printsByItself(s *subject) []reach.Site {
	sites := s.code.Uses(reach.Name{Package: "fmt"}, reach.Name{Package: "log"}, reach.Name{Package: "flag"}, reach.Name{Package: textPackage})
	for i := range sites {
		sites[i].Does += ", whose package links fmt anyway"
	}
	return slices.DeleteFunc(sites, func(site reach.Site) bool { return strings.HasPrefix(site.Package, engine+"/") })
}

var (
	importOfFmt = regexp.MustCompile(`(?m)^(\t|import )"fmt"$`)
	useOfFmt    = regexp.MustCompile(`\bfmt\.([A-Z]\w*)`)
)

// standinForFmt leaves alone a file that wants more of fmt than the stand-in has.
func standinForFmt(source string) (string, error) {
	if !strings.Contains(source, `"fmt"`) { // far quicker than the patterns
		return source, nil
	}
	for _, use := range useOfFmt.FindAllStringSubmatch(source, -1) {
		if !slices.Contains([]string{"Sprintf", "Errorf", "Fprintf", "Fprintln", "Stringer"}, use[1]) {
			return source, nil
		}
	}
	return importOfFmt.ReplaceAllString(source, `${1}fmt "`+standinPath+`"`), nil
}
