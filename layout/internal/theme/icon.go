package theme

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/art"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/svg"
	"github.com/pnpress/pnpress/layout/internal/text"
)

// These are shares of a disc's width: the side of the square in which an icon lies on it, the em of
// its letters, the most that they may span, and the height of a capital in ems.
const onDisc, discEm, discLetters, capitalHeight = 0.7, 0.78, 0.76, 0.714

// plainDisc lies under numbers and letters, unless the deck chooses a colour.
var plainDisc = frame.Color{R: 0xd6, G: 0xd2, B: 0xcb, A: 255}

// An Icon is a bundled icon, one of the deck's own, or a number on a disc. Equal icons are one pointer.
type Icon struct {
	// At most one of outline, image and letters is set.
	outline *frame.Outline
	image   *Image
	letters *text.Paragraph
	// file names the image.
	file cards.Value
	// color, unless zero, replaces the ink, and disc is then the colour of a disc under the icon.
	color, disc frame.Color
	// darkest and lightest are the image's own colours.
	darkest, lightest frame.Color
	// oval names the icon, and stands for its shape.
	oval *frame.Outline
	// takesInk is set for a drawing that is to be repainted, and inked maps colours to those copies.
	takesInk bool
	inked    sync.Map
}

// IsBundled reports whether the icon owes the bundled icons' credit.
func (i *Icon) IsBundled() bool { return i.outline != nil }

// Silhouette returns the outline of an icon that is nothing more, or nil, and its colour beside text of an ink.
func (i *Icon) Silhouette(ink frame.Color) (*frame.Outline, frame.Color) {
	if i.disc.A > 0 || i.outline == nil {
		return nil, cmp.Or(i.color, ink)
	}
	return i.outline, cmp.Or(i.color, ink)
}

// Aspect is the icon's width over its height.
func (i *Icon) Aspect() float64 {
	if i.image == nil || i.disc.A > 0 {
		return 1
	}
	return i.image.Size.X / i.image.Size.Y
}

// In returns the icon in a box of its proportions. ink is the colour of the text around it.
func (i *Icon) In(box frame.Rect, ink frame.Color) frame.Item {
	outline, ink := i.Silhouette(ink)
	if outline != nil {
		return &frame.Stamp{Outline: outline, Box: box, Color: ink}
	}
	if i.image == nil && i.disc.A == 0 {
		return &frame.Group{}
	}
	inks := []frame.Color{ink}
	if i.image != nil && !i.takesInk {
		inks = []frame.Color{i.darkest, i.lightest}
	}
	emblem := &frame.Emblem{Silhouette: func(c frame.Color) frame.Item { return frame.Filled(box.Ellipse(), c) }}
	items := []frame.Item{i.figure(box, ink)}
	switch {
	case i.disc.A > 0:
		inks, items = append(inks, i.disc), []frame.Item{frame.Filled(box.Ellipse(), i.disc), i.figure(i.onDisc(box), ink)}
	case i.image.drawing != nil:
		emblem.Silhouette, emblem.Plain = func(c frame.Color) frame.Item { return i.inInk(c).In(box) }, inks[0] == inks[len(inks)-1]
	default:
		emblem.IsBitmap = true
	}
	slices.SortFunc(inks, func(a, b frame.Color) int { return cmp.Compare(a.Luminance(), b.Luminance()) })
	emblem.Stamp, emblem.Lightest = frame.Stamp{Outline: i.oval, Box: box, Color: inks[0]}, inks[len(inks)-1]
	return &frame.Group{Items: items, Emblem: emblem}
}

// onDisc returns the part of a disc's square that the icon takes.
func (i *Icon) onDisc(box frame.Rect) frame.Rect {
	inner := box
	if i.letters == nil {
		inner = box.Inset(box.W * (1 - onDisc) / 2)
	}
	if i.image != nil {
		scale := inner.W / max(i.image.Size.X, i.image.Size.Y)
		w, h := i.image.Size.X*scale, i.image.Size.Y*scale
		inner = frame.Rect{X: box.Center().X - w/2, Y: box.Center().Y - h/2, W: w, H: h}
	}
	return inner
}

func (i *Icon) figure(box frame.Rect, ink frame.Color) frame.Item {
	switch {
	case i.outline != nil:
		return &frame.Stamp{Outline: i.outline, Box: box, Color: ink}
	case i.letters != nil:
		return i.lettering(box, ink)
	case !i.takesInk:
		return i.image.In(box)
	}
	return i.inInk(ink).In(box)
}

