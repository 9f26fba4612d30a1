module outbound/headless

go 1.26.0

require (
	github.com/alecthomas/kong v1.17.0
	github.com/soniakeys/quant v1.0.0
	golang.org/x/image v0.48.0
	outbound/core v0.0.0
)

replace outbound/core => ../core
