package art

import (
	"image"
	"image/draw"
	"image/gif"
	"io"
)

func inspectGIF(data []byte) (h header, err error) {
	const screenSize, frameSize, profileName = 13, 10, "ICCRGBG1012"
	if len(data) < screenSize {
		return h, io.ErrUnexpectedEOF
	}
	pixels := false
	for at := screenSize + paletteSize(data[10]); at < len(data); {
		isProfile := hasAt(data, at, "!\xff\x0b"+profileName)
		switch kind := data[at]; {
		case kind == ';' && pixels: // the end
			return h, nil
		case kind == ',' && pixels: // a second frame
			return h, errAnimated
		case kind == ',' && at+frameSize > len(data):
			return h, io.ErrUnexpectedEOF
		case kind == ',':
			pixels = true
			at += frameSize + paletteSize(data[at+frameSize-1]) + 1
		case isProfile:
			h.profile = []byte{}
			at += 3 + len(profileName)
		case kind == '!': // any other extension
			at += 2
		default:
			return h, errDamaged
		}
		// Blocks follow, each after its length, up to an empty one.
		for at < len(data) && data[at] != 0 {
			end := min(at+1+int(data[at]), len(data))
			if isProfile {
				h.profile = append(h.profile, data[at+1:end]...)
			}
			at = end
		}
		at++
	}
	return h, io.ErrUnexpectedEOF
}

// paletteSize gives the bytes of the palette that follows a screen or a frame with these flags.
func paletteSize(flags byte) int {
	if flags&0x80 == 0 {
		return 0
	}
	return 3 << (flags&7 + 1)
}

// decodeGIF leaves clear any part of the picture that its frame does not reach.
func decodeGIF(file io.Reader) (image.Image, error) {
	all, err := gif.DecodeAll(file)
	if err != nil {
		return nil, err
	}
	frame, whole := all.Image[0], image.Rect(0, 0, all.Config.Width, all.Config.Height)
	if frame.Rect == whole {
		return frame, nil
	}
	screen := image.NewNRGBA(whole)
	draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Src)
	return screen, nil
}
