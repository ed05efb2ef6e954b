package layout

import "fmt"

// A SizeError tells of a PDF that cannot be brought within [ComposeOptions.MaxSize].
type SizeError struct {
	// Least is the bytes that the file takes with its photographs at 150 dpi.
	Least int64
}

func (e *SizeError) Error() string {
	return fmt.Sprintf("the PDF is over the size allowed: it takes %d bytes with its photographs at their smallest", e.Least)
}
