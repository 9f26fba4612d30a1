package main

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// use is a character on one line of source.
type use struct {
	file string
	line int
	char rune
}

// uses returns the characters in the literals that the game links, once for each line that has them.
func (p project) uses() ([]use, error) {
	files, err := p.linkedFiles()
	if err != nil {
		return nil, err
	}
	var uses []use
	for _, file := range files {
		found, err := usesInFile(file)
		if err != nil {
			return nil, err
		}
		uses = append(uses, found...)
	}
	return uses, nil
}

// linkedFiles returns the workspace's Go files that the roots link on Windows or Linux,
// less the generated one, relative to the working directory.
func (p project) linkedFiles() ([]string, error) {
	const workspaceFiles = `{{if and .Module .Module.Main}}{{range .GoFiles}}{{$.Dir}}/{{.}}{{"\n"}}{{end}}{{end}}`
	here, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	generated, err := filepath.Abs(p.Glyphs)
	if err != nil {
		return nil, err
	}
	var files []string
	for _, system := range []string{"windows", "linux"} {
		var complaint strings.Builder
		list := exec.Command("go", append([]string{"list", "-deps", "-buildvcs=false", "-f", workspaceFiles}, p.Root...)...)
		list.Env = append(list.Environ(), "GOOS="+system, "GOARCH=amd64", "CGO_ENABLED=0")
		list.Stderr = &complaint
		listing, err := list.Output()
		if err != nil {
			return nil, fmt.Errorf("go list for %s: %w\n%s", system, err, strings.TrimSpace(complaint.String()))
		}
		for line := range strings.Lines(string(listing)) {
			path := filepath.Clean(strings.TrimSpace(line))
			if path == generated {
				continue
			}
			file, err := filepath.Rel(here, path)
			if err != nil {
				return nil, err
			}
			files = append(files, filepath.ToSlash(file))
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s: no Go files of this workspace", strings.Join(p.Root, ", "))
	}
	slices.Sort(files)
	return slices.Compact(files), nil
}

func usesInFile(file string) ([]use, error) {
	positions := token.NewFileSet()
	syntax, err := parser.ParseFile(positions, file, nil, parser.SkipObjectResolution)
	if err != nil {
		return nil, err
	}
	var uses []use
	seen := map[use]bool{}
	neverShown := map[*ast.BasicLit]bool{}
	for node := range ast.Preorder(syntax) {
		switch node := node.(type) {
		case *ast.ImportSpec:
			neverShown[node.Path] = true
		case *ast.Field:
			neverShown[node.Tag] = true
		case *ast.BasicLit:
			if neverShown[node] {
				continue
			}
			line := positions.Position(node.Pos()).Line
			for _, char := range literalText(node) {
				if char == '\n' && node.Value[0] == '`' {
					line++
				}
				if u := (use{file, line, char}); !unicode.IsControl(char) && !seen[u] {
					seen[u] = true
					uses = append(uses, u)
				}
			}
		}
	}
	return uses, nil
}

// literalText decodes a string or rune literal. Numbers and strings of binary data have no text.
func literalText(literal *ast.BasicLit) string {
	text, err := strconv.Unquote(literal.Value)
	if err != nil || !utf8.ValidString(text) {
		return ""
	}
	return text
}
