// Package iconcredit holds what the licence of the bundled icons, CC BY 3.0, asks to be given with
// them. It is printed as it stands, beside the translated word icon-credit.
package iconcredit

import "strings"

// Licence is the address of the licence. It has no closing slash, which right-to-left text would
// move to its other end.
const Licence = "https://creativecommons.org/licenses/by/3.0"

// authors are those of license.txt in https://github.com/game-icons/icons at commit b659ba7, in its
// order. The bundled file does not say who drew which icon, so all are named.
var authors = []string{
	"Lorc", "Delapouite", "John Colburn", "Felbrigg", "John Redman", "Carl Olsen", "Sbed",
	"PriorBlue", "Willdabeast", "Viscious Speed", "Lord Berandas", "Irongamer", "HeavenlyDog", "Lucas",
	"Faithtoken", "Skoll", "Andy Meneely", "Cathelineau", "Kier Heyl", "Aussiesim", "Sparker",
	"Zeromancer", "Rihlsul", "Quoting", "Guard13007", "DarkZaitzev", "SpencerDub", "GeneralAce135",
	"Zajkonur", "Catsu", "Starseeker", "Pepijn Poolman", "Pierre Leducq", "Caro Asercion", "SeregaCthtuf",
}

// Authors names everyone who drew the icons, on one line.
func Authors() string { return strings.Join(authors, ", ") }
