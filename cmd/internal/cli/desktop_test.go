package cli

import (
	"path/filepath"
	"slices"
	"testing"

	"github.com/spf13/cobra"
)

func TestOnlyADesktopOpensTheAppUnasked(t *testing.T) {
	const bundle = "/Applications/pnpress.app/Contents/MacOS/pnpress"
	for name, c := range map[string]struct {
		launch
		want bool
	}{
		"Explorer":              {launch{system: "windows", explorer: true, terminal: true, wired: true}, true},
		"cmd.exe":               {launch{system: "windows", terminal: true}, false},
		"a scheduled task":      {launch{system: "windows"}, false},
		"the Finder":            {launch{system: "darwin", program: bundle}, true},
		"the bundle in a shell": {launch{system: "darwin", program: bundle, terminal: true}, false},
		"launchd":               {launch{system: "darwin", program: "/usr/local/bin/pnpress"}, false},
		"a file manager":        {launch{system: "linux", program: "/opt/pnpress", screen: true}, true},
		"a desktop's terminal":  {launch{system: "linux", program: "/opt/pnpress", screen: true, terminal: true}, false},
		"a pipe":                {launch{system: "linux", program: "/opt/pnpress", screen: true, wired: true}, false},
		"a desktop's script":    {launch{system: "linux", program: "pnpress", screen: true}, false},
		"cron":                  {launch{system: "linux", program: "/opt/pnpress"}, false},
	} {
		if got := c.fromDesktop(); got != c.want {
			t.Errorf("%s: from a desktop is %v", name, got)
		}
	}
}

func TestADoubleClickOrADropCallsTheApp(t *testing.T) {
	defer func(text string) { cobra.MousetrapHelpText = text }(cobra.MousetrapHelpText)
	deck := t.TempDir()
	for _, c := range []struct{ args, want []string }{
		{nil, []string{"app"}},
		{[]string{deck}, []string{"app", deck}},
		{[]string{deck, deck}, []string{"app", deck}},
		{[]string{"build", deck}, []string{"build", deck}},
		{[]string{"biuld"}, []string{"biuld"}},
		{[]string{"--version"}, []string{"--version"}},
	} {
		if got := desktopCall(c.args, func() bool { return true }); !slices.Equal(got, c.want) {
			t.Errorf("%q from a desktop became %q", c.args, got)
		}
		if got := desktopCall(c.args, func() bool { return false }); !slices.Equal(got, c.args) {
			t.Errorf("%q from a script became %q", c.args, got)
		}
	}
}

func TestWhereGamesLiveAndWhenTheAppEnds(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	var o appOptions
	if o.settle(false, true); o.Folder != "." || o.Linger != 0 {
		t.Errorf("in a terminal: %+v", o)
	}
	if o.settle(false, false); o.Folder != "." || o.Linger == 0 {
		t.Errorf("in a script: %+v", o)
	}
	o = appOptions{}
	if o.settle(true, true); o.Folder != filepath.Join(home, "pnpress games") || o.Linger == 0 {
		t.Errorf("from a desktop: %+v", o)
	}
}
