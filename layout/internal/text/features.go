package text

import (
	"slices"

	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/harfbuzz"
)

// Figures is a design of digits. A font that lacks it prints its usual ones.
type Figures uint8

// The designs of digits.
const (
	UsualFigures Figures = iota
	Lining               // as tall as capitals
	OldStyle             // rising and hanging as small letters do
	Tabular              // lining, and all of one width
)

func feature(tag string, value uint32) harfbuzz.Feature {
	return harfbuzz.Feature{Tag: opentype.MustNewTag(tag), Value: value, End: harfbuzz.FeatureGlobalEnd}
}

var (
	figureFeatures = [...][]harfbuzz.Feature{
		Lining:   {feature("lnum", 1)},
		OldStyle: {feature("onum", 1)},
		Tabular:  {feature("lnum", 1), feature("tnum", 1)},
	}
	// noLigatures keeps "fi" from staying tight among letters that are spaced out.
	noLigatures = []harfbuzz.Feature{feature("liga", 0), feature("clig", 0)}
)

// features returns the OpenType features that a request switches on or off in a stretch.
func (f fontRequest) features(st stretch) []harfbuzz.Feature {
	if f.tracked && !joins(st.script) {
		return slices.Concat(figureFeatures[f.figures], noLigatures)
	}
	return figureFeatures[f.figures]
}
