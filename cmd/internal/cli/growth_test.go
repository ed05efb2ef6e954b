//go:build unix

package cli

import (
	"bytes"
	"fmt"
	"io"
	"math"
	"os"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

// lines repeats a pattern, with each @ as the number of the repetition.
func lines(n int, pattern string) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(strings.ReplaceAll(pattern, "@", fmt.Sprint(i)))
	}
	return text.String()
}

// A grownGame maps the names of a game's files to their contents.
type grownGame map[string]string

const grownProse = "The extraordinary lighthouse keeper remembers every shipwreck, and number @ most of all. "

// grownDeck has n cards with a text, a front of one box, and more keys for the set and the deck.
func grownDeck(n int, text, front, set, deck string) grownGame {
	return grownGame{"deck.yaml": "title: Growth\n" + deck + "\ntemplates: {face: {padding: safe, size: 9pt, " + front + "}}\n" +
		"sets:\n  all:\n    front: face\n    back: plain\n    " + set + "\n    cards:\n" +
		lines(n, "      c@: {name: Card @, power: @, text: \""+text+"\"}\n")}
}

func (g grownGame) with(name, more string) grownGame {
	g[name] += more
	return g
}

func grownFront(front string) func(int) grownGame {
	return func(n int) grownGame { return grownDeck(n, grownProse, front, "", "") }
}

var grownPlain = grownFront("text: $text")

// growths lists features with their usual size. The commands are parted by semicolons.
var growths = []struct {
	name     string
	usual    int
	commands string
	game     func(n int) grownGame
}{
	{"generate", 200, "build", func(n int) grownGame {
		return grownGame{"deck.yaml": fmt.Sprintf("sets: {all: {front: basic, generate: [{for: {suit: [a, b, c, d], rank: 1..%d}, name: $rank of $suit}]}}", n/4)}
	}},
	{"sums", 200, "build", grownFront(`text: "$(= power * 2) $(= max(power, 3) % 7) $(= round(power / 3))"`)},
	{"look-ups", 200, "build", func(n int) grownGame {
		return grownGame{"deck.yaml": "templates: {face: {padding: safe, text: $home.motto}}\nsets:\n  homes:\n    print: false\n    cards:\n" +
			lines(n, "      h@: {name: Home @, motto: Motto @}\n") + "  all:\n    front: face\n    fields: {home: homes}\n    cards:\n" +
			lines(n, "      c@: {name: Card @, home: h@}\n")}
	}},
	{"keywords", 100, "build", func(n int) grownGame {
		return grownDeck(n, "[[k@ 2]]", "text: $text", "", "rules: rules.md\nkeywords:\n"+lines(n, "  k@: {name: Ward@ $value, reminder: Stop $value.}\n")).
			with("rules.md", "{{glossary}}\n")
	}},
	{"shorthand", 100, "build", func(n int) grownGame {
		return grownDeck(n, "~ pays {S@} and {S@}.", "text: $text", "", "theme:\n  replace:\n    \"~\": $name\n"+lines(n, "    \"{S@}\": gold @\n"))
	}},
	{"symbols", 100, "build", func(n int) grownGame {
		return grownDeck(n, "2R@R@", "text: $text", "fields: {text: symbols}", "theme:\n  icons:\n"+lines(n, "    R@: {icon: oak-leaf, color: darkgreen}\n"))
	}},
	{"continue", 20, "build", func(n int) grownGame {
		return grownDeck(1, lines(n, grownProse), "text: $text, continue: true", "", "")
	}},
	{"continue-column", 40, "build", func(n int) grownGame {
		return grownDeck(1, "", fmt.Sprintf("continue: true, column: [{each: 1..%d, text: Spell $item}]", n), "", "")
	}},
	{"avoid", 200, "build", grownFront("layers: [{text: $text}, {avoid: true, at: [25mm, 0mm], width: 20mm, height: 20mm, shape: ellipse, background: red}]")},
	{"outlines-and-shadows", 200, "build", grownFront("text: $text, outline: 0.2mm white, shadow: 0.3mm 0.3mm gray")},
	{"parents", 3, "build", func(n int) grownGame {
		game := grownGame{"base.yaml": grownPlain(50)["deck.yaml"], "deck.yaml": "extends:\n" + lines(n, "  - p@.yaml\n")}
		for i := range n {
			game[fmt.Sprintf("p%d.yaml", i)] = "extends: base.yaml\nsets:\n  all:\n    cards:\n" + lines(20, fmt.Sprintf("      p%d-@: {name: New @, power: 1, text: More}\n", i))
		}
		return game
	}},
	{"rule-sections", 30, "build", func(n int) grownGame {
		return grownGame{
			"base.yaml": grownDeck(1, "A", "text: $text", "", "rules: rules.md")["deck.yaml"], "rules.md": lines(n, "## Part @\n\n"+grownProse+"\n\n"),
			"deck.yaml": "extends: base.yaml\nrules: {add: house.md}", "house.md": lines(n, "## Part @\n\n{{inherited}}\n\nAlso @.\n\n## New @\n\nMore.\n\n"),
		}
	}},
	{"hyphenation", 200, "build", grownFront("text: $text, hyphenate: true, align: justify")},
	{"spreadsheet-translation", 200, "translate . de --to de.xlsx; translate . de --from de.xlsx", grownPlain},
	{"proof", 100, "export proof . --lang pseudo", grownPlain},
	{"stats", 200, "stats --by power --hand 7", grownPlain},
	{"shaped-pieces", 100, "build", func(n int) grownGame {
		return grownDeck(n, "@", "text: $text", "size: 50x60mm\n    cut: shield\n    radius: 2mm", "")
	}},
	{"posters", 2, "build", func(n int) grownGame {
		return grownDeck(n, grownProse, "text: $text", "size: 400x400mm\n    poster: true", "")
	}},
	{"poster-area", 1, "build", func(n int) grownGame {
		return grownDeck(1, grownProse, "text: $text", fmt.Sprintf("size: %.0fx%.0[1]fmm\n    poster: true", 400*math.Sqrt(float64(n))), "")
	}},
	{"cutter", 100, "build --cutter silhouette", func(n int) grownGame { return grownDeck(n, "@", "text: $text", "size: 50mm hex", "") }},
	{"pack", 100, "pack .", grownPlain},
	{"shop", 200, "export shop .", grownPlain},
	{"vtt", 50, "export vtt .", grownPlain},
	{"overview", 100, "export overview .", grownPlain},
}

