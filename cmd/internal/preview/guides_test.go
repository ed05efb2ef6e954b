package preview

import "testing"

func TestGuidesFollowAnOutline(t *testing.T) {
	t.Parallel()
	page := openTab(newDesk(t, "game/deck.yaml", `
sets: {flags: {size: 60x60mm, cut: M0 0H40V50H100V100H0Z, safe: 5mm, back: plain, cards: [Red]}}
`))
	page.sees("the piece", `document.querySelector('.shaped img')?.naturalWidth`)
	page.press("s")
	page.sees("the safe zone", `getComputedStyle(document.querySelector('.safe-line')).display === 'inline'`)
	page.run(`window.holds = (side, x, y) => document.querySelector('[data-key^=' + side + '] .safe-line').isPointInFill(new DOMPoint(x, y))`)
	page.sees("it 5 mm inside the front", `holds('front', 6, 6) && !holds('front', 4, 6) && !holds('front', 54, 6)`)
	page.run(`document.getElementById('backs').checked || document.getElementById('backs').click()`)
	page.sees("it mirrored on the back", `document.querySelector('[data-key^=back] .safe-line') && holds('back', 54, 6) && !holds('back', 6, 6)`)
}
