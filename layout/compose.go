package layout

import (
	"context"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cards/bound"
	"github.com/pnpress/pnpress/layout/internal/finding"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/parallel"
	"github.com/pnpress/pnpress/layout/internal/template"
	"github.com/pnpress/pnpress/layout/internal/text"
	"github.com/pnpress/pnpress/layout/internal/theme"
)

// library is shared by all documents, so that each font is loaded once.
var library = sync.OnceValue(text.NewLibrary)

// Options adjust how an edition is composed. The zero value works.
type Options struct {
	// Draft marks layout faults, such as text that does not fit, on the cards and makes warnings
	// of them, so that the sheets can still be written and looked at.
	Draft bool
	// LowInk draws the cards, the rules and the box as line art on white. The document has the
	// problems of the design in colour, and any that the line art adds.
	LowInk bool
	// Progress, if not nil, is told how many cards are done, one call at a time.
	Progress func(done, total int)
}

// ComposeOptions are the [Options] of [ComposeContext].
type ComposeOptions struct {
	Options
	// Only, unless empty, lists the sets and cards to print, as [SheetOptions] does. Problems leaves out
	// those of the other cards, and Sheets leaves out those cards.
	Only []string
	// MaxSize, unless 0, is the most bytes that any PDF of the document may take. Its photographs are
	// compressed and then reduced until it fits, or the write fails with a [*SizeError].
	MaxSize int64
}

// A Document is an edition with all its faces drawn. It is safe for concurrent use.
type Document struct {
	ctx      context.Context
	edition  *cards.Edition
	sets     []composedSet
	problems []cards.Problem
	oddBacks []oddBack
	// told gives the severity with which problems has each fault.
	told map[finding.Key]cards.Severity
	// engine and draft are kept for the rules, which are set once the paper is known.
	engine *template.Engine
	draft  bool
	lowInk bool
	// maxSize is that of the options.
	maxSize int64
	// cardImages holds the pictures that the cards name, and rulesWereSet tells whether the theme
	// knows those of the rules too.
	cardImages   theme.Images
	rulesWereSet *atomic.Bool
	// comparison is zero but in the document of some Changes.
	comparison comparison
	// views is made when it is first wanted.
	views func() faceViews
}

type composedSet struct {
	*cards.Set
	// piece gives the size, the outline and the safe zone, seen from the front.
	piece template.Piece
	cards []composedCard
	// wanted, if not nil, maps the only cards to print to their number of copies.
	wanted map[partKey]int
}

type composedCard struct {
	*cards.Card
	front, back composedFace
	// part counts from 1 in a card that continues, which has an entry for each part. It is otherwise 0.
	part int
}

type composedFace struct {
	// face is nil for no back, or a faulty template.
	face     *frame.Face
	problems []finding.Finding
	// further holds the faces after the first, and unasked is set if a built-in template made them.
	further []*frame.Face
	unasked bool
}

// Compose is [ComposeContext] for a caller that will not cancel. If a worker panics, so does Compose.
func Compose(ed *cards.Edition, opts Options) *Document {
	d, err := ComposeContext(context.Background(), ed, ComposeOptions{Options: opts})
	if err != nil {
		panic(err)
	}
	return d
}

