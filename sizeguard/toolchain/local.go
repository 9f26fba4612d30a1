package toolchain

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
)

// adoptReplacements copies what is linked of each module that is replaced by a folder. The exe
// records the way from the workspace to that folder, which would tell where its author keeps it.
// The copies go beside the workspace, so that the same way leads there from its siblings.
func (w Workspace) adoptReplacements(linked []Package) error {
	folders := map[string]string{}
	for _, pkg := range linked {
		module := pkg.Module
		if module.Main || module.Replace == nil || module.Replace.Version != "" {
			continue
		}
		folders[module.Path] = path.Join("..", "replaced", module.Path)
		if err := pkg.CopyInto(w.Path(folders[module.Path])); err != nil {
			return err
		}
	}
	return w.WriteReplacing(w.Dir, folders)
}

// WriteReplacing writes the workspace to dir, with each of some modules replaced by a folder.
// The exe records those folders, so they must be given from dir.
func (w Workspace) WriteReplacing(dir string, folders map[string]string) error {
	work, err := readWork(w.Path("go.work"))
	if err != nil {
		return err
	}
	for _, module := range slices.Sorted(maps.Keys(folders)) {
		if err := work.AddReplace(module, "", folders[module], ""); err != nil {
			return err
		}
	}
	work.Cleanup()
	return writeWork(dir, work, w.Dir)
}

// CopyInto adds a package to a copy of its module. It takes the files for other systems too,
// as a cut may run part of the program on this one.
func (pkg Package) CopyInto(module string) error {
	within, err := filepath.Rel(pkg.Module.Dir, pkg.Dir)
	if err != nil {
		return err
	}
	files := slices.Concat(pkg.GoFiles, pkg.IgnoredGoFiles, pkg.SFiles, pkg.HFiles, pkg.SysoFiles, pkg.EmbedFiles)
	return errors.Join(copyFiles(module, pkg.Module.Dir, "go.mod"), copyFiles(filepath.Join(module, within), pkg.Dir, files...))
}

func copyFiles(to, from string, files ...string) error {
	for _, file := range files {
		data, err := os.ReadFile(filepath.Join(from, file))
		if err != nil {
			return err
		}
		file = filepath.Join(to, file)
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o755), os.WriteFile(file, data, 0o644)); err != nil {
			return err
		}
	}
	return nil
}

// checkVendor refuses a vendor folder that was edited. The build takes each module as it was published, and would lose the edit.
func (p Project) checkVendor(linked []Package) error {
	for _, pkg := range linked {
		if pkg.Standard || pkg.Module.Main {
			continue
		}
		for _, file := range slices.Concat(pkg.GoFiles, pkg.SFiles, pkg.EmbedFiles) {
			name := filepath.Join("vendor", pkg.ImportPath, file)
			vendored, err := os.ReadFile(filepath.Join(p.Root(), name))
			if errors.Is(err, fs.ErrNotExist) {
				break
			}
			published, publishedErr := os.ReadFile(filepath.Join(pkg.Dir, file))
			if err := errors.Join(err, publishedErr); err != nil {
				return err
			}
			if !bytes.Equal(withoutCR(vendored), withoutCR(published)) {
				return fmt.Errorf("%s differs from its module, and sizeguard does not build from vendor: keep the change in a folder named by a replace line, and run `go mod vendor`", name)
			}
		}
	}
	return nil
}

func withoutCR(text []byte) []byte { return bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")) }
