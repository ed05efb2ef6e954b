package fonts_test

import (
	"fmt"
	"io/fs"

	"github.com/pnpress/pnpress/fonts"
)

func Example() {
	files, _ := fs.Glob(fonts.Files(), "noto-sans-tc/*")
	fmt.Println(files)
	// Output: [noto-sans-tc/Bold.ttf noto-sans-tc/LICENSE.txt noto-sans-tc/Regular.ttf]
}
