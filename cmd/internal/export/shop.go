package export

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/report"
	"github.com/pnpress/pnpress/layout"
)

// The bleed of a shop's PDF, in millimetres.
const (
	DefaultShopBleed = 3
	MinShopBleed     = 1
)

// An Order is the sequence in which a shop wants fronts and backs. It ends the name of a file, so
// that the shop can tell.
type Order string

// The orders.
const (
	FrontBack Order = "front-back"
	BackFront Order = "back-front"
	Separate  Order = "separate"
)

// ParseOrder reads the name of an order.
func ParseOrder(text string) (Order, error) {
	order := Order(strings.ToLower(strings.TrimSpace(text)))
	if order != FrontBack && order != BackFront && order != Separate {
		return "", fmt.Errorf("%q is not %s, %s or %s", text, FrontBack, BackFront, Separate)
	}
	return order, nil
}

// Shop exports a PDF for each size, with one face on a page and every copy.
type Shop struct {
	// Name starts the name of each PDF.
	Name  string
	Order Order
	Bleed float64 // mm, from MinShopBleed to MaxBleed
	DPI   float64 // of pictures; 0 means 300
}

// A stack is the pieces that a shop can cut together, with an entry for each copy.
type stack struct {
	name string
	// die is the same for pieces of one size and outline.
	die           string
	cards         []card
	fronts, backs []*layout.View
}

func (f Shop) plan(p *Plan, _, chosen []set) {
	rows := [][]string{{"card", "name", "copies", "front file", "front page", "back file", "back page"}}
	for _, s := range stacks(chosen) {
		fronts, backs := f.planStack(p, s)
		piece := 0
		for _, c := range s.cards {
			rows = append(rows, slices.Concat([]string{cell(c.Ref()), cell(c.name), strconv.Itoa(c.Copies())}, fronts.cells(piece), backs.cells(piece)))
			piece += c.Copies()
		}
	}
	p.addList(rows)
}

// pages says where one side of a stack is: in a file, from a first page, on every step-th.
type pages struct {
	file        string
	first, step int
}

func (p pages) cells(piece int) []string {
	if p.file == "" {
		return []string{"", ""}
	}
	return []string{cell(p.file), strconv.Itoa(p.first + piece*p.step)}
}

// planStack adds one or two PDFs. Without any back there is just a file of fronts, whatever the order.
func (f Shop) planStack(p *Plan, s *stack) (fronts, backs pages) {
	add := func(ending, what string, faces []*layout.View) string {
		name := fmt.Sprintf("%s-%s-%s.pdf", f.Name, s.name, ending)
		p.Files = append(p.Files, File{
			Name: name, Contents: fmt.Sprintf("%s on %s, %s", report.Count(len(s.fronts), "piece"), report.Count(len(faces), "page"), what),
			Write: func(w io.Writer) error {
				return p.document.WriteFaces(w, faces, layout.FaceOptions{Bleed: f.Bleed, DPI: f.DPI})
			},
		})
		return name
	}
	switch {
	case !slices.ContainsFunc(s.backs, func(back *layout.View) bool { return back != nil }):
		return pages{add("fronts", "with no backs", s.fronts), 1, 1}, pages{}
	case f.Order == Separate:
		return pages{add("fronts", "their fronts", s.fronts), 1, 1}, pages{add("backs", "their backs in the same order", s.backs), 1, 1}
	case f.Order == BackFront:
		name := add(string(BackFront), "each back and then its front", alternate(s.backs, s.fronts))
		return pages{name, 2, 2}, pages{name, 1, 2}
	}
	name := add(string(FrontBack), "each front and then its back", alternate(s.fronts, s.backs))
	return pages{name, 1, 2}, pages{name, 2, 2}
}

func alternate(first, second []*layout.View) []*layout.View {
	var both []*layout.View
	for i := range first {
		both = append(both, first[i], second[i])
	}
	return both
}

// stacks sorts the pieces by size and outline. A landscape card is turned to join the portrait ones, so that all
// are turned over like a page.
func stacks(sets []set) []*stack {
	var all []*stack
	taken := map[string]int{}
	for _, s := range sets {
		size, name, cut := s.Size(), s.spelt(), ""
		turn := s.shape() == rectangle && size.Width > size.Height
		if turn {
			name = cards.Size{Width: size.Height, Height: size.Width}.String()
		}
		if radius := s.Piece().Radius; radius != nil && *radius > 0 && s.shape() != circle {
			name += fmt.Sprintf(" radius %.3gmm", *radius)
		}
		if s.shape() == otherShape {
			cut = s.cut()
		}
		name = strings.ReplaceAll(name, " ", "-")
		i := slices.IndexFunc(all, func(other *stack) bool { return other.die == name+cut })
		if i < 0 {
			i, all = len(all), append(all, &stack{name: name, die: name + cut})
			if taken[name]++; taken[name] > 1 {
				all[i].name += fmt.Sprint("-", taken[name])
			}
		}
		for _, c := range s.cards {
			front, back := c.front, c.back
			if turn {
				front = front.Turned(false)
			}
			if turn && back != nil {
				back = back.Turned(true)
			}
			all[i].cards = append(all[i].cards, c)
			for range c.Copies() {
				all[i].fronts, all[i].backs = append(all[i].fronts, front), append(all[i].backs, back)
			}
		}
	}
	return all
}
