package source

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestRetypingChangesOnlyTheChangedLine(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	for range 2000 {
		saved := pick("", "\uFEFF")
		for range random.IntN(8) {
			saved += pick("a", "b", "", "caf\xe9", "é ") + pick("\n", "\r\n", "\r", "\r\r\n")
		}
		saved += "HERE" + pick("", "\n", "\r\na\n\n", "\ra")
		shown := Shown(saved)
		if got := Retype(saved, shown); got != saved {
			t.Fatalf("%q became %q with no change", saved, got)
		}
		if got := Retype(saved, strings.Replace(shown, "HERE", "new", 1)); got != strings.Replace(saved, "HERE", "new", 1) {
			t.Fatalf("%q became %q", saved, got)
		}
		typed := pick("", "\n", "a\n") + strings.Replace(shown, pick("HERE", "a", "\n"), pick("", "\n\n", "b\n"), 2)
		if got := Shown(Retype(saved, typed)); got != typed {
			t.Fatalf("%q, typed over %q, reads back as %q", typed, saved, got)
		}
	}
}
