package folder

import "strings"

// WithoutElement returns the file of a path such as sheet.svg#wood, which names one element of a drawing.
func WithoutElement(path string) string {
	if at := strings.LastIndexByte(path, '#'); at >= 4 && strings.EqualFold(path[at-4:at], ".svg") && !strings.HasSuffix(strings.ToLower(path), ".svg") {
		return path[:at]
	}
	return path
}
