package cards_test

import (
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards"
)

// undrawn returns the warnings that a deck gives of pictures that are never drawn.
func undrawn(t *testing.T, archive string) string {
	t.Helper()
	_, problems := cards.LoadFS(files(archive+"\n-- a.svg --\n<svg/>\n-- b.svg --\n<svg/>"), "game", cards.Options{})
	var found []string
	for _, p := range problems {
		if p.Severity == cards.Error {
			t.Fatalf("%v\nin %s", p, archive)
		}
		if strings.Contains(p.Message, "never drawn") {
			found = append(found, p.String()+" "+p.Hint)
		}
	}
	return strings.Join(found, "\n")
}

func withFront(set, front string) string {
	return "sets:\n  s: {front: t, " + set + "}\ntemplates:\n  t: {column: [{text: $name}, " + front + "]}\n"
}

func TestAPictureThatIsNeverDrawnIsAWarning(t *testing.T) {
	for _, c := range []struct{ set, front, want string }{
		{"fields: {art: image}, cards: {a: {name: A, art: a.svg}}", "{text: x}", `warning: "art" names the picture a.svg, which is never drawn (s/a) add the box {image: $(art)}`},
		{"cards: {a: {name: A, photo: A.JPG}, b: {name: B, image: b.svg}}", "{image: $image}", `did you mean "image"?`},
		{"cards: {a: {name: A, art: a.svg}, b: {name: B, art: b.svg}}", "{text: x, if: $art}", "(also on 1 more card)"},
		{"cards: {a: {name: A, art: a.svg, big: x}, b: {name: B, art: b.svg}}", "{image: $art, if: $big}", "(s/b) its template shows that field only under a condition"},
	} {
		if got := undrawn(t, withFront(c.set, c.front)); !strings.Contains(got, c.want) || strings.Contains(got, "\n") {
			t.Errorf("%s with %s: got %q, want one with %q", c.set, c.front, got, c.want)
		}
	}
}

func TestAPictureThatIsDrawnOrOnlyNotedIsNot(t *testing.T) {
	const card = "cards: {a: {name: A, art: a.svg}}"
	for _, archive := range []string{
		withFront(card, "{image: $art}"),
		withFront(card, "{image: ./$art}"),
		withFront(card, "{icon: $art}"),
		withFront(card, "{text: $art}"),
		withFront(card, "{use: u, with: {picture: $art}}") + "  u: {image: $picture}",
		withFront("back: u, "+card, "{text: x}") + "  u: {image: $art}",
		withFront("fields: {art: text}, "+card, "{text: x}"),
		withFront("fields: {art: list of image}, cards: {a: {name: A, art: [a.svg, b.svg]}}", "{each: $art, as: one, image: $one}"),
		withFront("cards: {a: {name: A, art: a.svg}, b: {name: B, art: b.svg, copies: 0}}", "{image: $art}"),
		withFront("cards: {a: {name: A}, b: {name: B, art: b.svg, copies: 0}}", "{text: x}"),
		withFront("cards: {a: {name: A, notes: a.svg, source: 'https://example.org/a.png'}}", "{text: x}"),
		withFront("fields: {art: image, twin: s}, cards: {a: {name: A, art: a.svg}, b: {name: B, twin: a}}", "{image: $twin.art, if: $twin}"),
		withFront(card, "{text: x}") + "  cover: {image: $(s/a).art}\nrules: rules.md\n-- rules.md --\n## Play\n\nDraw.",
	} {
		if got := undrawn(t, archive); got != "" {
			t.Errorf("%s\ngives %s", archive, got)
		}
	}
}
