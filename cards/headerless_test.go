package cards_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards"
)

func TestAFirstRowLikeTheOthersIsACard(t *testing.T) {
	for _, c := range [][2]string{
		{"1,Smith,Mend,1,Repair a tool\n2,Smith,Forge,3,Make a tool", "2 notice"},
		{"Who was the first on the moon?\nWhat is your worst habit?\nWhere would you never go?", "3 notice"},
		{"Wolf,wolf.png\nBear,bear.png", "2 notice"},
		{"劍,抽一張牌。\n盾,棄一張牌。", "2 notice"},
		{"Question,Red\nQuestion,Green\nQuestion,Blue", "3 notice"},
		{"Rope,2\nKey,1", "2 warning"},
		// These name their columns.
		{"Name,2,3,4\nRope,1,2,2\nKey,0,1,1", "2"},
		{"Ding,Wert,2\nSeil,1,2\nAxt,0,1", "2"},
		{"Palo,Numero\nCopas,1\nCopas,2", "2"},
		{"Deutsch,English\nHund,dog\nDeutsch,German\nKatze,cat", "3"},
		{"What is the card called?,What does it do in play?\nRope,Tie up one other player.\nKey,Open any door you like.", "2"},
		{"Farbe,Ding\nrot,Seil\nFarbe,Ding\nrot,Axt", "2"},
		{"Mazo,Perfil\n" + strings.Repeat("Perfil,Ana\n", 9) + "Mazo,Amenaza\n" + strings.Repeat("Amenaza,Virus\n", 9), "19"},
	} {
		deck, problems := cards.LoadFS(files("-- c.csv --\n"+c[0]+"\n"), "game/c.csv", cards.Options{})
		edition, _ := deck.Edition("")
		got := fmt.Sprint(len(edition.Sets()[0].Cards()))
		for _, p := range problems {
			if p.Code == "no-header" {
				got += " " + string(p.Severity)
			}
		}
		if got != c[1] {
			t.Errorf("%q gives %s, want %s", c[0], got, c[1])
		}
	}
}

func TestASetsFirstRowAlwaysNamesItsColumns(t *testing.T) {
	edition := sound(t, "sets: {s: {front: a, cards: c.csv}}\ntemplates: {a: {text: $Land $Rome}}\n-- c.csv --\nLand,Rome\nGaul,Rome\nSpain,Rome\n", "")
	expect(t, fronts(edition), "{text=Gaul Rome}\n{text=Spain Rome}")
}

func TestNotesUnderTheCardsAndCountsAmongThemAreNamed(t *testing.T) {
	const above = "name,kind,Supply,art\nA,x,2,a\nB,x,4,b\nC,y,2,c\n"
	for below, want := range map[string]string{
		",,,\nLegend,x means tool,,": "one-copy-each table-section",
		",,,\nD,y,,d":                "one-copy-each",
		"D,y,,":                      "one-copy-each",
	} {
		_, problems := cards.LoadFS(files("-- c.csv --\n"+above+below+"\n"), "game/c.csv", cards.Options{})
		var codes []string
		for _, p := range problems {
			codes = append(codes, p.Code)
		}
		expect(t, strings.Join(codes, " "), want)
	}
}
