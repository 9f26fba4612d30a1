package rig

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"time"

	"outbound/ci/tool"
)

// SoundDriver is the rule for prefix.Overrides that lets a program use a Sound.
const SoundDriver = "winepulse.drv=b"

// Sound is a sound server of our own, with one device. It needs Wine 10.
type Sound struct {
	Env       tool.Env  // leads a program to it
	Recording io.Reader // what the device plays, as pairs of little-endian float32

	folder           string
	server, recorder *exec.Cmd
}

// StartSound starts a device that plays so many frames a second.
func (r *Rig) StartSound(ctx context.Context, rate int) (*Sound, error) {
	// The path of a socket must be short.
	folder, err := os.MkdirTemp("", "outbound-sound-")
	if err != nil {
		return nil, err
	}
	socket := filepath.Join(folder, "socket")
	env := tool.Env{"PULSE_SERVER=unix:" + socket, "HOME=" + folder, "XDG_RUNTIME_DIR=" + folder, "XDG_CONFIG_HOME=" + folder}
	s := &Sound{
		Env:    env,
		folder: folder,
		server: r.Wine.System.Command(ctx, env, "pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm", "--use-pid-file=no",
			fmt.Sprintf("--load=module-null-sink sink_name=sink format=float32le rate=%d channels=2 norewinds=1", rate),
			"--load=module-native-protocol-unix auth-anonymous=1 socket="+socket),
		recorder: r.Wine.System.Command(ctx, env, "parec", "--device=sink.monitor", "--raw", "--latency-msec=5",
			"--format=float32le", fmt.Sprint("--rate=", rate), "--channels=2"),
	}
	if err := s.start(ctx, r); err != nil {
		s.Stop()
		return nil, err
	}
	return s, nil
}

func (s *Sound) start(ctx context.Context, r *Rig) (err error) {
	if err := s.server.Start(); err != nil {
		return err
	}
	if err := Await(ctx, time.Minute, func() error { return r.Wine.System.Run(ctx, s.Env, "pactl", "info") }); err != nil {
		return fmt.Errorf("the sound server did not start: %w", err)
	}
	s.Recording, err = s.recorder.StdoutPipe()
	if err != nil {
		return err
	}
	return s.recorder.Start()
}

// Stop ends the server and the recording.
func (s *Sound) Stop() {
	End(s.recorder)
	End(s.server)
	_ = os.RemoveAll(s.folder)
}
