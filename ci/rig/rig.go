// Package rig runs Windows programs under a Wine that has a screen and a sound device of its own.
package rig

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"time"

	"outbound/ci/prefix"
	"outbound/ci/tool"
)

// Version is a release of Wine.
type Version int

// The two that the checks use.
const (
	Wine8  Version = 8  // the machine's own, on which DirectX fails
	Wine10 Version = 10 // with DirectX 11, sound and a window manager
)

// Forbidden returns why this user cannot run a Wine, or nil.
func (v Version) Forbidden() error {
	if v == Wine10 && os.Geteuid() != 0 {
		return errors.New("only root can use Wine 10")
	}
	return nil
}

// Rig is a Wine with a screen of its own.
type Rig struct {
	Scratch string
	Display *Display
	Wine    *prefix.Prefix
	manager *exec.Cmd
}

// Start boots a Wine in a folder under scratch.
func Start(ctx context.Context, scratch string, version Version) (*Rig, error) {
	r := &Rig{Scratch: filepath.Join(scratch, fmt.Sprint("wine", version))}
	if err := r.start(ctx, version); err != nil {
		return nil, errors.Join(err, r.Stop())
	}
	return r, nil
}

func (r *Rig) start(ctx context.Context, version Version) error {
	system, err := findSystem(ctx, version)
	if err != nil {
		return err
	}
	if err := os.Mkdir(r.Scratch, 0o755); err != nil {
		return err
	}
	r.Display, err = startDisplay(ctx, r.Scratch)
	if err != nil {
		return err
	}
	if version == Wine10 {
		if err := r.startManager(system); err != nil {
			return err
		}
	}
	r.Wine, err = system.Start(ctx, r.Scratch, r.Display.Name)
	return err
}

func findSystem(ctx context.Context, version Version) (prefix.System, error) {
	if version == Wine8 {
		return prefix.System{}, tool.Require(append(prefix.Programs(), "Xvfb", "xdotool")...)
	}
	if err := tool.Require("Xvfb", "xdotool"); err != nil {
		return prefix.System{}, err
	}
	return prefix.Wine10(ctx)
}

// managerSettings bind no key that the game uses, and draw no frame, whose size xdotool would add to a window's place.
const managerSettings = `<openbox_config xmlns="http://openbox.org/3.4/rc">
<theme><keepBorder>no</keepBorder></theme>
<applications><application class="*"><decor>no</decor></application></applications>
<keyboard><keybind key="W-F12"><action name="Reconfigure"/></keybind></keyboard>
</openbox_config>`

// startManager starts a window manager, without which no window can fill the screen.
func (r *Rig) startManager(system prefix.System) error {
	settings := filepath.Join(r.Scratch, "openbox.xml")
	if err := os.WriteFile(settings, []byte(managerSettings), 0o644); err != nil {
		return err
	}
	env := tool.Env{"DISPLAY=" + r.Display.Name, "XDG_CACHE_HOME=" + r.Scratch}
	r.manager = system.Command(context.Background(), env, "openbox", "--sm-disable", "--config-file", settings)
	return r.manager.Start()
}

// Stop ends all that the rig has started.
func (r *Rig) Stop() (err error) {
	if r.Wine != nil {
		err = r.Wine.Stop()
	}
	End(r.manager)
	if r.Display != nil {
		End(r.Display.server)
	}
	return err
}

// End asks a program to end, if it has started, so that it removes its sockets.
func End(program *exec.Cmd) {
	if program != nil && program.Process != nil {
		_ = program.Process.Signal(syscall.SIGTERM)
		_ = program.Wait()
	}
}

// Await tries something until it works, or else returns its last error.
func Await(ctx context.Context, patience time.Duration, try func() error) error {
	for deadline := time.Now().Add(patience); ; time.Sleep(100 * time.Millisecond) {
		if err := try(); err == nil || ctx.Err() != nil || time.Now().After(deadline) {
			return err
		}
	}
}
