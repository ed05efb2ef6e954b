package setup

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/pnpress/pnpress/cards/internal/deck"
	"github.com/pnpress/pnpress/cards/internal/source"
)

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// load reads a deck that may extend mansion.yaml or masquerade.yaml, and is sound but for its set-up.
func load(t failer, text string) *deck.Deck {
	t.Helper()
	files := fstest.MapFS{"own.yaml": {Data: []byte(text)}}
	for _, name := range []string{"mansion.yaml", "masquerade.yaml"} {
		data, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatalf("%v", err)
		}
		files[name] = &fstest.MapFile{Data: data}
	}
	var report source.Report
	d := deck.Read(files, "own.yaml", deck.Options{}, &report)
	if report.HasErrors() {
		t.Fatalf("the deck is faulty: %s\n%s", spell(report), text)
	}
	return d
}

func read(t failer, text string) (*Setup, string) {
	t.Helper()
	var report source.Report
	return Read(load(t, text), &report), spell(report)
}

func spell(report source.Report) string {
	var lines []string
	for _, p := range report.Problems {
		lines = append(lines, fmt.Sprintf("%s %s: %s | %s", p.Pos, p.Code, p.Message, p.Hint))
	}
	return strings.Join(lines, "\n")
}

const (
	mansion    = "extends: mansion.yaml\n"
	masquerade = "extends: masquerade.yaml\n"
	small      = "players: 2-3\nsets: {a: {copies: 2, fields: {kind: one of x or y, to: list of a}, cards: {p: {kind: x, to: [q]}, q: {kind: y}, r: {kind: y}}}}\nsetup:\n"
)

func cardsOf(set, cards string) string { return "sets: {" + set + ": {cards: {" + cards + "}}}\n" }

func TestSoundSetupsPass(t *testing.T) {
	for name, text := range map[string]string{
		"mansion":    mansion,
		"masquerade": masquerade,
		"house rules": mansion + `sets:
  items: {cards: {rope: {copies: 0}, wrench: Wrench}}
  rooms: {cards: {master-bedroom: {weapons: [poison, wrench]}, living-room: {weapons: [candlestick, wrench]}}}
  identities: {cards: {butler: {name: Butler, side: visitor}}}`,
		"a room added":                 mansion + cardsOf("rooms", "attic: {name: Attic, weapons: [rope], clues: [keys]}"),
		"a room removed":               mansion + cardsOf("rooms", "study: {copies: 0}"),
		"no garden view":               mansion + cardsOf("rooms", "garden-guest-room: {copies: 0}"),
		"a guest room replaced":        mansion + cardsOf("rooms", "east-guest-room: {copies: 0}, attic: {name: Attic, weapons: [rope]}"),
		"a child replaced":             mansion + cardsOf("identities", "eldest-child: {copies: 0}, twin: {name: New, side: child}"),
		"fewer identities and players": mansion + "players: 4-8\n" + cardsOf("identities", "doctor: {copies: 0}"),
		"five items for eight":         mansion + "players: 4-8\n" + cardsOf("rooms", "study: {clues: [pen, will, keys]}"),
		"a card of unused rows":        masquerade + "players: 2-7\n" + cardsOf("characters", "widow: {copies: 0}"),
		"a step removed":               mansion + "setup: {identities: none}\n" + cardsOf("identities", "doctor: {copies: 0}"),
		"a row out of a range":         mansion + "setup: {identities: {players: {7: [{take: 5}]}}}",
		"change that greed misses":     "players: 2\nsets: {c: {cards: [{v: 4, copies: 2}, {v: 3, copies: 4}]}}\nsetup: {s: {take: 6 each, from: c, worth: v}}",
		"every last card":              small + "  s: {take: 2 each, from: a}",
		"kept out of an earlier draw":  small + "  s: {take: 4, from: a, unless: {id: p}}\n  t: {cards: [p, p], from: a}",
	} {
		if s, problems := read(t, text); s == nil || problems != "" {
			t.Errorf("%s: %s", name, problems)
		}
	}
}

