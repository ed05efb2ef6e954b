package words

import (
	"strings"

	"github.com/pnpress/pnpress/cards/internal/locale"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// conjunctions holds, after each tag, "and" in a language that has no other built-in words. "_" is a
// space. Model-written.
const conjunctions = `af _en_ am _እና_ az _və_ be _і_ bg _и_ bn _এবং_ bs _i_ ca _i_ cs _a_ da _og_ el _και_ eo _kaj_ et _ja_
	eu _eta_ fa _و_ fi _ja_ fil _at_ ga _agus_ gl _e_ gu _અને_ he _ו hi _और_ hr _i_ hu _és_ hy _և_ id _dan_ is _og_
	it _e_ ka _და_ kk _және_ km _និង_ kn _ಮತ್ತು_ lo _ແລະ_ lt _ir_ lv _un_ mk _и_ mr _आणि_ ms _dan_ my _နှင့်_
	nb _og_ ne _र_ nl _en_ nn _og_ no _og_ or _ଏବଂ_ pa _ਅਤੇ_ ro _și_ si _සහ_ sk _a_ sl _in_ sq _dhe_ sr _и_
	sr-Latn _i_ sv _och_ sw _na_ ta _மற்றும்_ te _మరియు_ tr _ve_ uk _і_ ur _اور_`

// listWords returns the words that join a list in such a language, or nil.
func listWords(language string) *source.Node {
	fields := strings.Fields(conjunctions)
	and := map[string]string{}
	var tags []string
	for i := 0; i < len(fields); i += 2 {
		tags, and[fields[i]] = append(tags, fields[i]), strings.ReplaceAll(fields[i+1], "_", " ")
	}
	// A kindred language is no match here: its "and" would be foreign.
	tag, ok := locale.Match(language, tags)
	if base, _, _ := strings.Cut(language, "-"); !ok || base != tag && !strings.HasPrefix(tag, base+"-") {
		return nil
	}
	return &source.Node{Kind: source.Map, Entries: []source.Entry{
		{Key: "list-and", Value: source.NewScalar(and[tag], English().Get("list-and").Pos)},
	}}
}
