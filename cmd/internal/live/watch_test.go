package live

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/png"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
)

func renamed(name string) string { return strings.Replace(twoCards, "Rope", name, 1) }

func TestEveryKindOfSaveIsSeen(t *testing.T) {
	t.Parallel()
	d := newDesk(t, "game/deck.yaml", twoCards)
	first := d.view("cards")
	rest()
	d.save("game/deck.yaml", renamed("Cord"))
	second := d.await("cards", "a save in place", named("Cord"))
	if first.card(0).Front == second.card(0).Front || first.card(1).Front != second.card(1).Front {
		t.Error("the edited card, and no other, should have a new picture")
	}
	d.get("/picture/" + first.card(0).Front + "/48") // a page may still be loading it

	rest()
	old, err := os.Stat(d.path("game/deck.yaml"))
	d.check(err)
	d.save("new.yaml", renamed("Line"))
	d.check(os.Chtimes(d.path("new.yaml"), old.ModTime(), old.ModTime()))
	d.check(os.Rename(d.path("new.yaml"), d.path("game/deck.yaml")))
	d.await("cards", "a rename that keeps the size and time", named("Line"))

	d.check(os.Rename(d.path("game/deck.yaml"), d.path("game/deck.yaml~")))
	d.await("cards", "the file to be missed", broken)
	d.save("game/deck.yaml", renamed("Wire"))
	d.await("cards", "the file to return", named("Wire"))
}

func TestTranslationsComeAndGo(t *testing.T) {
	t.Parallel()
	d := newDesk(t, "game/deck.yaml", twoCards)
	entry := "msgctxt \"tools/rope/name\"\nmsgid \"Rope\"\nmsgstr \"Seil\"\n"
	rest()
	d.save("game/translations/de.po", entry)
	d.await("cards?lang=de-AT", "a first translation", named("Seil"))
	rest()
	d.save("game/translations/de.po", strings.Replace(entry, "Seil", "Strick", 1))
	d.await("cards?lang=de", "an edit to it", named("Strick"))
	rest()
	d.save("game/translations/fr.po", strings.Replace(entry, "Seil", "Corde", 1))
	if v := d.await("cards?lang=fr", "a second", named("Corde")); !slices.Equal(v.Languages, []string{"en", "de", "fr", "pseudo"}) {
		t.Errorf("the languages are %v", v.Languages)
	}
	d.check(os.Remove(d.path("game/translations/fr.po")))
	d.await("cards?lang=fr", "the deck's own language in its place", named("Rope"))
}

func TestParentIsFollowedEvenIfMissingAtFirst(t *testing.T) {
	t.Parallel()
	d := newDesk(t, "game/deck.yaml", "extends: ../base\n")
	if v := d.view("cards"); !v.Broken || len(v.Editions) > 0 || v.Problems.Notes[0].Line != 1 {
		t.Fatalf("got %+v", v)
	}
	rest()
	d.save("base/deck.yaml", twoCards)
	d.await("cards", "the parent to be found", named("Rope"))
	rest()
	d.save("base/deck.yaml", renamed("Cord"))
	d.await("cards", "an edit to the parent", named("Cord"))
}

func TestPictureIsMissingThenDamagedThenRight(t *testing.T) {
	t.Parallel()
	d := newDesk(t, "game/deck.yaml", strings.Replace(twoCards, "copies: 3", "image: art/rope.png", 1))
	d.await("cards", "the picture to be missed", faulty)
	var picture bytes.Buffer
	d.check(png.Encode(&picture, image.NewGray(image.Rect(0, 0, 900, 900))))
	rest()
	d.save("game/Art/Rope.png", string(withoutPixels(picture.Bytes())))
	v := d.await("cards", "the picture to be found in another case", sound)
	rest()
	d.await("cards", "the damage to be reported", func(now view) bool {
		d.ask("GET", "", "/picture/"+v.card(0).Front+"/96")
		return faulty(now)
	})
	d.save("game/Art/Rope.png", picture.String())
	v = d.await("cards", "the picture to be mended", func(now view) bool { return sound(now) && !reflect.DeepEqual(now.card(0), v.card(0)) })
	d.get("/picture/" + v.card(0).Front + "/96")
}

// withoutPixels spoils the compressed data of a PNG file with one data chunk, and keeps its structure.
func withoutPixels(file []byte) []byte {
	file = slices.Clone(file)
	start, end := bytes.Index(file, []byte("IDAT")), bytes.LastIndex(file, []byte("IEND"))-8
	clear(file[start+8 : end])
	binary.BigEndian.PutUint32(file[end:], crc32.ChecksumIEEE(file[start:end]))
	return file
}

func TestBrokenDeckKeepsItsLastView(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]string{
		"unreadable": strings.Replace(twoCards, "See.}", "See.", 1),
		"cards lost": strings.Replace(twoCards, "cards:", "crads:", 1),
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, "game/deck.yaml", twoCards)
			good := d.view("cards").card(1)
			d.save("game/deck.yaml", fault)
			v := d.await("cards", "the error", broken)
			if !reflect.DeepEqual(v.card(1), good) || !faulty(v) {
				t.Errorf("got %+v", v)
			}
			d.get("/picture/" + good.Front + "/48")
			d.refusesPDFs()
			d.save("game/deck.yaml", renamed("Cord"))
			d.await("cards", "the mend", named("Cord"))
		})
	}
}
