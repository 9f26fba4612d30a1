package slim

import (
	"strings"

	"outbound/sizeguard/reach"
)

const windowsPackage = "golang.org/x/sys/windows"

func socketAddress() Cut {
	return Cut{
		Name:    "socket-address",
		Reason:  "x/sys imports net for the return type of one method.",
		SavesKB: 5,
		Drops:   []string{"net"},
		unless: func(s *subject) []reach.Site {
			return s.code.Mentions(reach.Name{Package: windowsPackage, Item: "SocketAddress.IP"})
		},
		edits: []edit{inFile("sys/windows/types_windows.go", dropImports("net"), replace("IP() net.IP {", "IP() []byte {"))},
	}
}

func directX12() Cut {
	return Cut{
		Name:    "directx12",
		Reason:  "On a PC only an environment variable selects it. With its one caller gone, the linker drops the driver.",
		SavesKB: 12,
		tags:    []string{"microsoftgdk"},
		unless:  func(s *subject) []reach.Site { return s.code.Spells("EBITENGINE_DIRECTX", "EBITEN_DIRECTX") },
		edits: []edit{
			inFile("ebiten/internal/graphicsdriver/directx/graphics_windows.go",
				replaceSpan("g, err := newGraphics12(useWARP, useDebugLayer, useDRED, featureLevel)", "return g, nil",
					"_, _ = useDRED, featureLevel\n\t\t"+`return nil, errors.New("directx: version 12 is cut from this build")`)),
		},
	}
}

func otherSystems() Cut {
	neverXbox := func(source string) (string, error) {
		return strings.ReplaceAll(source, "microsoftgdk.IsXbox()", "microsoftgdk.Xbox"), nil
	}
	return Cut{
		Name:    "other-systems",
		Reason:  "The engine asks at run time whether it is on an Xbox or on Android. A constant answer lets the linker drop that code.",
		SavesKB: 3,
		tags:    []string{"microsoftgdk"},
		edits: []edit{
			inFile("ebiten/internal/microsoftgdk/notmicrosoftgdk.go", replace("func IsXbox(", "const Xbox = false; func IsXbox(")),
			inFolder("ebiten/internal/ui", neverXbox),
			inFolder("ebiten/internal/glfw", neverXbox),
			inFolder("ebiten/internal/gamepad", neverXbox),
			inFile("ebiten/internal/gamepaddb/gamepaddb.go", replaceEach(`currentPlatform\(\) == platformAndroid`, "false")),
		},
	}
}

func windowsCalls() Cut {
	// asData turns the calls that make each DLL and procedure into literals.
	asData := func(qualifier string) change {
		return inTurn(
			replaceEach(`(?m)^(\t\w+ += )`+qualifier+`NewLazySystemDLL\((".*")\)$`, "${1}"+qualifier+"LazyDLL{Name: $2, System: true}"),
			replaceEach(`(?m)^(\t\w+ += )(\w+)\.NewProc\((".*")\)$`, "${1}&"+qualifier+"LazyProc{DLL: &$2, Name: $3}"),
		)
	}
	return Cut{
		Name:    "windows-calls",
		Reason:  "Some 600 Windows functions are each set up by code at the start. As plain data, only those that are called are linked.",
		SavesKB: 3,
		edits: []edit{
			inFile("sys/windows/dll_windows.go", replace("\tl    *LazyDLL", "\tDLL  *LazyDLL"), replace("{l: d,", "{DLL: d,"), replaceEach(`\bp\.l\.`, "p.DLL.")),
			inFile("sys/windows/zsyscall_windows.go", asData("")),
			inFile("ebiten/internal/glfw/api_windows.go", asData("windows.")),
		},
	}
}
