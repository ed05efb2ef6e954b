package source

import (
	"strings"

	"golang.org/x/text/encoding"
)

// A savedLine is a line as its file has it, and as an editor shows it.
type savedLine struct{ raw, end, shown string }

// savedLines parts decoded text into its byte-order marks and its lines. The last line has no end.
func savedLines(decoded string) (marks string, lines []savedLine) {
	text, from := strings.TrimLeft(decoded, "\uFEFF"), 0
	for _, end := range append(lineEnd().FindAllStringIndex(text, -1), []int{len(text), len(text)}) {
		raw := text[from:end[0]]
		lines, from = append(lines, savedLine{raw, text[end[0]:end[1]], strings.ToValidUTF8(raw, "\uFFFD")}), end[1]
	}
	return decoded[:len(decoded)-len(text)], lines
}

// Retype returns a file's decoded content with text, which has "\n" line ends, in its place. Its
// byte-order mark stays, and so does each line that text still has, with its line end and any faulty
// bytes. A changed line keeps its end, and a new one takes that of the first.
func Retype(decoded, text string) string {
	marks, old := savedLines(decoded)
	lines, usualEnd := strings.Split(text, "\n"), old[0].end
	if usualEnd == "" {
		usualEnd = "\n"
	}
	kept := make([]savedLine, len(lines))
	head, tail := 0, 0
	for ; head < min(len(old), len(lines)) && old[head].shown == lines[head]; head++ {
		kept[head] = old[head]
	}
	for ; head+tail < min(len(old), len(lines)) && old[len(old)-1-tail].shown == lines[len(lines)-1-tail]; tail++ {
		kept[len(lines)-1-tail] = old[len(old)-1-tail]
	}
	between := map[string][]savedLine{}
	for _, line := range old[head : len(old)-tail] {
		between[line.shown] = append(between[line.shown], line)
	}
	for i := head; i < len(lines)-tail; i++ {
		if same := between[lines[i]]; len(same) > 0 {
			kept[i], between[lines[i]] = same[0], same[1:]
		} else if kept[i].raw = lines[i]; i < len(old)-tail {
			kept[i].end = old[i].end
		}
	}
	var out strings.Builder
	out.WriteString(marks)
	for _, line := range kept[:len(kept)-1] {
		if line.end == "" {
			line.end = usualEnd
		}
		// A lone "\r" would join the end of an empty line after it.
		if line.raw == "" && line.end != "\r\r\n" && strings.HasSuffix(out.String(), "\r") {
			line.end = "\r"
		}
		out.WriteString(line.raw + line.end)
	}
	return out.String() + kept[len(kept)-1].raw
}

// Shown returns decoded content as an editor shows it.
func Shown(decoded string) string { return strings.ToValidUTF8(plainText(decoded), "\uFFFD") }

// Exactly decodes saved, and reports whether encoding that gives the same bytes again.
func Exactly(saved []byte, from encoding.Encoding) (decoded string, ok bool) {
	decoded, _ = from.NewDecoder().String(string(saved)) // a decoder writes U+FFFD for what it cannot read
	again, err := from.NewEncoder().String(decoded)
	return decoded, err == nil && again == string(saved)
}
