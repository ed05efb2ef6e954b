package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/pnpress/pnpress/cmd/internal/plan"
	"github.com/pnpress/pnpress/cmd/internal/terminal"
)

// leftovers names the PDFs and cut files in dir that an earlier build wrote for the same deck, language and paper,
// and that this one has not replaced. They could be used by mistake.
func leftovers(dir string, outputs []plan.Output) string {
	entries, _ := os.ReadDir(dir) // the new files are written, so nothing here may fail the build
	var rows [][]string
	for _, entry := range entries {
		name := entry.Name()
		sameEdition := slices.ContainsFunc(outputs, func(o plan.Output) bool {
			prefix, isManifest := strings.CutSuffix(o.Name, plan.ManifestEnding)
			return isManifest && strings.HasPrefix(name, prefix)
		})
		if sameEdition && slices.Contains([]string{".pdf", ".dxf", ".svg"}, filepath.Ext(name)) && !slices.ContainsFunc(outputs, func(o plan.Output) bool { return o.Name == name }) {
			rows = append(rows, []string{filepath.Join(dir, name)})
		}
	}
	if rows == nil {
		return ""
	}
	return fmt.Sprintf("\nLeft from an earlier build, and perhaps out of date:\n%s", terminal.Table(rows))
}
