package export

import (
	"fmt"
	"math"
	"slices"
)

// The table of VirtualTabletop.io, in its own units.
const (
	tableWidth, tableHeight = 1600.0, 1000.0
	tableGap                = 24.0
	largestScale            = 2.2 // units to a millimetre
	rim                     = 4.0 // of a holder, around its cards
	labelHeight             = 28.0
	buttonHeight            = 36.0
	narrowestPile           = 120.0 // so that its name has room
)

// A set of so few pieces, of over this many millimetres, is boards.
const mostBoards, smallestBoard = 4, 200

// The faces of a card.
const faceDown, faceUp = 0, 1

// A table maps ids to widgets. The ids are numbers, since every player's browser is told them.
type (
	table  map[string]widget
	widget map[string]any
)

func (t table) add(id string, w widget) {
	for key, value := range w {
		if n, ok := value.(float64); ok {
			w[key] = math.Round(n*10) / 10
		}
	}
	w["id"], t[id] = id, w
}

func (s set) isBoards() bool {
	return !s.Secret() && s.pieces() <= mostBoards && max(s.Size().Width, s.Size().Height) > smallestBoard
}

// A seating says where everything lies. All pieces have one scale, so that tiles fit their board.
type seating struct {
	scale float64
	// chrome scales gaps, labels and buttons, which shrink only on a crowded table.
	chrome     float64
	handHeight float64
	// corners has the top left of each set's room.
	corners [][2]float64
}

// seat finds the largest scale at which the sets fit above the hand.
func seat(sets []set) seating {
	for scale := largestScale; ; scale *= 0.97 {
		if at := (seating{scale: scale, chrome: min(1, scale)}); at.fit(sets) {
			return at
		}
	}
}

// fit puts the boards side by side, and the piles in rows to their right.
func (at *seating) fit(sets []set) bool {
	const usualCard, tallestInHand = 88.0, 130.0 // mm
	gap, start, bottom, tallest := tableGap*at.chrome, tableGap*at.chrome, 0.0, usualCard/2
	at.corners = make([][2]float64, len(sets))
	for i, s := range sets {
		if s.isBoards() {
			at.corners[i] = [2]float64{start, gap}
			start += float64(s.pieces()) * (s.Size().Width*at.scale + gap)
			bottom = max(bottom, gap+s.Size().Height*at.scale)
		} else {
			tallest = max(tallest, min(s.Size().Height, tallestInHand))
		}
	}
	at.handHeight = tallest*at.scale + 2*rim
	x, y, rowBottom, right := start, gap, 0.0, start
	for i, s := range sets {
		if s.isBoards() {
			continue
		}
		width := at.pileWidth(s)
		if x > start && x+width+gap > tableWidth {
			x, y = start, rowBottom+gap
		}
		at.corners[i] = [2]float64{x, y}
		x += width + gap
		right, rowBottom = max(right, x), max(rowBottom, y+s.Size().Height*at.scale+(labelHeight+buttonHeight+3*rim)*at.chrome)
	}
	// Without a board, the piles leave at least half of the table to play on, while they can be read.
	room := tableHeight - at.handHeight - 2*gap
	if bottom == 0 && at.scale > 1.4 {
		room = 0.6 * room
	}
	return right <= tableWidth && max(bottom, rowBottom) <= room
}

func (at seating) pileWidth(s set) float64 {
	return max(narrowestPile*at.chrome, s.Size().Width*at.scale+2*rim*at.chrome)
}

// layTable lays out the boards, a pile for each other set, and a hand in which each player sees only
// their own cards.
func layTable(v *Variant, pictures *assets) table {
	t, at := table{}, seat(v.sets)
	for i, s := range v.sets {
		if id := fmt.Sprint("set", i+1); s.isBoards() {
			t.addBoards(id, s, at, at.corners[i], pictures)
		} else {
			t.addPile(id, s, at, at.corners[i], pictures)
			t[id+"-shuffle"]["text"] = v.edition.Word("shuffle")
		}
	}
	gap := tableGap * at.chrome
	t.add("hand", widget{
		"type": "holder", "x": gap, "y": tableHeight - gap - at.handHeight, "width": tableWidth - 2*gap, "height": at.handHeight,
		"childrenPerOwner": true, "stackOffsetX": 40 * at.scale,
		"onEnter": widget{"activeFace": faceUp}, "onLeave": widget{"activeFace": faceDown},
	})
	return t
}

