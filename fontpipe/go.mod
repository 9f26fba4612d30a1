module outbound/fontpipe

go 1.26.0
