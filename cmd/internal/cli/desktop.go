package cli

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/inconshreveable/mousetrap"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// A launch is what a program can tell of how it was started.
type launch struct {
	system string // as runtime.GOOS
	// program is the name by which it was called.
	program string
	// explorer is set if Windows Explorer started it.
	explorer bool
	// terminal is set if it has one, whether or not its streams lead there, and screen if it may open windows.
	terminal, screen bool
	// wired is set if its input comes from somewhere, or its output goes into a pipe.
	wired bool
}

// fromDesktop tells a double-click, or a file dropped on the program, from a call by a person or a script.
// Only Windows says so outright. A doubt counts as a script, which must never get a browser for an answer.
func (l launch) fromDesktop() bool {
	switch {
	case l.system == "windows":
		return l.explorer
	case l.terminal || l.wired:
		return false
	case l.system == "darwin":
		return strings.Contains(l.program, ".app/Contents/")
	}
	return l.screen && strings.HasPrefix(l.program, "/")
}

func startedFromDesktop() bool {
	in, _ := os.Stdin.Stat()
	out, _ := os.Stdout.Stat()
	null, _ := os.Stat(os.DevNull)
	return launch{
		system: runtime.GOOS, program: os.Args[0], explorer: mousetrap.StartedByExplorer(), terminal: inTerminal(),
		screen: os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != "",
		wired:  !os.SameFile(in, null) || out != nil && out.Mode()&os.ModeNamedPipe != 0,
	}.fromDesktop()
}

func inTerminal() bool {
	if tty, err := os.Open("/dev/tty"); err == nil {
		_ = tty.Close()
		return true
	}
	return slices.ContainsFunc([]*os.File{os.Stdin, os.Stdout, os.Stderr}, func(f *os.File) bool { return term.IsTerminal(int(f.Fd())) })
}

// desktopCall turns a double-click or a drop into a call of the app, and returns any other call as it is.
func desktopCall(args []string, fromDesktop func() bool) []string {
	call := args
	if len(args) == 0 {
		call = []string{"app"}
	} else if filepath.IsAbs(args[0]) { // as no command or flag is
		call = []string{"app", args[0]}
	}
	if call[0] != "app" || !fromDesktop() {
		return args
	}
	cobra.MousetrapHelpText = "" // or it would tell those on Windows to open cmd.exe
	return call
}
