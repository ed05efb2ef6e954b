package source

import (
	"fmt"
	"strings"
)

// mostListed is the number of candidates that a hint will spell out.
const mostListed = 16

// Names lists what each of some things is called.
func Names[T any](things []T, name func(T) string) []string {
	names := make([]string, len(things))
	for i, thing := range things {
		names[i] = name(thing)
	}
	return names
}

// Suggestion returns a hint for a name that is none of the candidates: the nearest one if any is
// near, else the candidates if they are few, else "".
func Suggestion(name string, candidates []string) string {
	if near := Nearest(name, candidates); near != "" {
		return fmt.Sprintf("did you mean %q?", near)
	}
	if len(candidates) == 0 || len(candidates) > mostListed {
		return ""
	}
	return "choose from: " + strings.Join(candidates, ", ")
}

// Nearest returns the candidate that name is most likely a misspelling of, or "".
func Nearest(name string, candidates []string) string {
	typed := []rune(strings.ToLower(name))
	best, least := "", min(max(1, (len(typed)+1)/3), 4)+1
	for _, candidate := range candidates {
		meant := []rune(strings.ToLower(candidate))
		if gap := len(meant) - len(typed); gap >= least || -gap >= least {
			continue
		}
		distance := editDistance(typed, meant)
		if distance < least && distance < max(len(typed), len(meant)) {
			best, least = candidate, distance
		}
	}
	return best
}

// Distance counts the slips of typing that would turn one text into another.
func Distance(a, b string) int { return editDistance([]rune(a), []rune(b)) }

// editDistance counts the letters added, dropped, changed or swapped with a neighbour to turn a into b.
func editDistance(a, b []rune) int {
	rows := make([]int, 3*(len(b)+1))
	older, last, row := rows[:len(b)+1], rows[len(b)+1:2*len(b)+2], rows[2*len(b)+2:]
	for j := range row {
		row[j] = j
	}
	for i := range a {
		older, last, row = last, row, older
		row[0] = i + 1
		for j := range b {
			changed := 1
			if a[i] == b[j] {
				changed = 0
			}
			row[j+1] = min(last[j+1]+1, row[j]+1, last[j]+changed)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}
