module outbound/core

go 1.26.0
