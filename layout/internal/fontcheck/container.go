package fontcheck

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"unicode"
)

const (
	trueType   = "\x00\x01\x00\x00"
	postScript = "OTTO"
	// Sizes in a file's directory, in bytes.
	headerSize, entrySize = 12, 16
	maxTables, maxFaces   = 256, 256
	// Numbers of entries in the name table.
	fullName, postScriptName = 4, 6
)

// tables holds a face's tables by tag. None has capacity beyond its end.
type tables map[string][]byte

var errCutShort = Damaged("the file is cut short")

// readFace returns the tables of the chosen face, and its number.
func readFace(data []byte, choice string) (tables, int, error) {
	starts, err := faceStarts(data)
	if err != nil {
		return nil, 0, err
	}
	var listed []string
	for i, start := range starts {
		t, err := readDirectory(data, start)
		if err != nil {
			return nil, 0, err
		}
		named := strings.EqualFold(choice, t.name(fullName)) || strings.EqualFold(choice, t.name(postScriptName))
		if choice == "" && len(starts) == 1 || choice == strconv.Itoa(i+1) || choice != "" && named {
			return t, i + 1, t.checkSums(data, start)
		}
		listed = append(listed, fmt.Sprintf("%d %q", i+1, t.name(fullName)))
	}
	hint := "write {file: FILE, face: NUMBER or NAME} with one of: " + strings.Join(listed, ", ")
	if choice == "" {
		return nil, 0, &Error{fmt.Sprintf("it holds %d fonts, and none is chosen", len(starts)), hint}
	}
	return nil, 0, &Error{fmt.Sprintf("it has no face %q", choice), hint}
}

// faceStarts tells the kind of file from its first bytes, and returns where each face begins.
func faceStarts(data []byte) ([]int, error) {
	is := func(signature string) bool { return bytes.HasPrefix(data, []byte(signature)) }
	switch {
	case is(trueType), is(postScript), is("true"):
		return []int{0}, nil
	case is("ttcf"):
	case is("wOFF"), is("wOF2"):
		return nil, &Error{"it is a web font (WOFF)", convertHint}
	case is("%!"), is("\x80\x01"), is("typ1"):
		return nil, &Error{"it is a PostScript Type 1 font", convertHint}
	case is("STARTFONT"), is("\x01fcp"):
		return nil, errColour
	case is("PK\x03\x04"):
		return nil, &Error{"it is a ZIP archive", "unpack it and name the TTF or OTF file inside"}
	default:
		return nil, &Error{"it is not a TTF, OTF or TTC font", convertHint}
	}
	if len(data) < headerSize {
		return nil, errCutShort
	}
	count := u32(data, 8)
	if count < 1 || count > maxFaces || headerSize+4*count > len(data) {
		return nil, Damaged("it claims to hold %d fonts", count)
	}
	starts := make([]int, count)
	for i := range starts {
		starts[i] = u32(data, headerSize+4*i)
	}
	return starts, nil
}

func readDirectory(data []byte, start int) (tables, error) {
	if start+headerSize > len(data) {
		return nil, errCutShort
	}
	count := u16(data, start+4)
	if count > maxTables {
		return nil, Damaged("it claims to have %d tables", count)
	} else if start+headerSize+entrySize*count > len(data) {
		return nil, errCutShort
	}
	t := tables{}
	for i := range count {
		entry := data[start+headerSize+entrySize*i:]
		tag, from, to := string(entry[:4]), u32(entry, 8), u32(entry, 8)+u32(entry, 12)
		if _, twice := t[tag]; twice || strings.ContainsFunc(tag, func(r rune) bool { return r < ' ' || r > '~' }) {
			return nil, Damaged("its list of tables is garbled")
		} else if to > len(data) {
			return nil, errCutShort
		}
		t[tag] = data[from:to:to]
	}
	return t, nil
}

// checkSums is all that can catch a changed byte which still reads as an outline or a width. A sum
// of 0 is taken for one that was never filled in.
func (t tables) checkSums(data []byte, start int) error {
	for i := range len(t) {
		entry := data[start+headerSize+entrySize*i:]
		switch tag := string(entry[:4]); tag {
		case "glyf", "loca", "CFF ", "cmap", "hmtx", "GDEF", "GSUB", "GPOS":
			var sum uint32
			for at, b := range t[tag] {
				sum += uint32(b) << (24 - 8*(at&3))
			}
			if want := uint32(u32(entry, 4)); want != 0 && want != sum {
				return Damaged("its %s table does not match its checksum", strings.TrimSpace(tag))
			}
		}
	}
	return nil
}

// name returns the ASCII of an entry of the name table, which is the same in all its encodings.
func (t tables) name(id int) string {
	const recordSize, longest = 12, 200
	b := t["name"]
	for i := 0; 6+recordSize*(i+1) <= len(b) && i < u16(b, 2); i++ {
		record := b[6+recordSize*i:]
		english := u16(record, 4) == 0 || u16(record, 4)&0xFF == 9
		from := u16(b, 4) + u16(record, 10)
		if to := from + min(u16(record, 8), longest); u16(record, 6) == id && english && to <= len(b) {
			return strings.Map(func(r rune) rune {
				if r > unicode.MaxASCII || !unicode.IsPrint(r) {
					return -1
				}
				return r
			}, string(b[from:to]))
		}
	}
	return ""
}
