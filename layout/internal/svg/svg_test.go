package svg

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// file puts content on the second line of a drawing.
func file(content string) string {
	return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">` + "\n" + content + "</svg>"
}

// square is a shape with more attributes.
func square(attributes string) string { return `<path d="M0 0h9v9H0z" ` + attributes + "/>" }

func mustRead(t testing.TB, text string) *Drawing {
	t.Helper()
	drawing, fault := Read([]byte(text))
	if fault != nil {
		t.Fatalf("%s\n%s", fault.Message, text)
	}
	return drawing
}

func shapesOf(g *frame.Group) (shapes []*frame.Shape) {
	for _, item := range g.Items {
		if shape, ok := item.(*frame.Shape); ok {
			shapes = append(shapes, shape)
		} else {
			shapes = append(shapes, shapesOf(item.(*frame.Group))...)
		}
	}
	return shapes
}

func fills(d *Drawing) (colors []frame.Color) {
	for _, shape := range shapesOf(d.Content) {
		colors = append(colors, shape.Fill.Color)
	}
	return colors
}

const twoStops = `<stop/><stop offset="1" stop-color="red"/>`

var outsideTheSubset = []struct{ content, name string }{
	{`<text><tspan>a</tspan></text>`, "text"},
	{`<text visibility="hidden"><tspan visibility="visible">a</tspan></text>`, "text"},
	{`<flowRoot><flowPara>a</flowPara></flowRoot>`, "text"},
	{`<clipPath id="a"><text fill="none">a</text></clipPath>` + square(`clip-path="url(#a)"`), "text"},
	{`<image href="a.png"/>`, "an embedded or linked image"},
	{`<foreignObject/>`, "web content (foreignObject)"},
	{`<g filter="url(#a)">` + square("") + `</g>`, "a filter"},
	{square(`style="mask:url(#a)"`), "a mask"},
	{square(`style="mix-blend-mode:multiply"`), "a blend mode"},
	{`<pattern id="a"/>` + square(`fill="url(#a) red"`), "a pattern"},
	{`<meshgradient id="a"/>` + square(`fill="url(#a)"`), "a mesh gradient"},
	{`<marker id="a"/><g style="marker:url(#a)">` + square("") + `</g>`, "a marker"},
	{`<linearGradient id="a" spreadMethod="reflect">` + twoStops + `</linearGradient>` + square(`fill="url(#a)"`), "(spreadMethod)"},
	{`<radialGradient id="a" fr=".2">` + twoStops + `</radialGradient>` + square(`fill="url(#a)"`), "(fr)"},
	{`<radialGradient id="a" color-interpolation="linearRGB">` + twoStops + `</radialGradient>` + square(`fill="url(#a)"`), "linearRGB"},
	{square(`stroke="red" vector-effect="non-scaling-stroke"`), "(vector-effect)"},
	{square(`stroke="red" stroke-dasharray="1" pathLength="4"`), "pathLength"},
	{square(`transform="rotate(9)" transform-origin="center"`), "transform-origin"},
	{square(`clip-path="circle(40%)"`), "a CSS shape"},
	{square(`systemLanguage="fr"`), "(systemLanguage)"},
	{`<circle style="r:5px"/>`, "r set by a style"},
	{`<use href="other.svg#a"/>`, "a link to another file"},
	{square(`fill="url(other.svg#a)"`), "a link to another file"},
	{`<g><set attributeName="opacity" to="0"/></g>`, "an animation"},
	{`<video/>`, "<video>"},
	{`<style>path:first-child{fill:red}</style>` + square(""), "the selector path:first-child"},
	{`<style>g + [d]{fill:red}</style>` + square(""), "the selector g + [d]"},
	{`<style>@media (min-width:9px){path{fill:red}}</style>` + square(""), "@media"},
	{`<clipPath id="a"><g/></clipPath>` + square(`clip-path="url(#a)"`), "<g> inside a clip path"},
	{`<clipPath id="a"><circle r="4"/><circle r="5"/></clipPath>` + square(`fill-opacity=".5" clip-path="url(#a)"`), "overlapping shapes"},
}

