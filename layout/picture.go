package layout

import (
	"errors"

	"github.com/pnpress/pnpress/layout/internal/art"
	"github.com/pnpress/pnpress/layout/internal/svg"
)

// CheckPicture says what would keep the content of a picture or SVG file from being printed, or returns nil.
func CheckPicture(data []byte) error {
	if svg.Is(data) {
		if _, fault := svg.Read(data); fault != nil {
			return errors.New(fault.Message + "; " + fault.Hint)
		}
		return nil
	}
	picture, err := art.OpenPicture(func() ([]byte, error) { return data, nil })
	if err != nil {
		return err
	}
	return art.Verify(picture)
}
