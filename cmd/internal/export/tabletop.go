package export

import (
	"encoding/json"
	"fmt"
	"io"
	"math"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/layout"
)

const (
	idsPerSheet = 100 // a card's id is its sheet's key times this, plus its slot
	circleShape = 4   // 0 is a rectangle with round corners
	// A card at scale 1 stands for a poker card, and is about this high in the table's units.
	unitCardMM, unitCardHeight = 88.9, 3.1
	decksPerRow                = 6
)

// Tabletop exports sheets and a saved object for Tabletop Simulator, with one deck for each set.
type Tabletop struct {
	// Name is the saved object's file name, without its ending.
	Name string
	DPI  float64 // from MinDPI to MaxDPI
	// Base is the address of the folder in which the game will find the pictures.
	Base *url.URL
}

// ParseBaseURL reads the web address of a folder.
func ParseBaseURL(text string) (*url.URL, error) {
	base, err := url.Parse(strings.TrimSpace(text))
	switch {
	case err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Hostname() == "":
		return nil, fmt.Errorf("%q is not a web address, such as https://example.com/my-game", text)
	case base.User != nil:
		return nil, fmt.Errorf("the address of %s has a user name or password in it, which every player could read", base.Hostname())
	case strings.ContainsAny(text, "?#"):
		return nil, fmt.Errorf("%q has a ? or # in it, so a picture's name cannot be added to its end", text)
	}
	return base, nil
}

// FolderURL returns the file: address of a folder on this computer.
func FolderURL(folder string) (*url.URL, error) {
	path, err := filepath.Abs(folder)
	if path = filepath.ToSlash(path); !strings.HasPrefix(path, "/") {
		path = "/" + path // before a drive's letter
	}
	return &url.URL{Scheme: "file", Path: path}, err
}

// An object is a deck or a card, with the field names of the game's save files.
type object struct {
	Name             string
	Transform        transform
	Nickname         string
	Description      string `json:",omitempty"`
	Hands            bool
	HideWhenFaceDown bool
	CardID           int   `json:",omitempty"`
	DeckIDs          []int `json:",omitempty"`
	CustomDeck       map[int]sheetEntry
	ContainedObjects []object `json:",omitempty"`
}

type transform struct {
	PosX   float64 `json:"posX"`
	PosY   float64 `json:"posY"`
	PosZ   float64 `json:"posZ"`
	RotX   float64 `json:"rotX"`
	RotY   float64 `json:"rotY"`
	RotZ   float64 `json:"rotZ"`
	ScaleX float64 `json:"scaleX"`
	ScaleY float64 `json:"scaleY"`
	ScaleZ float64 `json:"scaleZ"`
}

type sheetEntry struct {
	FaceURL, BackURL         string
	NumWidth, NumHeight      int
	BackIsHidden, UniqueBack bool
	Type                     int
}

func (f Tabletop) plan(p *Plan, _, chosen []set) {
	p.refuseSizes(chosen, func(s set) bool { return s.shape() == rectangle || s.shape() == circle }, "Tabletop Simulator",
		"only rectangles and circles become its cards; use export png and add the pictures there as custom tokens")
	var saved struct{ ObjectStates []object }
	key := 0
	for i, at := range places(chosen) {
		s := chosen[i]
		deck := object{Name: "DeckCustom", Transform: at, Nickname: label(s.Name()), HideWhenFaceDown: true, CustomDeck: map[int]sheetEntry{}}
		largest := largestGrid(s.Size(), f.DPI)
		for batch := range slices.Chunk(s.cards, largest.columns*largest.rows) {
			key++
			deck.CustomDeck[key] = f.planSheet(p, s, batch, largest.shrunk(len(batch)), len(deck.CustomDeck)+1)
			for slot, c := range batch {
				piece := object{
					Name: "Card", Transform: at, Nickname: label(c.name), Description: label(description(c.Card)), Hands: s.shape() == rectangle, HideWhenFaceDown: true,
					CardID: key*idsPerSheet + slot, CustomDeck: map[int]sheetEntry{key: deck.CustomDeck[key]},
				}
				for range c.Copies() {
					deck.DeckIDs, deck.ContainedObjects = append(deck.DeckIDs, piece.CardID), append(deck.ContainedObjects, piece)
				}
			}
		}
		if len(deck.ContainedObjects) == 1 { // the game has no deck of one
			deck = deck.ContainedObjects[0]
		}
		saved.ObjectStates = append(saved.ObjectStates, deck)
	}
	p.Index = f.Name + ".json"
	p.Files = append(p.Files, File{Name: p.Index, Write: func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(saved)
	}})
}

// planSheet adds a set's nth sheet of fronts, and its back: one picture if the cards share it, or
// else a second sheet with each back in the slot of its front.
func (f Tabletop) planSheet(p *Plan, s set, batch []card, g grid, n int) sheetEntry {
	// BackIsHidden frees the last slot, which would otherwise be what others see of a card in a hand.
	entry := sheetEntry{NumWidth: g.columns, NumHeight: g.rows, BackIsHidden: true}
	if s.shape() == circle {
		entry.Type = circleShape
	}
	var fronts, backs []*layout.View
	for _, c := range batch {
		fronts, backs = append(fronts, c.front), append(backs, c.back)
		entry.UniqueBack = entry.UniqueBack || s.look(c.back) != s.look(batch[0].back)
	}
	add := func(file File) string {
		if !slices.ContainsFunc(p.Files, func(other File) bool { return other.Name == file.Name }) {
			p.Files = append(p.Files, file)
		}
		return strings.TrimRight(f.Base.String(), "/") + "/" + url.PathEscape(file.Name)
	}
	entry.FaceURL = add(g.sheet(s, fmt.Sprint("fronts-", n), fronts))
	if entry.UniqueBack {
		entry.BackURL = add(g.sheet(s, fmt.Sprint("backs-", n), backs))
	} else {
		g.columns, g.rows = 1, 1
		entry.BackURL = add(g.sheet(s, "back", backs[:1]))
	}
	return entry
}

// places lays the sets out in rows, at their sizes. A set with backs lies face down.
func places(sets []set) []transform {
	const gap = 0.5 // table units
	round := func(n float64) float64 { return math.Round(n*1000) / 1000 }
	var all []transform
	top := 0.0
	for row := range slices.Chunk(sets, decksPerRow) {
		left, tallest := 0.0, 0.0
		for _, s := range row {
			scale := s.Size().Height / unitCardMM
			width, height := s.Size().Width/unitCardMM*unitCardHeight, scale*unitCardHeight
			at := transform{PosX: round(left + width/2), PosY: 1, PosZ: round(top - height/2), RotY: 180, ScaleX: round(scale), ScaleY: 1, ScaleZ: round(scale)}
			if s.cards[0].back != nil {
				at.RotZ = 180
			}
			all = append(all, at)
			left, tallest = left+width+gap, max(tallest, height)
		}
		top -= tallest + gap
	}
	return all
}

// label keeps the game from reading [b], [ff0000] or {en} in a text as markup, with a zero-width space.
var label = strings.NewReplacer("[", "[\u200B", "{", "{\u200B").Replace
