package cli

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"maps"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pnpress/pnpress/cmd/internal/app"
	"github.com/pnpress/pnpress/cmd/internal/plan"
)

const printedDeck = `title: Ours
rules: rules.md
templates:
  face: {column: [{text: $name}]}
  back: {column: [{text: Hero}]}
sets:
  heroes:
    size: poker
    front: face
    back: back
    cards: [{id: knight, name: Knight}, {id: witch, name: Witch, copies: 2}]
  places:
    size: poker
    front: face
    cards: [{id: tower, name: Tower}]
`

// A printScreen calls the app as its print screen does, about the game "ours" in the current folder.
type printScreen struct {
	*testing.T
	address *url.URL
}

type (
	choices map[string]any
	flagMap map[string]string
)

type printAnswer struct {
	Files          []struct{ Name string }
	Sheets         []struct{ Look string }
	Problems       struct{ Notes []struct{ Card string } }
	Changes        struct{ Print []struct{ Ref, Edits string } }
	Stamp, Earlier string
}

func openPrintScreen(t *testing.T) printScreen {
	home := t.TempDir()
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, home)
	}
	t.Chdir(t.TempDir())
	s := printScreen{T: t}
	s.write("ours/deck.yaml", printedDeck)
	s.write("ours/rules.md", "# Rules\n\nPlay a card.\n")
	s.run("translate", "ours", "de")
	listener, err := net.Listen("tcp4", "127.0.0.1:0")
	s.check(err)
	server := app.New(t.Context(), listener, app.Options{Folder: ".", ReadOrder: readOrder})
	ended := make(chan error)
	go func() { ended <- server.Serve() }()
	t.Cleanup(func() { s.check(<-ended) })
	s.address, err = url.Parse(server.Address())
	s.check(err)
	return s
}

func (s printScreen) check(err error) {
	s.Helper()
	if err != nil {
		s.Fatal(err)
	}
}

func (s printScreen) write(path, content string) {
	s.check(os.MkdirAll(filepath.Dir(path), 0o777))
	s.check(os.WriteFile(path, []byte(content), 0o666))
}

func (s printScreen) run(args ...string) {
	s.Helper()
	var said strings.Builder
	if Run(args, &said, &said) != 0 {
		s.Fatalf("%v: %s", args, said.String())
	}
}

func (s printScreen) post(route string, body any) (status int, answer []byte) {
	s.Helper()
	sent, _ := json.Marshal(body)
	request, err := http.NewRequestWithContext(s.Context(), http.MethodPost, s.address.JoinPath(route).String(), bytes.NewReader(sent))
	s.check(err)
	request.Header.Set("Origin", "http://"+s.address.Host)
	response, err := http.DefaultClient.Do(request)
	s.check(err)
	defer func() { _ = response.Body.Close() }()
	answer, err = io.ReadAll(response.Body)
	s.check(err)
	return response.StatusCode, answer
}

func (s printScreen) must(route string, body any) []byte {
	s.Helper()
	status, answer := s.post(route, body)
	if status != http.StatusOK {
		s.Fatalf("%s %v: %d %s", route, body, status, answer)
	}
	return answer
}

func (s printScreen) refuses(route string, body any, words string) {
	s.Helper()
	if status, answer := s.post(route, body); status < 400 || !json.Valid(answer) || !bytes.Contains(answer, []byte(words)) {
		s.Errorf("%s %v: %d %.200s, want a refusal with %q", route, body, status, answer, words)
	}
}

func (c choices) with(more choices) choices {
	joined := maps.Clone(c)
	maps.Copy(joined, more)
	return joined
}

func (s printScreen) plan(chosen choices) (answer printAnswer) {
	s.Helper()
	s.check(json.Unmarshal(s.must("games/ours/print/plan", chosen), &answer))
	return answer
}

