package cards

// A Piece says how the cards of a set are cut out and put on paper. Lengths are millimetres.
type Piece struct {
	// Cut is the outline, stretched over the set's Size: a shape's name, or SVG path data from 0 to
	// 100. It is absent for a rectangle and for a Round size. A hex size gives one too.
	Cut Value
	// Radius rounds the corners, and Gap lies between pieces on a sheet. Each is nil unless the set gives it.
	Radius, Gap *float64
	// Safe is how far text should stay from the outline.
	Safe float64
	// Sides is how backs get behind their fronts, such as "fold", or "" to leave that to the build.
	Sides string
	// Standee is set by "fold: top", and Poster if a piece may span several sheets.
	Standee, Poster bool

	_ struct{} // literals must name their fields, so that more can be added
}

// Piece tells how the set's cards are cut out and put on paper.
func (s *Set) Piece() Piece {
	p := s.model.Piece
	copied := func(length *float64) *float64 {
		if length == nil {
			return nil
		}
		return new(*length)
	}
	return Piece{
		Cut: Value{node: p.Cut}, Radius: copied(p.Radius), Gap: copied(p.Gap), Safe: p.Safe,
		Sides: p.Sides, Standee: p.Standee, Poster: p.Poster,
	}
}
