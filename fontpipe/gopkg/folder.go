package gopkg

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/build"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"outbound/fontpipe/subset"
)

const (
	charactersConstant = "bakedCharacters"
	unicodesConstant   = "_"
	kerningConstant    = "bakedKerning"
)

// ErrOutdated means that a package's decoder is not the one that this fontpipe writes.
var ErrOutdated = errors.New("is not the decoder that this fontpipe writes")

// IsGenerated reports whether fontpipe wrote a file, even one that a merge has left in conflict.
func IsGenerated(source []byte) bool {
	return bytes.HasPrefix(bytes.TrimPrefix(source, []byte("\ufeff")), []byte(header))
}

// Write puts a package in a folder. It overwrites only files that fontpipe wrote.
func Write(folder string, f *subset.Font, o Options) error {
	pkg, err := packageName(folder)
	if err != nil {
		return err
	}
	files := decoderFiles(pkg, o.NoFace)
	files[dataFile] = dataSource(pkg, f, o)
	names := slices.Sorted(maps.Keys(files))
	for _, name := range names {
		if path := filepath.Join(folder, name); isHandWritten(path) {
			return fmt.Errorf("%s is not fontpipe's to overwrite; give the font a folder of its own", path)
		}
	}
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for _, name := range names {
		if err := os.WriteFile(filepath.Join(folder, name), files[name], 0o644); err != nil {
			return err
		}
	}
	if face := filepath.Join(folder, faceFile); o.NoFace && !isHandWritten(face) {
		return os.RemoveAll(face)
	}
	return nil
}

func isHandWritten(path string) bool {
	source, err := os.ReadFile(path)
	return !errors.Is(err, fs.ErrNotExist) && !IsGenerated(source)
}

// packageName is that of the Go files in a folder, or else made from the folder's name.
func packageName(folder string) (string, error) {
	// A folder that is new or in a merge conflict gives an error, and as much as could be read.
	if existing, _ := build.ImportDir(folder, 0); existing.Name != "" {
		return existing.Name, nil
	}
	path, err := filepath.Abs(folder)
	if err != nil {
		return "", err
	}
	name := regexp.MustCompile(`[^\pL\d_]`).ReplaceAllString(strings.ToLower(filepath.Base(path)), "")
	if !token.IsIdentifier(name) || name == "main" {
		name = "font" + name
	}
	return name, nil
}

// Read returns the characters that the package in a folder has, and the ranges that were asked of it.
func Read(folder string) (characters, unicodes string, err error) {
	path := filepath.Join(folder, dataFile)
	syntax, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.SkipObjectResolution)
	if err != nil {
		return "", "", err
	}
	constants := map[string]*ast.ValueSpec{}
	for node := range ast.Preorder(syntax) {
		if spec, ok := node.(*ast.ValueSpec); ok {
			constants[spec.Names[0].Name] = spec
		}
	}
	if constants[charactersConstant] == nil {
		return "", "", fmt.Errorf("%s has no %s", path, charactersConstant)
	}
	err = requireDecoder(folder, decoderFiles(syntax.Name.Name, constants[kerningConstant] == nil))
	return textOf(constants[charactersConstant]), textOf(constants[unicodesConstant]), err
}

func requireDecoder(folder string, want map[string][]byte) error {
	for _, name := range slices.Sorted(maps.Keys(want)) {
		path := filepath.Join(folder, name)
		source, err := os.ReadFile(path)
		if err != nil || !bytes.Equal(withLF(source), want[name]) {
			return fmt.Errorf("%s %w", path, ErrOutdated)
		}
	}
	return nil
}

func textOf(constant *ast.ValueSpec) string {
	if constant == nil {
		return ""
	}
	var text strings.Builder
	for node := range ast.Preorder(constant) {
		if literal, ok := node.(*ast.BasicLit); ok {
			part, _ := strconv.Unquote(literal.Value) // a number adds nothing
			text.WriteString(part)
		}
	}
	return text.String()
}
