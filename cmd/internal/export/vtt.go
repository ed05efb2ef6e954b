package export

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"html"
	"image"
	"image/color"
	"io"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/staging"
	"github.com/pnpress/pnpress/layout"
)

const (
	// vttVersion is that of the file format. The program updates older files as it opens them.
	vttVersion = 11
	vttDPI     = 200
	// longestAsset, in pixels, keeps even a picture of noise under the program's limit of 10 MiB.
	longestAsset = 1600
)

// A Variant is one language of a game for VirtualTabletop.io. As a [Format] it adds no files: it keeps
// the cards for [WriteVTT], which puts several languages into one.
type Variant struct {
	edition  *cards.Edition
	sets     []set
	credited bool
}

func (v *Variant) plan(p *Plan, _, chosen []set) {
	v.edition, v.sets, v.credited = p.edition, chosen, p.Credited
}

// VTTName names the file of some editions of one deck: <deck>-<lang>.vtt, or <deck>.vtt for several.
// A partial one never replaces that of the whole game.
func VTTName(editions []*cards.Edition, partial bool) string {
	parts := []string{shorten(editions[0].Name())}
	if len(editions) == 1 {
		parts = append(parts, editions[0].Language())
	}
	if partial {
		parts = append(parts, "partial")
	}
	return staging.FileName(parts...) + ".vtt"
}

// An asset is the picture of a face. The program finds it by its checksum and its length.
type asset struct {
	draw func(io.Writer) error
	data []byte
}

func (a *asset) name() string {
	return fmt.Sprintf("assets/%d_%d", int32(crc32.ChecksumIEEE(a.data)), len(a.data)) // the program's sum is signed
}

// MarshalText gives the asset's address, once it is drawn.
func (a *asset) MarshalText() ([]byte, error) { return []byte("/" + a.name()), nil }

// assets holds one picture for each look, so that like backs have one address and give nothing away.
type assets struct {
	all    []*asset
	byLook map[string]*asset
}

// of returns the picture of one side of a card.
func (a *assets) of(s set, c card, isBack bool) *asset {
	face := c.front
	if isBack {
		face = c.back
	}
	look := s.look(face)
	if face == nil {
		look += s.ID() // a blank takes its outline from the set
	}
	if a.byLook[look] == nil {
		options := layout.ImageOptions{Cutout: true, DPI: max(MinDPI, min(vttDPI, longestAsset*mmPerInch/max(s.Size().Width, s.Size().Height)))}
		a.byLook[look] = &asset{draw: func(w io.Writer) error {
			if face != nil {
				return face.WritePNG(w, options)
			}
			front, err := c.front.Image(options)
			if err != nil {
				return err
			}
			return writePNG(w, blankBack(front), options.DPI)
		}}
		a.all = append(a.all, a.byLook[look])
	}
	return a.byLook[look]
}

// blankBack returns the white back of a piece, which has the mirrored outline of its front.
func blankBack(front *image.RGBA) *image.RGBA {
	width, height := front.Rect.Dx(), front.Rect.Dy()
	back := image.NewRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			alpha := front.RGBAAt(front.Rect.Min.X+x, front.Rect.Min.Y+y).A
			back.SetRGBA(width-1-x, y, color.RGBA{alpha, alpha, alpha, alpha})
		}
	}
	return back
}

func (a *assets) draw(ctx context.Context) error {
	painters, running := errgroup.WithContext(ctx)
	painters.SetLimit(runtime.GOMAXPROCS(0))
	for _, picture := range a.all {
		painters.Go(func() (err error) {
			defer func() {
				if fault := recover(); fault != nil {
					err = fmt.Errorf("drawing a picture: %v", fault)
				}
			}()
			if running.Err() != nil {
				return running.Err()
			}
			var data bytes.Buffer
			err = picture.draw(&data)
			picture.data = data.Bytes()
			return err
		})
	}
	return painters.Wait()
}

// WriteVTT writes a .vtt file: a ZIP with the table of each variant, and their pictures.
func WriteVTT(ctx context.Context, w io.Writer, variants ...*Variant) error {
	pictures := &assets{byLook: map[string]*asset{}}
	var tables []table
	for _, v := range variants {
		t := layTable(v, pictures)
		t["_meta"] = widget{"version": vttVersion, "info": v.info(variants[0], pictures)}
		tables = append(tables, t)
	}
	if err := pictures.draw(ctx); err != nil {
		return err
	}
	archive, written := zip.NewWriter(w), map[string]bool{}
	add := func(name string, method uint16, write func(io.Writer) error) error {
		if written[name] {
			return nil // two looks gave the same pixels
		}
		written[name] = true
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: method, Modified: time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)})
		if err != nil {
			return err
		}
		return write(file)
	}
	for i, t := range tables {
		if err := add(fmt.Sprint(i, ".json"), zip.Deflate, func(w io.Writer) error { return json.NewEncoder(w).Encode(t) }); err != nil {
			return err
		}
	}
	for _, picture := range pictures.all {
		if err := add(picture.name(), zip.Store, func(w io.Writer) error { _, err := w.Write(picture.data); return err }); err != nil {
			return err
		}
	}
	if i := slices.IndexFunc(variants, func(v *Variant) bool { return v.credited }); i >= 0 {
		if err := add(CreditsName, zip.Deflate, Credits(variants[i].edition)); err != nil {
			return err
		}
	}
	return archive.Close()
}

// info is what the program's shelf of games shows. All the variants take their name and picture from the first.
func (v *Variant) info(first *Variant, pictures *assets) widget {
	info := widget{"name": first.edition.Title(), "variant": v.edition.Title(), "language": v.edition.Language()}
	for _, key := range []string{"image", "rules", "bgg", "year", "mode", "time", "players", "attribution"} {
		info[key] = ""
	}
	if len(first.sets) > 0 {
		s := first.sets[0]
		info["image"] = pictures.of(s, s.cards[0], s.cards[0].back != nil)
	}
	if v.credited {
		info["attribution"] = html.EscapeString(v.edition.Word("icon-credit")) // the program reads HTML here
	}
	return info
}