func TestWhatCannotBeDrawnIsNamedUnlessItIsUnseen(t *testing.T) {
	for _, c := range outsideTheSubset {
		_, fault := Read([]byte(file(c.content)))
		if fault == nil || !fault.Unsupported || !strings.Contains(fault.Message, c.name+" on its line 2") || fault.Hint == "" {
			t.Errorf("%s gives %+v", c.content, fault)
		}
		for _, unseen := range []string{`<defs>%s</defs>`, `<g display="none">%s</g>`, `<g opacity="0">%s</g>`} {
			if got := fills(mustRead(t, file(fmt.Sprintf(unseen, c.content)))); got != nil {
				t.Errorf("%s draws %v in %s", c.content, got, unseen)
			}
		}
	}
}

func TestOneMessageNamesEachFeatureOnce(t *testing.T) {
	_, fault := Read([]byte(file("<text>a</text>\n<text>b</text>\n" + square(`mask="url(#a)"`) + "<style>\n@import 'a.css';</style>")))
	want := "it has what pnpress cannot draw: text on its line 2, a mask on its line 4, a link to another file on its line 5"
	if fault == nil || fault.Message != want || !strings.HasPrefix(fault.Hint, "convert text to outlines; ") {
		t.Errorf("got %+v", fault)
	}
}

func TestDamageIsReportedWithItsLine(t *testing.T) {
	for text, want := range map[string]string{
		file(square(`fill="reed"`)):                                                    `line 2, fill cannot be "reed"`,
		file(square(`fill="var(--a)"`)):                                                `line 2, fill cannot be`,
		file(square(`transform="scale(NaN)"`)):                                         "line 2, transform cannot be",
		file(`<circle r="1e999"/>`):                                                    "line 2, r cannot be",
		file(`<polygon points="1 2 3 4 5"/>`):                                          "line 2, points cannot be",
		file(`<path d="M0 0L"/>`):                                                      "line 2, the path ends",
		file(`<g id="a"><use href="#a"/></g>`):                                         "line 2, <g> refers to itself",
		file(`<g></a>`):                                                                "line 2, the XML is damaged",
		file(`<svg viewBox="0 0 1e-11 1e-11"><g/></svg>`):                              "line 2, something is enlarged",
		file("<style>\n/*\n*/path{\nfill:x}</style>" + square("")):                     "line 5, fill",
		file(`<linearGradient id="a" href="#a"/>` + square(`fill="url(#a)"`)):          "refers to itself",
		file(`<clipPath id="a" clip-path="url(#a)"/>` + square(`clip-path="url(#a)"`)): "refers to itself",
		`<!DOCTYPE svg [<!ENTITY a SYSTEM "testdata/clips.svg">]>` + file("&a;"):       "line 2, the XML is damaged (invalid character entity &a;)",
		"<svg viewBox='0 0 1 1'>\n<g>":                                                 "line 2, the file ends",
		"<svg/>":                                                                       "no usable size",
		"<deck/>":                                                                      "<deck> is not the start",
		gzipStart:                                                                      "cannot be unpacked",
	} {
		if _, fault := Read([]byte(text)); fault == nil || fault.Unsupported || !strings.Contains(fault.Message, want) || fault.Hint == "" {
			t.Errorf("%s gives %+v", text, fault)
		}
	}
}

