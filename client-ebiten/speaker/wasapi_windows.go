package speaker

import (
	"io"
	"unsafe"

	"golang.org/x/sys/windows"

	"outbound/sfxpipe/synth"
)

// The methods in use, from mmdeviceapi.h and audioclient.h.
const (
	enumeratorGetDefaultAudioEndpoint method = 4

	deviceActivate method = 3
	deviceGetID    method = 5

	clientInitialize        method = 3
	clientGetBufferSize     method = 4
	clientGetCurrentPadding method = 6
	clientGetDevicePeriod   method = 9
	clientStart             method = 10
	clientStop              method = 11
	clientSetEventHandle    method = 13
	clientGetService        method = 14

	rendererGetBuffer     method = 3
	rendererReleaseBuffer method = 4
)

var (
	enumeratorClass = windows.GUID{Data1: 0xbcde0395, Data2: 0xe52f, Data3: 0x467c, Data4: [8]byte{0x8e, 0x3d, 0xc4, 0x57, 0x92, 0x91, 0x69, 0x2e}}
	enumeratorFace  = windows.GUID{Data1: 0xa95664d2, Data2: 0x9614, Data3: 0x4f35, Data4: [8]byte{0xa7, 0x46, 0xde, 0x8d, 0xb6, 0x36, 0x17, 0xe6}}
	clientFace      = windows.GUID{Data1: 0x1cb9ad4c, Data2: 0xdbfa, Data3: 0x4c32, Data4: [8]byte{0xb1, 0x78, 0xc2, 0xf5, 0x68, 0xa7, 0x03, 0xb2}}
	rendererFace    = windows.GUID{Data1: 0xf294acfc, Data2: 0x3146, Data3: 0x4483, Data4: [8]byte{0xa7, 0xbf, 0xad, 0xdc, 0xa7, 0xc2, 0x60, 0xe2}}
)

// mixerFormat is a WAVEFORMATEXTENSIBLE for the mixer's stereo float32.
var mixerFormat = struct {
	tag, channels             uint16
	rate, bytesPerSecond      uint32
	frameBytes, bits          uint16
	extensionBytes, bitsInUse uint16
	speakers                  uint32
	encoding                  windows.GUID
}{
	tag: 0xfffe, channels: 2,
	rate: synth.SampleRate, bytesPerSecond: synth.SampleRate * synth.FrameBytes,
	frameBytes: synth.FrameBytes, bits: 32,
	extensionBytes: 22, bitsInUse: 32,
	speakers: 0b11, // front left and right
	encoding: windows.GUID{Data1: 3, Data3: 0x0010, Data4: [8]byte{0x80, 0x00, 0x00, 0xaa, 0x00, 0x38, 0x9b, 0x71}},
}

// timeUnits is how many of WASAPI's units make a second.
const timeUnits = 10_000_000

// wasapi is a stream to one device, shared with other programs.
type wasapi struct {
	enumerator, client, renderer *object
	deviceID                     string
	hungry                       windows.Handle // signalled when the device has taken a period
	periodTime                   int64
	capacity, queued             uint32 // in frames
	space                        *byte  // lent by the renderer during a write
}

func openDefaultDevice() (stream, error) {
	w := new(wasapi)
	if err := w.open(); err != nil {
		w.close()
		return nil, err
	}
	return w, nil
}

func (w *wasapi) open() error {
	if err := create(&enumeratorClass, &enumeratorFace, &w.enumerator); err != nil {
		return err
	}
	device, id, err := w.defaultDevice()
	if err != nil {
		return err
	}
	defer device.release()
	w.deviceID = id
	if err := device.call(deviceActivate, uintptr(unsafe.Pointer(&clientFace)), inProcess, 0, uintptr(unsafe.Pointer(&w.client))); err != nil {
		return err
	}
	return w.start()
}

// defaultDevice returns where the user has sound go. The caller releases it.
func (w *wasapi) defaultDevice() (device *object, id string, err error) {
	const output, forGames = 0, 0 // eRender, eConsole
	if err := w.enumerator.call(enumeratorGetDefaultAudioEndpoint, output, forGames, uintptr(unsafe.Pointer(&device))); err != nil {
		return nil, "", err
	}
	var name *uint16
	if err := device.call(deviceGetID, uintptr(unsafe.Pointer(&name))); err != nil {
		device.release()
		return nil, "", err
	}
	defer windows.CoTaskMemFree(unsafe.Pointer(name))
	return device, windows.UTF16PtrToString(name), nil
}

func (w *wasapi) start() error {
	const (
		shared = 0
		// With the last two, Windows converts to any rate and number of speakers.
		signalEachPeriod, convert, convertWell = 0x0004_0000, 0x8000_0000, 0x0800_0000
		// The buffer's size adds no delay, as only the lead is ever filled. Microsoft's reference asks for 0
		// in this mode, but that leaves the size to Windows, and the lead could not grow. Oto gives a size too.
		bufferTime = longestLead * timeUnits / synth.SampleRate
	)
	err := w.client.call(clientInitialize, shared, signalEachPeriod|convert|convertWell, bufferTime, 0, uintptr(unsafe.Pointer(&mixerFormat)), 0)
	if err != nil {
		return err
	}
	w.hungry, err = windows.CreateEvent(nil, 0, 0, nil)
	if err != nil {
		return err
	}
	if err := w.client.call(clientSetEventHandle, uintptr(w.hungry)); err != nil {
		return err
	}
	if err := w.client.call(clientGetBufferSize, uintptr(unsafe.Pointer(&w.capacity))); err != nil {
		return err
	}
	if err := w.client.call(clientGetDevicePeriod, uintptr(unsafe.Pointer(&w.periodTime)), 0); err != nil {
		return err
	}
	if err := w.client.call(clientGetService, uintptr(unsafe.Pointer(&rendererFace)), uintptr(unsafe.Pointer(&w.renderer))); err != nil {
		return err
	}
	return w.client.call(clientStart)
}

func (w *wasapi) period() int { return int(w.periodTime * synth.SampleRate / timeUnits) }

func (w *wasapi) await() (int, error) {
	// A device that is pulled out may never signal again. Asking for its queue gives the error.
	const patience = 50 // milliseconds
	if _, err := windows.WaitForSingleObject(w.hungry, patience); err != nil {
		return 0, err
	}
	err := w.client.call(clientGetCurrentPadding, uintptr(unsafe.Pointer(&w.queued)))
	return int(w.queued), err
}

func (w *wasapi) write(mixer io.Reader, frames int) error {
	frames = min(frames, int(w.capacity)-int(w.queued))
	if frames <= 0 {
		return nil
	}
	if err := w.renderer.call(rendererGetBuffer, uintptr(frames), uintptr(unsafe.Pointer(&w.space))); err != nil {
		return err
	}
	_, _ = mixer.Read(unsafe.Slice(w.space, frames*synth.FrameBytes)) // the mixer always fills it
	return w.renderer.call(rendererReleaseBuffer, uintptr(frames), 0)
}

func (w *wasapi) isDefault() bool {
	device, id, err := w.defaultDevice()
	device.release()
	return err == nil && id == w.deviceID
}

func (w *wasapi) close() {
	if w.client != nil {
		_ = w.client.call(clientStop) // it fails for a device that has gone, or never started
	}
	w.renderer.release()
	w.client.release()
	w.enumerator.release()
	if w.hungry != 0 {
		_ = windows.CloseHandle(w.hungry)
	}
}