// addBoards lays pieces under all else. A click turns over one that has a back.
func (t table) addBoards(id string, s set, at seating, corner [2]float64, pictures *assets) {
	width, n := s.Size().Width*at.scale, 0
	for _, c := range s.cards {
		faces := []widget{{"image": pictures.of(s, c, false)}}
		if c.back != nil {
			faces = append(faces, widget{"image": pictures.of(s, c, true)})
		}
		for range c.Copies() {
			t.add(fmt.Sprintf("%s-board%d", id, n+1), widget{
				"x": corner[0] + float64(n)*(width+tableGap*at.chrome), "y": corner[1], "width": width, "height": s.Size().Height * at.scale,
				"layer": -4, "movable": false, "faces": faces,
			})
			n++
		}
	}
}

// addPile adds a set's name, its cards in a holder, and a button that gathers and shuffles them.
func (t table) addPile(id string, s set, at seating, corner [2]float64, pictures *assets) {
	width, height := math.Round(s.Size().Width*at.scale), math.Round(s.Size().Height*at.scale)
	room, edge, top := at.pileWidth(s), rim*at.chrome, corner[1]+labelHeight*at.chrome
	lettering, face := fmt.Sprintf("font-size: %.0fpx", 16*at.chrome), faceUp
	if s.Secret() || slices.ContainsFunc(s.cards, func(c card) bool { return c.back != nil }) {
		face = faceDown
	}
	t.add(id+"-name", widget{
		"type": "label", "text": s.Name(), "x": corner[0], "y": corner[1], "width": room, "height": labelHeight * at.chrome,
		"css": lettering,
	})
	t.add(id, widget{
		"type": "holder", "x": corner[0] + (room-width)/2 - edge, "y": top, "width": width + 2*edge, "height": height + 2*edge,
		"dropOffsetX": edge, "dropOffsetY": edge, "dropTarget": widget{"deck": id + "-deck"}, "onEnter": widget{"activeFace": face},
	})
	shuffle := widget{"func": "SHUFFLE", "holder": id}
	t.add(id+"-shuffle", widget{
		"type": "button", "x": corner[0], "y": top + height + 3*edge, "width": room, "height": buttonHeight * at.chrome, "css": lettering,
		"clickRoutine":     []widget{{"func": "RECALL", "holder": id}, {"func": "FLIP", "holder": id, "face": face}, shuffle},
		"gameStartRoutine": []widget{shuffle},
	})

	parent, offset := id, edge
	if s.pieces() > 1 { // the program has no pile of one
		t.add(id+"-pile", widget{"type": "pile", "parent": id, "x": edge, "y": edge, "width": width, "height": height})
		parent, offset = id+"-pile", 0
	}
	types, n := widget{}, 0
	for i, c := range s.cards {
		kind := fmt.Sprint("type", i+1)
		types[kind] = widget{"front": pictures.of(s, c, false), "back": pictures.of(s, c, true)}
		for range c.Copies() {
			n++
			t.add(fmt.Sprintf("%s-card%d", id, n), widget{
				"type": "card", "deck": id + "-deck", "cardType": kind, "parent": parent, "x": offset, "y": offset, "z": s.pieces() + 1 - n, "activeFace": face,
			})
		}
	}
	side := func(name string) widget {
		return widget{"objects": []widget{{
			"type": "image", "x": 0, "y": 0, "width": width, "height": height, "color": "transparent", "dynamicProperties": widget{"value": name},
		}}}
	}
	// A piece under the pointer is shown larger, on the side that is up.
	enlarge := math.Round(10*max(1, min(4, 560/max(width, height)))) / 10
	t.add(id+"-deck", widget{
		"type": "deck", "parent": id, "cardTypes": types, "faceTemplates": []widget{faceDown: side("back"), faceUp: side("front")},
		"cardDefaults": widget{"width": width, "height": height, "enlarge": enlarge},
	})
}
