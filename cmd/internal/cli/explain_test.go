package cli

import (
	"bytes"
	"encoding/json"
	"flag"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cards"
)

var update = flag.Bool("update", false, "rewrite the generated pages of the manual")

const problemsPageHead = `<!-- Made from cards/internal/codes by: go test ./cmd/internal/cli -run ProblemsPage -update -->

# Problems

Every problem that pnpress finds in a deck has a code, which never changes. ` + "`pnpress check --json`" + ` gives
the codes, and ` + "`pnpress explain CODE`" + ` prints a section of this page.

An **error** stops the build, a **warning** stops it only with ` + "`--strict`" + `, and a **notice** never does.
[Commands](commands.md#problems) says how problems are shown. Try each example in an empty folder.
`

func TestProblemsPageIsCurrent(t *testing.T) {
	var page strings.Builder
	page.WriteString(problemsPageHead)
	for _, e := range cards.Explanations() {
		page.WriteString("\n## " + e.Code + "\n\n" + spellExplanation(e))
	}
	expectCurrent(t, "problems.md", page.String())
}

// expectCurrent fails unless a generated page of the manual holds text. With -update it writes the page.
func expectCurrent(t *testing.T, name, text string) {
	t.Helper()
	path := filepath.Join("../../../docs", name)
	if *update {
		if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if saved, err := os.ReadFile(path); err != nil || string(saved) != text {
		t.Errorf("docs/%s is stale (%v); run: go test ./cmd/internal/cli -run %s -update", name, err, t.Name())
	}
}

// The parts of an explanation that a reader would act on.
var (
	exampleFile    = regexp.MustCompile("Save as `(.+)`:\n\n((?:    .*\n|\n)+)\n")
	exampleIndent  = regexp.MustCompile("(?m)^    ")
	exampleCommand = regexp.MustCompile("Then run `pnpress (.+)`")
	exampleMend    = regexp.MustCompile("change\\s`([^`]+)`\\sto\\s`([^`]+)`")
)

func TestExamplesCauseTheirProblemsAndMendsCureThem(t *testing.T) {
	examples, mends := 0, 0
	for _, e := range cards.Explanations() {
		if !exampleCommand.MatchString(e.Example) {
			continue
		}
		examples++
		change := exampleMend.FindStringSubmatch(e.Mend)
		if change != nil {
			mends++
		}
		t.Run(e.Code, func(t *testing.T) {
			args := saveExample(t, e.Example, strings.NewReplacer())
			if args[0] != "check" { // only check gives codes, so the exit status must do
				before := Run(args, io.Discard, io.Discard)
				after := Run(saveExample(t, e.Example, strings.NewReplacer(change[1:]...)), io.Discard, io.Discard)
				if before != exitProblem || after != exitDone {
					t.Errorf("the exit status is %d, and %d after the mend", before, after)
				}
				return
			}
			found := problemsOf(t, args)
			if !slices.ContainsFunc(found, func(p cards.Problem) bool { return p.Code == e.Code && slices.Contains(e.Severities, p.Severity) }) {
				t.Errorf("the example gives %#v", found)
			}
			if change == nil {
				return
			}
			for _, p := range problemsOf(t, saveExample(t, e.Example, strings.NewReplacer(change[1:]...))) {
				if p.Code == e.Code || p.Severity != cards.Notice && p.Code != "missing-translation" {
					t.Errorf("the mend leaves %s: %s", p.Code, p)
				}
			}
		})
	}
	if examples < 80 || mends < 60 {
		t.Errorf("only %d examples and %d mends were found, so they were not read rightly", examples, mends)
	}
}

// saveExample moves to a new folder with an example's files, and returns its command. Both are edited.
func saveExample(t *testing.T, example string, edit *strings.Replacer) []string {
	t.Chdir(t.TempDir())
	for _, file := range exampleFile.FindAllStringSubmatch(example, -1) {
		if err := os.MkdirAll(filepath.Dir(file[1]), 0o755); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file[1], []byte(edit.Replace(exampleIndent.ReplaceAllString(file[2], ""))), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return strings.Fields(edit.Replace(exampleCommand.FindStringSubmatch(example)[1]))
}

func problemsOf(t *testing.T, args []string) []cards.Problem {
	var stdout, stderr bytes.Buffer
	Run(append(args, "--json"), &stdout, &stderr)
	var result struct{ Problems []cards.Problem }
	if err := json.Unmarshal(stdout.Bytes(), &result); err != nil {
		t.Fatalf("%v: %s", err, &stderr)
	}
	return result.Problems
}
