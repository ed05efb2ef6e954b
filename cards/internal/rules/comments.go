package rules

import (
	"bytes"
	"regexp"

	"github.com/pnpress/pnpress/cards/internal/source"
)

var (
	// frontMatter matches YAML between two lines of dashes, but not prose between two dividers.
	frontMatter = regexp.MustCompile(`\A---[ \t]*\n(?:\n*|(?:#.*\n|\n)*[\pL_][\pL\d_-]*:(?:[ \t].*)?\n` +
		`(?:(?:[\pL_][\pL\d_ -]*:|[ \t#]|- ).*\n|\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|\z)`)
	// commentStart also matches what hides one: an escape, and code.
	commentStart = regexp.MustCompile("<!--|\\\\.|``.+?``|`[^`]+`")
)

// dropComments takes out the front matter and every <!-- comment -->, as if it had not been written.
func (d *Document) dropComments(r *revision, report *source.Report) {
	if end := len(frontMatter.Find(r.old)); end > 0 {
		r.replace(0, end, "")
	}
	for start, line := range r.lines() {
		if start < r.done || !bytes.Contains(line, []byte("<!--")) {
			continue
		}
		for at := start; len(line) > 0; {
			found := commentStart.FindIndex(line)
			if found == nil {
				break
			}
			if line[found[0]] != '<' {
				at, line = at+found[1], line[found[1]:]
				continue
			}
			from := at + found[0]
			length := bytes.Index(r.old[from+len("<!"):], []byte("-->"))
			if length < 0 {
				report.Errorf(d.pos(from), "unclosed-comment", "this comment never ends, so it would hide the rest of the rules").
					WithHint(`end it with -->, or write \<!-- to print it`)
				r.replace(from, len(r.old), "")
				return
			}
			to := from + len("<!") + length + len("-->")
			if to > at+len(line) {
				line = lineAt(r.old, to)
			} else {
				line = line[to-at:]
			}
			if !r.cut(from, to) {
				break
			}
			at, line = r.done, line[r.done-to:]
		}
	}
}

// cut removes a stretch with the spaces that only set it apart, and with its line if it was alone
// there. It reports whether the line goes on.
func (r *revision) cut(from, to int) bool {
	r.replace(from, from, "")
	kept := bytes.TrimRight(r.text, " \t")
	rest := bytes.TrimLeft(r.old[to:], " \t")
	startsLine := len(kept) == 0 || kept[len(kept)-1] == '\n'
	endsLine := len(rest) == 0 || rest[0] == '\n'
	spaced := len(kept) < len(r.text)
	if endsLine {
		r.text = kept
		for len(r.changes) > 0 && r.changes[len(r.changes)-1].start > len(kept) {
			r.changes = r.changes[:len(r.changes)-1]
		}
	}
	switch {
	case startsLine && endsLine:
		to = min(len(r.old), len(r.old)-len(rest)+1)
	case !endsLine && (startsLine || spaced):
		to = len(r.old) - len(rest)
	}
	r.replace(from, to, "")
	return !endsLine
}
