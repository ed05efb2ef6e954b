package layout

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/layout/internal/frame"
	"github.com/pnpress/pnpress/layout/internal/template"
	"github.com/pnpress/pnpress/layout/internal/text"
)

// library is shared by all documents, so that each font is loaded once.
var library = sync.OnceValue(text.NewLibrary)

// Options adjust how an edition is composed. The zero value works.
type Options struct {
	// Draft marks layout faults, such as text that does not fit, on the cards and makes warnings
	// of them, so that the sheets can still be written and looked at.
	Draft bool
	// LowInk draws the cards, the rules and the box as line art on white. The document's problems
	// are the same as without it.
	LowInk bool
	// Progress, if not nil, is told how many cards are done, one call at a time.
	Progress func(done, total int)
}

// A Document is an edition with all its faces drawn. It is safe for concurrent use.
type Document struct {
	edition  *cards.Edition
	sets     []composedSet
	problems []cards.Problem
	// engine and draft are kept for the rules, which are set once the paper is known.
	engine *template.Engine
	draft  bool
	// views is made when it is first wanted.
	views func() faceViews
}

type composedSet struct {
	*cards.Set
	cards []composedCard
	// wanted, if not nil, maps the refs of the only cards to print to their number of copies.
	wanted map[string]int
}

type composedCard struct {
	*cards.Card
	front, back composedFace
}

type composedFace struct {
	// face is nil for no back, or a faulty template.
	face     *frame.Face
	problems []cards.Problem
}

// Compose draws the faces of an edition, each once however many copies there are. It always
// returns a document; what went wrong is in its Problems.
func Compose(ed *cards.Edition, opts Options) *Document {
	d := &Document{edition: ed}
	d.views = sync.OnceValue(d.indexViews)
	for _, set := range ed.Sets() {
		composed := composedSet{Set: set}
		for _, card := range set.Cards() {
			composed.cards = append(composed.cards, composedCard{Card: card})
		}
		d.sets = append(d.sets, composed)
	}
	engine, themeProblems := template.New(ed, library(), template.Options{Draft: opts.Draft, LowInk: opts.LowInk})
	d.engine, d.draft = engine, opts.Draft
	d.composeFaces(engine, opts.Progress)

	found := report{language: ed.Language(), draft: opts.Draft}
	found.addForEdition(ed.Problems(), themeProblems)
	for _, set := range d.sets {
		for _, card := range set.cards {
			found.addForCard(card.Card, card.front.problems, card.back.problems)
		}
		for _, odd := range differingBacks(set) {
			found.addForCard(odd.card, []cards.Problem{odd.problem})
		}
	}
	d.problems = found.problems()
	if opts.LowInk {
		d.saveInk()
	}
	return d
}

// Problems lists what is wrong with the edition and its layout, in the same order on every run.
// A fault that many cards share is listed once, for the first of them.
func (d *Document) Problems() []cards.Problem { return slices.Clone(d.problems) }

// composeFaces fills in every card's faces, on all cores.
func (d *Document) composeFaces(engine *template.Engine, progress func(done, total int)) {
	type job struct {
		card *composedCard
		size cards.Size
	}
	var jobs []job
	for _, set := range d.sets {
		for i := range set.cards {
			jobs = append(jobs, job{&set.cards[i], set.Size()})
		}
	}
	var (
		faces     faceCache
		next      atomic.Int64
		workers   sync.WaitGroup
		reporting sync.Mutex
		done      int
		crash     atomic.Pointer[workerPanic]
	)
	report := func() {
		reporting.Lock()
		defer reporting.Unlock()
		done++
		progress(done, len(jobs))
	}
	for range min(runtime.GOMAXPROCS(0), len(jobs)) {
		workers.Go(func() {
			defer func() {
				if value := recover(); value != nil {
					crash.CompareAndSwap(nil, &workerPanic{value, debug.Stack()})
					next.Store(int64(len(jobs)))
				}
			}()
			composer := engine.NewComposer()
			for i := next.Add(1) - 1; i < int64(len(jobs)); i = next.Add(1) - 1 {
				card, size := jobs[i].card, jobs[i].size
				card.front = faces.compose(composer, card.Front, size)
				card.back = faces.compose(composer, card.Back, size)
				if progress != nil {
					report()
				}
			}
		})
	}
	workers.Wait()
	if first := crash.Load(); first != nil {
		panic(first)
	}
}

// A workerPanic carries a panic, and where it began, to the caller's goroutine, which alone can
// recover from it.
type workerPanic struct {
	value any
	stack []byte
}

func (p *workerPanic) Error() string { return fmt.Sprintf("%v\n\n%s", p.value, p.stack) }

// A faceCache gives all cards that share a tree of boxes the very same face, whichever goroutine
// comes first. A writer then stores that face once.
type faceCache struct{ entries sync.Map }

type faceKey struct {
	root cards.Value
	size cards.Size
}

type faceEntry struct {
	once sync.Once
	composedFace
}

func (c *faceCache) compose(composer *template.Composer, side func() (cards.Value, []cards.Problem), size cards.Size) composedFace {
	root, problems := side()
	if root.IsZero() {
		return composedFace{problems: problems}
	}
	stored, _ := c.entries.LoadOrStore(faceKey{root, size}, &faceEntry{})
	entry := stored.(*faceEntry)
	entry.once.Do(func() { entry.face, entry.problems = composer.Compose(root, size) })
	return composedFace{entry.face, slices.Concat(problems, entry.problems)}
}
