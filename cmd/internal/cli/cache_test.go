package cli

import (
	"bytes"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io/fs"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
)

// runCaching is the command as its users have it. Only a cacheUser starts it, in a home of its own.
func runCaching() {
	UseCache()
	os.Exit(Run(os.Args[1:], os.Stdout, os.Stderr))
}

// A cacheUser has a deck of pictures. Each command is a process, so that only the disk remembers.
type cacheUser struct {
	*testing.T
	home, deck string
}

const cacheDeck = `size: 30x40mm
templates: {f: {layers: [{image: $art, fit: cover, width: fill, height: fill}, {text: Dim, at: [5, 5], color: "#777777"}]}}
sets: {s: {front: f, cards: {a: {art: a.jpg}, b: {art: b.png}, c: {art: small.jpg}}}}
`

func newCacheUser(t *testing.T) cacheUser {
	t.Parallel()
	u := cacheUser{t, t.TempDir(), t.TempDir()}
	u.save("deck.yaml", []byte(cacheDeck))
	u.save("a.jpg", u.photograph(1, 600))
	u.save("small.jpg", u.photograph(2, 100))
	var file bytes.Buffer
	u.must(png.Encode(&file, grain(3, 500)))
	u.save("b.png", file.Bytes())
	return u
}

// grain is a translucent square of noise.
func grain(seed byte, side int) image.Image {
	img := image.NewNRGBA(image.Rect(0, 0, side, side))
	_, _ = rand.NewChaCha8([32]byte{seed}).Read(img.Pix)
	return img
}

func (u cacheUser) photograph(seed byte, side int) []byte {
	var file bytes.Buffer
	u.must(jpeg.Encode(&file, grain(seed, side), nil))
	return file.Bytes()
}

func (u cacheUser) must(err error) {
	u.Helper()
	if err != nil {
		u.Fatal(err)
	}
}

func (u cacheUser) save(name string, data []byte) {
	u.must(os.WriteFile(filepath.Join(u.deck, name), data, 0o644))
}

// run returns all that a command prints and writes, and its status.
func (u cacheUser) run(args string, env ...string) map[string]string {
	command := exec.Command("pnpress-caching", strings.Fields(strings.ReplaceAll(args, "DECK", u.deck))...)
	command.Dir, command.Env = u.TempDir(), append(os.Environ(), "PNPRESS_CACHE=")
	for _, name := range append([]string{"XDG_CACHE_HOME", "LocalAppData"}, configurationVariables...) {
		command.Env = append(command.Env, name+"="+u.home)
	}
	command.Env = append(command.Env, env...)
	output, err := command.CombinedOutput()
	result := filesIn(command.Dir)
	result["output"], result["error"] = string(output), fmt.Sprint(err)
	return result
}

func filesIn(dir string) map[string]string {
	files := map[string]string{}
	_ = fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, _ error) error {
		if data, err := os.ReadFile(filepath.Join(dir, name)); err == nil {
			files[name] = string(data)
		}
		return nil
	})
	return files
}

// expect runs a command with the cache, and compares it with a run without.
func (u cacheUser) expect(state, args string, want map[string]string) {
	u.Helper()
	if got := u.run(args); !maps.Equal(got, want) {
		u.Errorf("with the cache %s, %q gives other files or words:\n%s\nwant:\n%s", state, args, got["output"], want["output"])
	}
}

const noCache = "PNPRESS_CACHE=off"

