package worksheet

import (
	"archive/zip"
	"bytes"
	"embed"
	"encoding/xml"
	"fmt"
	"io/fs"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/width"

	"github.com/pnpress/pnpress/cards/internal/lazy"
	"github.com/pnpress/pnpress/cards/internal/locale"
	"github.com/pnpress/pnpress/cards/internal/source"
)

// blanks holds a workbook with only its header, for each direction of writing. Excelize makes them
// (go test ./cards/internal/worksheet -update), and the rows are added here, because linking its
// writer adds 9 MB to the command.
//
//go:embed blank/*.xlsx
var blanks embed.FS

const (
	// tabPrefix stands before the language in the name of the sheet.
	tabPrefix = "pnpress "
	// A blank has these in place of its language and of the number of its last row.
	blankLanguage, blankLast = "LANGUAGE", 987654
	// lineHeight and rowPadding are in points.
	lineHeight, rowPadding = 15, 6
)

var (
	// widths are those of the columns, in characters. Together they fit a laptop's screen.
	widths = [len(headers)]float64{26, 48, 52, 50}
	// styles are the numbers that a blank gives to the styles of the columns.
	styles = [len(headers)]int{1, 2, 3, 1}
)

func blankName(rightToLeft bool) string {
	if rightToLeft {
		return "blank/right-to-left.xlsx"
	}
	return "blank/left-to-right.xlsx"
}

// XLSX returns a workbook of rows that are to be translated into a language, given as a tag.
func XLSX(rows []Row, language string) ([]byte, error) {
	body, err := rowsXML(rows)
	if err != nil {
		return nil, err
	}
	data, _ := blanks.ReadFile(blankName(locale.RightToLeft(language))) // embedded
	blank, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	if len(tabPrefix+language) > excelize.MaxSheetNameLength {
		language, _, _ = strings.Cut(language, "-")
	}
	fill := strings.NewReplacer(blankLanguage, language, strconv.Itoa(blankLast), strconv.Itoa(len(rows)+1), "</sheetData>", body+"</sheetData>")
	var out bytes.Buffer
	book := zip.NewWriter(&out)
	for _, part := range blank.File {
		text, err := fs.ReadFile(blank, part.Name)
		if err != nil {
			return nil, err
		}
		w, err := book.Create(part.Name)
		if err != nil {
			return nil, err
		}
		if _, err := fill.WriteString(w, string(text)); err != nil {
			return nil, err
		}
	}
	err = book.Close()
	return out.Bytes(), err
}

func rowsXML(rows []Row) (string, error) {
	var out bytes.Buffer
	for i, row := range rows {
		// A height that is set stays as it is while one types, so there is room for a longer translation.
		cells, lines := row.cells(), linesOf(row.Source, widths[translationColumn]/1.4)
		for column, text := range cells {
			lines = max(lines, linesOf(text, widths[column]))
		}
		fmt.Fprintf(&out, `<row r="%d" ht="%d" customHeight="1">`, i+2, min(lines*lineHeight+rowPadding, excelize.MaxRowHeight))
		for column, text := range cells {
			if len(utf16.Encode([]rune(text))) >= excelize.TotalCellChars {
				return "", fmt.Errorf("a text of %s is too long for a cell of a workbook", row.Key)
			}
			fmt.Fprintf(&out, `<c r="%s%d" s="%d"`, source.ColumnLetters(column+1), i+2, styles[column])
			if text == "" {
				out.WriteString("/>")
				continue
			}
			if unguard(text) != text {
				text = "'" + text
			}
			out.WriteString(` t="inlineStr"><is><t xml:space="preserve">`)
			_ = xml.EscapeText(&out, []byte(coded().ReplaceAllStringFunc(text, code))) // a buffer cannot fail
			out.WriteString("</t></is></c>")
		}
		out.WriteString("</row>")
	}
	return out.String(), nil
}

// coded matches what a workbook spells as _x0007_: the characters that XML cannot hold, and the start
// of a text that looks like such a code.
var coded = lazy.Regexp(`[\x00-\x08\x0b-\x1f\x{fffe}\x{ffff}]|_x[[:xdigit:]]{4}`)

func code(match string) string {
	letters := []rune(match)
	return fmt.Sprintf("_x%04X_%s", letters[0], string(letters[1:]))
}

// linesOf estimates how many lines a text takes in a column of some characters' width.
func linesOf(text string, room float64) int {
	lines := 0
	for line := range strings.SplitSeq(text, "\n") {
		length := 0
		for _, r := range line {
			if length++; width.LookupRune(r).Kind() == width.EastAsianWide {
				length++
			}
		}
		lines += 1 + int(float64(length)/room)
	}
	return lines
}
