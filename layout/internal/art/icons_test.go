package art

import (
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/pathdata"
)

func TestEveryIconIsFoundAndLiesInItsSquare(t *testing.T) {
	if names := IconNames(); len(names) != 4133 || !slices.IsSorted(names) {
		t.Errorf("%d names, want 4133 in order", len(names))
	}
	for _, entry := range iconEntries() {
		name := entry.Name
		if current, renamed := strings.CutPrefix(entry.Comment, "="); renamed {
			icon, ok := Icon(name)
			if parent, _ := Icon(current); !ok || icon != parent {
				t.Errorf("%s is not %s", name, current)
			}
			continue
		}
		want, err := pathdata.Parse(IconPath(name))
		icon, ok := readIcon(name)
		if name == "chain-lightning" { // the only icon with a scrap outside its square
			want = withoutScraps(want)
		}
		if err != nil || !ok || icon.Name != name || !slices.Equal(icon.Path, want) {
			t.Fatalf("%s is misread: %v", name, err)
		}
		const slack = 1
		if b := icon.Path.Bounds(); b.Empty() || min(b.X, b.Y) < -slack || max(b.Right(), b.Bottom()) > icon.Size+slack {
			t.Errorf("%s covers %v", name, b)
		}
	}
}

func TestUnknownIcons(t *testing.T) {
	for _, name := range []string{"", "0", "zzz", "cand", "Candles", "body", "icons", `candles"`} {
		if icon, ok := Icon(name); ok || icon != nil {
			t.Errorf("%q is found", name)
		}
	}
}

func TestAnIconIsOneOutline(t *testing.T) {
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			first, ok := Icon("candles")
			if second, _ := Icon("candles"); !ok || first != second {
				t.Error("two outlines for one name")
			}
		})
	}
	group.Wait()
}

func TestSearchPutsTheBestFirst(t *testing.T) {
	for word, want := range map[string]string{"Key": "key", "keys": "house-keys", "crowns": "crown", "coil rope": "rope-coil", "<crown>": "crown", "ropecoil": "rope-coil"} {
		if found := SearchIcons(word); len(found) == 0 || found[0] != want {
			t.Errorf("%q finds %v, want %s first", word, found, want)
		}
	}
	if found := SearchIcons("key"); slices.Index(found, "skeleton-key") > slices.Index(found, "monkey") {
		t.Errorf("a part of a word comes before a whole one: %v", found)
	}
	if found := [][]string{SearchIcons(" "), SearchIcons("qqq")}; !reflect.DeepEqual(found, [][]string{nil, nil}) {
		t.Errorf("found %v", found)
	}
}

func BenchmarkTwentyIcons(b *testing.B) {
	names := IconNames()
	for b.Loop() {
		for i := range 20 {
			readIcon(names[i*200])
		}
	}
}
