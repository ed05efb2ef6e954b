// Package licences says who made all that the pnpress program holds, and on what terms.
package licences

import (
	_ "embed"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/page"
	"github.com/pnpress/pnpress/decks"
	"github.com/pnpress/pnpress/fonts"
	"github.com/pnpress/pnpress/layout"
)

//go:generate go run ./internal/gather code.txt

// code holds the licences of pnpress, of Go and of every module that is linked in.
//
//go:embed code.txt
var code string

// lexicon holds the notices of the hyphenation patterns and the Thai model. Generating the fonts writes it.
//
//go:embed lexicon.txt
var lexicon string

const own = `pnpress and its games are by the pnpress authors, under the MIT licence.
The full texts of the licences of code, language data and fonts are at the end.
`

const profile = `CGATS001Compat-v2-micro.icc, for CMYK pictures that name no profile, is from
https://github.com/saucecontrol/Compact-ICC-Profiles, under CC0 1.0:
https://creativecommons.org/publicdomain/zero/1.0/
`

// Text returns the credits, and then the licences in full.
func Text() (string, error) {
	games, err := gameCredits()
	if err != nil {
		return "", err
	}
	families, fontLicences, err := fontCredits()
	if err != nil {
		return "", err
	}
	return own + section("Games", games) + section("Icons", layout.IconCredit()) + section("Fonts", families) +
		section("Colour profile", profile) + section("Licences of code", code) +
		section("Licences of the page's libraries and icons", page.Licences) +
		section("Licences of language data", lexicon) + section("Licences of fonts", fontLicences), nil
}

func section(title, body string) string {
	return fmt.Sprintf("\n%s\n%s\n\n%s\n", title, strings.Repeat("=", len(title)), strings.TrimSpace(body))
}

// gameCredits gives what each game's own rules say of its making.
func gameCredits() (string, error) {
	var text strings.Builder
	for _, name := range decks.Names() {
		deck, problems := cards.LoadFS(decks.FS(), name, cards.Options{})
		if deck == nil {
			return "", fmt.Errorf("cannot read the bundled game %s: %v", name, problems)
		}
		edition, err := deck.Edition("")
		if err != nil {
			return "", err
		}
		fmt.Fprintf(&text, "%s (%s)\n", edition.Title(), name)
		if rules, _ := edition.BoundRules(); rules != nil {
			for _, credit := range rules.Credits {
				fmt.Fprintf(&text, "  %s\n", cards.ValueOf(credit).Text())
			}
		}
	}
	return text.String(), nil
}

// fontCredits lists each family with its copyright, which is the first line of its licence file, and
// gives each wording of the rest once.
func fontCredits() (families, licences string, err error) {
	paths, err := fs.Glob(fonts.Files(), "*/LICENSE.txt")
	if err != nil {
		return "", "", err
	}
	families = "All are under the SIL Open Font License 1.1.\n\n"
	var wordings []string
	users := map[string][]string{}
	for _, name := range paths {
		content, err := fs.ReadFile(fonts.Files(), name)
		if err != nil {
			return "", "", err
		}
		copyright, wording, _ := strings.Cut(strings.ReplaceAll(string(content), "\r", ""), "\n")
		families += fmt.Sprintf("%s\n  %s\n", path.Dir(name), copyright)
		if users[wording] == nil {
			wordings = append(wordings, wording)
		}
		users[wording] = append(users[wording], path.Dir(name))
	}
	for _, wording := range wordings {
		licences += fmt.Sprintf("--- %s\n\n%s\n\n", strings.Join(users[wording], "\n--- "), strings.TrimSpace(wording))
	}
	return families, licences, nil
}
