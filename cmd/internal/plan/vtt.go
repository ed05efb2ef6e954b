package plan

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/export"
	"github.com/pnpress/pnpress/cmd/internal/report"
)

// A variant is one edition's part of a .vtt file.
type variant struct {
	*export.Variant
	edition *Edition
	pieces  int
}

// VTT is the [Product] for VirtualTabletop.io: a .vtt file with the game laid out. [Make] joins the
// languages of a deck into one file, as its variants.
func VTT(e *Edition) ([]Output, error) {
	format := &export.Variant{}
	exported, err := e.export(format)
	if err != nil {
		return nil, err
	}
	return []Output{vttFile([]variant{{format, e, exported.Pieces}})}, nil
}

func vttFile(variants []variant) Output {
	var tables []*export.Variant
	var editions []*cards.Edition
	var languages []string
	first := variants[0].edition
	write := func(w io.Writer) error { return export.WriteVTT(first.ctx, w, tables...) }
	for _, v := range variants {
		tables, editions, languages = append(tables, v.Variant), append(editions, v.edition.Source), append(languages, v.edition.Source.Language())
		write = v.edition.blamingPictures(write)
	}
	return Output{
		Name: export.VTTName(editions, first.options.isTrial() || len(first.options.Sheets.Only) > 0), Label: "vtt", Write: write, variants: variants,
		Contents: fmt.Sprintf("%s, in %s", report.Count(variants[0].pieces, "piece"), strings.Join(languages, ", ")),
	}
}

// joinVariants makes one file of each deck's .vtt files.
func joinVariants(outputs []Output) []Output {
	var joined []Output
	for _, output := range outputs {
		i := -1
		if len(output.variants) > 0 {
			i = slices.IndexFunc(joined, func(other Output) bool {
				return len(other.variants) > 0 && other.variants[0].edition.Source.Name() == output.variants[0].edition.Source.Name()
			})
		}
		if i < 0 {
			joined = append(joined, output)
		} else {
			joined[i] = vttFile(slices.Concat(joined[i].variants, output.variants))
		}
	}
	return joined
}
