module outbound/sfxpipe

go 1.26.0

require (
	github.com/alecthomas/kong v1.17.0
	gonum.org/v1/gonum v0.18.0
	outbound/core v0.0.0
)

replace outbound/core => ../core
