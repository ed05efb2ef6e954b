package frame

// An Emblem says that a group is one icon, for those who judge or redraw it. Writers ignore it.
type Emblem struct {
	// Stamp is the icon as if it were of one colour, its darkest, and filled the oval in its box.
	Stamp
	// Lightest is its lightest colour. Those of a bitmap are taken to be black and white.
	Lightest Color
	// Silhouette returns the icon in one colour, or nearly its shape.
	Silhouette func(Color) Item
	// Plain is set if the icon is its silhouette, and IsBitmap if it is a bitmap and nothing more.
	Plain, IsBitmap bool
}

// IconOf returns the stamp that an item is or stands for, and nil if it is no icon.
func IconOf(item Item) *Stamp {
	switch item := item.(type) {
	case *Stamp:
		return item
	case *Group:
		if item != nil && item.Emblem != nil {
			return &item.Emblem.Stamp
		}
	}
	return nil
}
