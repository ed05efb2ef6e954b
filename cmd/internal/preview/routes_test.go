package preview

import (
	"regexp"
	"strings"
	"testing"
)

func TestOnlyItsOwnRequestsAreAnswered(t *testing.T) {
	t.Parallel()
	d := newDesk(t, "game/deck.yaml", twoCards)
	port := d.address[strings.LastIndex(d.address, ":"):]
	picture := "/picture/" + string(regexp.MustCompile(`"front":"(\w+)"`).FindSubmatch(d.get("/view/cards"))[1])
	for _, test := range []struct {
		method, host, path string
		want               int
	}{
		{"GET", "", "/", 200},
		{"HEAD", "", "/events", 200},
		{"GET", "LocalHost" + port, "/page/preview/main.js", 200},
		{"GET", "example.com" + port, "/view/cards", 403},
		{"GET", "localhost.example.com" + port, "/", 403},
		{"GET", "127.0.0.1:1", "/", 403},
		{"GET", "127.0.0.1", "/", 403},
		{"POST", "", "/view/cards", 405},
		{"OPTIONS", "", "/", 405},
		{"GET", "", "/deck.yaml", 404},
		{"GET", "", "/page/", 404},
		{"GET", "", "/page/..%2Froutes.go", 404},
		{"GET", "", "/view/everything", 404},
		{"GET", "", "/file/en/..%2Fdeck.yaml", 404},
		{"GET", "", "/file/de/cards.pdf", 404},
		{"GET", "", "/picture/00/96", 404},
		{"GET", "", picture + "/9600", 404},
		{"GET", "", picture + "/96", 200},
	} {
		response, _ := d.ask(test.method, test.host, test.path)
		if response.StatusCode != test.want || !strings.HasPrefix(response.Header.Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%+v: got %s with %v", test, response.Status, response.Header)
		}
	}
}