func TestEachFaultIsReportedOnce(t *testing.T) {
	for _, test := range []struct{ deck, want string }{
		{mansion + cardsOf("rooms", "study: {clues: [pen, will, keys]}"),
			"own.yaml:2 setup-short: 9 players need 27 items and 26 remain when rooms/study (Study) is taken as \"scene\""},
		{mansion + cardsOf("rooms", "study: {clues: [pen, will, keys]}, garden: {clues: [pen, will, keys, ring]}"),
			"24 remain when rooms/garden (Garden) is taken as \"scene\" | list fewer items on that card, or add more to the deck; the same goes for study"},
		{mansion + "sets: {items: {copies: 1}}", "9 players need 27 items and 14 remain | add items"},
		{mansion + cardsOf("rooms", "study: {copies: 0}, garden: {copies: 0}"), "9 players need 8 rooms and 7 remain"},
		{mansion + cardsOf("rooms", "east-guest-room: {copies: 0}"), "9 players need 8 rooms and 7 remain"},
		{mansion + cardsOf("identities", "doctor: {copies: 0}, lawyer: {copies: 0}"), "9 players need 9 identities and 7 remain"},
		{mansion + cardsOf("identities", "eldest-child: {copies: 0}"), "3 identities and 2 remain | the step identities takes only cards with side child"},
		{mansion + cardsOf("identities", "secret-lover: {copies: 0}"), "identities/secret-lover (Secret Lover)"},
		{mansion + "players: 3-11", "the step identities has no row for 3, 10-11 players"},
		{masquerade + cardsOf("characters", "judge: {copies: 0}"), "own.yaml:2 setup-short: the set-up needs characters/judge (Judge), which has no copies"},
		{masquerade + cardsOf("characters", "peasant: {copies: 1}"), "13 players need 2 copies of characters/peasant (Peasant) and 1 remains"},
		{masquerade + cardsOf("coins", "five: {copies: 9}"), "13 players need coins worth 78 and those that remain are worth 75"},
		{masquerade + cardsOf("coins", "one: {copies: 12}"), "13 players need coins worth 6 each, which the pieces cannot make exactly"},
		{masquerade + cardsOf("coins", "one: {value: 0.5}"), "its value is not a whole number"},
		{masquerade + "setup: {characters: {players: {4: {center: 1}}}}", "own.yaml:2 setup-sum: 4 players need 5 in the step characters (4 dealt and 1 in the centre), but it takes 6"},
		{masquerade + "setup: {characters: {cards: [king]}}", "nor does it add up for 2-12 players"},
		{masquerade + "setup: {characters: {cards: [jugde]}}", `did you mean "judge"?`},
		{masquerade + "setup: {characters: {from: character}}", `did you mean "characters"?`},
		{masquerade + "setup: {characters: {players: {4: {centre: 2}}}}", `did you mean "center"?`},
		{masquerade + "setup: {purses: {worth: $valeu}}", `did you mean "value"?`},
		{masquerade + "setup: {purses: {deal: 1 each}}", "pays a sum"},
		{masquerade + "players: 2+", `cannot be checked for "2+" players`},
		{masquerade + "players: 2-999", "up to 200"},
		{mansion + "setup: {scene: {tkae: 1}}", `did you mean "take"?`},
		{mansion + "setup: {scene: {if: $wepons}}", `did you mean "weapons"?`},
		{mansion + "setup: {evidence: {cards: [$scen.weapons]}}", `did you mean "scene"?`},
		{mansion + "setup: {evidence: {cards: [$scene.clue]}}", `did you mean "clues"?`},
		{mansion + "setup: {evidence: {cards: [$scene.name]}}", "does not name cards"},
		{mansion + "setup: {evidence: {cards: [$hands.name]}}", "hands must come first"},
		{mansion + "setup: {evidence: {cards: $scene}}", "needs both a step and a field"},
		{mansion + "setup: {z: {cards: $evidence.name}}", "cannot be followed further"},
		{"sets: {a: {cards: [p]}}\nsetup: {s: {take: 1, from: a}}", "without the number of players"},
		{small + "  s: {take: 1, from: a, if: {kind: z}}", "choose from: x, y"},
		{small + "  s: {take: 1, from: a, if: {kind: }}", "no value to look for"},
		{small + "  s: {take: lots, from: a, players: {2: [], 3: []}}", `"lots" is not a number of cards`},
		{small + "  s: {take: players - 4, from: a}", "comes to -2 for 2 players"},
		{small + "  s: {take: 1}", "which set"},
		{small + "  s: {from: a}", "takes no cards"},
		{small + "  s: 3", "must be made of"},
		{small + "  s: {from: a, cards: [[p]]}", "a card's id belongs here"},
		{small + "  s: {from: a, cards: [{name: x}]}", "how many"},
		{small + "  s: {from: a, cards: p, if: $kind}", "if does nothing without take"},
		{small + "  s: {from: a, cards: p, center: 1}", "center needs deal"},
		{small + "  s: {from: a, cards: p, copies: 2}", "copies is 1 or all"},
		{small + "  s: {from: a, cards: p, hidden: maybe}", "true or false"},
		{small + "  s: {from: a, players: {2-3: p, 3: q}}", "two rows for 3 players"},
		{small + "  s: {from: a, players: {two: p, 3: q}}", `"two" is not a number of players`},
		{small + "  s: {take: 4, from: a, different: true}", "3 players need 4 a and 3 remain"},
		{small + "  s: {take: 3, from: a, copies: all}\n  t: {take: 1, from: a}", "need one of the a and none remain"},
		{small + "  s: {take: 2, from: a}\n  t: {cards: p, from: a}", "a copy of a/p and none remain | earlier steps can take it"},
		{small + "  s: {take: 1, from: a, if: $to}\n  t: {cards: [q, q], from: a}\n  u: {cards: $s.to}", "a copy of a/q and none remain"},
		{small + "  s: {take: 1, from: a}\n  t: {cards: $s.to, deal: 1}", "but it takes 0 to 1"},
	} {
		if _, got := read(t, test.deck); !strings.Contains(got, test.want) || strings.Contains(got, "\n") {
			t.Errorf("%s\ngot:  %s\nwant one problem with: %s", test.deck, got, test.want)
		}
	}
}

func TestOnlyAnUnderstoodSetupIsReturned(t *testing.T) {
	for text, want := range map[string]bool{
		"sets: {a: {cards: [p]}}":           false,
		small + "  s: none":                 false,
		small + "  s: {take: 1, from: b}":   false,
		small + "  s: {take: 100, from: a}": true,
	} {
		if s, _ := read(t, text); (s != nil) != want {
			t.Errorf("%s\nreturned: %v, want %v", text, s != nil, want)
		}
	}
}

func BenchmarkLargeDeck(b *testing.B) {
	var text strings.Builder
	text.WriteString(mansion + "sets:\n  items:\n    cards:\n")
	const cards = 5000
	for i := range cards {
		fmt.Fprintf(&text, "      i%d: Item\n", i)
	}
	text.WriteString("  rooms:\n    cards:\n")
	for i := range cards {
		fmt.Fprintf(&text, "      r%d: {weapons: [i%d, rope], clues: [i%d]}\n", i, i, (i+1)%cards)
	}
	d := load(b, text.String())
	for b.Loop() {
		var report source.Report
		if Read(d, &report); report.HasErrors() {
			b.Fatal(spell(report))
		}
	}
}
