package preview

import (
	"context"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// A tab is the preview's page in headless Chromium.
type tab struct {
	*desk
	ctx context.Context
}

func openTab(d *desk) *tab {
	path, err := exec.LookPath("chromium")
	if err != nil {
		d.Skip("chromium is not installed")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.WindowSize(1200, 800), chromedp.StartTimeout(patience),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0)) // as root it will not start with one
	ctx, stop := context.WithTimeout(context.Background(), 5*patience)
	d.Cleanup(stop)
	ctx, stop = chromedp.NewExecAllocator(ctx, options...)
	d.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	d.Cleanup(stop)

	messages, read := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(read)
		for message, err := range messages {
			if err != nil {
				return
			}
			if message.IsException() || message.Source == "security" {
				d.Errorf("the page reports: %s", message)
			}
		}
	}()
	d.Cleanup(func() {
		stop()
		<-read
	})
	d.check(chromedp.Do(ctx, chromedp.Navigate(d.address)))
	return &tab{d, ctx}
}

func (t *tab) press(keys string) { t.check(chromedp.Do(t.ctx, chromedp.KeyEvent(keys))) }

func (t *tab) run(script string) {
	t.Helper()
	_, err := chromedp.Run(t.ctx, chromedp.Evaluate[bool](script+"; true"))
	t.check(err)
}

// sees waits until a condition holds on the page.
func (t *tab) sees(what, condition string) {
	t.Helper()
	for began := time.Now(); ; time.Sleep(20 * time.Millisecond) {
		holds, err := chromedp.Run(t.ctx, chromedp.Evaluate[bool]("Boolean("+condition+")"))
		if holds {
			return
		}
		if time.Since(began) > patience {
			text, _ := chromedp.Run(t.ctx, chromedp.Evaluate[string]("document.body.innerText"))
			t.Fatalf("the page does not show %s (%v). It reads:\n%s", what, err, text)
		}
	}
}

const probes = `
	const find = selector => document.querySelector(selector);
	const says = (selector, text) => find(selector)?.checkVisibility() && find(selector).textContent.includes(text);
	const tile = '[data-key="card:spells/s12"]';
	const pixels = () => {
		const image = find(tile + ' img'), canvas = document.createElement('canvas');
		if (!image.complete || !image.naturalWidth) return '';
		canvas.getContext('2d').drawImage(image, 0, 0, canvas.width, canvas.height);
		return canvas.toDataURL();
	}`

func TestEditBreakAndMendInABrowser(t *testing.T) {
	t.Parallel()
	deck := spells(150)
	page := openTab(newDesk(t, "game/deck.yaml", "sets: [\n"))
	rename := func(name string) { page.save("game/deck.yaml", strings.Replace(deck, "Spell 12,", name+",", 1)) }
	page.run(probes)
	page.sees("the error that the deck starts with", `says('#broken', 'deck.yaml:1')`)

	page.save("game/deck.yaml", deck)
	page.sees("the cards and a download", `says('#stage', '150 cards') && find('#broken').hidden && says('#files', 'cards')`)
	page.press("s")
	page.run(`find(tile).scrollIntoView(); find('#larger').focus()`)
	page.sees("the card's picture", `pixels() && scrollY > 0`)
	page.sees("that far pictures wait", `find('[data-key="card:spells/s149"] img').naturalWidth === 0`)
	page.run(`const before = {pixels: pixels(), scrollY, tile: find(tile)}`)
	const undisturbed = ` && scrollY === before.scrollY && find(tile) === before.tile && document.activeElement.id === 'larger' && find('#stage.safe')`

	rename(`"<b id=x>Hex</b>"`)
	page.sees("the edit, as text", `says(tile, '<b id=x>Hex') && !find('#x') && pixels() && pixels() !== before.pixels`+undisturbed)

	rename(strings.Repeat("W", 60))
	page.sees("the fault beside its card", `says(tile + ' .note', 'does not fit') && says(tile + ' pre', 's12: {name: WWW') &&
		says(tile + ' .hint', 'shorten') && says('#status', '1 error') && !find('#files a')`)

	page.press("p")
	page.sees("the list of problems", `says('#problems', 'Show spells/s12') && document.activeElement.id === 'problems'`)
	page.press(kb.Escape)
	page.sees("the list closed", `find('#problems').hidden && document.activeElement.id === 'status'`)
	page.run(`find('#larger').focus()`)

	rename("Spell 12")
	page.sees("the card as it was", `says('#status', 'No problems') && pixels() === before.pixels`)
	page.run(`before.scrollY = scrollY`)
	rename(`"Spell 12`)
	page.sees("the error over the last view", `says('#broken pre', 's12: {name: "Spell') && pixels() === before.pixels && !find('#files a')`+undisturbed)

	rename("Mended")
	page.sees("the mend", `find('#broken').hidden && says(tile, 'Mended') && pixels() && pixels() !== before.pixels && find('#files a')`+undisturbed)

	page.press("\r")
	page.sees("a larger zoom", `says('#zoom', '100%') && Math.round(find(tile + ' img').width) === 238`)
	page.run(`find('#second').focus()`)
	page.press("b") // for "beside Pseudo-language"
	page.sees("two languages", `find(tile).querySelectorAll('img').length === 2 && says(tile, 'Pseudo-language')`)
	page.run(`find('#stage').focus()`)
	page.press("2")
	page.sees("the sheets", `says('#stage', 'Sheet 1, back') && find('#stage img').naturalWidth > 0`)
	page.press("3")
	page.sees("that there are no rules", `says('#empty', 'no rules')`)
}
