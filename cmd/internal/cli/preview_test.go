package cli

import (
	"bufio"
	"bytes"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

func TestPreviewRefusesWrongCalls(t *testing.T) {
	busy, err := net.Listen("tcp4", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = busy.Close() }()
	_, port, _ := strings.Cut(busy.Addr().String(), ":")
	for _, test := range []struct {
		call, want string
		status     int
	}{
		{"mansion", "port " + port + " is in use", exitProblem},
		{"mansoin", `there is no deck called "mansoin"`, exitProblem},
		{"mansion --port 70000", "up to 65535", exitWrongCall},
		{"mansion --lang fr", `no edition in "fr"`, exitWrongCall},
		{"mansion --lang en,vi,pseudo", "two languages", exitWrongCall},
		{"mansion --only attic", "attic", exitWrongCall},
		{"mansion --draft", "no flag --draft", exitWrongCall},
	} {
		var stdout, stderr strings.Builder
		status := Run(strings.Fields("preview --no-open --port "+port+" "+test.call), &stdout, &stderr)
		if status != test.status || stdout.Len() > 0 || !strings.Contains(stderr.String(), test.want) {
			t.Errorf("%+v: status %d, output %q and %q", test, status, &stdout, &stderr)
		}
	}
}

func TestPreviewOffersWhatBuildWritesUntilInterrupted(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	const name = "mansion-vi-letter-cards.pdf"
	flags := strings.Fields("mansion --lang vi --paper letter --gap 4 --only items/rope")
	dir := t.TempDir()
	check(exec.Command("pnpress", append([]string{"build", "-o", dir}, flags...)...).Run())
	built, err := os.ReadFile(filepath.Join(dir, name))
	check(err)

	command := exec.CommandContext(t.Context(), "pnpress", append([]string{"preview", "--no-open"}, flags...)...)
	stdout, err := command.StdoutPipe()
	check(err)
	check(command.Start())
	address, err := bufio.NewReader(stdout).ReadString('\n')
	check(err)
	if !strings.HasPrefix(address, "http://127.0.0.1:") {
		t.Fatalf("the address is %q", address)
	}
	get := func(path string) []byte {
		response, err := http.Get(strings.TrimSpace(address) + path)
		check(err)
		defer func() { check(response.Body.Close()) }()
		body, err := io.ReadAll(response.Body)
		check(err)
		return body
	}
	if listed := get("view/files"); !bytes.Contains(listed, []byte(`"name":"`+name+`","label":"cards"`)) || bytes.Contains(listed, []byte("manifest")) {
		t.Errorf("the page is told %s", listed)
	}
	if !bytes.Equal(get("file/vi/"+name), built) {
		t.Error("the download differs from the file that build writes")
	}
	if runtime.GOOS != "windows" { // where one program cannot press Ctrl-C for another
		check(command.Process.Signal(os.Interrupt))
		check(command.Wait())
	}
}
