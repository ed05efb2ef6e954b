package text

import (
	"bytes"
	"encoding/json"
	"os/exec"
	"strings"
	"testing"
)

// scriptWords has conjuncts, vowels that move or split, and stacked marks. It leaves out the Burmese
// ရှု, whose mark HarfBuzz 6.0 fails to attach; go-text and later releases of HarfBuzz agree on it.
var scriptWords = []struct{ lang, family, words string }{
	{"bn", "bengali", "স্ত্রী কৌতুক লক্ষ্মী কার্ড খেলোয়াড় চাঁদ বিদ্যুৎ র\u200D্যাব উজ্জ্বল"},
	{"gu", "gujarati", "ક્ષત્રિય દ્વાર કીર્તિ શ્રી હૃદય બુદ્ધિ પત્તાં"},
	{"pa", "gurmukhi", "ਖਿਡਾਰੀ ਪ੍ਰੇਮ ਪੜ੍ਹੋ ਸ੍ਵਰ ਸਿੰਘ ਪੱਤੇ ਨੂੰ ਸ਼ੁਰੂ"},
	{"or", "oriya", "ଓଡ଼ିଆ ସ୍ତ୍ରୀ କୌତୁକ ଲକ୍ଷ୍ମୀ କାର୍ଡ ଖେଳାଳି ଅଙ୍କ ମୂର୍ତ୍ତି"},
	{"ta", "tamil", "கொடு கௌரவம் விளையாட்டு ஸ்ரீ லக்ஷ்மி பூக்கள் தேநீர்"},
	{"te", "telugu", "స్త్రీ లక్ష్మి కార్డు రాష్ట్రం జ్ఞానం క్రైస్తవ"},
	{"kn", "kannada", "ಸ್ತ್ರೀ ಲಕ್ಷ್ಮಿ ಕಾರ್ಡ್ ರಾಷ್ಟ್ರ ಕೋಟೆ ಕೀರ್ತಿ ಜ್ಞಾನ"},
	{"ml", "malayalam", "സ്ത്രീ കൊടുക്കുക പ്രേമം കാർഡ് എന്റെ സ്വാതന്ത്ര്യം അവന്\u200D"},
	{"si", "sinhala", "ශ්\u200Dරී ක්\u200Dරීඩාව කෝපි විද්\u200Dයාව ප්\u200Dරේම ලකුණු ගෞරව"},
	{"my", "myanmar", "မြန်မာ ကျွန်ုပ် အင်္ဂလိပ် ကြောင် မန္တလေး လျှို့ဝှက် သင်္ဘော ရှေ့ ရွှေ့ ငွေ့ ကန့် ကြည့် ပိတ်ဆို့"},
	{"km", "khmer", "ខ្មែរ ស្ត្រី ព្រៃ ញ្ញា ស៊ី កញ្ជ្រោង ជ្រើស ខ្ញុំ"},
	{"lo", "lao", "ນ້ຳ ຫຼິ້ນ ຜູ້ ເຄື່ອງ ປີ່ ກຳ"},
	{"ka", "georgian", "ქართული მოთამაშე ᲗᲐᲛᲐᲨᲘ"},
	{"hy", "armenian", "Հայերեն և խաղացող ինչո՞ւ մնալ"},
	{"am", "ethiopic", "ሰላም። ጨዋታ ተጫዋች ቋንቋ አለ\u135F ፲፪"},
}

func TestEachScriptMatchesHarfBuzz(t *testing.T) {
	if _, err := exec.LookPath("hb-shape"); err != nil {
		t.Skip("hb-shape is not installed")
	}
	for _, c := range scriptWords {
		compareWithHarfBuzz(t, c.lang, "noto-sans-"+c.family, strings.Fields(c.words))
	}
}

// compareWithHarfBuzz names no font, so that it tests fallback too.
func compareWithHarfBuzz(t *testing.T, lang, family string, words []string) {
	t.Helper()
	shaper := library.NewShaper(lang)
	for _, style := range []string{"Regular", "Bold"} {
		command := exec.Command("hb-shape", "--no-glyph-names", "--output-format=json", "--remove-default-ignorables",
			"--language="+lang, "../../../fonts/"+family+"/"+style+".ttf")
		command.Stdin = strings.NewReader(strings.Join(words, "\n") + "\n")
		out, err := command.Output()
		if err != nil {
			t.Fatal(err)
		}
		results := json.NewDecoder(bytes.NewReader(out))
		for _, word := range words {
			var want []struct{ G, Dx, Dy, Ax float64 }
			if err := results.Decode(&want); err != nil {
				t.Fatal(err)
			}
			p := shaper.Shape([]Span{{Text: word, Bold: style == "Bold"}})
			all := texts(draw(p))
			got := all[0]
			x, em := 0.0, float64(got.Font.UnitsPerEm())
			same := len(all) == 1 && len(got.Glyphs) == len(want) && len(p.Missing()) == 0
			for i := 0; same && i < len(want); i++ {
				g, w := got.Glyphs[i], want[i]
				same = float64(g.ID) == w.G && near(float64(g.X), (x+w.Dx)/em) && near(float64(g.Y), -w.Dy/em)
				x += w.Ax
			}
			if !same || !near(p.MaxWidth(), x/em) {
				t.Errorf("%s in %s %s: got %v, want %v", word, family, style, got.Glyphs, want)
			}
		}
	}
}
