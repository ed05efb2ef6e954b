// Package settings keeps a user's printer settings between runs, in their configuration folder.
package settings

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
)

// Names lists the settings in the order in which they are shown. Each is named for its flag.
var Names = []string{"paper", "sides", "back-offset", "margin", "reverse-backs", "turn-backs"}

// widestMargin is the most that a build accepts, in millimetres.
const widestMargin = 1000

// Printer maps names to values, spelt as their flags take them.
type Printer map[string]string

// Set checks a value and keeps it in its usual spelling.
func (p Printer) Set(name, text string) error {
	value, err := spell(name, text)
	if err == nil {
		p[name] = value
	}
	return err
}

func spell(name, text string) (string, error) {
	switch name {
	case "paper":
		paper, err := layout.ParsePaper(text)
		return paper.String(), err
	case "sides":
		sides, err := layout.ParseSides(text)
		return string(sides), err
	case "back-offset":
		offset, err := layout.ParseOffset(text)
		return offset.String(), err
	case "margin":
		margin, err := cards.ParseLength(text)
		if err == nil && (margin < 0 || margin > widestMargin) {
			err = fmt.Errorf("the margin must be from 0 to %d mm, not %s mm", widestMargin, millimetres(margin))
		}
		return millimetres(margin), err
	case "reverse-backs", "turn-backs":
		on, err := strconv.ParseBool(text)
		if err != nil {
			return "", fmt.Errorf("%q is neither true nor false", text)
		}
		return strconv.FormatBool(on), nil
	}
	return "", fmt.Errorf("there is no such setting, only %s", strings.Join(Names, ", "))
}

// millimetres keeps ten digits, which drops the noise of converting from inches.
func millimetres(mm float64) string {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(mm, 'g', 10, 64), 64)
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// Flag spells a setting as it is typed: "--paper letter", "--turn-backs".
func (p Printer) Flag(name string) string {
	switch p[name] {
	case "true":
		return "--" + name
	case "false":
		return "--" + name + "=false"
	}
	return "--" + name + " " + p[name]
}

// Applies reports whether a setting means anything for a way of printing the backs.
func Applies(name string, sides layout.Sides) bool {
	switch name {
	case "back-offset":
		return sides.TwoSided()
	case "reverse-backs", "turn-backs":
		return sides == layout.Manual
	}
	return true
}
