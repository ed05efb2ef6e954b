package setup

import (
	"strings"
	"testing"
)

func TestAStepManagesWithoutDroppedCards(t *testing.T) {
	const (
		plain    = "{from: roles, cards: [king, queen], take: players - 2"
		standIns = plain + ", stand-ins: [queen, duke, earl]"
	)
	for _, test := range []struct{ name, step, dropped, table, problem string }{
		{"nothing dropped", standIns + ", otherwise: {note: few}}", "", "Always King, Queen; 3 + any 1 more; 4 + any 2 more", ""},
		{"a stand-in", standIns + "}", "king", "Always Duke, Queen; 3 + any 1 more; 4 + any 2 more", ""},
		{"a dropped stand-in is passed over", standIns + ", otherwise: {note: few}}", "king duke", "Always Earl, Queen; 3 + any 1 more; 4 – (few)",
			"too few roles to deal the step s as usual to 4 players"},
		{"no stand-in", plain + "}", "king", "", "needs roles/king (King), which has no copies"},
		{"no other row", plain + "}", "duke earl", "", "4 players need 4 roles and 3 remain"},
		{"the other row stands alone", plain + ", otherwise: {take: 1 each}}", "king", "3–4 1 each", "as usual to"},
		{"the other row is checked", plain + ", otherwise: {take: 2 each}}", "king", "", "4 players need 8 roles and 4 remain"},
		{"the other row needs a deal for its centre", plain + ", otherwise: {take: 1, center: 1}}", "king", "", "center needs deal"},
		{"the other row takes less than nothing", plain + ", otherwise: {take: players - 4}}", "king", "", "comes to -1 for 3 players"},
		{"the other row is for larger games", plain + ", otherwise: {take: players - 4, note: few}}", "duke earl", "", "as usual to 4 players"},
		{"an unknown stand-in", plain + ", stand-ins: [dukes]}", "", "", "unknown-reference"},
		{"a test of copies", "{from: roles, take: 1, unless: {copies: 1}}", "", "", "no cards with copies 1"},
		{"a test of copies that is met", "{from: roles, take: 1, if: {copies: 1}}", "", "3–4 1", ""},
		{"copies that are no number", "{from: roles, take: 1, if: {copies: many}}", "", "", "not a number of copies"},
	} {
		text := "players: 3-4\nsetup: {s: " + test.step + "}\nsets:\n  roles:\n    cards:\n"
		for _, name := range []string{"King", "Queen", "Duke", "Earl", "Page"} {
			id, copies := strings.ToLower(name), "1"
			if strings.Contains(test.dropped, id) {
				copies = "0"
			}
			text += "      " + id + ": {name: " + name + ", copies: " + copies + "}\n"
		}
		s, problems := read(t, text)
		if !strings.Contains(problems, test.problem) || test.problem == "" && problems != "" {
			t.Errorf("%s: got problems %q, want %q", test.name, problems, test.problem)
		}
		if test.table == "" {
			continue
		}
		var rows []string
		for _, cells := range s.Table(phrasing{"en", map[string]string{}})[1:] {
			rows = append(rows, strings.Join(cells, " "))
		}
		if got := strings.Join(rows, "; "); got != test.table {
			t.Errorf("%s: got the table %q, want %q", test.name, got, test.table)
		}
	}
}
