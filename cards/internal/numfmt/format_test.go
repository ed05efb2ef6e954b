package numfmt

import (
	"math"
	"testing"
)

// The package table compares several hundred more with LibreOffice.
var cases = []struct {
	pattern string
	value   float64
	want    string
	applied bool
}{
	{`+0;-0;0`, 0, "0", true},
	{`General" VP"`, 3, "3 VP", true},
	{`[=1]0" coin";0" coins"`, 2, "2 coins", true},
	{`# ?/?`, 1.5, "1 1/2", true},
	{`0;-0;;@`, 0, "", true},
	{`#,##0.00`, 1234.005, "1,234.01", true},
	{`[DBNum1]0`, 3, "3", false},
	{`0" open`, 3, "3", false},
	{`0;0;0;0;0`, 3, "3", false},
}

func TestNumber(t *testing.T) {
	for _, c := range cases {
		if got, applied := Parse(c.pattern).Number(c.value); got != c.want || applied != c.applied {
			t.Errorf("%v in %s gives %q, %v", c.value, c.pattern, got, applied)
		}
	}
}

func FuzzNumber(f *testing.F) {
	for _, c := range cases {
		f.Add(c.pattern, c.value)
	}
	f.Fuzz(func(t *testing.T, pattern string, value float64) {
		if math.IsNaN(value) || math.IsInf(value, 0) {
			return
		}
		format := Parse(pattern)
		format.Text()
		if got, applied := format.Number(value); !applied && got != General(value) {
			t.Errorf("a format that is not applied gives %q", got)
		}
	})
}
