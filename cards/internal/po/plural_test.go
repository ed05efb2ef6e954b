package po

import (
	"strings"
	"testing"
)

func TestEachLanguageGetsItsRule(t *testing.T) {
	// Each digit is the form for one of these counts.
	counts := []int{0, 1, 2, 5, 11, 12, 21, 22, 100, 101}
	for tags, want := range map[string]string{
		"en de es it nl el sv fi hu tr": "1011111111", "fr pt-BR hi bn": "0011111111", "ja zh-Hant ko th vi id": "0000000000",
		"pl": "2012222122", "ru uk be hr sr": "2012220120", "cs sk": "2012222222", "ar": "0123444455",
		"lt": "2011220120", "sl": "3013333330", "ro": "1011112221", "is": "1011110110",
	} {
		for tag := range strings.FieldsSeq(tags) {
			rule, got := RuleOf(tag), ""
			for _, n := range counts {
				got += string(rune('0' + rule.Form(n)))
			}
			if got != want {
				t.Errorf("%s: got the forms %s from %q, want %s", tag, got, rule.Header, want)
			}
		}
	}
}

func TestAFaultyRuleIsRefused(t *testing.T) {
	for _, formula := range []string{"", "n", "n/0", "n%0", "(n>1", "n>1)", "n ? 1", "m>1", "n>", "!", "0-1", strings.Repeat("(", 5000)} {
		if ReadRule("nplurals=2; plural="+formula+";") != nil {
			t.Errorf("%.20q is accepted", formula)
		}
	}
	for _, header := range headers {
		if ReadRule(header) == nil {
			t.Errorf("%q is refused", header)
		}
	}
}
