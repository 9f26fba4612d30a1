module outbound/sfxpipe

go 1.26.0