func processorTime(b *testing.B) time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		b.Fatal(err)
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}

// costOf runs commands on a fresh copy of a game, and returns the processor's seconds and the bytes allocated.
func costOf(b *testing.B, game grownGame, commands string) (seconds, allocated float64) {
	b.Chdir(b.TempDir())
	for name, content := range game {
		if err := os.WriteFile(name, []byte(content), 0o666); err != nil {
			b.Fatal(err)
		}
	}
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	start := processorTime(b)
	for command := range strings.SplitSeq(commands, ";") {
		var stderr bytes.Buffer
		if status := Run(strings.Fields(command), io.Discard, &stderr); status != 0 {
			b.Fatalf("%s: exit status %d\n%.600s", command, status, &stderr)
		}
	}
	seconds = (processorTime(b) - start).Seconds()
	runtime.ReadMemStats(&after)
	return seconds, float64(after.TotalAlloc - before.TotalAlloc)
}

// BenchmarkGrowth reports how many times as much each feature costs at ten times its usual size.
func BenchmarkGrowth(b *testing.B) {
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"} {
		b.Setenv(name, b.TempDir())
	}
	for _, growth := range growths {
		b.Run(growth.name, func(b *testing.B) {
			small, large := growth.game(growth.usual), growth.game(10*growth.usual)
			costOf(b, small, growth.commands) // what a process reads only once would flatter the ratios
			var seconds, allocated [2]float64
			for b.Loop() {
				for i, game := range []grownGame{small, large} {
					s, a := costOf(b, game, growth.commands)
					seconds[i], allocated[i] = seconds[i]+s, allocated[i]+a
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(1000*seconds[1]/float64(b.N), "large-cpu-ms")
			b.ReportMetric(seconds[1]/seconds[0], "x-time")
			b.ReportMetric(allocated[1]/allocated[0], "x-bytes")
		})
	}
}
