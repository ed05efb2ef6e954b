package worksheet

import (
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards/internal/source"
)

func readText(text string) (*Sheet, []*source.Problem) {
	var report source.Report
	sheet := Read(&source.File{Name: "t.csv"}, []byte(text), &report)
	return sheet, report.Problems
}

func TestACSVFileKnowsItsLanguage(t *testing.T) {
	for text, want := range map[string]string{
		string(CSV(nil, "pt-BR")):                        "pt-BR",
		"Key;Source;Translation (ZH-hant)\n":             "zh-Hant",
		"key,source,translation\n":                       "",
		"key,source,translation,translation (old one)\n": "",
	} {
		if sheet, problems := readText(text); sheet == nil || sheet.Language != want {
			t.Errorf("%q gives %+v, %v", text, sheet, problems)
		}
	}
}

func TestRowsSortedAboveTheHeaderAreRead(t *testing.T) {
	sheet, problems := readText("Our game,first draft,,\nitems/name,Items,Dinge,\nitems/x,X,,A note\nkey,source,translation,note\ntitle,Mine,Meins,\n")
	if sheet == nil || len(sheet.Rows) != 3 || sheet.Rows[0].Translation != "Dinge" || sheet.Extra.Name != "cell A1" {
		t.Errorf("got %+v, %v", sheet, problems)
	}
}

func TestAMissingColumnIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"key,translation\ntitle,Meins\n":  `no column named "source"`,
		"key,source,Deutsch\ntitle,a,b\n": `no column named "translation"`,
		"title,Mine,Meins\n":              "no row of this file names",
	} {
		if sheet, problems := readText(text); sheet != nil || len(problems) != 1 || !strings.Contains(problems[0].Message, want) {
			t.Errorf("%q gives %+v, %v", text, sheet, problems)
		}
	}
}
