package report

import (
	_ "embed"
	"fmt"
	"html/template"
	"path"
	"slices"
	"strings"

	"github.com/dustin/go-humanize"
)

//go:embed treemap.html
var treemapPage string

// The map's shape, in units that keep its tiles near square on a wide screen.
const mapWidth, mapHeight = 160.0, 90.0

type box struct{ x, y, width, height float64 }

// divide gives each row a part of b in proportion to its packed size. It halves
// the rows by weight, and cuts across the longer side.
func divide(b box, rows []Row) []box {
	if len(rows) == 1 {
		return []box{b}
	}
	var total int64
	for _, row := range rows {
		total += row.Packed
	}
	count, weight := 1, rows[0].Packed
	for ; count < len(rows)-1 && 2*weight+rows[count].Packed <= total; count++ {
		weight += rows[count].Packed
	}
	first, second, share := b, b, float64(weight)/float64(max(total, 1))
	if b.width > b.height {
		first.width *= share
		second.x, second.width = b.x+first.width, b.width-first.width
	} else {
		first.height *= share
		second.y, second.height = b.y+first.height, b.height-first.height
	}
	return append(divide(first, rows[:count]), divide(second, rows[count:])...)
}

type tile struct {
	Row
	Label, Share string
	Place        template.CSS
}

// HTML is one page with a treemap, which loads nothing else.
func (r Report) HTML() string {
	var tiles []tile
	groups := r.Groups()
	for i, area := range divide(box{0, 0, mapWidth, mapHeight}, groups) {
		rows := slices.DeleteFunc(slices.Clone(r.Rows), func(row Row) bool { return row.Group != groups[i].Group })
		for j, b := range divide(area, rows) {
			place := fmt.Sprintf("left:%.3f%%;top:%.3f%%;width:%.3f%%;height:%.3f%%",
				100*b.x/mapWidth, 100*b.y/mapHeight, 100*b.width/mapWidth, 100*b.height/mapHeight)
			tiles = append(tiles, tile{rows[j], label(rows[j].Name), r.share(rows[j]), template.CSS(place)})
		}
	}
	page := template.Must(template.New("").Funcs(template.FuncMap{"comma": humanize.Comma, "join": strings.Join}).Parse(treemapPage))
	var out strings.Builder
	if err := page.Execute(&out, struct {
		Report
		Tiles []tile
	}{r, tiles}); err != nil {
		panic(err) // the page and its data are both ours
	}
	return out.String()
}

// label keeps the end of an import path, less any major version.
func label(name string) string {
	if base := path.Base(name); len(base) == 2 && base[0] == 'v' {
		name = path.Dir(name)
	}
	return path.Base(name)
}
