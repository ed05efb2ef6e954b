package app

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/live"
)

func (a *testApp) form(game, set string, number int) (form cardForm) {
	a.t.Helper()
	a.must("GET", fmt.Sprintf("games/%s/card?set=%s&number=%d", game, set, number), nil, &form)
	return form
}

func (f cardForm) field(name string) formField {
	all := append(slices.Clip(f.Fields), f.Copies)
	return all[slices.IndexFunc(all, func(field formField) bool { return field.Name == name })]
}

// typeIn changes a field as the page would, and returns the form that follows.
func (a *testApp) typeIn(game string, form cardForm, field, value string) cardForm {
	a.t.Helper()
	a.must("POST", "games/"+game+"/card", cardChange{form.cardPlace, "set", field, value, form.field(field).Value, ""}, nil)
	return a.form(game, form.Set, form.Number)
}

func (a *testApp) cardProblems(game string) live.NoteList {
	var view struct{ Problems live.NoteList }
	a.must("GET", "games/"+game+"/view/cards", nil, &view)
	return view.Problems
}

func TestEverySetTakesANewCardThatIsValidAndEachOfItsFieldsCanBeChanged(t *testing.T) {
	files := map[string]string{
		"room/deck.yaml": "format: 1\nextends: mansion\n", "court/deck.yaml": "format: 1\nextends: masquerade\n",
		"table/deck.yaml": "format: 1\nsets: {loot: {cards: loot.csv}}\n", "table/loot.csv": "Title,Worth,Cursed\nRing,3,yes\nCup,1,no\n",
	}
	for _, design := range cards.Designs() {
		files[design.Name+"/deck.yaml"] = design.Sample
	}
	a := startApp(t, files)
	for _, file := range slices.Sorted(maps.Keys(files)) {
		game, isDeck := strings.CutSuffix(file, "/deck.yaml")
		if !isDeck {
			continue
		}
		var sets []listedSet
		a.must("GET", "games/"+game+"/cards", nil, &sets)
		var photo struct{ Path string }
		a.must("POST", "games/"+game+"/upload?name=me.png", blankPNG(1200), &photo)
		for _, set := range sets {
			before := a.cardProblems(game)
			a.must("POST", "games/"+game+"/card", cardChange{cardPlace: cardPlace{Set: set.ID}, Action: "add", Value: "New card"}, nil)
			if after := a.cardProblems(game); after.Errors > 0 || slices.ContainsFunc(after.Notes, func(n live.Note) bool {
				return n.Severity == cards.Warning && n.Card != "" && !slices.ContainsFunc(before.Notes, func(b live.Note) bool { return b.Message == n.Message })
			}) {
				t.Errorf("%s/%s: a new card has problems: %+v", game, set.ID, after.Notes)
			}
			var form cardForm
			for number := len(set.Cards) + 1; number == len(set.Cards)+1 || form.Locked != ""; number-- { // generated cards come last
				form = a.form(game, set.ID, number)
			}
			for _, field := range form.Fields {
				value := map[string]string{"text": "Mine", "keyword": "2", "number": "2", "color": "#204060", "icon": "key", "image": photo.Path, "focus": "10%\n20%", "yes-no": "no"}[field.Type]
				if field.Options != nil {
					value = field.Options[len(field.Options)-1].Value
				} else if field.Role == "suit" {
					value = "hearts"
				}
				if form = a.typeIn(game, form, field.Name, value); form.field(field.Name).Value != value || value == "" {
					t.Errorf("%s/%s: %s, of the type %s, is %q, want %q", game, set.ID, field.Name, field.Type, form.field(field.Name).Value, value)
				}
			}
			if after := a.cardProblems(game); after.Errors > 0 || len(form.Faces) == 0 {
				t.Errorf("%s/%s: a filled card has %d faces and the problems %+v", game, set.ID, len(form.Faces), after.Notes)
			}
		}
	}
}