func TestCacheInAnyStateChangesNothing(t *testing.T) {
	u := newCacheUser(t)
	const build = "build DECK"
	want := u.run(build, noCache)
	if len(want) < 3 || !strings.Contains(want["output"], "contrast") || len(filesIn(u.home)) > 0 {
		t.Fatalf("want files, a problem found in the pixels, and no cache:\n%s", want["output"])
	}
	u.expect("missing", build, want)
	filled := filesIn(u.home)
	u.expect("filled", build, want)
	// An entry holds the time of its making, so work that was done again would show.
	if len(filled) == 0 || !maps.Equal(filled, filesIn(u.home)) {
		t.Error("the second build did not find the work of the first")
	}

	for state, harm := range map[string]func([]byte) []byte{
		"damaged":   func(data []byte) []byte { data[len(data)/2] ^= 1; return data },
		"truncated": func(data []byte) []byte { return data[:len(data)/2] },
	} {
		for _, kind := range []string{"-a", "-d"} { // keys and values
			for name, data := range filesIn(u.home) {
				if strings.HasSuffix(name, kind) && data != "" {
					u.must(os.WriteFile(filepath.Join(u.home, name), harm([]byte(data)), 0o644))
				}
			}
			u.expect(state+kind, build, want)
		}
	}

	chmod := func(mode fs.FileMode) {
		u.must(filepath.WalkDir(u.home, func(path string, _ fs.DirEntry, _ error) error { return os.Chmod(path, mode) }))
	}
	chmod(0o500)
	u.expect("read-only", build, want)
	u.expect("read-only, and lacking the pictures", build+" --low-ink", u.run(build+" --low-ink", noCache))
	chmod(0o700)

	u.run("cache clear")
	var builds sync.WaitGroup
	for range 3 {
		builds.Go(func() { u.expect("in use", build, want) })
	}
	builds.Go(func() { u.run("cache clear") })
	builds.Wait()

	u.home = filepath.Join(u.deck, "a.jpg")
	if got := u.run(build, "XDG_CONFIG_HOME="+t.TempDir(), "AppData="+t.TempDir(), "HOME="+t.TempDir()); !maps.Equal(got, want) {
		t.Errorf("with a file in the cache's place:\n%s", got["output"])
	}
}

func TestCacheFollowsAllThatDecidesAPicture(t *testing.T) {
	u := newCacheUser(t)
	const build = "build DECK"
	for _, args := range []string{build, build + " --low-ink", build + " --max-size 400KB", build + " --max-size 300KB", "export png DECK"} {
		want := u.run(args, noCache)
		if len(want) < 3 {
			t.Fatalf("%q writes nothing:\n%s", args, want["output"])
		}
		u.expect("filled by others", args, want)
		u.expect("filled", args, want)
	}
	for _, edit := range [][2]string{{"30x40mm", "33x44mm"}, {"fit: cover", "fit: cover, focus: left"}} {
		u.save("deck.yaml", []byte(strings.Replace(cacheDeck, edit[0], edit[1], 1)))
		want := u.run(build, noCache)
		if len(want) < 3 {
			t.Fatal(want["output"])
		}
		u.expect("from before "+edit[1], build, want)
	}

	other := u.photograph(4, 600)
	u.save("a.jpg", other)
	u.expect("of another photograph", build, u.run(build, noCache))
	u.save("a.jpg", slices.Concat(other[:len(other)/2], other[len(other)-2:]))
	for _, args := range []string{"check DECK", build, "check DECK"} {
		want := u.run(args, noCache)
		if !strings.Contains(want["output"], "a.jpg cannot be used") {
			t.Errorf("%q misses the damage:\n%s", args, want["output"])
		}
		u.expect("of the sound photograph", args, want)
	}
}

func TestCacheIsClearedAndSwitched(t *testing.T) {
	u := newCacheUser(t)
	for _, step := range []struct {
		args, says string
		holds      bool
	}{
		{"cache", "is on. It holds 0.0 MB", false},
		{"check DECK", "", true},
		{"cache clear", "Cleared", false},
		{"check DECK", "", true},
		{"cache off", "is off", false},
		{"check DECK", "", false},
		{"cache", "is off", false},
		{"cache on", "is on", false},
		{"check DECK", "", true},
	} {
		got := u.run(step.args)
		holds := len(filesIn(u.home)) > 1 // one file is the switch
		if got["error"] != "<nil>" || !strings.Contains(got["output"], step.says) || holds != step.holds {
			t.Fatalf("after %q the cache holds pictures: %t\n%s", step.args, holds, got["output"])
		}
	}
}