// record notes a download, and returns its plan.
func (s printScreen) record(chosen choices) (answer printAnswer) {
	s.Helper()
	answer = s.plan(chosen)
	s.must("games/ours/print/record", chosen.with(choices{"stamp": answer.Stamp, "earlier": answer.Earlier}))
	return answer
}

// filesIn reads all but a manifest and the hidden record of an export.
func (s printScreen) filesIn(tree fs.FS, prefix string, files map[string]string) map[string]string {
	s.check(fs.WalkDir(tree, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") || strings.HasSuffix(path, plan.ManifestEnding) {
			return err
		}
		content, err := fs.ReadFile(tree, path)
		files[prefix+path] = string(content)
		return err
	}))
	return files
}

// sameAs compares every file that the page offers with those of a command line.
func (s printScreen) sameAs(chosen choices, line string) {
	s.Helper()
	got := map[string]string{}
	for _, file := range s.plan(chosen).Files {
		content := s.must("games/ours/print/file", chosen.with(choices{"file": file.Name}))
		if folder, zipped := strings.CutSuffix(file.Name, ".zip"); zipped && chosen["make"] != "pack" {
			archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
			s.check(err)
			s.filesIn(archive, folder+"/", got)
		} else {
			got[file.Name] = string(content)
		}
	}
	out := filepath.Join(os.Getenv("HOME"), "Downloads") // which a saved object of Tabletop Simulator names
	s.check(os.RemoveAll(out))
	s.run(append(strings.Fields(line), "ours", "-o", out)...)
	if want := s.filesIn(os.DirFS(out), "", map[string]string{}); len(want) == 0 || !maps.Equal(got, want) {
		s.Errorf("%s: the page's %v differ from %v", line, slices.Sorted(maps.Keys(got)), slices.Sorted(maps.Keys(want)))
	}
}

func TestThePageDownloadsTheBytesOfTheCommand(t *testing.T) {
	s := openPrintScreen(t)
	build := func(flags flagMap) choices { return choices{"make": "build", "flags": flags} }
	s.sameAs(build(nil), "build")
	s.sameAs(build(flagMap{"paper": "letter", "sides": "fold", "low-ink": "true", "box": "true", "sleeved": "true", "marks": "outline", "max-size": "5MB"}),
		"build --paper letter --sides fold --low-ink --box --sleeved --marks outline --max-size 5MB")
	s.sameAs(build(flagMap{"only": "heroes", "cutter": "silhouette"}), "build --only heroes --cutter silhouette")
	s.must("printer/remember", flagMap{"sides": "manual", "back-offset": "-1.5,2", "reverse-backs": "true"})
	s.sameAs(build(nil), "build --sides manual --back-offset -1.5,2 --reverse-backs")
	s.sameAs(build(flagMap{"sides": "short-edge"}), "build --sides short-edge")
	for _, kind := range []string{"png", "tts", "tgc", "mpc", "shop", "vtt", "overview", "proof"} {
		s.sameAs(choices{"make": kind}, "export "+kind)
	}
	s.sameAs(choices{"make": "pack", "flags": flagMap{"lang": "en"}}, "pack --lang en")
}

