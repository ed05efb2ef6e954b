package licences

import (
	"os"
	"strings"
	"testing"
)

func TestEveryFileOfLanguageDataHasItsNotice(t *testing.T) {
	text, err := Text()
	if err != nil {
		t.Fatal(err)
	}
	files, err := os.ReadDir("../../../layout/internal/text/lexicon/data")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range files {
		heading := "--- Hyphenation patterns: " + strings.TrimSuffix(file.Name(), ".js.gz")
		if file.Name() == "th.js.gz" {
			heading = "--- Thai word breaks"
		}
		_, notice, _ := strings.Cut(text, heading+"\n")
		if notice, _, _ = strings.Cut(notice, "\n--- "); !strings.Contains(notice, "Copyright") || !strings.Contains(notice, "icen") {
			t.Errorf("%s has the notice %q", file.Name(), notice)
		}
	}
	if !strings.Contains(code, "Apache License") {
		t.Error("the Thai model's notice refers to a licence that is not printed")
	}
}
