package cards_test

import (
	"slices"
	"testing"

	"github.com/pnpress/pnpress/cards"
)

func TestOnlyErrorsAreDraftable(t *testing.T) {
	for problem, want := range map[cards.Problem]bool{
		{Severity: cards.Error, Code: "text-overflow"}:   true,
		{Severity: cards.Error, Code: "back-overflow"}:   true,
		{Severity: cards.Warning, Code: "text-overflow"}: false,
		{Severity: cards.Error, Code: "unknown-key"}:     false,
		{Severity: cards.Error, Code: "no-such-code"}:    false,
	} {
		if got := problem.Draftable(); got != want {
			t.Errorf("%s %s: Draftable is %t", problem.Severity, problem.Code, got)
		}
	}
}

func TestExplain(t *testing.T) {
	all := cards.Explanations()
	e := all[slices.IndexFunc(all, func(e cards.Explanation) bool { return e.Code == "unknown-icon" })]
	if !e.Draftable || !slices.Equal(e.Severities, []cards.Severity{cards.Error, cards.Warning}) {
		t.Errorf("got %+v", e)
	}
}

func TestADraftForgivesOnlyFaultsOfLayout(t *testing.T) {
	var forgiven []string
	for _, e := range cards.Explanations() {
		if e.Draftable {
			forgiven = append(forgiven, e.Code)
		}
	}
	want := []string{"back-overflow", "box-overflow", "figure-overflow", "icon-hidden", "missing-character", "table-overflow", "text-hidden", "text-overflow", "unknown-icon"}
	if !slices.Equal(forgiven, want) {
		t.Errorf("a draft forgives %q", forgiven)
	}
}
