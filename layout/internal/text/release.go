package text

// storage is empty room for the runs and pieces of a paragraph.
type storage struct {
	runs   []run
	pieces []piece
}

// Release lets later paragraphs have the memory of one that will not be used again.
func (s *Shaper) Release(p *Paragraph) {
	if p != nil && p.pieces != nil {
		s.builder.spare = append(s.builder.spare, storage{p.runs[:0], p.pieces[:0]})
		p.runs, p.pieces = nil, nil
	}
}

// takeSpare returns the storage that was last released, or none.
func (b *builder) takeSpare() (room storage) {
	if last := len(b.spare) - 1; last >= 0 {
		room, b.spare = b.spare[last], b.spare[:last]
	}
	return room
}
