package identity

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"reflect"
	"testing"
)

func TestFlatArtKeepsItsPixelsInFewerBytes(t *testing.T) {
	art := image.NewNRGBA(image.Rect(0, 0, 200, 150))
	for i := range 200 * 150 {
		x, y := i%200, i/200
		art.SetNRGBA(x, y, []color.NRGBA{{11, 16, 32, 255}, {86, 160, 245, 128}, {150, 226, 255, 7}}[(x*x+y*y)/900%3])
	}
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, art); err != nil {
		t.Fatal(err)
	}
	tight := tightened(file.Bytes())
	if again, err := png.Decode(bytes.NewReader(tight)); err != nil || !reflect.DeepEqual(again, art) || len(tight) >= file.Len() {
		t.Errorf("%d bytes became %d, or the pixels changed: %v", file.Len(), len(tight), err)
	}
	if cut := file.Bytes()[:100]; !bytes.Equal(tightened(cut), cut) {
		t.Error("a picture that cannot be read was changed")
	}
}
