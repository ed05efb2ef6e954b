package words

import (
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards/internal/markup"
)

func TestAFormBelongsToItsName(t *testing.T) {
	for name, forms := range map[string]string{
		"Król": "Króla,Królowi,Królem,królu", "Królowa": "Królową,Królowej", "Sędzia": "Sędziego,Sędzią", "Błazen": "Błazna,Błaźnie",
		"Wdowa": "Wdowie", "Szpieg": "Szpiegiem,Szpiedzy", "Chłop": "Chłopów", "Oszust": "Oszuście", "Ogród": "Ogrodzie", "Dwór": "Dworze",
		"Sąd": "Sądzie", "Biblioteka": "Bibliotece", "Kupiec": "Kupca", "Pies": "psa", "Czarownica": "Czarownicy", "Złodziej": "Złodziejem",
		"Nieślubne dziecko": "Nieślubnego dziecka", "Pokój przy ogrodzie": "Pokoju przy ogrodzie", "Lew Biały": "Lwem Białym",
		"Heimliche Geliebte": "Heimlichen Geliebten,der Heimlichen Geliebten", "Uneheliches Kind": "Unehelichen Kindes,Unehelichem Kind",
		"der Magnat": "des Magnaten", "Garten": "Gärten,im Garten", "Король": "Королём", "Судья": "Судьёй", "Βασιλιάς": "του Βασιλιά",
		"ملك": "للملك", "왕": "왕을", "Kuningas": "Kuninkaan=,Kuningasta", "Sala 2": "Sali 2",
	} {
		for form := range strings.SplitSeq(forms, ",") {
			if stated, ok := strings.CutSuffix(form, "="); ok {
				form = name + "=" + stated
			}
			if len(FormsOf(name, markup.ReadForms(form), true)) != 1 {
				t.Errorf("%q is not taken for a form of %q", form, name)
			}
		}
	}
}

func TestAFormDoesNotBelongToAnotherName(t *testing.T) {
	for name, form := range map[string]string{
		"Cesarz": "Królem", "Królowa": "Królem", "Królik": "Królem", "Kruk": "Królem", "Zły Król": "Królem", "Pan": "Kapitanem",
		"Geliebte": "Heimlichen Geliebten", "Sala 3": "Sali 2", "King": "Królem", "Król": "Królowa=Królową", "Wdowa": "", "Red Hall": "Old Halls",
	} {
		if got := FormsOf(name, markup.ReadForms(form), true); got != nil {
			t.Errorf("%q is taken for a form of %q", got, name)
		}
	}
}
