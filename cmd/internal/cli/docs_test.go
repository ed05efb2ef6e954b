package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// guides are the pages whose examples run, in order, in one empty folder each.
var guides = []string{"translating.md", "tutorial-customise.md"}

// fenced matches a block of commands ("sh"), or a file to save: "yaml my-game/deck.yaml".
var fenced = regexp.MustCompile("(?ms)^```(\\w+) ?(\\S*)\n(.*?)^```$")

func TestGuides(t *testing.T) {
	dir := t.TempDir()
	for _, guide := range guides {
		page, err := os.ReadFile(filepath.Join("../../../docs", guide))
		if err != nil {
			t.Fatal(err)
		}
		var script, files strings.Builder
		for _, block := range fenced.FindAllStringSubmatch(string(page), -1) {
			kind, path, body := block[1], block[2], block[3]
			if path != "" {
				stored := ".examples/" + strings.Repeat("x", strings.Count(files.String(), "\n-- ")+1)
				script.WriteString("mkdir " + filepath.ToSlash(filepath.Dir(path)) + "\ncp " + stored + " " + path + "\n")
				files.WriteString("\n-- " + stored + " --\n" + body)
			} else if kind == "sh" {
				for line := range strings.Lines(body) {
					script.WriteString("exec " + line)
				}
			}
		}
		if !strings.Contains(script.String(), "exec pnpress") {
			t.Errorf("%s has no commands", guide)
		}
		name := strings.TrimSuffix(filepath.Base(guide), ".md") + ".txtar"
		if err := os.WriteFile(filepath.Join(dir, name), []byte(script.String()+files.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	testscript.Run(t, testscript.Params{Dir: dir, RequireExplicitExec: true})
}