const typedDeck = `format: 1
theme: {icons: {R: flame}}
labels: {foe: the wolf}
sets:
  units:
    front: unit
    fields: {cost: symbols, photo: image, side: "one of red, blue", allies: list of units, power: number}
    cards:
      hut: {name: Hut, cost: 2RR, side: red, allies: [hut], power: 1, tint: navy, badge: key, level: 2, rare: yes, tags: [a, b]}
templates:
  unit:
    padding: 5mm
    column: [{text: $name, height: 8mm}, {text: "$cost $side $power $level $tags", if: $rare}, {use: mark, with: {hue: $tint}}, {image: $photo, if: $photo}]
  mark: {icon: $badge, color: $hue, height: 9mm}
`

func TestFieldsHaveTheTypesThatAreDeclaredOrThatTheirUseShows(t *testing.T) {
	a := startApp(t, map[string]string{"ours/deck.yaml": typedDeck, "plain/deck.yaml": "format: 1\nsets: {units: {front: flash, cards: [{question: Why, answer: So}]}}\n"})
	for game, want := range map[string]string{
		"ours":  "name:text cost:symbols side:keyword allies:card power:number tint:color badge:icon level:number rare:yes-no tags:text photo:image",
		"plain": "question:text answer:text hint:text category:text image:image icon:icon",
	} {
		var got []string
		for _, field := range a.form(game, "units", 1).Fields {
			got = append(got, field.Name+":"+field.Type)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s has %v, want %s", game, got, want)
		}
	}
	form := a.form("ours", "units", 1)
	if form = a.typeIn("ours", form, "name", form.Inserts[0].Value+"s"); form.Label != "the wolfs" {
		t.Errorf("an inserted label prints as %q", form.Label)
	}
}

func TestAProblemStandsBesideItsField(t *testing.T) {
	a := startApp(t, map[string]string{"ours/deck.yaml": typedDeck, "room/deck.yaml": plainOverlay,
		"table/deck.yaml": "format: 1\nsets: {units: {design: battle, cards: a.csv}}\n", "table/a.csv": "Name,Icon,Text\nHut,key,\"Two\nlines\"\n"})
	long := strings.Repeat("far too long ", 200)
	for _, c := range [][4]string{
		{"ours", "units", "power", "many"}, {"ours", "units", "cost", "2Q"}, {"ours", "units", "side", "green"}, {"ours", "units", "allies", "hut\nnobody"},
		{"ours", "units", "tint", "bluish"}, {"ours", "units", "badge", "no-such"}, {"ours", "units", "photo", "gone.png"}, {"ours", "units", "name", long},
		{"ours", "units", "name", "One\nTwo $nothing"}, {"ours", "units", "copies", "some"},
		{"room", "rooms", "name", long}, {"room", "identities", "goal", long}, {"room", "items", "copies", "0"}, {"room", "items", "name", long},
		{"table", "units", "Icon", "no-such"}, {"table", "units", "Text", "a\nb <no-such>"},
	} {
		game, field := c[0], c[2]
		form := a.typeIn(game, a.form(game, c[1], 1), field, c[3])
		for _, other := range append(form.Fields, form.Copies) {
			if has := slices.ContainsFunc(other.Problems, func(n live.Note) bool { return n.Severity != cards.Notice && n.Code != "text-overlap" }); has != (other.Name == field) {
				t.Errorf("with %s of %s as %.20q, %s has %+v, and the card %+v", field, game, c[3], other.Name, other.Problems, form.Problems)
			}
		}
		a.must("POST", "games/"+game+"/undo", nil, nil)
	}
}

