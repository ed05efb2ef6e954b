package layout

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/parallel"
)

const (
	// manifestFormat is the newest version of the manifest that this release reads.
	manifestFormat = 1
	// largestManifest, in bytes, is ample for the largest deck.
	largestManifest = 64 << 20
	// mostCopies is more than any deck may have.
	mostCopies = 1_000_000
)

// A Manifest records how each piece of a build looked, so that a later build can print just what
// has changed.
type Manifest struct {
	// Options say how the build was asked for, such as "--low-ink". They are the caller's to set, and
	// are only stored. They are nil if none were recorded.
	Options []string
	record  manifestRecord
}

type manifestRecord struct {
	Format   int    `json:"format"`
	Deck     string `json:"deck"`
	Language string `json:"language"`
	// Rules is a digest of the rules' pages, or "" if none were printed.
	Rules string `json:"rules"`
	// Partial is set if only a part of the deck was asked for.
	Partial bool         `json:"partial,omitempty"`
	Options []string     `json:"options,omitzero"`
	Cards   []cardRecord `json:"cards,omitempty"`
}

type cardRecord struct {
	Card string `json:"card"`
	// Part counts from 1 in a card that continues.
	Part   int    `json:"part,omitempty"`
	Name   string `json:"name"`
	Copies int    `json:"copies"`
	pieceLook
	// Fields is an object of texts, on a card's first part. An older manifest has none.
	Fields json.RawMessage `json:"fields,omitempty"`
}

// A pieceLook holds digests of a piece's sides; Back is "" if there is none.
type pieceLook struct {
	Front string `json:"front"`
	Back  string `json:"back"`
}

// Manifest records the pieces that Sheets prints with these options, and the rules unless nil.
// The error is for a name in Only that the deck lacks.
func (d *Document) Manifest(opts SheetOptions, rules *Rules) (*Manifest, error) {
	chosen, err := d.selection(opts.Only)
	if err != nil {
		return nil, err
	}
	var printed []*composedCard
	var fields [][]string
	var backless, standee []bool
	for _, set := range d.sets {
		names, dropped, folded := set.Fields(), opts.Sides.dropsBacks(set.Set), set.Piece().Standee
		for i := range set.cards {
			if card := &set.cards[i]; chosen.has(card.Ref()) {
				printed, fields = append(printed, card), append(fields, names)
				backless, standee = append(backless, dropped), append(standee, folded)
			}
		}
	}
	compared, err := d.compared()
	if err != nil {
		return nil, err
	}
	var twins map[string][]composedCard
	if compared != d {
		if twins = compared.partsByRef(); rules != nil {
			rules = compared.Rules(rules.options)
		}
	}
	record := manifestRecord{
		Format: manifestFormat, Deck: d.edition.Name(), Language: d.edition.Language(), Rules: rules.digest(),
		Partial: len(opts.Only) > 0, Cards: make([]cardRecord, len(printed)),
	}
	err = parallel.ForWorkers(d.ctx, len(printed), func() parallel.Task {
		var looks frame.Fingerprinter
		return func(i int) error {
			card := *printed[i]
			record.Cards[i] = cardRecord{card.Ref(), card.part, card.name(), card.Copies(), lookOf(&looks, card, twins[card.Ref()]), nil}
			if card.part <= 1 {
				record.Cards[i].Fields = recordFields(card.Card, fields[i])
			}
			if backless[i] {
				record.Cards[i].Back = ""
			}
			if standee[i] { // another piece than a card with the same faces
				sum := sha256.Sum256([]byte("standee " + record.Cards[i].Front))
				record.Cards[i].Front = hex.EncodeToString(sum[:16])
			}
			return nil
		}
	})
	if err != nil {
		return nil, err
	}
	limitFields(record.Cards)
	return &Manifest{record: record}, nil
}

// digest keeps 128 bits of a face's fingerprint.
func digest(looks *frame.Fingerprinter, face *frame.Face) string {
	if face == nil {
		return ""
	}
	fingerprint := looks.Face(face)
	return hex.EncodeToString(fingerprint[:16])
}

func (r *Rules) digest() string {
	if r == nil {
		return ""
	}
	pages := &frame.Group{}
	for _, page := range r.pages {
		if page.Content != nil {
			pages.Items = append(pages.Items, page.Content)
		}
	}
	return digest(&frame.Fingerprinter{}, &frame.Face{Cut: frame.Rectangle, Content: pages})
}

// WriteJSON writes the manifest with one card to a line.
func (m *Manifest) WriteJSON(w io.Writer) error {
	head := m.record
	head.Options, head.Cards = m.Options, nil
	line, err := json.Marshal(head)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w) // keeps any error for Flush
	_, _ = out.Write(append(line[:len(line)-1], `,"cards":[`...))
	separator := "\n"
	for i := range m.record.Cards {
		if line, err = json.Marshal(&m.record.Cards[i]); err != nil {
			return err
		}
		_, _ = out.WriteString(separator)
		_, _ = out.Write(line)
		separator = ",\n"
	}
	_, _ = out.WriteString("\n]}\n")
	return out.Flush()
}

// ReadManifest reads what WriteJSON wrote, in this release or an earlier one.
func ReadManifest(r io.Reader) (*Manifest, error) {
	data, err := io.ReadAll(io.LimitReader(r, largestManifest))
	if err != nil {
		return nil, err
	}
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	var version struct{ Format int }
	if json.Unmarshal(data, &version) == nil && version.Format > manifestFormat {
		return nil, fmt.Errorf("it is in format %d, from a newer pnpress; this one reads up to format %d", version.Format, manifestFormat)
	}
	var m Manifest
	sound := json.Unmarshal(data, &m.record) == nil && m.record.Format >= 1 && m.record.Deck != "" && m.record.Cards != nil
	for _, card := range m.record.Cards {
		sound = sound && card.Card != "" && card.Front != "" && card.Copies >= 1 && card.Copies <= mostCopies
	}
	if !sound {
		return nil, errors.New("it is not a manifest that pnpress wrote, or it is damaged")
	}
	m.Options = m.record.Options
	return &m, nil
}
