package main

import (
	"path/filepath"
	"strings"

	"outbound/ci/tool"
	"outbound/core/content/text"
)

// Ebitengine prefers OpenGL on the first and DirectX on the second.
const windows7, windows10 = "win7", "win10"

func (p *player) pose(version string) { p.must(p.Wine.Pose(p.ctx, version)) }

func captureOnOpenGL(p *player) {
	p.pose(windows7)
	p.start()
	p.titleAgrees()
	p.wroteNothing()
	p.clear(firstLeg)
}

// click changes the language and quits, by mouse alone.
func click(p *player) {
	p.hands = mouse{p}
	p.pose(windows7)
	p.start()
	p.perform("english", switchLanguage)
	p.quit()
	saved, err := readSave(p.home())
	p.must(err)
	p.require(saved.Language == text.English, "the save is not in English")
	p.require(len(p.written()) > 0, "the watch on written files missed the save")
	holds("a click changed the language, on the screen and in the save")
}

// relocated runs the exe away from the address that it was linked for. Windows moves every
// exe, but Wine loads one where its header asks.
func relocated(p *player) {
	const base = "7ff612340000"
	moved := filepath.Join(p.scratch, "moved.exe")
	p.must(tool.Env{}.Run(p.ctx, "go", "run", "./sizeguard", "rebase", "--base", "0x"+base, p.exe, moved))
	p.exe = moved
	p.pose(windows7)
	p.start()
	p.require(strings.Contains(p.process("maps"), "\n"+base+"-"), "nothing is loaded at 0x%s", base)
	holds("loaded at 0x%s", base)
	p.quit()
	p.wroteNothing()
}

// restart relies on Wine 8 failing to compile Ebitengine's DirectX shaders.
func restart(p *player) {
	p.pose(windows10)
	p.start()
	p.restartedOnOpenGL()
	p.require(len(p.exited) == 0, "the first process did not wait for the second")
	p.quit()
	p.wroteNothing()
}

// openGL goes straight to OpenGL where restart needs a second process.
func openGL(p *player) {
	p.pose(windows10)
	p.start(openGLFlag)
	p.firstProcessHasTheWindow()
	p.quit()
	p.wroteNothing()
}
