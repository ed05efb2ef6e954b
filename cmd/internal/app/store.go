package app

import (
	"bytes"
	"slices"
	"sync"
)

// historyBytes is about the most that one game's undo steps may hold. The oldest go first.
const historyBytes = 256 << 20

// A change replaces one whole file.
type change struct {
	// path is absolute, or from the game's folder with slashes.
	path string
	// before is what the disk must still hold. nil stands for no file, here and in after.
	before, after []byte
}

// A step is what one undo takes back.
type step struct {
	group   string
	changes []change
}

// A store is the one way in which a game's files are written.
type store struct {
	// dir is the game's folder, or "" if it has none.
	dir string
	// written is called after each write, before the next can begin.
	written func()

	mutex        sync.Mutex
	done, undone []step
}

// save makes all the changes or none. Saves in a row with the same group, unless it is "", are one step.
func (s *store) save(group string, changes ...change) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	changes, err := s.write(changes)
	if err != nil || len(changes) == 0 {
		return err
	}
	next := step{group, changes}
	if last := len(s.done) - 1; last >= 0 && len(s.undone) == 0 {
		if joined, ok := s.done[last].join(next); ok {
			s.done, next = s.done[:last], joined
		}
	}
	if s.undone = nil; len(next.changes) > 0 {
		s.done = append(s.done, next)
	}
	size := 0
	for i, step := range slices.Backward(s.done) {
		if size > historyBytes {
			s.done = slices.Delete(s.done, 0, i+1)
			break
		}
		for _, c := range step.changes {
			size += len(c.before) + len(c.after)
		}
	}
	return nil
}

// join makes one step of two, unless another program changed a file between them.
func (s step) join(next step) (step, bool) {
	if s.group == "" || s.group != next.group {
		return step{}, false
	}
	changes := slices.Clone(s.changes)
	for _, c := range next.changes {
		switch i := slices.IndexFunc(changes, func(earlier change) bool { return earlier.path == c.path }); {
		case i < 0:
			changes = append(changes, c)
		case !same(changes[i].after, c.before):
			return step{}, false
		default:
			changes[i].after = c.after
		}
	}
	return step{s.group, slices.DeleteFunc(changes, change.idle)}, true
}

func (s *store) undo() error { return s.reverse(&s.done, &s.undone) }
func (s *store) redo() error { return s.reverse(&s.undone, &s.done) }

// reverse takes back the last step of one list, if any, and puts its opposite on the other.
func (s *store) reverse(from, to *[]step) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	last := len(*from) - 1
	if last < 0 {
		return nil
	}
	var opposite step
	for _, c := range slices.Backward((*from)[last].changes) {
		opposite.changes = append(opposite.changes, change{c.path, c.after, c.before})
	}
	if _, err := s.write(opposite.changes); err != nil {
		return err
	}
	*from, *to = (*from)[:last], append(*to, opposite)
	return nil
}

func (s *store) history() (canUndo, canRedo bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return len(s.done) > 0, len(s.undone) > 0
}

func (c change) idle() bool { return same(c.before, c.after) }

// same tells an empty file from none.
func same(a, b []byte) bool { return (a == nil) == (b == nil) && bytes.Equal(a, b) }