// inInk returns the icon's drawing in one colour. Each is made once, so that a PDF stores it once.
func (i *Icon) inInk(ink frame.Color) *Image {
	inked, ok := i.inked.Load(ink)
	if !ok {
		inked, _ = i.inked.LoadOrStore(ink, &Image{Size: i.image.Size, drawing: i.image.drawing.InInk(ink)})
	}
	return inked.(*Image)
}

// lettering centres the icon's letters in a square. They stay text, so that a PDF can be searched.
func (i *Icon) lettering(box frame.Rect, ink frame.Color) frame.Item {
	line := i.letters.Wrap(i.letters.MaxWidth()+1, nil)[0]
	em := box.W * min(discEm, discLetters/line.Width)
	origin := frame.Vec{X: box.Center().X - line.Width*em/2, Y: box.Center().Y + capitalHeight*em/2}
	items := i.letters.Draw(nil, line, origin, em)
	for _, item := range items {
		if run, ok := item.(*frame.Text); ok {
			run.Color = ink
		}
	}
	return &frame.Group{Items: items}
}

// CheckSharpness reports a picture that is too coarse for a box, or has a colour profile that is not used.
func (i *Icon) CheckSharpness(box frame.Rect) *cards.Problem {
	if i.image == nil {
		return nil
	}
	return cmp.Or(i.image.CheckResolution(i.file, box), i.image.CheckProfile(i.file))
}

// readIcons reads the deck's own icons. A faulty one draws nothing, so that it is reported just once.
func (t *Theme) readIcons(written cards.Value) (problems []cards.Problem) {
	t.ownIcons = map[string]*Icon{}
	for name, value := range written.Entries() {
		icon, problem := t.readIcon(value)
		if problem != nil {
			icon, problems = &Icon{}, append(problems, *problem)
		}
		icon.oval, t.ownIcons[name] = ovalNamed(name), icon
	}
	return problems
}

func (t *Theme) readIcon(value cards.Value) (icon *Icon, problem *cards.Problem) {
	icon = &Icon{}
	color, background, letters := value.Get("color"), value.Get("background"), value.Get("text")
	if !color.IsZero() {
		if icon.color, problem = t.Color(color); problem != nil {
			return nil, problem
		}
	}
	if !letters.IsZero() {
		icon.disc = plainDisc
	}
	if !background.IsZero() {
		if icon.disc, problem = t.Color(background); problem != nil {
			return nil, problem
		}
	}
	if color.IsZero() && icon.disc.A > 0 {
		icon.color = inkOn(icon.disc)
	}
	if !letters.IsZero() {
		if icon.disc.A == 0 {
			return nil, hintedFault(background, "bad-value", "give it a colour, or use theme: replace: for plain letters", "an icon of text needs a disc that shows")
		}
		if icon.letters = t.shapeLetters(letters.Text()); len(icon.letters.Missing()) > 0 || icon.letters.MaxWidth() <= 0 {
			return nil, hintedFault(letters, "bad-value", "use other letters, or draw the icon as an SVG file", "no font can print %q", letters.Text())
		}
		return icon, nil
	}
	if isMap(value) {
		value = value.Get("icon")
	}
	if !isPath(value.Text()) {
		var ok bool
		if icon.outline, ok = art.Icon(value.Text()); !ok {
			return nil, hintedFault(value, "unknown-icon", bundledIconHint(value.Text()), "there is no bundled icon %q", value.Text())
		}
		return icon, nil
	}
	if icon.image, problem = t.open(value); problem != nil {
		return nil, problem
	}
	icon.file, icon.darkest, icon.lightest = value, frame.Black, frame.White
	if icon.image.drawing != nil {
		if icon.darkest, icon.lightest = icon.image.drawing.Inks(); icon.darkest.A == 0 {
			return nil, hintedFault(value, "bad-image", "give its shapes a fill or a stroke", "%s draws nothing", value.Text())
		}
		icon.takesInk = icon.darkest == icon.lightest && (icon.darkest == frame.Black || !color.IsZero())
	}
	if !color.IsZero() && !icon.takesInk {
		return nil, hintedFault(color, "bad-value", "remove the color, or use an SVG file that is drawn in one colour",
			"%s has colours of its own, so it cannot be given one", value.Text())
	}
	return icon, nil
}

