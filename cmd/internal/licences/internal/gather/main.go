// Command gather writes the licences of all the code that is linked into pnpress, on any system, to
// the file that it is given. It fails if a module has none.
package main

import (
	"errors"
	"fmt"
	"log"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const program = "github.com/pnpress/pnpress/cmd/pnpress"

var (
	licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|unlicense)([-_]\w+)?(\.txt|\.md)?$`)
	noticeName  = regexp.MustCompile(`(?i)^(notice|patents)(\.txt|\.md)?$`)
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("name the file to write")
	}
	text, err := gather()
	if err == nil {
		err = os.WriteFile(os.Args[1], []byte(text), 0o644)
	}
	if err != nil {
		log.Fatal(err)
	}
}

// A linked package has an import path and a folder. root is the folder of its module.
type linked struct{ path, dir, root string }

func linkedPackages() ([]linked, error) {
	var packages []linked
	for _, system := range []string{"linux", "windows", "darwin"} {
		list := exec.Command("go", "list", "-deps", "-f", "{{if .Module}}{{.ImportPath}}\t{{.Dir}}\t{{.Module.Dir}}{{end}}", program)
		list.Env, list.Stderr = append(os.Environ(), "GOOS="+system, "GOARCH=amd64", "CGO_ENABLED=0"), os.Stderr
		out, err := list.Output()
		if err != nil {
			return nil, err
		}
		for line := range strings.Lines(string(out)) {
			if fields := strings.Split(strings.TrimSpace(line), "\t"); len(fields) == 3 {
				packages = append(packages, linked{fields[0], fields[1], fields[2]})
			}
		}
	}
	return packages, nil
}

// texts maps the import path of each folder from the package up to its module's root to the licences
// and notices in it.
func (p linked) texts() (map[string]string, error) {
	texts, licensed := map[string]string{}, false
	for name, dir := p.path, p.dir; len(dir) >= len(p.root); name, dir = path.Dir(name), filepath.Dir(dir) {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			isLicence := licenceName.MatchString(entry.Name())
			if entry.IsDir() || !isLicence && !noticeName.MatchString(entry.Name()) {
				continue
			}
			content, err := os.ReadFile(filepath.Join(dir, entry.Name()))
			if err != nil {
				return nil, err
			}
			texts[name] += strings.Trim(strings.ReplaceAll(string(content), "\r", ""), "\n") + "\n\n"
			licensed = licensed || isLicence
		}
	}
	if !licensed {
		return nil, errors.New(p.path + " is linked in, and has no licence file")
	}
	return texts, nil
}

// gather gives each text once, under the names of all that have it.
func gather() (string, error) {
	packages, err := linkedPackages()
	if err != nil {
		return "", err
	}
	all := map[string]string{}
	for _, p := range packages {
		texts, err := p.texts()
		if err != nil {
			return "", err
		}
		maps.Copy(all, texts)
	}
	// Go has the licence of its x modules, and not every installation of it keeps the file.
	all["Go and its standard library"] = all["golang.org/x/text"]

	var order []string
	users := map[string][]string{}
	for _, name := range slices.Sorted(maps.Keys(all)) {
		text := all[name]
		if users[text] == nil {
			order = append(order, text)
		}
		users[text] = append(users[text], name)
	}
	var out strings.Builder
	for _, text := range order {
		fmt.Fprintf(&out, "--- %s\n\n%s", strings.Join(users[text], "\n--- "), text)
	}
	return out.String(), nil
}
