package codes

import (
	"bytes"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"gopkg.in/yaml.v3"
)

func TestEntriesAreComplete(t *testing.T) {
	decoder := yaml.NewDecoder(bytes.NewReader(register()))
	decoder.KnownFields(true)
	var entries map[string]Entry
	if err := decoder.Decode(&entries); err != nil {
		t.Fatal(err)
	}
	spelling, gist := regexp.MustCompile(`^[a-z]+(-[a-z]+)*$`), regexp.MustCompile(`^[A-Z].{0,98}\.\n`)
	for code, e := range entries {
		for rule, kept := range map[string]bool{
			"be small letters and hyphens":            spelling.MatchString(code),
			"start its meaning with a short sentence": gist.MatchString(e.Meaning),
			"have either files or an example":         (e.Files == nil) != (e.Example == ""),
			"end its example and mend with a newline": strings.HasSuffix(e.FullExample(), "\n") && strings.HasSuffix(e.Mend, "\n"),
			"be an error if it is draftable":          !e.Draftable || slices.Contains(e.Severities, "error"),
		} {
			if !kept {
				t.Errorf("%s must %s", code, rule)
			}
		}
	}
}

// disagreements lists where the source and a register differ.
func disagreements(sites []site, entries map[string]Entry) (faults []string) {
	reported := map[string][]string{}
	for _, s := range sites {
		reported[s.code] = append(reported[s.code], s.severities...)
		entry, known := entries[s.code]
		if !known {
			faults = append(faults, fmt.Sprintf("%s: %s is not in the register", s.place, s.code))
		} else if !slices.ContainsFunc(s.severities, func(severity string) bool { return slices.Contains(entry.Severities, severity) }) {
			faults = append(faults, fmt.Sprintf("%s: %s is not registered as %s", s.place, s.code, strings.Join(s.severities, " or ")))
		}
	}
	for code, entry := range entries {
		for _, severity := range entry.Severities {
			if !slices.Contains(reported[code], severity) {
				faults = append(faults, fmt.Sprintf("%s is never reported as %s", code, severity))
			}
		}
		if entry.Severities == nil {
			faults = append(faults, code+" has no severity")
		}
	}
	slices.Sort(faults)
	return slices.Compact(faults)
}

func TestRegisterAgreesWithTheSource(t *testing.T) {
	for _, fault := range disagreements(scan(t, os.DirFS("../../..")), All()) {
		t.Error(fault)
	}
}

func TestEveryWayToDisagreeIsFound(t *testing.T) {
	const helpers = `package p
		const named = "new"
		type Refusal struct{ Code, Message string }
		func (r *Report) Warnf(at Pos, code, format string) { r.add(Warning, code) }
		func (r *Report) doubt(code string) { r.Warnf(Pos{}, code, "") }
		func fault(severity Severity, code string) {}
		func sound() { fault(Error, "old") }`
	const unknown, warned = "new is not in the register", "old is not registered as warning"
	for statement, want := range map[string]string{
		`r.Warnf(at, "new", "text")`:                         unknown,
		`r.doubt(named)`:                                     unknown,
		`r.doubt(cmp.Or(s.code, "new"))`:                     unknown,
		`report := r.Warnf; report(at, "new", "text")`:       unknown,
		`report := func(code string) {}; report("new")`:      unknown,
		`_ = []cards.Problem{{Code: "new"}}`:                 unknown,
		`_ = &Refusal{"new", "text"}`:                        unknown,
		`p.Card, p.Code = "card", "new"`:                     unknown,
		`code := "new"`:                                      unknown,
		`r.Warnf(at, "old", err.Error())`:                    warned,
		`r.doubt("old")`:                                     warned,
		`fault(cards.Warning, "old")`:                        warned,
		`_ = Problem{Severity: cards.Warning, Code: "old"}`:  warned,
		`p := Problem{Severity: Warning}; p.Code = "old"`:    warned,
		`fault(cards.Error, "old"); _ = fmt.Errorf("%s", x)`: "",
	} {
		module := fstest.MapFS{"p/a.go": {Data: []byte(helpers)}, "p/b.go": {Data: []byte("package p; func f() {" + statement + "}")}}
		faults := disagreements(scan(t, module), map[string]Entry{"old": {Severities: []string{"error"}}})
		_, got, _ := strings.Cut(strings.Join(faults, "\n"), ": ")
		if got != want {
			t.Errorf("%s gives %q, want %q", statement, faults, want)
		}
	}
	faults := disagreements(nil, map[string]Entry{"old": {Severities: []string{"error"}}})
	if !slices.Equal(faults, []string{"old is never reported as error"}) {
		t.Errorf("a code that is never reported gives %q", faults)
	}
}

func BenchmarkReadingTheRegister(b *testing.B) {
	for b.Loop() {
		var entries map[string]Entry
		if err := yaml.Unmarshal(register(), &entries); err != nil {
			b.Fatal(err)
		}
	}
}
