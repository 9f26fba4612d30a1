// Package identity makes what Windows shows of the exe: its icon and its version.
// Ebitengine gives the window and the task bar the same icon.
package identity

import (
	"encoding/binary"
	"fmt"

	"outbound/sizeguard/pack"
)

// The release's number.
const major, minor, patch = 1, 0, 0

// Version is the release's number as text.
func Version() string { return fmt.Sprintf("%d.%d.%d", major, minor, patch) }

// Resource types, from winuser.h.
const (
	iconType      = 3
	iconGroupType = 14
	versionType   = 16
)

// Resources returns the icon in each size, their group, and the version information.
func Resources() []pack.Resource {
	return append(icons(), pack.Resource{Type: versionType, ID: 1, Data: versionInfo()})
}

func words(values ...uint16) (data []byte) {
	for _, value := range values {
		data = binary.LittleEndian.AppendUint16(data, value)
	}
	return data
}
