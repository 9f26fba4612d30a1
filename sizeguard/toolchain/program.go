package toolchain

import (
	"cmp"
	"errors"
	"fmt"
	"go/build"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Engine is the module path of Ebitengine.
const Engine = "github.com/hajimehoshi/ebiten/v2"

const nameAMainPackage = "name the package to build, as in `sizeguard build ./cmd/game`"

// A Request names a main package as the user would to `go build`.
type Request struct {
	Dir        string // absolute
	Package    string // an import path or a folder; Dir itself if empty
	Experiment string
	Tags       []string
	Hot        []string // patterns of the packages that keep inlining; the user's own if nil
}

// A Program is a main package, ready to compile as it stands.
type Program struct {
	Stock   Workspace
	Package string    // its import path
	Linked  []Package // all that the stock build links; the main package is last
	Console bool      // it writes to a console, and is not only a window
	Release string    // of Go, such as go1.26.8
	GoRoot  string
	Notes   []string // what its user should know about the build
}

// Load finds a program, and refuses one that cannot be packed. Its stock workspace goes into the absolute
// folder scratch, and copies of modules that it replaces go beside that.
func Load(request Request, scratch string) (Program, error) {
	project, err := FindProject(request.Dir)
	if err != nil {
		return Program{}, err
	}
	if err := project.checkRelease(); err != nil {
		return Program{}, err
	}
	if err := project.writeWorkspace(scratch); err != nil {
		return Program{}, err
	}
	stock := Workspace{Dir: scratch, Go: filepath.Join(project.GoRoot, "bin", "go"), Experiment: request.Experiment, Tags: request.Tags}
	pkg := cmp.Or(request.Package, ".")
	if strings.HasSuffix(pkg, ".go") || strings.Contains(pkg, "...") || strings.Contains(pkg, "@") && !filepath.IsAbs(pkg) {
		return Program{}, fmt.Errorf("%s is not one package: give a main package's folder, such as ./cmd/game, or its import path", pkg)
	}
	if build.IsLocalImport(filepath.ToSlash(pkg)) {
		pkg = filepath.Join(request.Dir, pkg)
	}
	linked, listErr := stock.Linked(pkg)
	notes, err := stock.checkCgo(pkg, linked)
	if listErr != nil && strings.Contains(listErr.Error(), "no Go files in "+pkg) {
		return Program{}, fmt.Errorf("%s has no Go files: %s", pkg, nameAMainPackage)
	}
	if err := cmp.Or(err, listErr); err != nil {
		return Program{}, err
	}
	main := linked[len(linked)-1]
	if main.Name != "main" {
		return Program{}, fmt.Errorf("%s is not a main package: %s", main.ImportPath, nameAMainPackage)
	}
	if err := errors.Join(project.checkVendor(linked), stock.adoptReplacements(linked)); err != nil {
		return Program{}, err
	}
	stock.Inlined = request.Hot
	if request.Hot == nil {
		stock.Inlined = []string{"work", main.ImportPath}
	}
	inEngine := func(p Package) bool { return p.ImportPath == Engine || p.ImportPath == path.Dir(Engine) } // version 2 or 1
	return Program{
		Stock: stock, Package: main.ImportPath, Linked: linked, Console: !slices.ContainsFunc(linked, inEngine),
		Release: project.Release, GoRoot: project.GoRoot, Notes: append(notes, project.ignoredSettings(request)...),
	}, nil
}

// Folder is where a package is, given as it would be in dir. It is empty for one that cannot be found, which Load explains.
func Folder(dir, pkg string) string {
	if filepath.IsAbs(pkg) {
		return filepath.Clean(pkg)
	}
	if build.IsLocalImport(filepath.ToSlash(pkg)) {
		return filepath.Join(dir, pkg)
	}
	cmd := exec.Command("go", "list", "-e", "-find", "-buildvcs=false", "-f={{.Dir}}", "--", pkg)
	cmd.Dir = dir
	out, _ := output(cmd)
	return strings.TrimSpace(string(out))
}

// checkCgo refuses a package that needs cgo, and notes each that has other files to build without it.
func (w Workspace) checkCgo(pkg string, withoutCgo []Package) (notes []string, err error) {
	withCgo, err := decodePackages(w.Run([]string{"CGO_ENABLED=1"}, "list", "-e", "-buildvcs=false", "-deps", packageFields, pkg))
	if err != nil {
		return nil, err
	}
	goFiles := map[string][]string{}
	for _, p := range withoutCgo {
		goFiles[p.ImportPath] = p.GoFiles
	}
	for _, p := range slices.Backward(withCgo) {
		files, linked := goFiles[p.ImportPath]
		if p.Standard || len(p.CgoFiles) == 0 || withoutCgo != nil && !linked {
			continue
		}
		if !slices.ContainsFunc(files, func(file string) bool { return !slices.Contains(p.GoFiles, file) }) {
			return nil, fmt.Errorf("%s uses cgo (in %s), and sizeguard packs only pure Go", p.ImportPath, p.CgoFiles[0])
		}
		notes = append(notes, p.ImportPath+" is built without cgo, as it is with CGO_ENABLED=0.")
	}
	return notes, nil
}
