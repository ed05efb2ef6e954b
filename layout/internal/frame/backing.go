package frame

// A Backing says that a group is the outline or the shadow of some lettering, which is drawn after it.
// Such a group holds only paths, so that the words are in a file once. It changes nothing that is drawn.
type Backing struct {
	// Marks are the texts and icons.
	Marks []Item
	Color Color
	// IsGround is set for an outline so broad that the letters are seen against it alone. Otherwise
	// StandsIn is set if it is plain enough to show letters that are lost on their ground.
	IsGround, StandsIn bool
}
