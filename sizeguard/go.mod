module outbound/sizeguard

go 1.26.0
