// Package lazy keeps work out of the start of the program.
package lazy

import (
	"regexp"
	"sync"
)

// Regexp compiles a pattern at its first use. A deck needs few of our patterns, and compiling them all
// would take as long as the rest of starting up.
func Regexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
