package cli

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/rogpeppe/go-internal/testscript"
)

// savePicture runs "picture PATH WIDTH HEIGHT [damaged]". A damaged JPEG ends properly, but lacks
// half of its compressed data.
func savePicture(ts *testscript.TestScript, _ bool, args []string) {
	width, err := strconv.Atoi(args[1])
	ts.Check(err)
	height, err := strconv.Atoi(args[2])
	ts.Check(err)
	path, img := ts.MkAbs(args[0]), image.NewGray(image.Rect(0, 0, width, height))
	for i := range img.Pix {
		img.Pix[i] = 200 // light enough to bear dark text
	}
	var file bytes.Buffer
	if filepath.Ext(path) == ".png" {
		ts.Check(png.Encode(&file, img))
	} else {
		ts.Check(jpeg.Encode(&file, img, nil))
	}
	data := file.Bytes()
	if slices.Contains(args, "damaged") {
		data = slices.Concat(data[:len(data)/2], data[len(data)-2:])
	}
	ts.Check(os.MkdirAll(filepath.Dir(path), 0o755))
	ts.Check(os.WriteFile(path, data, 0o644))
}
