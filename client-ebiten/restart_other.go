//go:build !windows

package main

// restartOnOpenGL has nothing to try where there is no DirectX.
func restartOnOpenGL(cause error) error { return cause }
