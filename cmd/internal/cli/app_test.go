package cli

import (
	"bufio"
	"io"
	"net/http"
	"regexp"
	"strings"
	"testing"
)

func TestTheAppListensOnLoopbackUntilItsPageQuits(t *testing.T) {
	t.Chdir(t.TempDir())
	printed, stdout := io.Pipe()
	status := make(chan int)
	go func() {
		defer func() { _ = stdout.Close() }()
		status <- Run([]string{"app", "mansion", "--no-open"}, stdout, io.Discard)
	}()
	line, _ := bufio.NewReader(printed).ReadString('\n')
	parts := regexp.MustCompile(`^(http://127\.0\.0\.1:\d+)(/\w{26}/)#/game/mansion/cards\n$`).FindStringSubmatch(line)
	if parts == nil {
		t.Fatalf("the address is %q", line)
	}
	quit, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, parts[1]+parts[2]+"quit", nil)
	quit.Header.Set("Origin", parts[1])
	response, err := http.DefaultClient.Do(quit)
	if err != nil {
		t.Fatal(err)
	}
	_ = response.Body.Close()
	if got := <-status; got != 0 {
		t.Errorf("the status is %d", got)
	}
}

func TestTheAppRefusesADeckThatIsNotThere(t *testing.T) {
	var stdout, stderr strings.Builder
	if status := Run([]string{"app", "mansoin", "--no-open"}, &stdout, &stderr); status != 1 || stdout.Len() > 0 || !strings.Contains(stderr.String(), "mansion") {
		t.Errorf("status %d, with %q and %q", status, &stdout, &stderr)
	}
}
