package licences

import (
	"strings"
	"testing"
)

func TestThePagesLibrariesHaveTheirNotices(t *testing.T) {
	text, err := Text()
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{"preact", "htm", "@codemirror/view", "@lezer/yaml", "lucide-static"} {
		if !strings.Contains(text, "\n--- "+name+" ") {
			t.Errorf("%s has no notice", name)
		}
	}
}
