// Fetch copies the bundled fonts, icons, language data and colour profile out of their pinned npm packages. It
// needs npm, and is run in the fonts folder by "go generate".
package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
)

func main() {
	log.SetFlags(0)
	cache := flag.String("cache", "", "folder that keeps the packages between runs")
	flag.Parse()
	if err := run(*cache); err != nil {
		log.Fatal(err)
	}
}

// run writes nothing until every package has passed its check.
func run(cache string) error {
	if cache == "" {
		var err error
		if cache, err = os.MkdirTemp("", "pnpress-fetch"); err != nil {
			return err
		}
		defer func() { _ = os.RemoveAll(cache) }()
	}
	files := map[string][]byte{iconFolder + "LICENSE.txt": []byte(iconNotice)}
	for _, s := range append(sources(), lexiconSources()...) {
		taken, err := s.take(cache)
		if err != nil {
			return fmt.Errorf("%s: %w", s.spec, err)
		}
		maps.Copy(files, taken)
	}
	files[lexiconNotices] = noticesOf(files)
	if err := errors.Join(compressLexicon(files), packIcons(files)); err != nil {
		return err
	}
	for name, data := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(name, data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// take returns the wanted files of the package, by the path to write them to.
func (s source) take(cache string) (map[string][]byte, error) {
	archive := filepath.Join(cache, strings.NewReplacer("/", "-", "@", "-").Replace(strings.TrimPrefix(s.spec, "@"))+".tgz")
	if _, err := os.Stat(archive); err != nil {
		pack := exec.Command("npm", "pack", "--silent", s.spec)
		pack.Dir, pack.Stderr = cache, os.Stderr
		if err := pack.Run(); err != nil {
			return nil, fmt.Errorf("npm pack: %w", err)
		}
	}
	data, err := os.ReadFile(archive)
	if err != nil {
		return nil, err
	}
	if sum := fmt.Sprintf("%x", sha256.Sum256(data)); sum != s.sha256 {
		return nil, fmt.Errorf("the sha256 is %s, but %s is pinned", sum, s.sha256)
	}
	contents, err := unpack(data)
	if err != nil {
		return nil, err
	}
	taken := map[string][]byte{}
	for target, name := range s.files {
		if taken[target] = contents[name]; len(taken[target]) == 0 {
			return nil, fmt.Errorf("the package has no %s", name)
		}
	}
	return taken, nil
}

// unpack returns the files of a gzipped tar archive, by path and by base name.
func unpack(data []byte) (map[string][]byte, error) {
	unzipped, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, err
	}
	contents := map[string][]byte{}
	for archive := tar.NewReader(unzipped); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return contents, nil
		}
		if err != nil {
			return nil, err
		}
		if contents[header.Name], err = io.ReadAll(archive); err != nil {
			return nil, err
		}
		contents[path.Base(header.Name)] = contents[header.Name]
	}
}
