module outbound/fontpipe

go 1.26.0

require (
	github.com/alecthomas/kong v1.17.0
	golang.org/x/image v0.48.0
	outbound/core v0.0.0
)

require golang.org/x/text v0.44.0 // indirect

replace outbound/core => ../core
