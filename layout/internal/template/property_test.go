package template_test

import (
	"flag"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pnpress/pnpress/cards"
)

var randomKeys = []struct {
	key    string
	values []string
}{
	{"width", []string{"fill", "fit", "30", "50%", "100%", "0", "70"}},
	{"height", []string{"fill", "fit", "25", "50%", "100%", "0", "4"}},
	{"padding", []string{"1", "[0, 3]", "5%"}},
	{"gap", []string{"1", "4"}},
	{"align", []string{"start", "center", "end", "left"}},
	{"valign", []string{"top", "middle", "bottom"}},
	{"wrap", []string{"true"}},
	{"rotate", []string{"180", "90", "-10"}},
	{"size", []string{"6", "14"}},
	{"max-lines", []string{"1", "3"}},
	{"background", []string{"pink", "'radial-gradient(pink, white)'"}},
	{"border", []string{"0.5"}},
	{"radius", []string{"2", "50%"}},
	{"shape", []string{"ellipse", "ribbon"}},
	{"mirror", []string{"false"}},
}

// randomBox returns a box as YAML, and adds its text to written.
func randomBox(t *rapid.T, depth int, inLayers bool, written *strings.Builder) string {
	var keys []string
	for _, i := range rapid.SliceOfNDistinct(rapid.IntRange(0, len(randomKeys)-1), 0, 3, rapid.ID).Draw(t, "keys") {
		keys = append(keys, randomKeys[i].key+": "+rapid.SampledFrom(randomKeys[i].values).Draw(t, "value"))
	}
	if inLayers {
		keys = append(keys, "at: "+rapid.SampledFrom([]string{"[0, 0]", "[5, 20]", "[50%, 50%]", "[-8, 60]"}).Draw(t, "at"))
	}
	kinds := []string{"text", "column", "row", "layers", "text", "icon: key", "image: wide.png"}
	switch kind := rapid.SampledFrom(kinds).Draw(t, "kind"); {
	case strings.Contains(kind, ":"):
		keys = append(keys, kind)
	case kind == "text" || depth == 0:
		words := rapid.SliceOfN(rapid.SampledFrom([]string{"a", "rope", "Chandelier", "người", "請睜眼。", "12"}), 1, 8).Draw(t, "words")
		written.WriteString(strings.Join(words, ""))
		keys = append(keys, "text: '"+strings.Join(words, " ")+"'")
	default:
		children := make([]string, rapid.IntRange(0, 3).Draw(t, "children"))
		for i := range children {
			children[i] = randomBox(t, depth-1, kind == "layers" && rapid.Bool().Draw(t, "placed"), written)
		}
		keys = append(keys, kind+": ["+strings.Join(children, ", ")+"]")
	}
	return "{" + strings.Join(keys, ", ") + "}"
}

func sorted(text string) string {
	letters := []rune(text)
	slices.Sort(letters)
	return string(letters)
}

func TestAnyTreeIsAnErrorOrPrintsAllItsTextOnTheCard(t *testing.T) {
	if flag.Lookup("rapid.seed").Value.String() == "0" {
		for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "1000", "rapid.nofailfile": "true"} {
			if err := flag.Set(name, value); err != nil {
				t.Fatal(err)
			}
		}
	}
	sound, all := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		var written strings.Builder
		box := "{padding: 4, min-size: 5, column: [" + randomBox(t, 4, false, &written) + "]}"
		face := trial{box: box, language: rapid.SampledFrom([]string{"en", "ar"}).Draw(t, "language")}.compose(t)
		for i := range face.texts {
			// No word here has a hyphen, but one may end a line.
			face.texts[i].chars = strings.TrimSuffix(face.texts[i].chars, "-")
		}
		if all++; sorted(face.printed()) != sorted(written.String()) {
			t.Fatalf("%s printed %q", box, face.printed())
		}
		for _, r := range slices.Concat(face.shapeBounds(), face.icons, face.images) {
			if sum := r.X + r.Y + r.W + r.H; math.IsNaN(sum) || math.IsInf(sum, 0) {
				t.Fatalf("%s drew at %v", box, r)
			}
		}
		if slices.ContainsFunc(face.problems, func(p cards.Problem) bool { return p.Severity == cards.Error }) {
			return
		}
		sound++
		for _, run := range face.texts {
			if a := run.area; !(a.X >= 0 && a.Y >= 0 && a.Right() <= 60 && a.Bottom() <= 90) || run.points < 4.99 {
				t.Fatalf("%s put %+v", box, run)
			}
		}
	})
	if sound < all/3 {
		t.Errorf("only %d of %d trees were without errors", sound, all)
	}
}
