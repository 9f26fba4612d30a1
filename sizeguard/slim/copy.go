package slim

import (
	"errors"
	"os"
	"path"
	"path/filepath"
	"strings"

	"outbound/sizeguard/toolchain"
)

// EngineVersion is the release of Ebitengine that the cuts are made for.
const EngineVersion = "v2.10.6"

const (
	engine      = toolchain.Engine
	internal    = engine + "/internal/"
	typesetting = "github.com/go-text/typesetting"
)

// folders has the modules that cuts may edit, and where each is copied to.
var folders = map[string]string{
	engine:                              "ebiten",
	"github.com/ebitengine/hideconsole": "hideconsole",
	"github.com/ebitengine/purego":      "purego",
	"golang.org/x/sync":                 "sync",
	"golang.org/x/sys":                  "sys",
	typesetting:                         "typesetting",
}

func isPublished(module toolchain.Module) bool { return !module.Main && module.Replace == nil }

func isCopied(pkg toolchain.Package) bool {
	return folders[pkg.Module.Path] != "" && isPublished(pkg.Module)
}

// isOpaque holds for the code whose needs the cuts know by themselves. The engine's
// other packages, such as vector, are read like the program's own.
func isOpaque(pkg toolchain.Package) bool {
	if pkg.Module.Path == engine {
		return pkg.ImportPath == engine || strings.HasPrefix(pkg.ImportPath, internal)
	}
	return pkg.Standard || isCopied(pkg)
}

// sources has the text of the linked Go files, by their paths from the slim workspace's root.
type sources map[string]string

func (s sources) writeOver(stock sources, dir string) error {
	var failures []error
	for file := range stock {
		if _, kept := s[file]; !kept {
			failures = append(failures, os.Remove(filepath.Join(dir, file)))
		}
	}
	for file, text := range s {
		if text != stock[file] {
			failures = append(failures, writeFile(filepath.Join(dir, file), []byte(text)))
		}
	}
	return errors.Join(failures...)
}

func writeFile(file string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	return os.WriteFile(file, data, 0o644)
}

// copyModules makes dir a workspace that builds the stock program, from copies of the linked packages.
func copyModules(program toolchain.Program, dir string) (sources, error) {
	copied, modules := sources{}, map[string]string{}
	for _, pkg := range program.Linked {
		if !isCopied(pkg) {
			continue
		}
		modules[pkg.Module.Path] = "./" + folders[pkg.Module.Path]
		if err := copyPackage(pkg, dir, copied); err != nil {
			return nil, err
		}
	}
	return copied, program.Stock.WriteReplacing(dir, modules)
}

func copyPackage(pkg toolchain.Package, dir string, copied sources) error {
	module := folders[pkg.Module.Path]
	for _, name := range pkg.GoFiles {
		data, err := os.ReadFile(filepath.Join(pkg.Dir, name))
		if err != nil {
			return err
		}
		copied[path.Join(module, strings.TrimPrefix(pkg.ImportPath, pkg.Module.Path), name)] = string(data)
	}
	return pkg.CopyInto(filepath.Join(dir, module))
}