func TestTypingReachesTheCardThatIsOpenAndSparesOthersChanges(t *testing.T) {
	a := startApp(t, map[string]string{"ours/deck.yaml": "format: 1\nsets: {units: {cards: a.csv}}\n", "ours/a.csv": "name,text\nWolf,a\nWolf,b\n"})
	first := a.form("ours", "units", 1)
	// The first key gives the card's id to its namesake.
	for _, keys := range [][2]string{{"Wolf", "Wolfe"}, {"Wolfe", "Wolfe "}, {"Wolfe ", "Wolfe 2"}} {
		a.must("POST", "games/ours/card", cardChange{first.cardPlace, "set", "name", keys[1], keys[0], ""}, nil)
	}
	if got := a.readFile("ours/a.csv"); got != "name,text\nWolfe 2,a\nWolf,b\n" {
		t.Errorf("the table is %q", got)
	}
	second := a.form("ours", "units", 2)
	a.writeFile("ours/a.csv", "name,text\nWolfe 2,a\nWolf,theirs\n")
	if f := a.mustFail(kindConflict, "POST", "games/ours/card", cardChange{second.cardPlace, "set", "text", "mine", "b", ""}); f.Theirs != "theirs" || f.File != "a.csv" {
		t.Errorf("the conflict is %+v", f)
	}
	a.writeFile("ours/a.csv", "name,text\nOwl,c\nWolfe 2,a\nWolf,b\n")
	a.must("POST", "games/ours/card", cardChange{second.cardPlace, "set", "text", "mine", "b", ""}, nil)
	if got := a.readFile("ours/a.csv"); got != "name,text\nOwl,c\nWolfe 2,a\nWolf,mine\n" {
		t.Errorf("after a row was put in, the table is %q", got)
	}
	a.mustFail(kindRefused, "GET", "games/ours/card?set=units&number=9", nil)
	a.mustFail(kindReadOnly, "POST", "games/mansion/card", cardChange{cardPlace: cardPlace{Set: "rooms"}, Action: "add"})
}

func TestAGameInAnotherLanguageShowsTheWordsThatItPrints(t *testing.T) {
	a := startApp(t, map[string]string{"ours/deck.yaml": "format: 1\nextends: masquerade\nlanguage: vi\n"})
	form := a.form("ours", "characters", 3)
	if power := form.field("power").Value; form.Label == "King" || form.field("name").Value != form.Label || !strings.Contains(power, "**3") || strings.Contains(power, "coins") {
		t.Errorf("%s has the fields %+v", form.Label, form.Fields)
	}
	if form.SetName != "Nhân Vật" {
		t.Errorf("the set is called %q", form.SetName)
	}
	if form = a.typeIn("ours", form, "name", "Vua Hùng"); form.Label != "Vua Hùng" {
		t.Errorf("the name is %q", form.Label)
	}
}

func TestAnInheritedCardIsLeftOutAndPutBack(t *testing.T) {
	a := startApp(t, map[string]string{"ours/deck.yaml": plainOverlay})
	for _, step := range [][2]string{{"remove", "0"}, {"restore", "2"}} {
		a.must("POST", "games/ours/card", cardChange{cardPlace: cardPlace{Set: "rooms", Number: 7}, Action: step[0]}, nil)
		if form := a.form("ours", "rooms", 7); form.Copies.Value != step[1] || (len(form.Faces) == 0) != (step[1] == "0") {
			t.Errorf("after %s, there are %s copies and %d faces", step[0], form.Copies.Value, len(form.Faces))
		}
	}
}

func TestACardOfALargeDeckLooksAsItDoesAmongTheRest(t *testing.T) {
	a := startApp(t, map[string]string{
		"ours/deck.yaml": "format: 1\nsets: {all: {front: a, cards: a.csv}}\ntemplates: {a: {padding: 5mm, text: $name $card.number}}\n",
		"ours/a.csv":     "name\n" + strings.Repeat("Same\n", 200),
	})
	form := a.typeIn("ours", a.form("ours", "all", 150), "name", "Mine")
	var view struct {
		Editions []struct {
			Sets []struct{ Cards []struct{ Front string } }
		}
	}
	a.must("GET", "games/ours/picture/"+form.Faces[0].Look+"/48", nil, nil)
	a.must("GET", "games/ours/view/cards", nil, &view)
	if all := view.Editions[0].Sets[0].Cards; len(all) != 200 || all[149].Front != form.Faces[0].Look || len(form.Problems) > 0 {
		t.Errorf("among %d cards, the form has %+v and %+v", len(all), form.Faces, form.Problems)
	}
	if form = a.typeIn("ours", form, "name", strings.Repeat("long ", 900)); len(form.field("name").Problems) == 0 {
		t.Error("a text that does not fit has no problem")
	}
}

