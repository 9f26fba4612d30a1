module outbound/headless

go 1.26.0
