package app

import (
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/pnpress/pnpress/cards"
)

func TestHomeListsGamesThatAreThere(t *testing.T) {
	a := startApp(t, map[string]string{"mansion/deck.yaml": "format: [", "我的/deck.yml": "", "gone/deck.yaml": plainOverlay, "notes/a.txt": ""})
	a.must("GET", "home", nil, nil)
	if err := os.RemoveAll(filepath.Join(a.folder, "gone")); err != nil {
		t.Fatal(err)
	}
	var shelf struct{ Own, Bundled []shelved }
	a.must("GET", "home", nil, &shelf)
	slices.SortFunc(shelf.Own, func(a, b shelved) int { return strings.Compare(a.ID, b.ID) })
	if want := []shelved{{ID: "game", Name: "我的"}, {ID: "mansion-2", Name: "mansion"}}; !slices.Equal(shelf.Own, want) || len(shelf.Bundled) != 2 {
		t.Errorf("the shelf is %+v", shelf)
	}
	var broken hand
	if a.must("GET", "games/mansion-2/hand", nil, &broken); !broken.Broken || len(broken.Faces) > 0 {
		t.Errorf("a deck that cannot be read gives %+v", broken)
	}
}

func TestAnOverlaysOwnCardLiesOnTop(t *testing.T) {
	a := startApp(t, map[string]string{"ours/deck.yaml": plainOverlay + "sets: {rooms: {cards: {attic: {name: Attic}}}}\n"})
	deck := a.games.find("ours").deck()
	edition, _ := a.games.find("ours").live().Edition("")
	own, _ := deck.Edition("")
	if chosen := chooseHand(deck, own, edition.Exact().Document, 4); len(chosen) != 4 || chosen[3].Ref() != "rooms/attic" {
		t.Errorf("the hand has %d cards, and ends in %s", len(chosen), chosen[len(chosen)-1].Ref())
	}
}

func TestANewGameHasItsTitleAndAFolderOfItsOwn(t *testing.T) {
	a := startApp(t, map[string]string{"taken/notes.txt": "kept"})
	for title, folder := range map[string]string{
		"Taken": "taken-2", "Mansion": "mansion-2", "../up": "up", "CON": "_con", "?!": "my-game", "我們家": "我們家", "null": "null",
		`Cost: $price *twice* #1 "a" \o/`: "cost-price-twice-1-a-o", "<b>Tom</b> &amp; [[Jo]]": "b-tom-b-amp-jo",
	} {
		var state gameState
		if a.must("POST", "new", wish{Title: title, Design: "role"}, &state); a.games.find(state.ID).deck().Written("title").Value.Text() != title || state.Folder != filepath.Join(a.folder, folder) {
			t.Errorf("%q gave %+v", title, state)
		}
	}
	a.mustFail(kindRefused, "POST", "new", wish{Design: "none"})
}

func TestEveryDesignStartsASoundGame(t *testing.T) {
	a := startApp(t, nil)
	for _, design := range cards.Designs() {
		var state gameState
		var shown hand
		a.must("POST", "new", wish{Design: design.Name}, &state)
		if a.must("GET", "games/"+state.ID+"/hand", nil, &shown); shown.Broken || len(shown.Faces) != handFronts+1 {
			t.Errorf("%s: broken is %v, with %d faces", design.Name, shown.Broken, len(shown.Faces))
		}
	}
}

func TestASpreadsheetIsTriedInItsLikeliestDesign(t *testing.T) {
	a := startApp(t, nil)
	for table, want := range map[string]string{
		"Name,Mana,ATK,Rarity\nFox,2,3,Rare\n":               "battle Name=name Mana=cost ATK=attack Rarity=",
		"Name,Team\nWolf,Pack\n":                             "role Name=name Team=team",
		"Front;Back\nder Hund;the dog\n":                     "flash Front=question Back=answer",
		"名稱,陣營,目標\n狼人,狼,活下來\n":                               "role 名稱=name 陣營=team 目標=goal",
		"Spell,Level,Range,Text\nGlow,1,Touch,It shines.\n":  "reference Spell=name Level=level Text=text",
		"Text\nA goose with a grudge.\nThe last biscuit.\n":  "party Text=text",
		"English,French\ndog,chien\ncat,chat\nbird,oiseau\n": "flash English=question French=answer",
	} {
		var trial struct {
			Design  string
			Hand    hand
			Columns []column
		}
		a.must("POST", "spreadsheet/try?name=Cards.CSV", []byte(table), &trial)
		got := trial.Design
		for _, column := range trial.Columns {
			got += " " + column.Name + "=" + column.Field
		}
		if got != want || trial.Hand.Broken || len(trial.Hand.Faces) < 2 {
			t.Errorf("%q gave %q with %d faces, want %q", table, got, len(trial.Hand.Faces), want)
		}
	}
	for name, content := range map[string]string{"a.pdf": "%PDF", "a.xlsx": "not a workbook", "a.csv": "", "b.csv": "name\n"} {
		t.Log(a.mustFail(kindRefused, "POST", "spreadsheet/bring?design=role&name="+name, []byte(content)).Message)
	}
	if got := a.allFiles(); got != nil {
		t.Errorf("the folder holds %q", got)
	}
}

func TestABroughtSpreadsheetIsCopiedAsItIs(t *testing.T) {
	const table = "\uFEFFName;Team\r\nWolf;Pack\r\n"
	a := startApp(t, nil)
	var state gameState
	var shown hand
	a.must("POST", "spreadsheet/bring?design=role&name="+url.QueryEscape("../Our Roles.csv"), []byte(table), &state)
	if a.must("GET", "games/"+state.ID+"/hand", nil, &shown); shown.Title != "Our Roles" || shown.Cards != 1 || a.readFile("our-roles/our-roles.csv") != table {
		t.Errorf("the game is %+v, with %d cards", state, shown.Cards)
	}
}

func TestTheUserSaysHowASpreadsheetIsRead(t *testing.T) {
	a := startApp(t, nil)
	big5 := []byte("\xaf\x54\xa4\x48,a\n")
	if f := a.mustFail(kindRefused, "POST", "spreadsheet/try?name=a.csv", big5); f.Reason != "encoding" {
		t.Errorf("the refusal is %+v", f)
	}
	a.must("POST", "spreadsheet/bring?name=a.csv&design=flash&encoding=big5&header-row=none&language=zh-Hant", big5, nil)

	book := excelize.NewFile()
	_, err := book.NewSheet("My Items")
	err = errors.Join(err, book.SetSheetCol("Sheet1", "A1", &[]string{"Name", "Wolf"}), book.SetSheetCol("My Items", "A1", &[]string{"Name", "Rope"}))
	saved, writing := book.WriteToBuffer()
	if err != nil || writing != nil {
		t.Fatal(err, writing)
	}
	var trial struct{ Sheets []string }
	if a.must("POST", "spreadsheet/try?name=b.xlsx", saved.Bytes(), &trial); !slices.Equal(trial.Sheets, []string{"Sheet1", "My Items"}) {
		t.Errorf("the sheets are %q", trial.Sheets)
	}
	a.must("POST", "spreadsheet/bring?name=b.xlsx&design=role&sheet=My+Items", saved.Bytes(), nil)

	for id, want := range map[string]string{"a": "zh-Hant 狼人", "b": "en Rope"} {
		edition, _ := a.games.find(id).deck().Edition("")
		card := edition.Sets()[0].Cards()[0]
		if got := edition.Language() + " " + card.Text("A") + card.Text("Name"); got != want {
			t.Errorf("%s: got %q, want %q", id, got, want)
		}
	}
}
