package svg

import (
	"fmt"
	"runtime"
	"strings"
	"testing"
)

// doubling repeats a pattern, in which each level names the one before, forty times.
func doubling(pattern string) string {
	var out strings.Builder
	for i := range 40 {
		fmt.Fprintf(&out, pattern, i+1, i)
	}
	return out.String()
}

type excess struct{ name, text, message string }

func excesses() []excess {
	uses := doubling(`<g id="a%d"><use href="#a%[2]d"/><use href="#a%[2]d"/></g>`)
	repeated := func(first string) string { return file("<defs>" + first + uses + `</defs><use href="#a40"/>`) }
	many := strings.Repeat
	return []excess{
		{"bytes", file(many(" ", maxBytes)), "larger than 32 MB"},
		{"depth", file(many("<g>", 1000)), "nested more than 200"},
		{"elements", file(many("<g/>", maxElements)), "more than 100000 elements"},
		{"attributes", file("<g " + many(`a="" `, maxAttributes) + "/>"), "attributes"},
		{"entities", `<!DOCTYPE svg [<!ENTITY a0 "">` + doubling(`<!ENTITY a%d "&a%[2]d;&a%[2]d;">`) + "]>" + file("&a40;"), "entities"},
		{"entity loop", `<!DOCTYPE svg [<!ENTITY a "&a;">]>` + file("&a;"), "entities"},
		{"uses", repeated(square(`id="a0"`)), "more than 100000 elements"},
		{"used path", repeated(`<path id="a0" d="M0 0` + many("h1v1", 500) + `"/>`), "lines and curves"},
		{"used value", repeated(square(`id="a0" transform="` + many(" ", 1e5) + `scale(1` + many(" ", 1e5) + `)"`)), "too long"},
		{"path", file(`<path d="M0 0` + many("h1", maxSegments) + `"/>`), "path is too long"},
		{"clips", file(`<clipPath id="a"><circle r="4"/><circle r="5"/></clipPath>` +
			many(`<g clip-path="url(#a)">`, 60) + square("") + many("</g>", 60)), "it draws more than"},
		{"selector", file("<style>a " + many("g ", 30) + "path{fill:red}</style>" + many("<g>", 90) + square("") + many("</g>", 90)), "too long"},
		{"long selector", file("<style>" + many("g ", maxSelector) + "{fill:red}</style>"), "selector is too long"},
		{"long name", repeated("<" + many("x", 1e6) + ` id="a0"/>`), "more than 100000 elements"},
		{"rules", file("<style>" + many("a,", maxRules) + "a{fill:red}</style>"), "style rules"},
		{"dashes", file(square(`stroke="red" stroke-dasharray="1e-9"`)), "dashes"},
	}
}

func TestExcessIsRefusedInBoundedMemory(t *testing.T) {
	for _, c := range excesses() {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, fault := Read([]byte(c.text))
		runtime.ReadMemStats(&after)
		if fault == nil || !strings.Contains(fault.Message, c.message) {
			t.Errorf("%s gives %+v", c.name, fault)
		}
		if megabytes := (after.TotalAlloc - before.TotalAlloc) >> 20; megabytes > 500 {
			t.Errorf("%s takes %d MB", c.name, megabytes)
		}
	}
}

func BenchmarkRefusal(b *testing.B) {
	for _, c := range excesses() {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, fault := Read([]byte(c.text)); fault == nil {
					b.Fatal("not refused")
				}
			}
		})
	}
}
