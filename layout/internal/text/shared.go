package text

import "sync"

// SharedWords lets the shapers of one language use each other's words, so that a word is not shaped
// again on every core. The zero value is ready, and is safe for concurrent use.
type SharedWords struct {
	// stores maps each fontRequest to its *wordStore.
	stores sync.Map
}

// Share must be called before the shaper's first text.
func (s *Shaper) Share(words *SharedWords) { s.shared = words }

// A wordStore holds the words of one fontRequest.
type wordStore struct {
	mutex sync.Mutex
	words map[wordKey]*word
}

func (w *SharedWords) storeFor(request fontRequest) *wordStore {
	store, _ := w.stores.LoadOrStore(request, &wordStore{words: map[wordKey]*word{}})
	return store.(*wordStore)
}

// sharedWord returns the word that another shaper has made, or else shapes it for all.
func (s *Shaper) sharedWord(f *fontChoice, key wordKey) *word {
	store := f.shared
	if store == nil {
		return s.shapeWord(f, key)
	}
	store.mutex.Lock()
	w := store.words[key]
	store.mutex.Unlock()
	if w == nil {
		w = s.shapeWord(f, key)
		store.mutex.Lock()
		remember(store.words, key, w)
		store.mutex.Unlock()
	}
	return w
}