func TestThePagePrintsWhatChangedSinceItsLastDownload(t *testing.T) {
	s := openPrintScreen(t)
	whole, changed := choices{"make": "build"}, choices{"make": "build", "since": "last"}
	s.refuses("games/ours/print/plan", changed, "nothing-earlier")
	first := s.record(whole)
	s.write("ours/deck.yaml", strings.NewReplacer("Knight", "Squire", "Tower", "Keep").Replace(printedDeck))
	s.refuses("games/ours/print/record", whole.with(choices{"stamp": first.Stamp}), "has changed since")
	s.sameAs(changed, "build --changed-since ours/printed/en-manifest.json")

	s.record(whole.with(choices{"flags": flagMap{"only": "places"}}))
	s.record(whole.with(choices{"flags": flagMap{"low-ink": "true"}}))
	reprint := s.record(changed)
	if got := reprint.Changes.Print; len(got) != 1 || got[0].Ref != "heroes/knight" || got[0].Edits != "name Knight → Squire" {
		t.Errorf("after the places were downloaded, the changes are %v", got)
	}
	if got := s.plan(changed); len(got.Files) != 0 {
		t.Errorf("after the changes were downloaded, there are still %v", got.Files)
	}
	again := changed.with(choices{"earlier": reprint.Earlier})
	s.record(again.with(choices{"flags": flagMap{"paper": "letter"}}))
	if got := s.plan(again).Changes.Print; len(got) != 1 {
		t.Errorf("the page that downloaded the changes now finds %v", got)
	}
	if state := s.must("games/ours/undo", nil); !bytes.Contains(state, []byte(`"canRedo":false`)) {
		t.Errorf("a download was undone: %s", state)
	}
	s.refuses("games/mansion/print/record", whole, "read-only")
}

func TestThePagePrintsWhatDiffersFromAGameBesideIt(t *testing.T) {
	s := openPrintScreen(t)
	differences := choices{"make": "build", "since": "base"}
	s.refuses("games/ours/print/plan", differences, "nothing-earlier")
	s.write("more/deck.yaml", "extends: ../ours\nsets: {places: {cards: {cave: {name: Cave}}}}\n")
	var got printAnswer
	s.check(json.Unmarshal(s.must("games/more/print/plan", differences), &got))
	if len(got.Changes.Print) != 1 || got.Changes.Print[0].Ref != "places/cave" || len(got.Sheets) != 1 {
		t.Errorf("got %+v", got)
	}
}

func TestThePageGetsNoFileOfAWrongDeckOrWrongChoices(t *testing.T) {
	s := openPrintScreen(t)
	cards := choices{"make": "build", "file": "ours-en-a4-cards.pdf"}
	for words, flags := range map[string]flagMap{
		"no choice called": {"draft": "true"}, "--paper": {"paper": "huge"}, "file-too-large": {"max-size": "1kB"},
		"folding hides": {"sides": "fold", "cutter": "silhouette"}, "no longer give": {"paper": "a3"},
	} {
		s.refuses("games/ours/print/file", cards.with(choices{"flags": flags}), words)
	}
	s.refuses("games/ours/print/plan", choices{"make": "new"}, "nothing that can be made")
	s.refuses("printer/remember", flagMap{"back-offset": "left"}, "not an offset")
	s.refuses("printer/calibration/file", flagMap{"sides": "fold"}, "nothing to calibrate")

	s.write("ours/deck.yaml", strings.Replace(printedDeck, "Knight", strings.Repeat("Knight ", 900), 1))
	if got := s.plan(cards); len(got.Files)+len(got.Sheets) != 0 || len(got.Problems.Notes) == 0 || got.Problems.Notes[0].Card != "heroes/knight" {
		t.Errorf("a card that overflows gives %+v", got)
	}
	s.refuses("games/ours/print/file", cards, "refused")
}

func TestADownloadStopsWhenThePageLeaves(t *testing.T) {
	s := openPrintScreen(t)
	order, err := readOrder([]string{"export", "png"})
	s.check(err)
	ctx, leave := context.WithCancel(t.Context())
	defer leave()
	drawn := 0
	order.Options.Progress = func(step string) func(done, total int) {
		return func(int, int) {
			if strings.HasPrefix(step, "drawing") {
				drawn++
				leave()
			}
		}
	}
	p, err := plan.Make(ctx, []string{"ours"}, order.Options, order.Product)
	s.check(err)
	if content, err := p.Bytes(ctx, p.Downloads()[0]); content != nil || !errors.Is(err, plan.ErrInterrupted) || drawn >= len(p.Outputs) {
		t.Errorf("got %d bytes and %v, after %d of %d files", len(content), err, drawn, len(p.Outputs))
	}
}
