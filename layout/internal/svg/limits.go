package svg

import "fmt"

// The limits that bound a file's time and memory. docs/svg.md states them.
const (
	maxBytes       = 32 << 20
	maxDoctype     = 1 << 20
	maxEntityBytes = 4 << 20
	maxAttributes  = 1_000_000
	maxElements    = 100_000
	maxDepth       = 200
	maxRules       = 50_000
	maxSelector    = 1000
	maxSegments    = 1_000_000
	maxDashes      = 1_000_000
	maxSteps       = 40_000_000
	// maxNumber bounds numbers and magnifications, which keeps all later arithmetic finite.
	maxNumber = 1e12
)

// A cost is an amount of work. Whatever is drawn twice is counted twice.
type cost struct {
	elements, segments int
	// steps are bytes of values read, and look-ups weighed as such.
	steps int
}

// lookup is the steps that one search of a map or test of a selector counts for.
const lookup = 2

// spend counts work, and reports whether the walk may go on.
func (r *reader) spend(c cost) bool {
	if r.fault != nil {
		return false
	}
	r.spent = cost{r.spent.elements + c.elements, r.spent.segments + c.segments, r.spent.steps + c.steps}
	switch {
	case r.spent.elements > maxElements:
		r.fail(tooLarge("it draws more than %d elements", maxElements))
	case r.spent.segments > maxSegments:
		r.fail(tooManySegments())
	case r.spent.steps > maxSteps:
		r.fail(tooLarge("its styles and repeats take too long to work out"))
	}
	return r.fault == nil
}

func tooLarge(format string, args ...any) *Fault {
	return &Fault{Message: fmt.Sprintf(format, args...), Hint: "simplify the drawing, or export it as PNG"}
}

func tooManySegments() *Fault { return tooLarge("it draws more than %d lines and curves", maxSegments) }

func tooDeep(line int) *Fault {
	return tooLarge("on its line %d, elements are nested more than %d deep", line, maxDepth)
}

// enter marks an element as being drawn until leave, and reports whether the walk may go on.
func (r *reader) enter(e *element) bool {
	if r.open[e] {
		r.fail(damaged(e.line, "<%s> refers to itself", e.name))
	} else if len(r.open) >= maxDepth {
		r.fail(tooDeep(e.line))
	}
	r.open[e] = true
	return r.spend(cost{elements: 1})
}

func (r *reader) leave(e *element) { delete(r.open, e) }
