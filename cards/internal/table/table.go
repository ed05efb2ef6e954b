// Package table reads a file that holds nothing but cards: CSV, TSV, XLSX, ODS, or a YAML or JSON
// list or map. Every value is text as it was typed or shown, and knows its place in the file.
package table

import (
	"path"
	"strings"

	"github.com/pnpress/pnpress/cards/internal/folder"
	"github.com/pnpress/pnpress/cards/internal/source"
	"github.com/pnpress/pnpress/cards/internal/yamltree"
)

// A Table is the cards of one file.
type Table struct {
	File *source.File
	// Columns are in the order written. No two have the same name, whatever its case.
	Columns []Column
	// Rows holds a map for each card; a spreadsheet's empty cells are left out. A YAML or JSON
	// file may give other kinds of node. A workbook's cell whose words differ in style has them
	// in Spans, and its Text is plain.
	Rows []*source.Node
	origin
}

// A Column is a header, or a key that some row has.
type Column struct {
	Name string
	Pos  source.Pos
	// Lettered is set if the table has no header, so that Name is only the column's letter.
	Lettered bool
}

// Options hold what the user said about a file; each is nil if nothing was said.
type Options struct {
	Encoding, Sheet *source.Node
	// HeaderRow is a number or "none".
	HeaderRow *source.Node
	// Bare is set for a file that is given in place of a deck.
	Bare bool
}

type kind uint8

const (
	unknown kind = iota
	delimited
	workbook
	tree
	// foreign is a spreadsheet in a form that is not read.
	foreign
)

func kindOf(name string) kind {
	switch strings.ToLower(path.Ext(strings.TrimSpace(name))) {
	case ".csv", ".tsv", ".tab", ".txt":
		return delimited
	case ".xlsx", ".xlsm", ".ods":
		return workbook
	case ".yaml", ".yml", ".json":
		return tree
	case ".xls", ".xlsb", ".fods", ".numbers", ".gsheet":
		return foreign
	}
	return unknown
}

// IsSpreadsheet reports whether a file's name shows that it holds rows and columns.
func IsSpreadsheet(name string) bool { return kindOf(name) != unknown && kindOf(name) != tree }

const saveAgain = "open it in your spreadsheet program, and save or export it as .xlsx, .ods or CSV UTF-8"

// Read reads the file that name spells in a folder, or reports why not and returns nil.
func Read(dir *folder.Folder, name *source.Node, options Options, report *source.Report) *Table {
	kind := kindOf(name.Text)
	if kind == foreign {
		report.Errorf(name.Pos, "table-format", "%s cannot be read: pnpress does not open %s files", dir.Name(name.Text), path.Ext(name.Text)).
			WithHint(saveAgain)
		return nil
	}
	data, shown, err := dir.Read(name.Text)
	if err != nil {
		problem := folder.Explain(err, name.Pos, report)
		if kind == unknown && problem.Hint == "" {
			problem.WithHint("cards takes a map of cards, a list, or the name of a file such as cards.csv")
		}
		return nil
	}
	return parse(&source.File{Name: shown, Folder: dir.Of(name.Text)}, data, options, report)
}

// ReadBare is Read for a file that is given in place of a deck. There the sheet "all" gives a table
// for each sheet of cards, and every is set.
func ReadBare(dir *folder.Folder, name *source.Node, options Options, report *source.Report) (tables []*Table, every bool) {
	if kindOf(name.Text) != workbook || fold(options.Sheet.String()) != allSheets {
		return listOf(Read(dir, name, options, report)), false
	}
	data, shown, err := dir.Read(name.Text)
	if err != nil {
		folder.Explain(err, name.Pos, report)
		return nil, false
	}
	file := &source.File{Name: shown, Folder: dir.Of(name.Text)}
	options.Check(file, report)
	b := openWorkbook(file, data, options, report)
	switch {
	case b == nil:
		return nil, false
	case b.sheetCalled(allSheets) >= 0:
		return listOf(b.oneTable()), false
	}
	return b.everyTable(), true
}

func listOf(t *Table) []*Table {
	if t == nil {
		return nil
	}
	return []*Table{t}
}

// parse reads data as the kind of file that file's name shows, and fills in file's text. It returns
// nil if no card can be trusted; after other errors the table holds what could be read.
func parse(file *source.File, data []byte, options Options, report *source.Report) *Table {
	options.Check(file, report)
	switch kindOf(file.Name) {
	case workbook:
		if b := openWorkbook(file, data, options, report); b != nil {
			return b.oneTable()
		}
	case delimited:
		if decode(file, data, options.Encoding, report) {
			return readDelimited(file, options, report)
		}
	case tree:
		if decode(file, data, options.Encoding, report) {
			file.Extent = yamltree.Extent
			return FromTree(file, yamltree.Parse(file, report), report)
		}
	default:
		report.Errorf(source.Pos{File: file}, "table-format", "cards cannot be read from this kind of file").
			WithHint("its name must end in .csv, .tsv, .xlsx, .ods, .yaml or .json")
	}
	return nil
}

// Check reports the options that mean nothing for a file.
func (o Options) Check(file *source.File, report *source.Report) {
	kind := kindOf(file.Name)
	if o.Sheet != nil && kind != workbook {
		report.Errorf(o.Sheet.Pos, "table-option", "a sheet is chosen, but only an .xlsx or .ods file has sheets").WithHint("leave the sheet out")
	}
	if o.HeaderRow != nil && kind == tree {
		report.Errorf(o.HeaderRow.Pos, "table-option", "a header row is chosen, but a YAML or JSON file has no rows").WithHint("leave the header row out")
	}
	if o.Encoding != nil && kind == workbook {
		report.Errorf(o.Encoding.Pos, "table-option", "a workbook needs no encoding").WithHint("leave the encoding out")
	}
}

// fold returns the form in which two spellings of a column's name are equal.
func fold(name string) string { return strings.ToLower(strings.TrimSpace(name)) }
