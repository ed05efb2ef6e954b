package markup

// This file reads inflected names, as in $(characters/king|Królem).

import (
	"slices"
	"strings"
)

// A Form is a name as one sentence needs it.
type Form struct {
	Text string
	// Of is the name, if it is stated as in "Pies=psa". Otherwise it is told by likeness.
	Of string
}

// ReadForms reads the forms that follow the first "|" of a reference.
func ReadForms(text string) []Form {
	var forms []Form
	for written := range strings.SplitSeq(text, "|") {
		of, text, stated := strings.Cut(written, "=")
		if !stated {
			of, text = "", written
		}
		forms = append(forms, Form{strings.TrimSpace(text), strings.TrimSpace(of)})
	}
	return forms
}

// Inflected returns a reference without its forms, and those; they are nil if it has none. The
// step that has them is the last, and may hold a path: $(labels.victim|…) reads $labels.victim.
func (r Reference) Inflected() (Reference, []Form) {
	for i, step := range r.Steps {
		path, forms, found := strings.Cut(step.Name, "|")
		if !found || path == "" || path[0] == '=' {
			continue
		}
		path = strings.TrimSuffix(path, `\`) // as in a table's cell
		names := []string{path}
		if !strings.Contains(path, "/") {
			names = strings.Split(path, ".")
		}
		steps := slices.Clone(r.Steps[:i])
		for _, name := range names {
			steps = append(steps, Step{strings.TrimSpace(name), step.End})
		}
		return Reference{steps}, ReadForms(forms)
	}
	return r, nil
}

// spelling writes a reference with brackets just where they are needed.
func (r Reference) spelling() string {
	names := make([]string, len(r.Steps))
	for i, step := range r.Steps {
		if names[i] = step.Name; !isBare(step.Name) {
			names[i] = "(" + step.Name + ")"
		}
	}
	return "$" + strings.Join(names, ".")
}

// WithoutForms returns a text whose references and lists ask for plain names. It keeps the
// references for which isName holds, whose bars start no forms.
func WithoutForms(text string, isName func(Reference) bool) string {
	if !strings.Contains(text, "|") {
		return text
	}
	return DropForms(directive().ReplaceAllStringFunc(text, plainDirective), func(ref Reference) bool { return !isName(ref) })
}

// DropForms cuts short, at its bar, each reference of a text that is chosen.
func DropForms(text string, chosen func(Reference) bool) string {
	var out strings.Builder
	for {
		_, ref, rest := Cut(text)
		out.WriteString(text[:len(text)-len(rest)])
		if rest == "" {
			return out.String()
		}
		var forms []Form
		if chosen(ref) {
			ref, forms = ref.Inflected()
		}
		end := ref.Steps[len(ref.Steps)-1].End
		if text = rest[end:]; forms == nil {
			out.WriteString(rest[:end])
			continue
		}
		// Brackets keep the name apart from any letters that follow.
		out.WriteString("$")
		for i, step := range ref.Steps {
			if i > 0 {
				out.WriteString(".")
			}
			out.WriteString("(" + step.Name + ")")
		}
	}
}

// plainDirective drops the forms of {{list: cards | forms}}.
func plainDirective(written string) string {
	if cards, _, found := strings.Cut(written, "|"); found {
		return strings.TrimSuffix(cards, `\`) + "}}"
	}
	return written
}
