package release

import (
	"io/fs"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout"
)

// A program may fill these structs without naming their fields, so none may gain, lose or move one.
// Each is assignable only from a struct with just the same fields.
var (
	_ cards.Completeness = struct{ Translated, Stale, Missing int }{}
	_ cards.Fact         = struct{ Icon, Text string }{}
	_ cards.Options      = struct {
		Bundled                                   fs.FS
		Root, Size, Encoding, Sheet, CopiesColumn string
	}{}
	_ cards.Problem = struct {
		Severity cards.Severity
		Code     string
		cards.Position
		Card, Language, Message, Hint string
	}{}
	_ cards.Size = struct {
		Width, Height float64
		Round         bool
	}{}
	_ cards.Span = struct {
		Text         string
		Bold, Italic bool
		Icon         string
		Marker       bool
		Link, Field  string
		Position     cards.Position
	}{}
	_ cards.TranslationFile = struct {
		Language, Path string
		Content        []byte
		Completeness   cards.Completeness
		Problems       []cards.Problem
	}{}
	_ layout.BoxOptions = struct {
		Paper   layout.Paper
		Sleeved bool
		Sides   layout.Sides
		Margin  *float64
		DPI     float64
	}{}
	_ layout.Calibration = struct {
		Paper      layout.Paper
		Sides      layout.Sides
		BackOffset layout.Offset
	}{}
	_ layout.Changes = struct {
		Print, Discard []layout.Pieces
		Rules, Partial bool
		Document       *layout.Document
		Manifest       *layout.Manifest
	}{}
	_ layout.ImageOptions = struct {
		DPI, Bleed    float64
		Width, Height int
		Cutout        bool
	}{}
	_ layout.Offset  = struct{ X, Y float64 }{}
	_ layout.Options = struct {
		Draft, LowInk bool
		Progress      func(int, int)
	}{}
	_ layout.Pieces = struct {
		Card, Name string
		Count      int
	}{}
	_ layout.RulesOptions = struct {
		Paper layout.Paper
		DPI   float64
	}{}
	_ layout.SheetOptions = struct {
		Paper                   layout.Paper
		Sides                   layout.Sides
		BackOffset              layout.Offset
		ReverseBacks, TurnBacks bool
		Bleed, Gap, Margin      *float64
		Only                    []string
		DPI                     float64
		Progress                func(int, int)
	}{}
)

// A program may compare these, as a map does its keys.
var (
	_ map[cards.Card]bool
	_ map[cards.Completeness]bool
	_ map[cards.Fact]bool
	_ map[cards.Options]bool
	_ map[cards.Position]bool
	_ map[cards.Problem]bool
	_ map[cards.Size]bool
	_ map[cards.Span]bool
	_ map[cards.Value]bool
	_ map[layout.BoxOptions]bool
	_ map[layout.Calibration]bool
	_ map[layout.ImageOptions]bool
	_ map[layout.Offset]bool
	_ map[layout.Paper]bool
	_ map[layout.Pieces]bool
	_ map[layout.RulesOptions]bool
	_ map[layout.View]bool
)
