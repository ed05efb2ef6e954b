package frame

// LaidOn returns the face as it lies on a piece of some size, which is its own or that turned on its
// side. A front is then turned clockwise and a back the other way, so that both have their top on
// one edge of the piece.
func (f *Face) LaidOn(piece Vec, isBack bool) *Face {
	if f.Size == piece {
		return f
	}
	if isBack {
		return f.turned(-90)
	}
	return f.turned(90)
}

// Upright returns the face as it is read.
func (f *Face) Upright() *Face {
	if f.Turn == 0 {
		return f
	}
	return f.turned(-f.Turn)
}

// turned takes 90 or -90 degrees. Its matrices are exact, so that upright edges stay so.
func (f *Face) turned(degrees int) *Face {
	turn := Matrix{B: 1, C: -1, E: f.Size.Y}
	if degrees < 0 {
		turn = Matrix{B: -1, C: 1, F: f.Size.X}
	}
	turned := *f
	turned.Size, turned.Turn = Vec{f.Size.Y, f.Size.X}, f.Turn+degrees
	turned.Content = &Group{Items: []Item{&Group{Transform: turn, Items: []Item{f.Content}}}}
	return &turned
}
