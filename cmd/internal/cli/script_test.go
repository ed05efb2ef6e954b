package cli

import (
	"errors"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(ownConfiguration{m}, map[string]func(){
		"pnpress":         func() { os.Exit(Run(os.Args[1:], os.Stdout, os.Stderr)) },
		"pnpress-caching": runCaching,
	})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata",
		RequireExplicitExec: true,
		Setup:               ownSettings,
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits":   exits,
			"holds":   holds,
			"picture": savePicture,
		},
	})
}

// exits runs "exits STATUS PROGRAM ARG..." and requires that very status.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status, err = exit.ExitCode(), nil
	}
	ts.Check(err)
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// holds runs "holds DIR NAME..." and requires exactly those entries, in order, hidden ones included.
func holds(ts *testscript.TestScript, _ bool, args []string) {
	entries, err := os.ReadDir(ts.MkAbs(args[0]))
	ts.Check(err)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if got, want := strings.Join(names, " "), strings.Join(args[1:], " "); got != want {
		ts.Fatalf("%s holds %q, want %q", args[0], got, want)
	}
}

// ownSettings keeps what a script saves in its own folder. Run as root, it could otherwise write to
// the home that all scripts share.
func ownSettings(env *testscript.Env) error {
	for _, name := range configurationVariables {
		env.Setenv(name, env.WorkDir+"/.home")
	}
	return nil
}
