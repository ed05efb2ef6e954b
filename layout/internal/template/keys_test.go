package template_test

import (
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"testing"
)

// The manual's examples come from the table of keys, so a key that nothing draws fails here.
func TestEveryKeyOfABoxChangesWhatIsDrawn(t *testing.T) {
	page, err := os.ReadFile("../../../docs/keys.md")
	if err != nil {
		t.Fatal(err)
	}
	examples := regexp.MustCompile("Example: `(.*)`").FindAllStringSubmatch(string(page), -1)
	if len(examples) < 30 {
		t.Fatalf("found only %d examples", len(examples))
	}
	const words = "text: Some words that take more than one line here"
	trials := []trial{
		{box: "{padding: 5mm, layers: [{%s" + words + "}]}"},
		{box: "{padding: 5mm, layers: [{%s" + words + ", height: 4mm}]}"},
		{box: "{%sborder: 1mm, row: [{icon: key, width: 40mm}, {icon: sun, width: 40mm}]}"},
		{box: "{%slayers: [{icon: key, width: 10mm}]}", language: "ar"},
		{box: "{padding: 9mm, layers: [{%sbackground: red}]}"},
		{box: "{%spadding: 5mm, text: Pale, color: white}"},
		{box: "{padding: 5mm, layers: [{%s" + words + ", width: 20mm, height: 12mm}]}"},
		{box: "{%spadding: 5mm, text: 10 coins}"},
		{box: "{%spadding: 20mm, text: Two chandeliers}"},
		{box: `{%spadding: 5mm, text: "[[ward]]"}`, top: someKeyword},
		{box: "{%simage: wide.png}"},
		{box: "{%simage: wide.png, fit: cover}"},
	}
	changes := func(entry string) bool {
		return slices.ContainsFunc(trials, func(without trial) bool {
			with := without
			with.box, without.box = fmt.Sprintf(with.box, entry+", "), fmt.Sprintf(without.box, "")
			key := regexp.MustCompile(`^[\w-]+: `).FindString(entry)
			if regexp.MustCompile(`[{ ]` + key).MatchString(without.box) {
				return false
			}
			return !reflect.DeepEqual(with.compose(t).look(), without.compose(t).look())
		})
	}
	for _, example := range examples {
		if !changes(example[1]) {
			t.Errorf("%s changes nothing", example[1])
		}
	}
	if changes("opacity: 1") {
		t.Error("a key with no effect passes for one that is drawn")
	}
}

// look is what was drawn, and the kinds of problem found.
func (r *result) look() any {
	var codes []string
	for _, problem := range r.problems {
		codes = append(codes, problem.Code)
	}
	return []any{r.fingerprint, codes}
}
