package raster

import "sync"

// A cache keeps recently used values up to a total cost. It has two generations: when the young
// one has spent half the limit, the old one is forgotten. It is safe for concurrent use.
type cache[K comparable, V any] struct {
	// limit is in bytes.
	limit int

	mu         sync.Mutex
	young, old map[K]costed[V]
	spent      int
}

type costed[V any] struct {
	value V
	cost  int
}

func (c *cache[K, V]) get(key K) (V, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	entry, ok := c.young[key]
	if !ok {
		if entry, ok = c.old[key]; ok {
			c.keep(key, entry)
		}
	}
	return entry.value, ok
}

// put ignores a value that would fill a generation by itself.
func (c *cache[K, V]) put(key K, value V, cost int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if cost <= c.limit/2 {
		c.keep(key, costed[V]{value, cost})
	}
}

func (c *cache[K, V]) keep(key K, entry costed[V]) {
	if c.young == nil || c.spent+entry.cost > c.limit/2 {
		c.young, c.old, c.spent = map[K]costed[V]{}, c.young, 0
	}
	c.young[key] = entry
	c.spent += entry.cost
}
