package words

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

func names(text string) []string {
	found := regexp.MustCompile(`\$\w+`).FindAllString(text, -1)
	slices.Sort(found)
	return found
}

func TestEveryLanguageHasEveryWord(t *testing.T) {
	want := strings.Fields("ar de en es fr ja ko pl pt ru th vi zh-Hans zh-Hant")
	if !slices.Equal(Languages(), want) {
		t.Errorf("got the languages %v, want %v", Languages(), want)
	}
	for _, tag := range Languages() {
		own := read(tag)
		if !slices.Equal(own.Keys(), English().Keys()) {
			t.Errorf("%s has the keys %v, want %v", tag, own.Keys(), English().Keys())
		}
		for _, key := range English().Keys() {
			text, english := own.Get(key).String(), English().Get(key).String()
			if text == "" || !slices.Equal(names(text), names(english)) {
				t.Errorf("%s: %s is %q, want the $names of %q", tag, key, text, english)
			}
			// A name may touch the next word in Japanese or Korean, and must still be found.
			var pairs []string
			for _, name := range names(english) {
				pairs = append(pairs, name[1:], "7")
			}
			if filled := Fill(text, pairs); strings.Contains(filled, "$") {
				t.Errorf("%s: %s is filled as %q", tag, key, filled)
			}
		}
		for _, owed := range []string{"Lorc", "Delapouite", "game-icons.net", "CC BY 3.0"} {
			if !strings.Contains(own.Get("icon-credit").String(), owed) {
				t.Errorf("%s: the icons' credit lacks %q", tag, owed)
			}
		}
	}
}

func TestEveryWordHasANoteThatExplainsItsNames(t *testing.T) {
	for _, key := range English().Keys() {
		if note := Note(key); note == "" || !slices.Equal(names(note), names(English().Get(key).String())) {
			t.Errorf("%s has the note %q", key, note)
		}
	}
	if got := Note("contents"); got != "The heading of the table of contents in the rules." {
		t.Errorf("contents has the note %q", got)
	}
	if got := Note("unknown"); got != "" {
		t.Errorf("an unknown key has the note %q", got)
	}
}

func TestARegionTakesItsLanguagesWords(t *testing.T) {
	for tag, want := range map[string]string{"zh-TW": "目錄", "zh-CN": "目录", "pt-BR": "Índice", "ar-EG": "المحتويات", "fi": "Contents"} {
		if got := In(tag).Get("contents").String(); got != want {
			t.Errorf("%s: got %q, want %q", tag, got, want)
		}
	}
}

func TestAListIsJoinedInItsOwnLanguage(t *testing.T) {
	for tag, want := range map[string]string{
		"it": " e ", "nl-BE": " en ", "sr": " и ", "sr-Latn": " i ", "he": " ו", "uk": " і ", "pl": " i ", "th": " และ", "en-GB": " and ", "tlh": " and ",
	} {
		if got := In(tag).Get("list-and").String(); got != want {
			t.Errorf("%s: got %q, want %q", tag, got, want)
		}
	}
}
