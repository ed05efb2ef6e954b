package tuckbox

import (
	"math"
	"slices"
	"testing"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

func near(a, b float64) bool { return math.Abs(a-b) < 1e-6 }

func TestSizeFollowsTheDeck(t *testing.T) {
	card, token := frame.Vec{X: 63, Y: 88}, frame.Vec{X: 25, Y: 25}
	for name, c := range map[string]struct {
		stacks []Stack
		want   Size
	}{
		"bare":          {[]Stack{{Size: card, Cut: frame.Rectangle, Pieces: 50}}, Size{65, 90, 18}},
		"sleeved":       {[]Stack{{Size: card, Cut: frame.Rectangle, Pieces: 50, Sleeved: true}}, Size{69, 93.5, 34.5}},
		"folded":        {[]Stack{{Size: card, Cut: frame.Rectangle, Pieces: 50, Doubled: true}}, Size{65, 90, 34}},
		"one card":      {[]Stack{{Size: card, Cut: frame.Rectangle, Pieces: 1}}, Size{65, 90, 6}},
		"a wide card":   {[]Stack{{Size: card, Cut: frame.Rectangle, Pieces: 49}, {Size: frame.Vec{X: 120, Y: 60}, Cut: frame.Rectangle, Pieces: 1}}, Size{65, 122, 18}},
		"tokens by six": {[]Stack{{Size: card, Cut: frame.Rectangle, Pieces: 50}, {Size: token, Cut: frame.Circle, Pieces: 25, Sleeved: true}}, Size{65, 90, 19.6}},
		"tokens alone":  {[]Stack{{Size: token, Cut: frame.Circle, Pieces: 50}}, Size{27, 27, 18}},
	} {
		if got := SizeFor(c.stacks); !near(got.Width, c.want.Width) || !near(got.Height, c.want.Height) || !near(got.Depth, c.want.Depth) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

// hinged reports whether a fold runs along the whole of an edge that two panels share.
func hinged(p piece, a, b panel) bool {
	edge := a.Intersect(b.Rect)
	return slices.ContainsFunc(p.folds, func(fold frame.Path) bool {
		line := fold.Bounds()
		return near(line.X, edge.X) && near(line.Y, edge.Y) && near(line.W, edge.W) && near(line.H, edge.H)
	})
}

func TestPanelsFoldToTheInnerSize(t *testing.T) {
	for _, size := range []Size{{65, 90, 22}, {72, 123, 6}, {27, 27, 40}} {
		w, h, d := size.Width, size.Height, size.Depth
		for _, count := range []int{1, 2, 4} {
			var row []float64
			roles, tabs, marks := map[role]int{}, map[int]int{}, map[int]int{}
			for i, p := range unfold(size, count) {
				if len(p.folds) != len(p.panels)-1 {
					t.Errorf("%v in %d: %d folds join %d panels", size, count, len(p.folds), len(p.panels))
				}
				for _, a := range p.panels {
					roles[a.role]++
					on := func(roles ...role) bool {
						return slices.ContainsFunc(p.panels, func(b panel) bool { return slices.Contains(roles, b.role) && hinged(p, a, b) })
					}
					var sound bool
					switch a.role {
					case lid:
						sound = near(a.W, w) && near(a.H, d) && near(a.Bottom(), 0) && on(back) && on(tuckFlap)
					case bottom:
						sound = near(a.W, w) && near(a.H, d) && near(a.Y, h) && on(front) && on(tuckFlap)
					case dustFlap:
						sound = a.H < w/2 && on(leftSide, rightSide)
					case tuckFlap:
						sound = a.H <= h/2 && on(lid, bottom)
					case glueTab:
						sound = a.W < d && on(front, back)
					default:
						row, sound = append(row, a.W), near(a.H, h)
					}
					if !sound {
						t.Errorf("%v in %d: the panel %v does not fold into the box", size, count, a)
					}
				}
				for _, s := range p.seams {
					// Only the end of a piece may share a number with the start of the next.
					if want := map[bool]int{false: i + 1, true: (i+1)%count + 1}[s.at.X > p.panels[walls/count-1].Center().X]; s.number != want {
						t.Errorf("%v in %d: seam %d, want %d", size, count, s.number, want)
					}
					if s.at.Y > 0 {
						tabs[s.number]++
					} else {
						marks[s.number]++
					}
				}
			}
			if !slices.Equal(row, []float64{d, w, d, w}) || roles[lid] != 1 || roles[bottom] != 1 || roles[dustFlap] != 4 || roles[glueTab] != count {
				t.Errorf("%v in %d: walls %v and panels %v", size, count, row, roles)
			}
			for n := 1; n <= count; n++ {
				if tabs[n] != 1 || marks[n] != 1 {
					t.Errorf("%v in %d: seam %d has %d tabs and %d edges", size, count, n, tabs[n], marks[n])
				}
			}
		}
	}
}

func TestPiecesLieOnThePaperApart(t *testing.T) {
	const margin = 5
	seen := map[int]bool{}
	for _, paper := range []frame.Vec{{X: 210, Y: 297}, {X: 215.9, Y: 279.4}} {
		for width := 20.0; width < 220; width += 19 {
			for depth := 6.0; depth < 200; depth += 13 {
				plan, _ := Fit(Size{width, width * 1.4, depth}, paper, margin)
				seen[plan.Pieces()] = true
				for _, sheet := range plan.sheets {
					var taken []frame.Rect
					for _, p := range sheet {
						cut := p.cut.Transformed(p.toSheet).Bounds()
						if room := min(cut.X, cut.Y, paper.X-cut.Right(), paper.Y-cut.Bottom()); room < margin-1e-6 || !near(p.toSheet.Stretch(), 1) {
							t.Fatalf("%g by %g: a piece lies at %v", width, depth, cut)
						}
						if slices.ContainsFunc(taken, func(r frame.Rect) bool { return !r.Intersect(cut.Inset(-2 * bleed)).Empty() }) {
							t.Fatalf("%g by %g: pieces overlap", width, depth)
						}
						taken = append(taken, cut)
					}
				}
			}
		}
	}
	if !seen[0] || !seen[1] || !seen[2] || !seen[4] {
		t.Errorf("the sizes gave only these numbers of pieces: %v", seen)
	}
}
