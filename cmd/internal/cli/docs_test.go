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
var guides = []string{
	"translating.md", "tutorial-spreadsheet.md", "tutorial-customise.md", "reprinting.md", "tutorial-art.md",
	"printing.md", "calibrating.md", "low-ink-and-box.md", "playtesting.md", "cutting.md", "standees-and-boards.md",
}

// fenced matches a block of commands ("sh"), or a file to save: "yaml my-game/deck.yaml".
// With a "+" before its path, the block is added to the end of that file.
var fenced = regexp.MustCompile("(?ms)^```(\\w+) ?(\\S*)\n(.*?)^```$")

// guidePicture matches a picture that a saved file names. It is supplied as a poker card with bleed.
var guidePicture = regexp.MustCompile(`(art|photos)/[\w-]+\.(png|jpg)`)

// guideResults holds, for some commands of the guides, script lines that check what the page says of them.
var guideResults = map[string]string{
	"pnpress list ours":  "stdout '^  victim '\nstdout '### 4. The vote'\n",
	"pnpress build ours": quiet + "stdout '64 pieces'\n",
	"pnpress build ours --changed-since mansion -o update": quiet + `stdout 'rooms/kitchen +x2'
stdout 'identities/detective +x1 +Aunt Ann'
stdout 'The rules have changed'
! stdout 'items/|rooms/garden'
[exec:pdftotext] exec pdftotext update/ours-en-a4-rules.pdf -
[exec:pdftotext] stdout '(?s)Uncle Bert.*youngest player does the counting.*washing-up.*Wine Cellar pours'
[exec:pdftotext] ! stdout 'tycoon|Kitchen|Study'
`,
	"pnpress build party":     quiet + "stdout '66 pieces'\n",
	"pnpress build nha-minh":  quiet + "exists out/nha-minh-vi-a4-cards.pdf\n",
	"pnpress build our-court": quiet + "exists out/our-court-en-a4-cards.pdf\n",
}

const quiet = "! stderr 'warning|notice'\n"

func TestGuides(t *testing.T) {
	dir := t.TempDir()
	for _, guide := range guides {
		page, err := os.ReadFile(filepath.Join("../../../docs", guide))
		if err != nil {
			t.Fatal(err)
		}
		var script, files strings.Builder
		saved := map[string]string{}
		for _, block := range fenced.FindAllStringSubmatch(string(page), -1) {
			kind, path, body := block[1], block[2], block[3]
			if path != "" {
				if file, adds := strings.CutPrefix(path, "+"); adds {
					path, body = file, saved[file]+body
				}
				saved[path] = body
				stored := ".examples/" + strings.Repeat("x", strings.Count(files.String(), "\n-- ")+1)
				script.WriteString("mkdir " + filepath.ToSlash(filepath.Dir(path)) + "\ncp " + stored + " " + path + "\n")
				files.WriteString("\n-- " + stored + " --\n" + body)
				for _, name := range guidePicture.FindAllString(body, -1) {
					script.WriteString("picture " + filepath.ToSlash(filepath.Dir(path)) + "/" + name + " 825 1125\n")
				}
			} else if kind == "sh" {
				for line := range strings.Lines(body) {
					if !strings.HasPrefix(line, "cd ") {
						script.WriteString("exec ")
					}
					script.WriteString(line + guideResults[strings.TrimSpace(line)])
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
	testscript.Run(t, testscript.Params{
		Dir: dir, RequireExplicitExec: true, Setup: ownSettings,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"picture": savePicture},
	})
}