func TestEncodingsGiveTheSameDrawing(t *testing.T) {
	text := file(`<style>.§{fill:red}.°{fill:blue}</style>` + square(`class="§"`))
	want := mustRead(t, text)
	for label, to := range map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8BOM, "ISO-8859-1": charmap.ISO8859_1, "Shift_JIS": japanese.ShiftJIS, "utf-8": charmap.Windows1252,
		"UTF-16": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"utf-16": unicode.UTF8,
	} {
		saved, err := to.NewEncoder().String(`<?xml version="1.1" encoding="` + label + `"?>` + "\r\n" + text)
		if err != nil || !Is([]byte(saved)) || !reflect.DeepEqual(mustRead(t, saved), want) {
			t.Errorf("%s is read differently (%v)", label, err)
		}
	}
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	if _, err := w.Write([]byte(text)); err != nil || w.Close() != nil || !reflect.DeepEqual(mustRead(t, packed.String()), want) {
		t.Error("a compressed file is read differently")
	}
	for _, other := range []string{"", "\x89PNG\r\n", "\xff\xd8\xff<svg", "<!DOCTYPE html><svg>"} {
		if Is([]byte(other)) {
			t.Errorf("%q is taken for SVG", other)
		}
	}
}

func TestSizes(t *testing.T) {
	for attributes, want := range map[string]frame.Vec{
		`width="63mm" height="8.8cm"`: {X: 63, Y: 88}, `viewBox="5 5 96 192" width="100%" height="100%"`: {X: 25.4, Y: 50.8},
		`viewBox="0,0,2,1" width="72pt"`: {X: 25.4, Y: 12.7}, `viewBox="0 0 2 1" height="1in"`: {X: 50.8, Y: 25.4},
	} {
		if got := mustRead(t, "<svg "+attributes+"/>").Size; math.Hypot(got.X-want.X, got.Y-want.Y) > 1e-9 {
			t.Errorf("%s gives %v", attributes, got)
		}
	}
}

func TestWaysToSayRed(t *testing.T) {
	for _, content := range []string{
		square(`fill="#F00f"`), square(`fill="rgb(300 0 -4 / 100%)"`), square(`fill="hsl(-360deg, 100%, 50%)"`),
		square(`fill="#ff0000 icc-color(Press, 0, 1, 1, 0)"`), square(`style="FILL: /* a */ Red"`),
		`<style>@media print{path{fill:red}} @media (prefers-color-scheme: dark){path{fill:#fff}}</style>` + square(""),
		square(`style="fill:#F00;fill:color(display-p3 0.92 0.2 0.14);fill-opacity:1;"`),
		`<style>:root{color:red} *{fill:currentcolor}</style>` + square(""),
		`<linearGradient id="é"><stop stop-color="red"/></linearGradient>` + square(`fill="url(#%C3%A9)"`),
	} {
		if got := fills(mustRead(t, file(content))); len(got) != 1 || got[0] != (frame.Color{R: 255, A: 255}) {
			t.Errorf("%s gives %v", content, got)
		}
	}
}

func TestASquareDotHasLength(t *testing.T) {
	for _, shape := range shapesOf(mustRead(t, file(`<path d="M5 5z" stroke="red" stroke-linecap="square"/>`)).Content) {
		if reach(shape.Path) > 0 {
			return
		}
	}
	t.Error("the dot would not print")
}

func FuzzRead(f *testing.F) {
	for _, data := range featureFiles(f) {
		f.Add(data)
	}
	for _, c := range outsideTheSubset {
		f.Add([]byte(file(c.content)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		drawing, fault := Read(data)
		if fault != nil {
			if drawing != nil || fault.Message == "" || fault.Hint == "" {
				t.Fatalf("got %v and %+v", drawing, fault)
			}
		} else if !finite(reflect.ValueOf(drawing)) || drawing.Size.X <= 0 || drawing.Size.Y <= 0 {
			t.Fatal("the drawing holds something that is no number, or has no size")
		}
	})
}

func finite(v reflect.Value) bool {
	ok := true
	switch v.Kind() {
	case reflect.Float64:
		return !math.IsNaN(v.Float()) && !math.IsInf(v.Float(), 0)
	case reflect.Pointer, reflect.Interface:
		return v.IsNil() || finite(v.Elem())
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			ok = ok && finite(v.Index(i))
		}
	case reflect.Struct:
		for i := range v.NumField() {
			ok = ok && finite(v.Field(i))
		}
	}
	return ok
}
