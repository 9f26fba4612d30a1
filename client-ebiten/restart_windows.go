package main

import (
	"errors"
	"os"
)

// restartOnOpenGL runs the game once more, after DirectX has failed to start. Ebitengine
// cannot be started twice in one process. This one waits, to pass on the exit code.
func restartOnOpenGL(cause error) error {
	exe, err := os.Executable()
	if err != nil {
		return errors.Join(cause, err)
	}
	child, err := os.StartProcess(exe, []string{exe, openGLFlag}, &os.ProcAttr{Files: []*os.File{nil, os.Stdout, os.Stderr}})
	if err != nil {
		return errors.Join(cause, err)
	}
	state, err := child.Wait()
	if err != nil || !state.Success() {
		return errors.Join(cause, err)
	}
	return nil
}
