package template_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

const tale = "When this comes into play, each other player turns up two cards and keeps the lower one. "

func (r *result) wantClearOf(t *testing.T, box string, badge frame.Rect) {
	t.Helper()
	for _, run := range r.texts {
		if !run.area.Intersect(badge).Empty() {
			t.Fatalf("%s: %q at %.1f runs into the badge at %.1f", box, run.chars, run.area, badge)
		}
	}
}

func TestTextFlowsRoundAnAvoidedBox(t *testing.T) {
	const box = "{padding: 5mm, layers: [{text: '%s'}, {avoid: %v, at: [35mm, 5mm], width: 20mm, height: 11mm}]}"
	badge := frame.Rect{X: 35, Y: 5, W: 20, H: 11}
	r := compose(t, fmt.Sprintf(box, tale+tale, true)).want(t)
	r.wantClearOf(t, box, badge)
	if first, fourth := r.texts[0].area, r.texts[3].area; first.Y > 8 || fourth.Right() < 40 || r.printed() != unspaced(tale+tale) {
		t.Errorf("the text should start beside the badge and widen under it: %v", r.texts)
	}
	if plain := compose(t, fmt.Sprintf(box, tale+tale, false)); plain.texts[0].area.Intersect(badge).Empty() {
		t.Error("the badge is not in the way")
	}
}

func TestAnAvoidedBoxOutOfTheWayChangesNothing(t *testing.T) {
	const box = "{padding: 5mm, layers: [{text: '" + tale + "', align: center}, {avoid: %v, at: [35mm, 70mm], width: 20mm, height: 11mm}]}"
	if compose(t, fmt.Sprintf(box, true)).fingerprint != compose(t, fmt.Sprintf(box, false)).fingerprint {
		t.Error("the text moved")
	}
}

func TestTextShrinksRoundAnAvoidedBoxOrIsAnError(t *testing.T) {
	const box = "{padding: 5mm, layers: [{text: '" + tale + "', height: 13mm%s}, {avoid: %v, at: [35mm, 5mm], width: 20mm, height: 11mm}]}"
	compose(t, fmt.Sprintf(box, "", false)).want(t)
	compose(t, fmt.Sprintf(box, "", true)).want(t, "error text-overflow")
	if size := compose(t, fmt.Sprintf(box, ", min-size: 5pt", true)).want(t).texts[0].points; size >= 9 || size < 6 {
		t.Errorf("the text is %gpt", size)
	}
}

func TestTextFollowsTheEdgeOfARoundBadge(t *testing.T) {
	r := compose(t, "{padding: 5mm, layers: [{text: '"+tale+tale+"'}, {avoid: true, at: [-15mm, -15mm], width: 45mm, height: 45mm, shape: ellipse, background: red}]}").want(t)
	if a, b, c := r.texts[0].area.X, r.texts[3].area.X, r.texts[5].area.X; a < 30 || b > a-1 || c > b-3 {
		t.Errorf("lines start at %.1f, %.1f and %.1f", a, b, c)
	}
}

func TestAvoidNeedsLayers(t *testing.T) {
	compose(t, "{padding: 5mm, column: [{text: Word}, {avoid: true, height: 5mm}]}").want(t, "error bad-value")
}

func TestNoTextMeetsAnAvoidedBoxAndNoneIsLost(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pick := func(from ...string) string { return from[random.IntN(len(from))] }
	continued := 0
	for range 150 {
		language, words, times := "en", tale, 1+random.IntN(2)
		switch random.IntN(4) {
		case 0:
			language, words = "ar", "عندما تدخل هذه البطاقة يكشف كل لاعب بطاقتين ويحتفظ بواحدة "
		case 1:
			words = `- Draw two cards and keep one\n- Give the other to the player on your left\n`
		}
		keys := pick("", ", height: fill", ", padding: [1mm, 0, 0, 3mm]", ", rotate: 180") + pick("", ", valign: middle", ", valign: bottom") +
			pick("", ", align: center", ", align: justify", ", align: end") + pick("", ", min-size: 7pt")
		if random.IntN(4) == 0 {
			keys, times = keys+", continue: true", 14
		}
		text := fmt.Sprintf(`{text: "%s"%s}`, strings.Repeat(words, times), keys)
		holder := fmt.Sprintf(pick("%s", "{column: [{text: X}, %s]}", "{height: fill, valign: bottom, column: [{text: X}, %s]}",
			"{height: fill, column: [{text: X, height: fill}, %s]}", "{height: fill, row: [{text: X}, %s]}"), text)
		badge := frame.Rect{X: float64(random.IntN(45)), Y: float64(random.IntN(75)), W: float64(5 + random.IntN(40)), H: float64(3 + random.IntN(12))}
		box := fmt.Sprintf("{padding: 5mm, layers: [%s, {avoid: true, at: [%g, %g], width: %g, height: %g}]}", holder, badge.X, badge.Y, badge.W, badge.H)
		if language == "ar" {
			badge.X = 60 - badge.Right()
		}
		r := trial{box: box, language: language}.compose(t)
		if strings.Contains(keys, "rotate") && len(r.problems) > 0 {
			continue // a turned text is given its height as if it were upright
		}
		if len(r.problems) > 0 {
			t.Fatalf("%s: %v", box, r.problems)
		}
		var printed string
		for _, part := range append(r.further, r) {
			part.texts = slices.DeleteFunc(part.texts, func(r run) bool { return strings.Contains(r.chars, "/") })
			part.wantClearOf(t, box, badge)
			printed += part.printed()
		}
		for _, letter := range []string{"a", "e", "ك"} {
			if got, want := strings.Count(printed, letter), times*strings.Count(words, letter); got != want {
				t.Fatalf("%s: %q is printed %d times, not %d", box, letter, got, want)
			}
		}
		continued += min(1, len(r.further))
	}
	if continued < 10 {
		t.Errorf("only %d faces continued", continued)
	}
}

func TestJustifiedTextMeetsBothEdgesBesideAnAvoidedBox(t *testing.T) {
	r := compose(t, "{padding: 5mm, gap: 2mm, layers: [{text: '"+tale+tale+"', align: justify}, {avoid: true, at: [45mm, 5mm], width: 10mm, height: 6mm}]}").want(t)
	if beside, under := r.texts[0].area.Right(), r.texts[2].area.Right(); math.Abs(beside-43) > 0.4 || math.Abs(under-55) > 0.4 {
		t.Errorf("lines end at %.1f and %.1f", beside, under)
	}
}
