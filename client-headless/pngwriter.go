package main

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
)

// pngWriter writes one picture while the next is being drawn.
type pngWriter struct {
	out     *console
	path    string
	written chan error // nil unless a picture is being written
}

func (w *pngWriter) start(path string, picture *image.RGBA) {
	written := make(chan error, 1)
	w.path, w.written = path, written
	go func() { written <- writePNG(path, picture) }()
}

// wait prints the path of the picture in hand once it is written.
func (w *pngWriter) wait() error {
	if w.written == nil {
		return nil
	}
	err := <-w.written
	w.written = nil
	if err == nil {
		fmt.Fprintln(w.out.stdout, w.path)
	}
	return err
}

func writePNG(path string, picture *image.RGBA) error {
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestSpeed}
	if err := encoder.Encode(&file, picture); err != nil {
		return err
	}
	return writeFile(path, file.Bytes())
}
