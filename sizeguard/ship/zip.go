package ship

import (
	"archive/zip"
	"bytes"
	"crypto/sha256"
	"fmt"
	"time"
)

// Checksums returns the file that `sha256sum -c` reads.
func Checksums(files ...File) File {
	sums := File{Name: "SHA256SUMS"}
	for _, file := range files {
		sums.Data = fmt.Appendf(sums.Data, "%x  %s\n", sha256.Sum256(file.Data), file.Name)
	}
	return sums
}

// Zip returns an archive of the files and their checksums.
func Zip(files ...File) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, file := range append(files, Checksums(files...)) {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: time.Date(1980, 1, 1, 12, 0, 0, 0, time.UTC)})
		if err != nil {
			return nil, err
		}
		if _, err := w.Write(file.Data); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}
