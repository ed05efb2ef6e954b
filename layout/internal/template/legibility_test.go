package template_test

import (
	"strings"
	"testing"
)

func TestMarksMustBeLegible(t *testing.T) {
	const (
		name   = "{at: [10, 10], text: $name, size: 14pt}, "
		hearts = "{at: [5, 20], row: [{icon: hearts, repeat: $life, width: 6}]}, "
		navy   = `{background: "#1a1a2e"}, `
	)
	// Each fault is followed by the nearest sound design.
	for _, c := range []struct{ layers, want, says string }{
		{navy + name, "warning text-invisible", `"name" ("Fire Ball") is hard to see: #1f232b on #1a1a2e has a contrast of 1.08 to 1`},
		{navy + "{at: [10, 10], text: $name, color: gray}", "", ""},
		{navy + "{at: [10, 10], decorative: true, column: [{text: $name}]}", "", ""},
		{"{at: [10, 10], text: $name, color: silver}", "warning text-invisible", "needs 2"},
		{"{at: [10, 10], text: $name, color: silver, size: 18pt}", "", ""},
		{"{at: [10, 10], text: $name, opacity: 0.1}", "warning text-invisible", ""},
		{"{at: [10, 10], text: $name, opacity: 0.1, size: 24pt}", "", ""},
		{`{background: "linear-gradient(to right, white, black 40%)"}, ` + name, "warning text-invisible", ""},
		{`{background: "linear-gradient(to bottom, white 40%, black)"}, ` + name, "", ""},
		{"{at: [0, 0], width: 60, height: 9, background: ink}, {at: [5, 5], width: 30, text: $rule}", "warning text-invisible", `"Deal 3`},
		{"{at: [0, 13], width: 60, height: 9, background: ink}, {at: [5, 5], width: 30, text: $rule}", "warning text-invisible", `"… `},
		{"{icon: hearts, at: [20, 20], width: 20}, {text: $life, at: [28, 26]}", "warning text-invisible", ""},
		{"{icon: hearts, at: [20, 20], width: 20}, {text: $life, at: [28, 26], color: white}", "", ""},
		{"{at: [5, 5], width: 40, height: 20, text: $rule, shape: diamond, background: ink, color: white}", "warning text-invisible", ""},
		{"{at: [10.3, 10.3], text: $name, color: black}, {at: [10, 10], text: $name, color: white}", "", ""},
		{"{at: [10.3, 10.3], text: $name, color: ivory}, {at: [10, 10], text: $name, color: white}", "warning text-invisible", ""},

		{name + "{at: [0, 13], width: 60, height: 30, background: tan}", "error text-hidden", "is covered by the box at game.yaml:10:"},
		{name + "{at: [0, 15.5], width: 60, height: 30, background: tan}", "", ""},
		{name + "{background: ink, opacity: 0.97}", "error text-hidden", ""},
		{name + "{background: white, opacity: 0.75}", "warning text-invisible", ""},
		{name + "{icon: hearts, at: [8, 8], width: 14}", "error text-hidden", "the icon at"},
		{name + "{background: red, opacity: 0.1}, {image: card.jpg}", "error text-hidden", "the picture at"},
		{name + "{tile: {width: 2, height: 2, background: tan}}", "error text-hidden", ""},
		{name + "{tile: {width: 4, height: 4, padding: 1.7, icon: sun}}", "", ""},
		{"{at: [10, 10], text: -12 − 3, size: 14pt}, {at: [5, 13.2], height: 0.4, background: red}", "", ""},
		{"{at: [10, 10], text: −12, size: 14pt}, {at: [5, 5], width: 7.6, height: 20, background: red}", "error text-hidden", ""},

		{hearts + "{at: [29, 15], width: 30, height: 30, background: tan}", "error icon-hidden", "in 4 of its 8 places"},
		{hearts + "{at: [29, 25.5], width: 30, height: 30, background: tan}", "", ""},
		{"{background: ink}, " + hearts, "warning icon-invisible", `the icon "hearts"`},
		{"{background: ink}, {icon: hearts, width: 6}", "", ""},
		{"{background: ink}, {icon: $sign, width: 6}", "warning icon-invisible", ""},
		{"{icon: $sign, at: [70, 20], width: 10}", "error icon-hidden", "off the edge"},
		{"{icon: $sign, at: [53, 20], width: 10}", "", ""},
		{"{icon: hearts, at: [70, 20], width: 10}", "warning icon-hidden", "off the card"},
		{"{icon: hearts, at: [58, 20], width: 10}", "", ""},
		{"{at: [10, 10], text: 'Pay <key>'}, {at: [15.5, 5], width: 20, height: 20, background: tan}", "error icon-hidden", "has an icon that"},
		{`{at: [5, 5], row: [{icon: hearts, repeat: 2, color: "#eee"}]}`, "warning icon-invisible", ""},
		{`{at: [5, 5], row: [{icon: hearts, repeat: 2, color: "#ddd"}]}`, "", ""},
		{`{at: [5, 5], row: [{icon: hearts, repeat: 3}, {icon: hearts, repeat: 2, color: "#eee"}]}`, "", ""},
		{`{at: [5, 5], row: [{icon: hearts, repeat: 3}, {icon: hearts, repeat: 2, opacity: 0.08}]}`, "", ""},
		{`{at: [5, 5], row: [{icon: hearts, repeat: 3}, {icon: hearts, repeat: 2, color: white}]}`, "warning icon-invisible", ""},
		{`{at: [5, 5], row: [{icon: hearts, repeat: 5, color: silver}]}, {at: [5, 5], row: [{icon: hearts, repeat: 3}]}`, "", ""},
		{`{icon: $sign, width: 50, color: "#f4f4f4"}`, "warning icon-invisible", ""},
		{`{icon: $sign, width: 50, color: "#f4f4f4"}, {icon: $sign, width: 8}`, "", ""},
		{"{icon: $sign, width: 50, opacity: 0.05}", "", ""},

		{"{icon: hearts, repeat: $life, at: [10, 10], width: 6}", "error icon-hidden", "is covered by the icon"},
		{"{background: ink}, {icon: hearts, if: $life, width: 6}", "warning icon-invisible", ""},
		{"{at: [10, 10], text: má mà, size: 20pt}, {at: [0, 0], width: 60, height: 12.8, background: tan}", "error text-hidden", ""},
		{"{at: [10, 10], text: ma ma, size: 20pt}, {at: [0, 0], width: 60, height: 12.8, background: tan}", "", ""},
		{`{icon: $sign, width: 50, color: "#f0ece0"}, ` + name, "", ""},
		{"{at: [10, 10], text: ★★★, size: 14pt, color: orange}", "", ""},
		{name + "{at: [10, 10], text: SOLD, size: 14pt, rotate: 20}", "warning text-overlap", ""},
		{"{at: [5, 5], row: [{icon: hearts, repeat: $life, width: 0.5}]}", "warning icon-invisible", "too small"},
		{"{at: [10, 10], text: $name, opacity: 0.015, size: 24pt}", "warning text-invisible", ""},
		{"{at: [10, 10], text: $name, opacity: 0.4, size: 20pt}, {background: black}", "warning text-hidden", ""},
		{"{at: [10, 10], text: $name, opacity: 0.4, size: 20pt}, {at: [0, 0], width: 25, background: black}", "", ""},
		{"{at: [10, 10], text: DRAFT, opacity: 0.4, size: 20pt}, {background: black}", "", ""},
		{name + "{background: white}, {at: [10, 10], text: $name, size: 14pt, color: white}", "warning text-invisible", ""},
		{"{at: [5.2, 5.2], text: $life}, {at: [5, 5], text: $life, color: white}, {at: [40, 60], text: $power, color: white}", "warning text-invisible", "power"},
		{name + "{at: [10, 10], text: Other, size: 14pt, rotate: 1}", "warning text-overlap", ""},
		{name + "{at: [10, 10], text: SOLD, size: 14pt, rotate: 20, color: red}", "", ""},
		{name + "{at: [10, 17], text: A longer line below, size: 14pt, rotate: 5}", "", ""},

		{"{text: $life, at: [10, 10], size: 20pt}, {text: $power, at: [10.3, 10], size: 20pt}", "warning text-overlap", ""},
		{"{text: $life, at: [10, 10], size: 20pt}, {text: $life, at: [10.3, 10], size: 20pt}", "", ""},
		{"{at: [5, 5], width: 30, text: $rule, line-height: 1.2mm}", "warning text-overlap", "the line above"},
		{"{at: [5, 5], width: 30, text: $rule, line-height: 0.9}", "", ""},
		{"{at: [5, 5], text: $name, size: 3pt}", "warning text-too-small", "at 3pt"},
		{"{at: [5, 5], text: $name, size: 4pt}", "", ""},
		{"{at: [-5, 1], text: $name, size: 2pt, decorative: true}", "", ""},
	} {
		t.Run(c.layers, func(t *testing.T) {
			face := trial{
				box:    "{layers: [" + strings.TrimSuffix(c.layers, ", ") + "]}",
				fields: "name: Fire Ball, life: 8, power: 8, sign: anvil, rule: 'Deal 3 damage to every enemy, then draw 2 cards and discard 1.'",
			}.compose(t)
			if c.want == "" {
				face.want(t)
			} else if got := face.want(t, c.want).problems[0].Message; !strings.Contains(got, c.says) {
				t.Errorf("%q does not say %q", got, c.says)
			}
		})
	}
}

func TestDraftMarksWhatCannotBeRead(t *testing.T) {
	face := trial{box: "{layers: [{at: [10, 10], text: Lantern, color: white}]}", draft: true}.compose(t).want(t, "warning text-invisible")
	if marks := face.shapeBounds(); len(marks) != 1 || !marks[0].Holds(face.texts[0].area) || marks[0].H > 7 {
		t.Errorf("the marks are at %v, and the text at %v", marks, face.texts[0].area)
	}
}
