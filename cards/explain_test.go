package cards_test

import (
	"testing"

	"github.com/pnpress/pnpress/cards"
)

func TestOnlyErrorsOfLayoutAreDraftable(t *testing.T) {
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
