package export

import (
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"strconv"

	"github.com/pnpress/pnpress/layout"
)

const listName = "cards.csv"

var listHeader = []string{"card", "name", "copies", "front", "back"}

// A painter plans the picture of one face of a set. A nil face is blank.
type painter func(s set, face *layout.View, isBack bool) File

// planFaces adds a picture of each front and of each distinct back, and the list of counts.
// With blanks, a card that has no back gets a white one.
func planFaces(p *Plan, all, chosen []set, blanks bool, paint painter) {
	fronts, backs := nameFaces(all, blanks)
	planned := map[string]bool{"": true}
	add := func(name string, s set, face *layout.View, isBack bool) {
		if !planned[name] {
			planned[name] = true
			file := paint(s, face, isBack)
			file.Name = name
			p.Files = append(p.Files, file)
		}
	}
	rows := [][]string{listHeader}
	for _, s := range chosen {
		for _, c := range s.cards {
			front, back := fronts[c], backs[s.look(c.back)]
			add(front, s, c.front, false)
			add(back, s, c.back, true)
			rows = append(rows, []string{cell(c.Ref()), cell(c.name), strconv.Itoa(c.Copies()), front, back})
		}
	}
	p.addList(rows)
}

func (p *Plan) addList(rows [][]string) {
	p.Index = listName
	p.Files = append(p.Files, File{Name: listName, Write: func(w io.Writer) error { return writeList(w, rows) }})
}

// nameFaces names fronts by card and backs by look. It takes every card, so that a name does not
// depend on which are exported.
func nameFaces(all []set, blanks bool) (fronts map[card]string, backs map[string]string) {
	fronts, backs = map[card]string{}, map[string]string{}
	wearers := map[string]int{}
	for _, s := range all {
		for i, c := range s.cards {
			if c.part <= 1 || c.back != s.cards[i-1].back { // the parts of a card count as one
				wearers[s.look(c.back)]++
			}
		}
	}
	names := namer{}
	for _, s := range all {
		for _, c := range s.cards {
			stem, look := part(s.ID())+"-"+part(c.ID()), s.look(c.back)
			if c.part > 0 {
				stem += fmt.Sprintf(".part%d", c.part) // no id gives a dot, so no other card loses its name
			}
			fronts[c] = names.picture(stem, "front")
			switch {
			case backs[look] != "", c.back == nil && !blanks:
			case c.back == nil:
				backs[look] = names.picture("blank", "back")
			case wearers[look] > 1 || len(s.cards) == 1:
				backs[look] = names.picture(part(s.ID()), "back")
			default:
				backs[look] = names.picture(stem, "back")
			}
		}
	}
	return fronts, backs
}

// formula matches where a spreadsheet would start to calculate: at the start of a cell or, where
// the local custom is to split rows at semicolons, after one.
var formula = regexp.MustCompile(`(^\s*|;)([=+\-@＝＋－＠])`)

// cell keeps a text from being run as a formula.
func cell(text string) string { return formula.ReplaceAllString(text, "$1'$2") }

func writeList(w io.Writer, rows [][]string) error {
	if _, err := io.WriteString(w, "\uFEFF"); err != nil { // without it, Excel does not read UTF-8
		return err
	}
	return csv.NewWriter(w).WriteAll(rows)
}
