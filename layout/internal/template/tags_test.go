package template_test

import (
	"math"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

func TestLinesFollowTheirTextAcrossWrapping(t *testing.T) {
	const bearing = 1.0 // the most millimetres between a letter and the edge of its cell
	for language, words := range map[string]string{"en": "the old wall", "zh": "選擇一名玩家", "ar": "ثم تسلق الجدار"} {
		for _, tag := range []string{"u", "s"} {
			face := trial{
				box:      "{layers: [{at: [10, 10], width: 20, text: $name, size: 14pt}]}",
				language: language, fields: "name: <" + tag + ">" + words + "</" + tag + ">",
			}.compose(t).want(t)
			// The first line of text lies above 17 mm, and the second below.
			var inks [2]frame.Rect
			for _, run := range face.texts {
				i := int(run.area.Center().Y / 17)
				inks[i] = inks[i].Union(run.area)
			}
			lines := face.shapeBounds()
			for i, line := range lines[len(lines)-2:] {
				ink := inks[i]
				below := line.Y - (ink.Y + 0.72*ink.H)
				if math.Abs(line.X-ink.X) > bearing || math.Abs(line.Right()-ink.Right()) > bearing || line.Y < ink.Y || (below > 0) != (tag == "u") {
					t.Errorf("%s: <%s> of %v is at %v", language, tag, ink, line)
				}
			}
		}
	}
}

func TestRaisedAndLoweredTextIsSmallerAndOffTheBaseline(t *testing.T) {
	runs := compose(t, "{padding: safe, text: H<sup>H</sup><sub>H</sub>}").want(t).texts
	if len(runs) != 3 {
		t.Fatalf("got %v", runs)
	}
	plain, raised, lowered := runs[0], runs[1], runs[2]
	if raised.points >= plain.points || lowered.points != raised.points ||
		raised.area.Y >= plain.area.Y || lowered.area.Bottom() <= plain.area.Bottom() {
		t.Errorf("got %v", runs)
	}
}

func TestTagsRaiseNoFalseAlarmAndHideNoFault(t *testing.T) {
	const cover = "{at: [0, 0], width: 60, height: 30, background: tan}"
	for layers, want := range map[string][]string{
		`{at: [10, 10], text: "<s><u>a - b = c… 一 _ • <key></u></s>"}`:                                             nil,
		`{background: "linear-gradient(white, tan)"}, {at: [10, 10], text: "<s>-·-</s> <u>_,_</u>", opacity: 0.9}`: nil,
		`{at: [10, 10], text: "x<sup>2</sup> H<sub>2</sub>", size: 4pt}`:                                           nil,
		`{at: [10, 10], text: "x<sup>2</sup>", size: 18pt, color: silver}`:                                         nil,
		`{at: [10, 10], text: "H<sub>2</sub><br>H<sup>2</sup>", size: 20pt, line-height: 0.9}`:                     nil,
		`{at: [10.3, 10.3], text: <u>a</u>, color: black}, {at: [10, 10], text: <u>a</u>, color: white}`:           nil,
		`{at: [10, 10], text: "<sup>2</sup>", size: 3pt}`:                                                          {"warning text-too-small"},
		`{at: [10, 10], text: "<u>a</u>", color: ivory}`:                                                           {"warning text-invisible"},
		`{at: [10, 10], text: "<sup>12</sup>"}, {at: [10, 10], text: "ab"}`:                                        {"warning text-overlap"},
		`{at: [10, 10], text: "<s>a</s>"}, ` + cover:                                                               {"error text-hidden"},
	} {
		t.Run(layers, func(t *testing.T) { compose(t, "{layers: ["+layers+"]}").want(t, want...) })
	}
}
