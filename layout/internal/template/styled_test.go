package template_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards"
)

const (
	someKeyword = "keywords: {ward: {reminder: Prevent damage.}}\n"
	someStyles  = `theme: {styles: {big: {size: 18pt, uppercase: true}, tiny: {size: 2pt}, pale: {color: "#fefefe"}, lost: {font: alegrya}}}` + "\n"
)

func TestStyledWordsHaveTheirSizeAndRoom(t *testing.T) {
	r := trial{top: someStyles, box: `{padding: 5mm, text: "a <big>b</big>\nc <big>d</big>"}`}.compose(t)
	if len(r.problems) > 0 {
		t.Errorf("problems: %v", r.problems)
	}
	i := slices.IndexFunc(r.texts, func(text run) bool { return text.chars == "B" })
	if i < 0 || math.Abs(r.texts[i].points-18) > 0.01 || math.Abs(r.texts[0].points-9) > 0.01 {
		t.Errorf("drew %v", r.texts)
	}
}

func TestStyledWordsAreChecked(t *testing.T) {
	for box, code := range map[string]string{
		"text: Some <tiny>words</tiny> here":       "text-too-small",
		"text: Some <pale>words</pale> here":       "text-invisible",
		"text: Some <lost>words</lost> here":       "unknown-font",
		"text: Some <big>words</big>, height: 4mm": "text-overflow",
	} {
		r := trial{top: someStyles, box: "{padding: 5mm, column: [{" + box + "}]}"}.compose(t)
		if !slices.ContainsFunc(r.problems, func(p cards.Problem) bool { return p.Code == code }) {
			t.Errorf("%s gives %v, want %s", box, r.problems, code)
		}
	}
}

func TestAStyleThatNeverEndsGetsAHint(t *testing.T) {
	r := trial{top: someStyles, box: "{padding: 5mm, text: Some <lost>words}"}.compose(t)
	if len(r.problems) != 1 || !strings.Contains(r.problems[0].Hint, "</lost>") {
		t.Errorf("problems: %v", r.problems)
	}
}

func TestRemindersPassToInnerBoxes(t *testing.T) {
	r := trial{top: someKeyword, box: `{padding: 5mm, reminders: false, column: [{text: "[[ward]]!"}, {text: "[[ward]]", reminders: true}]}`}.compose(t)
	var drawn strings.Builder
	for _, text := range r.texts {
		drawn.WriteString(text.chars)
	}
	if want := "ward!ward (Prevent damage.)"; drawn.String() != want {
		t.Errorf("drew %q, want %q", &drawn, want)
	}
}
