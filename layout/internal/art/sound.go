package art

import (
	"crypto/sha256"
	"sync"

	"github.com/pnpress/pnpress/layout/internal/keep"
)

// sound holds the digest of each file that this run has decoded without fault.
var sound sync.Map

func soundKey(digest [sha256.Size]byte) string { return "sound " + string(digest[:]) }

// isKnownSound reports whether this run or an earlier one has decoded the same content without fault.
func (p *picture) isKnownSound() bool {
	_, known := sound.Load(p.digest)
	if !known {
		_, known = keep.Get(soundKey(p.digest))
	}
	return known
}

func (p *picture) noteSound() {
	if _, known := sound.LoadOrStore(p.digest, nil); !known {
		keep.Put(soundKey(p.digest))
	}
}
