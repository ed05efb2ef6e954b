package layout_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout"
)

func TestAWorkersPanicReachesTheCaller(t *testing.T) {
	defer func() {
		if got := fmt.Sprint(recover()); !strings.Contains(got, "out of ink") || !strings.Contains(got, "compose_panic_test.go") {
			t.Errorf("recovered %q, want the panic and where it began", got)
		}
	}()
	edition := editionOf(t, "sets: {notes: {cards: [{name: a}, {name: b}, {name: c}]}}")
	layout.Compose(edition, layout.Options{Progress: func(int, int) { panic("out of ink") }})
}
