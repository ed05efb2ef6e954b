package layout_test

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
	"github.com/pnpress/pnpress/layout/internal/pdftest"
)

func TestEveryPDFCreditsTheIconsOrSaysThatItCannot(t *testing.T) {
	const address = "creativecommons.org/licenses/by/3.0"
	has := func(write func(io.Writer) error, words string) bool {
		var file bytes.Buffer
		if err := write(&file); err != nil {
			t.Fatal(err)
		}
		return strings.Contains(pdftest.Text(t, file.Bytes()), words)
	}
	document := layout.Compose(bundledEdition(t, "mansion", "vi"), layout.Options{})
	rules := document.Rules(layout.RulesOptions{})
	if !has(rules.WritePDF, address) || !has(rules.WritePDF, "SeregaCthtuf") {
		t.Error("the rules lack the licence's address or the last author")
	}
	box, err := document.Box(layout.BoxOptions{})
	if err != nil || !has(box.WritePDF, address) || len(box.Problems()) > 0 {
		t.Errorf("the box lacks the licence's address: %v", err)
	}
	for paper, roomy := range map[string]bool{"a4": true, "letter": true, "66x91mm": false} {
		sheets, err := document.Sheets(layout.SheetOptions{Paper: paperOf(t, paper), Margin: new(0.0), Only: []string{"rooms"}})
		if err != nil {
			t.Fatal(err)
		}
		noticed := slices.ContainsFunc(sheets.Problems(), func(p cards.Problem) bool { return p.Code == "icon-credit" })
		if printed := has(sheets.WritePDF, address); printed != roomy || noticed == roomy {
			t.Errorf("on %s, the credit is printed: %t, and there is a notice: %t", paper, printed, noticed)
		}
	}
}
