package main

import (
	"os"
	"path"
	"testing"
)

func TestEveryCharacterInTheGameIsBaked(t *testing.T) {
	module, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir("..")
	game := project{Root: []string{gamePackage}, Glyphs: glyphFile}
	files, err := game.linkedFiles()
	if err != nil {
		t.Fatal(err)
	}
	// The test cache watches only paths that begin with this module's folder. Touching each input
	// through such a path stops a cached pass from outliving an edit in another module.
	for _, file := range append(files, glyphFile) {
		for _, input := range []string{file, path.Dir(file)} {
			if _, err := os.Stat(module + string(os.PathSeparator) + "../" + input); err != nil {
				t.Fatal(err)
			}
		}
	}
	if err := (checkCommand{}).Run(game); err != nil {
		t.Errorf("\n%v", err)
	}
}
