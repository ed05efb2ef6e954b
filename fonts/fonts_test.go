package fonts_test

import (
	"io"
	"io/fs"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/fonts"
)

func TestEveryFamilyHasARegularStyleAndItsLicence(t *testing.T) {
	families, err := fs.ReadDir(fonts.Files(), ".")
	if err != nil || len(families) == 0 {
		t.Fatalf("no families: %v", err)
	}
	for _, family := range families {
		licence, err := fs.ReadFile(fonts.Files(), family.Name()+"/LICENSE.txt")
		if !strings.Contains(strings.ReplaceAll(string(licence), "\n", " "), "SIL Open Font License, Version 1.1") {
			t.Errorf("%s lacks its licence: %v", family.Name(), err)
		}
		file, err := fonts.Files().Open(family.Name() + "/Regular.ttf")
		if err != nil {
			t.Fatal(err)
		}
		var magic [4]byte
		if _, err := file.(io.ReaderAt).ReadAt(magic[:], 0); err != nil || magic != [4]byte{0, 1, 0, 0} {
			t.Errorf("%s is not TrueType: %v, %v", family.Name(), magic, err)
		}
	}
}
