package cards_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// expectation matches "#> code text" at the end of a faulty line, or "#v code text" above one.
// The problem's line, with its card and language, or its hint must hold the text.
var expectation = regexp.MustCompile(` *#([>v]) ([a-z-]+) ?(.*)$`)

func TestBadDecksReportExactlyTheProblemsWrittenInThem(t *testing.T) {
	paths, _ := filepath.Glob("testdata/bad/*.txtar")
	if len(paths) == 0 {
		t.Fatal("no decks")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			archive, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			fsys, want := files(string(archive)), map[string]string{}
			for name, file := range fsys {
				lines := strings.Split(string(file.Data), "\n")
				for i, line := range lines {
					if m := expectation.FindStringSubmatch(line); m != nil {
						want[fmt.Sprintf("%s:%d %s", name, i+1+strings.Count(m[1], "v"), m[2])] = m[3]
						lines[i] = strings.TrimSuffix(line, m[0])
					}
				}
				file.Data = []byte(strings.Join(lines, "\n"))
			}
			_, problems := allProblems(fsys)
			found := map[string]bool{}
			for _, problem := range problems {
				key := fmt.Sprintf("%s:%d %s", problem.File, problem.Line, problem.Code)
				text, expected := want[key]
				if !expected {
					t.Errorf("unexpected %s: %v\n%s", problem.Code, problem, problem.Hint)
				}
				found[key] = found[key] || strings.Contains(problem.String()+" "+problem.Hint, text)
			}
			for key, text := range want {
				if !found[key] {
					t.Errorf("no problem %s with %q among %v", key, text, problems)
				}
			}
		})
	}
}

func FuzzDeck(f *testing.F) {
	paths, _ := filepath.Glob("testdata/bad/*.txtar")
	for _, path := range paths {
		archive, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(regexp.MustCompile(`(?m) *#[>v] .*$`).ReplaceAllString(string(archive), ""))
	}
	f.Add(rulesDeck + "{{components}}\n\n- a\n\n> [!TIP]\n> ![x](card:items/key) _a_ [b](#c)\n\n|a|\n|-|\n|b|")
	f.Fuzz(func(t *testing.T, archive string) {
		deck, problems := allProblems(files(archive))
		if deck == nil && len(problems) == 0 {
			t.Error("no deck, and no reason")
		}
		for _, problem := range problems {
			if problem.Code == "" || problem.Message == "" {
				t.Errorf("a problem says nothing: %+v", problem)
			}
		}
	})
}