// ComposeContext draws the faces of an edition, each once however many copies there are. What is
// wrong with the deck is in the document's Problems. The error is that of ctx, or tells of a panic.
//
// The end of ctx also stops the document's later work: its manifest and its PDF files.
func ComposeContext(ctx context.Context, ed *cards.Edition, opts ComposeOptions) (*Document, error) {
	d := &Document{ctx: ctx, edition: ed, maxSize: opts.MaxSize, rulesWereSet: new(atomic.Bool)}
	d.views = sync.OnceValue(d.indexViews)
	var ofOutlines []cards.Problem
	for _, set := range ed.Sets() {
		piece, problem := template.ReadPiece(set)
		if problem != nil {
			ofOutlines = append(ofOutlines, *problem)
		}
		own := set.Cards()
		composed := composedSet{Set: set, piece: piece, cards: make([]composedCard, len(own))}
		for i, card := range own {
			composed.cards[i].Card = card
		}
		d.sets = append(d.sets, composed)
	}
	engine, themeProblems := template.New(ed, library(), template.Options{Draft: opts.Draft, LowInk: opts.LowInk})
	d.engine, d.draft, d.lowInk = engine, opts.Draft, opts.LowInk
	if err := d.composeFaces(opts.Progress); err != nil {
		return nil, err
	}
	d.cardImages = engine.Theme.Images()

	for i, set := range d.sets {
		d.oddBacks = append(d.oddBacks, differingBacks(set)...)
		d.sets[i].spread()
	}
	if opts.LowInk {
		if err := d.saveInk(); err != nil {
			return nil, err
		}
	}
	chosen := selection{}
	for _, name := range opts.Only {
		chosen[strings.TrimSpace(name)] = true
	}
	d.keepOnly(chosen)
	d.oddBacks = slices.DeleteFunc(d.oddBacks, func(odd oddBack) bool { return !chosen.has(odd.card.Ref()) })
	own := ed.Problems()
	if len(chosen) > 0 {
		own = ed.Only(opts.Only).Problems()
	}
	found := d.gather(chosen, own, append(themeProblems, ofOutlines...))
	d.problems, d.told = found.problems(), found.severities()
	return d, nil
}

// keepOnly keeps cards whose problems go unreported off the sheets.
func (d *Document) keepOnly(chosen selection) {
	for i := 0; len(chosen) > 0 && i < len(d.sets); i++ {
		set := &d.sets[i]
		set.wanted = map[partKey]int{}
		for _, card := range set.cards {
			if chosen.has(card.Ref()) {
				set.wanted[card.key()] = card.Copies()
			}
		}
	}
}

// Problems lists what is wrong with the edition and its layout, in the same order on every run.
// A fault that many cards share is listed once, for the first of them.
func (d *Document) Problems() []cards.Problem { return slices.Clone(d.problems) }

// composeFaces fills in every card's faces, on all cores.
func (d *Document) composeFaces(progress func(done, total int)) error {
	var all []*composedCard
	var fronts, backs []template.Piece
	for _, set := range d.sets {
		back := set.piece.Back()
		for i := range set.cards {
			all, fronts, backs = append(all, &set.cards[i]), append(fronts, set.piece), append(backs, back)
		}
	}
	var faces faceCache
	counter := parallel.Counter{Total: len(all), Report: progress}
	return parallel.ForWorkers(d.ctx, len(all), func() parallel.Task {
		composer := d.engine.NewComposer()
		return func(i int) error {
			card := all[i]
			card.front = faces.compose(composer, card.BoundFront, fronts[i], false)
			card.back = faces.compose(composer, card.BoundBack, backs[i], true)
			counter.Step()
			return nil
		}
	})
}

// A faceCache gives all cards that share a tree of boxes the very same face, whichever goroutine
// comes first. A writer then stores that face once.
type faceCache struct{ entries sync.Map }

type faceKey struct {
	root  *bound.Box
	piece template.Piece
}

type faceEntry struct {
	once sync.Once
	// The face is as a front has it. asBack is the same, unless it lies sideways.
	composedFace
	asBack composedFace
}

func (c *faceCache) compose(composer *template.Composer, side func() (*bound.Box, []cards.Problem), piece template.Piece, isBack bool) composedFace {
	root, problems := side()
	if root == nil {
		return composedFace{problems: finding.Of(problems...)}
	}
	if isBack {
		if problem := template.CheckBack(root, piece); problem != nil {
			problems = append(slices.Clip(problems), *problem)
		}
	}
	entry := &faceEntry{}
	if root.Shared {
		stored, _ := c.entries.LoadOrStore(faceKey{root, piece}, entry)
		entry = stored.(*faceEntry)
	}
	entry.once.Do(func() {
		parts := composer.ComposeParts(root, piece)
		laid := func(isBack bool) composedFace {
			faces := make([]*frame.Face, len(parts.Faces))
			for i, face := range parts.Faces {
				faces[i] = face.LaidOn(piece.Size, isBack)
			}
			return composedFace{faces[0], parts.Problems, faces[1:], parts.Unasked}
		}
		entry.composedFace, entry.asBack = laid(false), laid(true)
	})
	composed := entry.composedFace
	if isBack {
		composed = entry.asBack
	}
	composed.problems = append(finding.Of(problems...), entry.problems...)
	return composed
}
