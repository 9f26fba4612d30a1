module outbound/sizeguard

go 1.26.0

require (
	github.com/alecthomas/kong v1.17.0
	github.com/dustin/go-humanize v1.1.0
	github.com/ulikunitz/xz v0.5.17
	golang.org/x/arch v0.34.0
	golang.org/x/mod v0.44.0
	outbound/core v0.0.0
)

require github.com/mitchellh/go-wordwrap v1.0.1

replace outbound/core => ../core
