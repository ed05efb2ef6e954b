package text

import (
	"strings"
	"unicode/utf8"

	"github.com/go-text/typesetting/harfbuzz"
	"github.com/go-text/typesetting/language"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// A Span is text in one style, an inline icon or an inline picture.
type Span struct {
	Text string
	// Family is tried first for each character. If nil, it is the language's sans-serif.
	Family       *Family
	Bold, Italic bool
	// Stressed marks words that stand out from their sentence by Italic. In a script with no italic they are bold
	// instead, or underlined if they are bold already.
	Stressed bool
	// Scale is the size relative to the paragraph's; 0 means 1.
	Scale float64
	// Rise lifts the text off the baseline, in ems of the paragraph's size. Below 0 it lowers it.
	Rise              float64
	Underline, Strike bool
	// Tracking is added between characters, in ems of the span's size. Joining scripts ignore it.
	Tracking float64
	Figures  Figures
	Color    frame.Color
	// Icon, if set, is drawn in place of Text, and breaks like a letter of a word.
	Icon *frame.Outline
	// Picture, if set, stands in the line as an icon does.
	Picture *Picture
	Link    string
	// Name marks a name, or a part of one, which Rebreak keeps on one line.
	Name bool
}

// A Picture is as tall as an inline icon, and as wide as its proportions make it.
type Picture struct {
	// Aspect is the width over the height.
	Aspect float64
	// In returns the picture stretched over a box.
	In func(box frame.Rect) frame.Item
}

// A Shaper shapes the text of one language and remembers the words it has seen. It is not safe
// for concurrent use.
type Shaper struct {
	library     *Library
	language    language.Language
	rightToLeft bool
	// neutralScript shapes digits and punctuation that stand alone.
	neutralScript language.Script
	// eastAsian is the language's own family, if it is Chinese, Japanese or Korean.
	eastAsian, sans           *Family
	hanFamilies, lastFamilies []*Family
	// native is the bundled family of any other language whose script has one.
	native *Family
	// Tight gives up what a script gets by itself wherever that takes room: its own figures, bold for
	// stress, taller lines and whole Thai words. Suited is set by each text to which that may matter.
	Tight, Suited bool

	choices      map[fontRequest]*fontChoice
	shapingFonts map[shapingKey]*harfbuzz.Font
	breaker      breaker
	shared       *SharedWords

	// Working memory, kept between calls.
	buffer    *harfbuzz.Buffer
	order     []*Family
	stretches []stretch
	builder   builder
}

// A fontRequest is the part of a span's style that decides its glyphs.
type fontRequest struct {
	family   *Family
	emphasis emphasis
	figures  Figures
	tracked  bool
	// host, unless nil, prints the letters of the span, and so its digits and punctuation too.
	host *Family
}

// A fontChoice holds the words shaped so far for one request.
type fontChoice struct {
	fontRequest
	space       *word
	leftToRight map[string]*word
	rightToLeft map[wordKey]*word
	// shared, unless nil, has those of other shapers too.
	shared *wordStore
	// ascii holds the family that has each of these characters, once it is known.
	ascii [utf8.RuneSelf]*Family
}

// maxCachedWords bounds each of a fontChoice's maps to about ten megabytes.
const maxCachedWords = 1 << 15

// NewShaper returns a shaper for a language given as a BCP 47 tag.
func (l *Library) NewShaper(lang string) *Shaper {
	s := &Shaper{
		library:       l,
		language:      language.NewLanguage(lang),
		rightToLeft:   RightToLeft(lang),
		neutralScript: language.Latin,
		eastAsian:     l.families[eastAsianFamily(lang)],
		sans:          l.families[sans],
		choices:       map[fontRequest]*fontChoice{},
		shapingFonts:  map[shapingKey]*harfbuzz.Font{},
		buffer:        harfbuzz.NewBuffer(),
	}
	if script, err := language.ParseScript(scriptOf(lang)); err == nil {
		s.native = l.families[customs[script].family]
	}
	if s.eastAsian != nil {
		s.neutralScript = language.Han
	}
	for _, name := range hanOrder {
		s.hanFamilies = append(s.hanFamilies, l.families[name])
	}
	for _, name := range lastOrder {
		s.lastFamilies = append(s.lastFamilies, l.families[name])
	}
	return s
}

// Shape shapes a paragraph in the language's direction. It does not keep spans.
//
// "\n" forces a break, so text with n of them has at least n+1 lines, but a paragraph with no text
// at all has none. A tab is a space.
func (s *Shaper) Shape(spans []Span) *Paragraph { return s.builder.build(s, spans) }

func (s *Shaper) choiceFor(span *Span, host *Family) *fontChoice {
	request := fontRequest{family: span.Family, figures: span.Figures, tracked: span.Tracking != 0, host: host}
	if span.Bold {
		request.emphasis |= bold
	}
	if span.Italic {
		request.emphasis |= italic
	}
	f := s.choices[request]
	if f == nil {
		f = &fontChoice{fontRequest: request, leftToRight: map[string]*word{}, rightToLeft: map[wordKey]*word{}}
		if s.shared != nil {
			f.shared = s.shared.storeFor(request)
		}
		s.choices[request] = f
	}
	return f
}

// word returns the shaped word, from the cache if it can.
func (s *Shaper) word(f *fontChoice, key wordKey) *word {
	var w *word
	switch {
	case s.breaker.thorough:
	case key.rightToLeft:
		w = f.rightToLeft[key]
	case key.text == " ":
		w = f.space
	default:
		w = f.leftToRight[key.text]
	}
	if w != nil {
		return w
	}
	key.text = strings.Clone(key.text) // or the cache would keep the whole paragraph alive
	w = s.sharedWord(f, key)
	switch {
	case key.rightToLeft:
		remember(f.rightToLeft, key, w)
	case key.text == " ":
		f.space = w
	default:
		remember(f.leftToRight, key.text, w)
	}
	return w
}

func remember[K comparable](cache map[K]*word, key K, w *word) {
	if len(cache) >= maxCachedWords {
		clear(cache)
	}
	cache[key] = w
}
