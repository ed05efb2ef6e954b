package table

import (
	"math"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/numfmt"
)

// shown returns a number, date or truth value as it is printed: the text that was saved with it,
// apart from what came from the computer's region. format may be nil.
func (c odsTags) shown(saved string, format *odsNumberStyle) (text, unapplied string) {
	if c.kind == "date" && (format == nil || format.regional && format.hasDay && format.hasYear && !format.spelt) {
		day, clock, _ := strings.Cut(c.value, "T")
		if format != nil && format.hasHours || format == nil && strings.Trim(clock, "0:.") != "" {
			return day + " " + clock[:min(len(clock), len("15:04"))], ""
		}
		return day, ""
	}
	number, err := strconv.ParseFloat(c.value, 64)
	isNumber := err == nil && c.kind != "string" && !math.IsNaN(number) && !math.IsInf(number, 0)
	switch {
	case c.paragraphs > 0 && isNumber && c.kind == "percentage":
		return withPoint(saved, 100*number), ""
	case c.paragraphs > 0 && isNumber:
		return withPoint(saved, number), ""
	case c.paragraphs > 0:
		return saved, ""
	case c.kind == "string":
		return c.value, ""
	case c.kind == "boolean":
		return strings.ToUpper(c.value), ""
	}
	text = c.value
	if isNumber {
		text = numfmt.General(number)
	}
	if c.kind != "float" || format != nil && !format.plain {
		unapplied = "which was saved without the text that it shows"
	}
	return text, unapplied
}

var (
	// commaNumber is a number as much of the world writes it: 1.234,5 or 1 234,5.
	commaNumber = lazy.Regexp(`(\d*(?:[. \x{a0}\x{202f}]\d{3})*)(?:,(\d+))?(E[+-]?\d+)?`)
	notDigit    = lazy.Regexp(`\D`)
	swapMarks   = strings.NewReplacer(",", ".", ".", ",")
)

// withPoint gives a text a decimal point, if it spells the value with a decimal comma.
func withPoint(text string, value float64) string {
	twoWays := value == 0 && strings.HasSuffix(text, "0,000")
	if twoWays || !strings.ContainsAny(text, ",.") {
		return text
	}
	for _, match := range commaNumber().FindAllStringSubmatch(text, -1) {
		if match[1]+match[2] == "" || !strings.ContainsAny(match[0], ",.") {
			continue
		}
		read, _ := strconv.ParseFloat("0"+notDigit().ReplaceAllString(match[1], "")+"."+match[2]+"0"+match[3], 64)
		step, _ := strconv.ParseFloat("1"+match[3], 64)
		step *= math.Pow10(-len(match[2]))
		// Thousands can follow only a digit that is not 0, which tells 0.000 from 1.000.
		grouped := !strings.Contains(match[1], ".") || match[1][0] > '0'
		if grouped && math.Abs(read-math.Abs(value)) <= 0.51*step+1e-14*read {
			return strings.Replace(text, match[0], swapMarks.Replace(match[0]), 1)
		}
	}
	return text
}
