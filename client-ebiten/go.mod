module outbound/client-ebiten

go 1.26.0
