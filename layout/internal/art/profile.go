package art

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"encoding/binary"
	"image/color"
	"slices"
	"sync"

	"github.com/kovidgoyal/imaging/prism/meta/icc"

	"github.com/pnpress/pnpress/layout/internal/frame"
)

// maxProfileBytes is the most that a JPEG can hold, and several times the largest profile for a press.
const maxProfileBytes = 16 << 20

// pressProfile stands for an ordinary printing press, in CMYK pictures that name none.
//
//go:embed profiles/CGATS001Compat-v2-micro.icc
var pressProfile []byte

// A ProfileFault says why a picture's colour profile is not applied. Its message follows the file's name.
type ProfileFault struct {
	Message, Hint string
	// Damaged is false for a sound profile that was made for another kind of picture.
	Damaged bool
}

// UnusedProfile says why a picture is read as if it had no colour profile, or returns nil.
func UnusedProfile(opened frame.Picture) *ProfileFault {
	if p, ok := opened.(*picture); ok {
		return p.unusedProfile
	}
	return nil
}

func spaceOf(model color.Model, h header) icc.ColorSpace {
	switch {
	case model == color.CMYKModel:
		return icc.ColorSpaceCMYK
	case model == color.GrayModel, model == color.Gray16Model, h.grey:
		return icc.ColorSpaceGray
	}
	return icc.ColorSpaceRGB
}

// chooseConversion returns what turns a picture's colours into sRGB, which is nil if they already are.
func chooseConversion(profile []byte, space icc.ColorSpace) (*conversion, *ProfileFault) {
	var fault *ProfileFault
	if profile != nil {
		c := conversionFor(profile)
		suits := c != nil && (c.space == space || c.space == icc.ColorSpaceRGB && space == icc.ColorSpaceGray)
		if suits && c.isSRGB {
			return nil, nil
		}
		if suits {
			return c, nil
		}
		fault = &ProfileFault{"has a colour profile for another kind of picture", "check its colours in an image editor, and export it again in sRGB", c == nil}
		if fault.Damaged {
			fault.Message = "has a damaged colour profile"
		}
		if space == icc.ColorSpaceCMYK {
			fault.Message += ", and is read as ordinary CMYK"
		} else {
			fault.Message += ", and is read as sRGB"
		}
	}
	if space == icc.ColorSpaceCMYK {
		return conversionFor(pressProfile), fault
	}
	return nil, fault
}

// conversions holds each profile's conversion by its digest. A deck's pictures mostly share one.
var conversions sync.Map

// conversionFor returns nil for a damaged profile.
func conversionFor(profile []byte) *conversion {
	digest := sha256.Sum256(profile)
	c, known := conversions.Load(digest)
	if !known {
		c, _ = conversions.LoadOrStore(digest, readProfile(profile))
	}
	return c.(*conversion)
}

// readProfile returns nil for a damaged profile, which is also one that the library panics on.
func readProfile(data []byte) (c *conversion) {
	defer func() {
		if recover() != nil {
			c = nil
		}
	}()
	if !sizesAreSound(data) {
		return nil
	}
	profile, err := icc.DecodeProfile(bytes.NewReader(data))
	if err != nil {
		return nil
	}
	return newConversion(profile)
}

// sizesAreSound checks the counts in a profile that the library would spend memory and time on unseen.
func sizesAreSound(data []byte) bool {
	const tagsAt, entrySize = 132, 12
	const mostTags, mostCurvePoints, mostTablePoints = 100, 1 << 16, 4096
	number := func(data []byte, at int) int64 { return int64(binary.BigEndian.Uint32(data[at:])) }
	if len(data) < tagsAt {
		return false
	}
	count := number(data, tagsAt-4)
	if count > mostTags || tagsAt+count*entrySize > int64(len(data)) {
		return false
	}
	for entry := range slices.Chunk(data[tagsAt:tagsAt+count*entrySize], entrySize) {
		start, end := number(entry, 4), number(entry, 4)+number(entry, 8)
		if end > int64(len(data)) {
			return false
		}
		tag := data[start:end]
		switch {
		case hasAt(tag, 0, "mft2") && len(tag) >= 52:
			if max(binary.BigEndian.Uint16(tag[48:]), binary.BigEndian.Uint16(tag[50:])) > mostTablePoints {
				return false
			}
		case hasAt(tag, 0, "curv"), hasAt(tag, 0, "mAB "), hasAt(tag, 0, "mBA "):
			for found := true; found; {
				_, tag, found = bytes.Cut(tag, []byte("curv"))
				if len(tag) >= 8 && number(tag, 4) > mostCurvePoints {
					return false
				}
			}
		}
	}
	return true
}