func TestCardsThatCannotBeChangedSayWhy(t *testing.T) {
	playing, _ := cards.FindDesign("playing")
	a := startApp(t, map[string]string{"ours/deck.yaml": playing.Sample})
	if form := a.form("ours", "cards", 1); form.Locked != "generated" || form.File != "deck.yaml" {
		t.Errorf("a generated card is locked as %q, in %q", form.Locked, form.File)
	}
	if form := a.form("mansion", "rooms", 1); form.Locked != "" || form.field("name").Locked != "" {
		t.Errorf("a bundled card is locked: %+v", form)
	}
}

func TestIconsAreFoundAndDrawnAndOnlyPicturesAreShown(t *testing.T) {
	a := startApp(t, map[string]string{"ours/deck.yaml": plainOverlay, "ours/art/me.png": string(blankPNG(2)), "other.png": string(blankPNG(2))})
	var found, like []string
	a.must("GET", "icons?q=Sailboat", nil, &found)
	a.must("GET", "icons?like=my+teapot", nil, &like)
	if found[0] != "sailboat" || like[0] != "teapot" || slices.Contains(like[1:], "teapot") {
		t.Errorf("found %v and %v", found, like[:3])
	}
	if drawing := string(a.must("GET", "icons/sailboat.svg", nil, nil)); !strings.Contains(strings.ToUpper(drawing), `D="M`) {
		t.Errorf("the icon is %s", drawing)
	}
	a.must("GET", "games/ours/photos?folder=data&path=../art/me.png", nil, nil)
	for _, path := range []string{"deck.yaml", "../other.png", "art/gone.png"} {
		a.mustFail(kindRefused, "GET", "games/ours/photos?path="+path, nil)
	}
}

// BenchmarkAKeystrokeInACard times the three requests from a key to the card's new picture.
func BenchmarkAKeystrokeInACard(b *testing.B) {
	table := "name,cost,icon,text\n"
	for i := range 1000 {
		table += fmt.Sprintf("Card %d,%d,key,When it arrives **draw %d** cards.\n", i, i%9, i)
	}
	a := startApp(b, map[string]string{"rooms/deck.yaml": plainOverlay, "thousand/deck.yaml": "format: 1\nsets: {thousand: {design: battle, cards: a.csv}}\n", "thousand/a.csv": table})
	for _, game := range []string{"rooms", "thousand"} {
		b.Run(game, func(b *testing.B) {
			form := a.form(game, game, 2)
			for i := 0; b.Loop(); i++ {
				form = a.typeIn(game, form, "name", fmt.Sprint("Name ", i))
				a.must("GET", "games/"+game+"/picture/"+form.Faces[0].Look+"/288", nil, nil)
			}
		})
	}
}

func TestAFormStaysOpenWhileItsCardIsRenamed(t *testing.T) {
	a := startApp(t, map[string]string{"ours/deck.yaml": "format: 1\nsets: {loot: {cards: loot.csv}}\n", "ours/loot.csv": "Name,Worth\nRing,3\n"})
	first, done := a.form("ours", "loot", 1), make(chan struct{})
	go func() {
		defer close(done)
		for i, was := 0, "Ring"; i < 40; i++ {
			name := fmt.Sprint("Ring ", i)
			a.send(a.request("POST", "games/ours/card", cardChange{first.cardPlace, "set", "Name", name, was, ""}))
			was = name
		}
	}()
	locks := map[string]bool{}
	for typing := true; typing; {
		select {
		case <-done:
			typing = false
		default:
			locks[a.form("ours", "loot", 1).Locked] = true
		}
	}
	delete(locks, "")
	if saved := a.readFile("ours/loot.csv"); len(locks) > 0 || !strings.Contains(saved, "Ring 39") {
		t.Errorf("the form was locked as %v, and the file holds %q", locks, saved)
	}
}
