//go:build unix

package cli

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/pnpress/pnpress/cmd/internal/plan"
)

func TestAStoppedWriteLeavesTheFolderAsItWas(t *testing.T) {
	for message, stop := range map[string]func() error{
		"interrupted": func() error {
			if err := syscall.Kill(os.Getpid(), syscall.SIGINT); err != nil {
				return err
			}
			<-t.Context().Done()
			return nil
		},
		"no space left":           func() error { return syscall.ENOSPC },
		"inside pnpress: unlucky": func() error { panic("unlucky") },
	} {
		dir := t.TempDir()
		earlier := filepath.Join(dir, "a.pdf")
		if err := os.WriteFile(earlier, []byte("earlier"), 0o666); err != nil {
			t.Fatal(err)
		}
		err := writeOutputs(dir, []plan.Output{
			{Name: "a.pdf", Write: func(io.Writer) error { return nil }},
			{Name: "b.pdf", Write: func(io.Writer) error { return stop() }},
		})

		var stderr strings.Builder
		status := explain(&stderr, buildCommand(), err)
		if said := stderr.String(); status != exitProblem || !strings.Contains(said, message) || strings.Count(said, "\n") > 2 {
			t.Errorf("%s: status %d and %q", message, status, said)
		}
		entries, _ := os.ReadDir(dir)
		if content, _ := os.ReadFile(earlier); len(entries) != 1 || string(content) != "earlier" {
			t.Errorf("%s: the folder holds %v, and a.pdf %q", message, entries, content)
		}
	}
}

func TestAResultThatCannotBeWrittenFailsTheRun(t *testing.T) {
	reader, closed := io.Pipe()
	_ = reader.Close()
	var stderr strings.Builder
	if status := Run([]string{"icons", "sword"}, closed, &stderr); status != exitProblem || !strings.Contains(stderr.String(), "cannot write the result") {
		t.Errorf("status %d and %q", status, stderr.String())
	}
}
