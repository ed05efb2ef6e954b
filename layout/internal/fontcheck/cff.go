package fontcheck

import ps "github.com/go-text/typesetting/font/cff/interpreter"

// A compactFont is a CFF table's programs, which draw PostScript outlines. sfnt would run them
// without the flex operators and round each step, and go-text would run them without a limit.
type compactFont struct {
	glyphs, shared [][]byte
	// local holds the subroutines of each glyph's group.
	local  [][][]byte
	groups []uint8
}

// Operators of a dictionary. Those of two bytes count from escaped.
const (
	escaped                               = 0x100
	charStrings, private, subroutines     = 17, 18, 19
	groupDictionaries, groupOfEachOutline = escaped + 36, escaped + 37
)

const maxSubroutines = 1 << 20

// readCompactFont panics where an offset leads outside the table.
func readCompactFont(b []byte) (*compactFont, error) {
	c := &compactFont{}
	_, at := index(b, int(b[2])) // names
	tops, at := index(b, at)
	_, at = index(b, at) // strings
	c.shared, _ = index(b, at)
	top := readDictionary(tops[0])
	c.glyphs, _ = index(b, top[charStrings][0])
	c.groups = make([]uint8, len(c.glyphs))
	groups := tops[:1]
	if place := top[groupDictionaries]; place != nil {
		groups, _ = index(b, place[0])
		if ranges := b[top[groupOfEachOutline][0]:]; ranges[0] == 0 {
			copy(c.groups, ranges[1:1+len(c.groups)])
		} else {
			for i := range u16(ranges, 1) {
				members := c.groups[u16(ranges, 3+3*i):u16(ranges, 6+3*i)]
				for j := range members {
					members[j] = ranges[5+3*i]
				}
			}
		}
	}
	count := 0
	for _, group := range groups {
		var local [][]byte
		if place := readDictionary(group)[private]; place != nil {
			size, from := place[0], place[1]
			if offset := readDictionary(b[from : from+size])[subroutines]; offset != nil {
				local, _ = index(b, from+offset[0])
			}
		}
		if count += len(local); count > maxSubroutines {
			return nil, Damaged("its outlines have too many parts")
		}
		c.local = append(c.local, local)
	}
	return c, nil
}

// index returns the items of the list at a place, and where it ends.
func index(b []byte, at int) (items [][]byte, end int) {
	count := u16(b, at)
	if count == 0 {
		return nil, at + 2
	}
	size := int(b[at+2])
	offset := func(i int) (n int) {
		for _, digit := range b[at+3+i*size:][:size] {
			n = n<<8 | int(digit)
		}
		return at + 2 + (count+1)*size + n
	}
	for i := range count {
		items = append(items, b[offset(i):offset(i+1)])
	}
	return items, offset(count)
}

// A dictionary holds the operands of each operator.
type dictionary map[int][]int

func readDictionary(b []byte) dictionary {
	d := dictionary{}
	if err := new(ps.Machine).Run(b, nil, nil, d); err != nil {
		panic(err)
	}
	return d
}

func (dictionary) Context() ps.Context { return ps.TopDict }

func (d dictionary) Apply(m *ps.Machine, op ps.Operator) error {
	var operands []int
	for _, operand := range m.ArgStack.Vals[:m.ArgStack.Top] {
		operands = append(operands, int(operand))
	}
	d[code(op)] = operands
	m.ArgStack.Clear()
	return nil
}

func code(op ps.Operator) int {
	if op.IsEscaped {
		return escaped + int(op.Operator)
	}
	return int(op.Operator)
}
