package main

import (
	"fmt"
	"os"
	"path/filepath"
	"time"

	"outbound/ci/prefix"
	"outbound/ci/rig"
)

// byHand leaves the game to whoever uses its display. The data folder outlasts the run.
func byHand(p *player) {
	scenarios := filepath.Dir(filepath.Dir(p.out))
	home := filepath.Join(scenarios, "by-hand-data")
	picture := filepath.Join(scenarios, "by-hand.png")
	p.env = append(p.env, "OUTBOUND_HOME="+prefix.WindowsPath(home))
	p.launch()
	p.await("the window", func() (err error) {
		p.window, err = p.onlyWindow()
		return err
	})
	p.focus()
	p.drawsWithDirectX()
	fmt.Printf("DISPLAY=%s\nThe window is %s, at %v.\nThe screen is in %s, new each second.\nThe data folder is %s.\n",
		p.Display.Name, p.window.ID, p.window.Place, picture, home)
	for len(p.exited) == 0 { // an interrupt ends the game
		p.must(rig.WritePNG(picture+".new", p.screenshot(rig.Desktop)))
		p.must(os.Rename(picture+".new", picture))
		time.Sleep(time.Second)
	}
	p.must(p.ctx.Err())
	p.awaitQuit()
}
