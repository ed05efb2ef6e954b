package rules

import (
	"bytes"

	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/source"
)

var (
	// frontMatter matches YAML between two lines of dashes, but not prose between two dividers.
	frontMatter = lazy.Regexp(`\A---[ \t]*\n(?:\n*|(?:#.*\n|\n)*[\pL_][\pL\d_-]*:(?:[ \t].*)?\n` +
		`(?:(?:[\pL_][\pL\d_ -]*:|[ \t#]|- ).*\n|\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|\z)`)
	// keyFirst matches how front matter starts, and proseFirst how a paragraph under a divider does.
	keyFirst   = lazy.Regexp(`\A---[ \t]*\n(?:(?:#.*\n)*[a-z_]|\n*(?:---|\.\.\.))`)
	proseFirst = lazy.Regexp(`\A---[ \t]*\n\n+[^a-z_\n]`)
	// linkComment matches a comment in the form of a link's target, "[//]: # (words)", up to its words.
	linkComment = lazy.Regexp(`^((?:[> \t]|[-*+][ \t]|\d+[.)][ \t])*)\[(?:(?://|(?i:comment))\]:[ \t]*(?:#|<>)|` +
		`[^\[\]^]+\]:[ \t]*(?:#|<>)[ \t]*["'(])`)
	// commentStart also matches what hides one: an escape, and code. A backtick inside a word is an apostrophe.
	commentStart = lazy.Regexp("<!--|\\\\.|\\pL`\\pL|``.+?``|`[^`]+`")
)

// dropComments takes out the front matter and every comment, as if it had not been written.
func (d *Document) dropComments(r *revision, report *source.Report) {
	switch head := frontMatter().Find(r.old); {
	case keyFirst().Match(head):
		r.replace(0, len(head), "")
	case head != nil && !proseFirst().Match(head):
		report.Warnf(d.pos(0), "markdown-slip", "the lines between these dashes may be settings or text, so they are printed").
			WithHint("to hide them, put them between <!-- and -->; to print them, write *** for the dashes")
	}
	for start, line := range r.lines(true) {
		if start >= r.done && bytes.Contains(line, []byte("]:")) {
			d.dropLinkComment(r, start, line, report)
			if r.done > start && r.done < len(r.old) && r.old[r.done-1] != '\n' {
				start, line = r.done, lineAt(r.old, r.done)
			}
		}
		if start < r.done || !bytes.Contains(line, []byte("<!--")) {
			continue
		}
		for at := start; len(line) > 0; {
			found := commentStart().FindIndex(line)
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

// dropLinkComment takes out a comment such as "[//]: # (words)", if it starts a line.
func (d *Document) dropLinkComment(r *revision, start int, line []byte, report *source.Report) {
	match := linkComment().FindSubmatchIndex(line)
	if match == nil {
		return
	}
	from := start + match[3]
	target := from + bytes.Index(r.old[from:], []byte("]:")) + len("]:")
	words := bytes.TrimLeft(r.old[target:], "#<> \t")
	length, ends := commentLength(words)
	if !ends {
		report.Errorf(d.pos(from), "unclosed-comment", "this comment does not end in its paragraph").
			WithHint("close its bracket or quotation mark, or put it between <!-- and -->")
	}
	r.cut(from, len(r.old)-len(words)+length)
}

// commentLength measures the words in brackets or quotation marks that start a text, which may be
// wrapped. Words with no such marks, or no end, take one line.
func commentLength(text []byte) (length int, ends bool) {
	first := bytes.TrimRight(lineAt(text, 0), " \t")
	if bytes.IndexAny(first, `("'`) != 0 {
		return len(first), true
	}
	depth := 0
	for line := range bytes.Lines(text) {
		words := bytes.TrimRight(line, "> \t\n")
		if len(words) == 0 || linkComment().Match(line) {
			break
		}
		depth += bytes.Count(line, []byte("(")) - bytes.Count(line, []byte(")"))
		switch {
		case first[0] == '(' && depth <= 0:
			return length + bytes.LastIndexByte(line, ')') + 1, true
		case first[0] != '(' && length+len(words) > 1 && words[len(words)-1] == first[0]:
			return length + len(words), true
		}
		length += len(line)
	}
	return len(first), first[0] == '(' && first[len(first)-1] == ')'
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
