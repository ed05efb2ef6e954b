package cli

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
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

func TestPreviewFollowsSavedSettingsButNotOverFlags(t *testing.T) {
	home := t.TempDir()
	pnpress := func(args string) *exec.Cmd {
		command := exec.CommandContext(t.Context(), "pnpress", strings.Fields(args)...)
		command.Env = append(os.Environ(), "HOME="+home, "XDG_CONFIG_HOME="+home, "AppData="+home)
		return command
	}
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	check(pnpress("settings save --paper a3").Run())
	command := pnpress("preview mansion --no-open --only items/rope --sides manual")
	stdout, err := command.StdoutPipe()
	check(err)
	check(command.Start())
	t.Cleanup(func() { _ = command.Wait() }) // the end of the test's context has killed it
	address, err := bufio.NewReader(stdout).ReadString('\n')
	check(err)
	offers := func(want string) {
		t.Helper()
		var listed []byte
		for began := time.Now(); !bytes.Contains(listed, []byte(want)); time.Sleep(20 * time.Millisecond) {
			if time.Since(began) > time.Minute {
				t.Fatalf("waited for %s, and the page is still told %s", want, listed)
			}
			response, err := http.Get(strings.TrimSpace(address) + "view/files")
			check(err)
			listed, err = io.ReadAll(response.Body)
			check(errors.Join(err, response.Body.Close()))
		}
	}
	offers("mansion-en-a3-fronts.pdf")
	check(pnpress("settings save --paper letter --sides fold").Run())
	offers("mansion-en-letter-fronts.pdf")
	check(pnpress("settings clear").Run())
	offers("mansion-en-a4-fronts.pdf")
}
