package plan

import "testing"

func TestPackHintsOfferOnlyWhatAPackCanDo(t *testing.T) {
	for hint, want := range map[string]string{
		"": "",
		"use --margin 2.5 or less, or a larger --paper": "use a larger --paper",
		"use a larger --paper, or a smaller --margin":   "use a larger --paper",
		"print with --gap 4, or keep the pattern clear": "keep the pattern clear",
		"make it smaller, or use --paper legal":         "make it smaller, or use --paper legal",
		"use --bleed 2 or more":                         "a pack has no flag for this; with pnpress build, use --bleed 2 or more",
	} {
		if got := packHint(hint); got != want {
			t.Errorf("%q: got %q, want %q", hint, got, want)
		}
	}
}
