package table

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/pnpress/pnpress/cards/internal/lazy"
)

// CopiesNames are the headers that always give the number of copies. The first wins over the others.
var CopiesNames = []string{"copies", "qty", "quantity", "count"}

// The words of which the name of a column of copies is made.
var (
	// copiesWords say "how many of it" by themselves.
	copiesWords = wordSet(`copies qty quantity quantities count qnty qte
		anzahl stück stückzahl kartenanzahl kartenzahl exemplare kopien aantal exemplaren antal antall kopior kopier määrä lukumäärä kpl
		quantité exemplaires cantidad copias ejemplares quantidade qtd qtde exemplares quantità copie quantitat cantitate
		ilość sztuk kopii egzemplarzy počet kusů darab darabszám mennyiség adet ποσότητα αντίτυπα
		количество колво копий копии экземпляров штук шт кількість копій
		枚数 部数 個数 数量 數量 張數 张数 份数 份數 수량 매수 장수 개수
		sốlượng jumlah kuantitas จำนวน الكمية كمية النسخ تعداد כמות עותקים मात्रा प्रतियां`)
	// amountWords may as well give a value of the card.
	amountWords = wordSet("amount amt frequency freq total menge liczba miktar")
	// numberWords may as well number the cards.
	numberWords = wordSet("number num no nr nb n zahl nombre número numero число عدد العدد מספר संख्या 数 數 số")
	cardWords   = wordSet("card karte carte carta kaart カード 卡牌 卡片 卡 牌 카드 thẻ bài kartu kart")
	// packWords name what is counted, or where.
	packWords = wordSet(`cards deck box pack set game print pieces pcs karten stapel spiel cartes paquet jeu cartas mazo baraja baralho mazzo
		kaarten karet talii карт карточек колоде колоді البطاقات קלפים デッキ`)
	// placeWords are the packWords that say where.
	placeWords = wordSet("deck box pack set game print stapel spiel paquet jeu mazo baraja baralho mazzo talii колоде колоді デッキ")
	linkWords  = wordSet("of in the per to each a der im pro de du dans le en el na di nel w в の")
)

var (
	wordBreak = lazy.Regexp(`(\p{Ll})(\p{Lu})`)
	// joiners rejoins the words that are written in two parts, and parts those written with no space.
	joiners = strings.NewReplacer("кол-во", "колво", "số lượng", "sốlượng", "so luong", "sốlượng", "#", " number ", "№", " number ", "º", " ",
		"(s)", "s", "cardcount", "card count", "カード", "カード ", "デッキ", "デッキ ", "の", " ", "卡牌", "卡牌 ", "卡片", "卡片 ", "카드", "카드 ")
)

// wordsOf splits a name into words, whatever its case, accents and punctuation.
func wordsOf(name string) []string {
	name = joiners.Replace(fold(wordBreak().ReplaceAllString(name, "$1 $2")))
	name = strings.Map(func(r rune) rune {
		if r >= '\u0300' && r <= '\u036F' { // the accents of Latin, Greek and Cyrillic letters
			return -1
		}
		return r
	}, norm.NFKD.String(name))
	return strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) })
}

// wordSet returns a test for the given words, as wordsOf spells them.
func wordSet(words string) func(string) bool {
	set := sync.OnceValue(func() []string { return wordsOf(words) })
	return func(word string) bool { return slices.Contains(set(), word) }
}

// IsCopiesName reports whether a column's name plainly means the number of copies.
func IsCopiesName(name string) bool {
	words := countingWords(name)
	switch {
	case len(words) == 0:
		return false
	case slices.ContainsFunc(words, copiesWords):
		return true
	case slices.ContainsFunc(words, amountWords):
		return slices.ContainsFunc(words, packWords) || slices.ContainsFunc(words, cardWords)
	}
	// "Number of cards" counts them, but "card number" and "set number" do not.
	return numberWords(words[0]) && slices.ContainsFunc(words, packWords)
}

// MayNumberCards reports whether a name for the copies could also mean a card's place in its set, as
// "Number in deck" could, and "Number of cards" could not.
func MayNumberCards(name string) bool {
	words := countingWords(name)
	saysMore := func(word string) bool { return !numberWords(word) && !placeWords(word) }
	return IsCopiesName(name) && !slices.ContainsFunc(words, saysMore)
}

// MayBeCopiesName reports whether a column's name could mean the number of copies.
func MayBeCopiesName(name string) bool {
	words := countingWords(name)
	if len(words) != 1 {
		return IsCopiesName(name)
	}
	return !cardWords(words[0]) && !slices.Contains([]string{"deck", "box", "pack", "set", "game"}, words[0])
}

// MentionsCopies reports whether a column's name has a word for copies among others, as "Initial
// quantity" does. "Count" is left out, as it is too often that of players or words.
func MentionsCopies(name string) bool {
	return slices.ContainsFunc(wordsOf(name), func(word string) bool { return word != "count" && copiesWords(word) })
}

// countingWords returns the words of a name that matter, or none if any is not about counting cards.
func countingWords(name string) []string {
	words := slices.DeleteFunc(wordsOf(name), linkWords)
	for _, word := range words {
		if !copiesWords(word) && !amountWords(word) && !numberWords(word) && !cardWords(word) && !packWords(word) {
			return nil
		}
	}
	return words
}
