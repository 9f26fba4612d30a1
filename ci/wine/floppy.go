package main

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"

	"outbound/ci/tool"
)

// floppy plays the copy on the disk image that lies beside the exe.
func floppy(p *player, exe string) error {
	image, copied := filepath.Join(filepath.Dir(exe), "outbound.img"), filepath.Join(p.scratch, "OUTBOUND.EXE")
	return inOrder(
		func() error { return tool.Require("fsck.fat", "mcopy") },
		func() error { return tool.Env{}.Run(p.ctx, "fsck.fat", "-n", image) },
		func() error {
			return tool.Env{}.Run(p.ctx, "mcopy", "-i", image, "::OUTBOUND.EXE", "::README.TXT", p.scratch)
		},
		func() error {
			want, wantErr := os.ReadFile(exe)
			got, gotErr := os.ReadFile(copied)
			if err := errors.Join(wantErr, gotErr); err != nil || !bytes.Equal(got, want) {
				return errors.Join(err, errors.New("the floppy holds another exe: run `task floppy`"))
			}
			holds("fsck.fat accepts the image, and mtools copies the same exe out of it")
			return nil
		},
		func() error { return p.start(copied, windows7) },
		p.quit, p.wroteNothing,
	)
}
