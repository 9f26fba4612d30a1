package main

import (
	"bytes"
	"os"
	"path/filepath"

	"outbound/ci/tool"
)

// floppy checks both disk images that lie beside the exe, and plays the copy on the smaller.
func floppy(p *player) {
	copied := filepath.Join(p.scratch, "OUTBOUND.EXE")
	p.must(tool.Require("fsck.fat", "mcopy"))
	want, err := os.ReadFile(p.exe)
	p.must(err)
	for _, name := range []string{"outbound.img", "outbound-720.img"} {
		image := filepath.Join(filepath.Dir(p.exe), name)
		p.must(tool.Env{}.Run(p.ctx, "fsck.fat", "-n", image))
		p.must(tool.Env{}.Run(p.ctx, "mcopy", "-n", "-i", image, "::OUTBOUND.EXE", "::README.TXT", p.scratch))
		got, err := os.ReadFile(copied)
		p.must(err)
		p.require(bytes.Equal(got, want), "the floppy holds another exe: run `task floppy`")
		holds("fsck.fat accepts %s, and mtools copies the same exe out of it", name)
	}

	p.exe = copied
	p.pose(windows7)
	p.start()
	p.quit()
	p.wroteNothing()
}