func ovalNamed(name string) *frame.Outline {
	return &frame.Outline{Name: name, Path: frame.Rect{W: 1, H: 1}.Ellipse(), Size: 1}
}

// inkOn returns near-black or white, whichever is clearer on a colour.
func inkOn(ground frame.Color) frame.Color {
	dark := frame.Color{R: 0x1f, G: 0x23, B: 0x2b, A: 255}
	if frame.Contrast(frame.White, ground) > frame.Contrast(dark, ground) {
		return frame.White
	}
	return dark
}

// shapeLetters uses one font in every deck and language, since a symbol is a picture.
func (t *Theme) shapeLetters(letters string) *text.Paragraph {
	sans, _ := t.library.Family("sans")
	letters = strings.Join(strings.Fields(letters), " ")
	return t.library.NewShaper("en").Shape([]text.Span{{Text: letters, Family: t.withSpares(sans), Bold: true, Figures: text.Lining}})
}

// FindIcon returns the icon of a name: the deck's own, else a bundled one, else a number on a disc.
// It is nil if there is none. A setter's theme may be nil, and then has only the bundled ones.
func (t *Theme) FindIcon(name string) *Icon {
	if t != nil {
		if icon := t.ownIcons[name]; icon != nil {
			if icon.image != nil {
				t.mention(icon.image, icon.file)
			}
			return icon
		}
		if name != "" && strings.Trim(name, "0123456789") == "" {
			icon, ok := t.numbers.Load(name)
			if !ok {
				icon, _ = t.numbers.LoadOrStore(name, &Icon{letters: t.shapeLetters(name), disc: plainDisc, color: inkOn(plainDisc), oval: ovalNamed(name)})
			}
			return icon.(*Icon)
		}
	}
	outline, ok := art.Icon(name)
	if !ok {
		return nil
	}
	icon, ok := bundledIcons.Load(outline)
	if !ok {
		icon, _ = bundledIcons.LoadOrStore(outline, &Icon{outline: outline})
	}
	return icon.(*Icon)
}

// bundledIcons maps outlines to their icons.
var bundledIcons sync.Map

// Icon returns the icon that a value names.
func (t *Theme) Icon(value cards.Value) (*Icon, *cards.Problem) {
	if icon := t.FindIcon(value.Text()); icon != nil {
		return icon, nil
	}
	return nil, hintedFault(value, "unknown-icon", t.IconHint(value.Text()), "there is no icon %q", value.Text())
}

// IconHint says what to try in place of an icon that does not exist.
func (t *Theme) IconHint(name string) string {
	if isPath(name) {
		return "give the file a name under theme: icons:, and use that name here"
	}
	if t != nil && !t.styles.Get(name).IsZero() {
		return "to put words in the style " + name + ", end them with </" + name + ">"
	}
	if t != nil {
		own := cards.Suggest(name, slices.Sorted(maps.Keys(t.ownIcons)))
		if strings.HasPrefix(own, "did you mean") || own != "" && len(name) <= 2 {
			return own
		}
	}
	return bundledIconHint(name)
}

// iconHints keeps each hint, since one slip in a template recurs on every card.
var iconHints sync.Map

func bundledIconHint(name string) string {
	if hint, ok := iconHints.Load(name); ok {
		return hint.(string)
	}
	hint := cards.Suggest(name, art.IconNames())
	if found := art.SearchIcons(name); hint == "" && len(found) > 0 {
		hint = "did you mean \"" + found[0] + "\"?"
	}
	if hint != "" {
		hint += " "
	}
	hint += "\"pnpress icons WORD\" searches the icons"
	iconHints.Store(name, hint)
	return hint
}

// readDrawing reads an SVG file, or its element of an id.
func readDrawing(data []byte, id string) (*svg.Drawing, *svg.Fault) {
	if id == "" {
		return svg.Read(data)
	}
	return svg.ReadElement(data, id, cards.Suggest)
}

// elementOf returns the id in a path such as sheet.svg#wood, or "".
func elementOf(path string) string {
	if at := strings.LastIndexByte(path, '#'); at >= 4 && strings.EqualFold(path[at-4:at], ".svg") && !strings.HasSuffix(strings.ToLower(path), ".svg") {
		return path[at+1:]
	}
	return ""
}
