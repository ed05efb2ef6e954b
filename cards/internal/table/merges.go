package table

import (
	"slices"
	"strconv"
)

// A merge is a range of cells shown as one. All count from 1.
type merge struct{ top, bottom, left, right int }

// spread gives the value of merged cells to each card beside them, and to each named column that
// they lie under.
func (s *survey) spread() error {
	if len(s.merged) == 0 || len(s.records) == 0 {
		return nil
	}
	for _, m := range s.merged {
		if err := s.spreadCount(m); err != nil {
			return err
		}
		value, records := s.covered(m)
		for i := range records {
			records[i].replace(m, []cell{value})
		}
		if err := s.countMerged(len(records)); err != nil {
			return err
		}
	}
	headerRow, named := s.namedColumns()
	for _, m := range s.merged {
		first, _ := slices.BinarySearch(named, m.left)
		last, _ := slices.BinarySearch(named, m.right)
		value, records := s.covered(m)
		if first == last || m.top <= headerRow || len(records) == 0 {
			continue
		}
		if err := s.countMerged(len(records) * (last - first)); err != nil {
			return err
		}
		cells := []cell{value}
		for _, value.column = range named[first:last] {
			cells = append(cells, value)
		}
		for i := range records {
			records[i].replace(m, cells)
		}
	}
	return nil
}

// spreadCount gives each row of a merge its count, which may show as nothing.
func (s *survey) spreadCount(m merge) error {
	count, ok := s.counts[s.pos(m.top, m.left)]
	if !ok {
		return nil
	}
	top, _ := slices.BinarySearchFunc(s.records, m.top, byRow)
	end, _ := slices.BinarySearchFunc(s.records, m.bottom+1, byRow)
	for _, r := range s.records[top:end] {
		s.counts[s.pos(int(r.row), m.left)] = count
	}
	return s.countMerged(end - top)
}

func (s *survey) countMerged(cells int) error {
	if s.book.used.merged += cells; s.book.used.cells+s.book.used.merged > maxCells {
		return excess("has too many merged cells")
	}
	return nil
}

func byRow(r record, row int) int     { return int(r.row) - row }
func byColumn(c cell, column int) int { return c.column - column }

// covered returns the value of a merge and the records that it reaches into; none if it is blank.
func (s *survey) covered(m merge) (cell, []record) {
	top, found := slices.BinarySearchFunc(s.records, m.top, byRow)
	if !found {
		return cell{}, nil
	}
	at, found := slices.BinarySearchFunc(s.records[top].cells, m.left-1, byColumn)
	if !found {
		return cell{}, nil
	}
	end, _ := slices.BinarySearchFunc(s.records, m.bottom+1, byRow)
	return s.records[top].cells[at], s.records[top:end]
}

// replace puts cells in place of all that a merge hides in the record.
func (r *record) replace(m merge, cells []cell) {
	first, _ := slices.BinarySearchFunc(r.cells, m.left-1, byColumn)
	end, _ := slices.BinarySearchFunc(r.cells, m.right, byColumn)
	r.cells = slices.Replace(r.cells, first, end, cells...)
	r.width = max(r.width, cells[len(cells)-1].column+1)
}

// namedColumns returns the header's row and its columns, which count from 0. In a table with no
// header, they are 0 and every column that holds anything.
func (s *survey) namedColumns() (row int, columns []int) {
	at := findHeader(s.records)
	if s.options.HeaderRow != nil {
		number, _ := strconv.Atoi(s.options.HeaderRow.Text)
		at = slices.IndexFunc(s.records, func(r record) bool { return int(r.row) == number })
	} else if s.lacksHeader() {
		at = -1
	}
	records := s.records
	if at >= 0 {
		row, records = int(records[at].row), records[at:at+1]
	}
	for _, r := range records {
		for _, c := range r.cells {
			columns = append(columns, c.column)
		}
	}
	slices.Sort(columns)
	return row, slices.Compact(columns)
}
