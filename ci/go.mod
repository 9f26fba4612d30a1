module outbound/ci

go 1.26.0
