package cards

// A Change is one edit of a deck.
type Change struct {
	// Action is one of:
	//	"set" or ""  puts Value at Path, and makes the maps that lead to it; on a card, sets the fields that Value has
	//	"add"        adds Value to the list or the cards at Path; if Path ends in an index, before that item
	//	"copy"       puts a copy of the card or list item at Path after it
	//	"remove"     takes away what is at Path; an inherited card is given no copies, and an inherited field is blanked
	//	"reset"      takes away only what the deck itself writes at Path, so that what it inherits shows again
	Action string `json:"action,omitempty"`
	// Path leads to a value as a deck file would write it, wherever it is kept: {"labels", "victim"},
	// {"sets", "rooms", "cards", "study", "name"}. A card is named by its id, and an item of a list by
	// its index, from "0".
	Path []string `json:"path"`
	// Value is a text, list or map: anything that encoding/json can write. A json.RawMessage keeps the order of its keys.
	Value any `json:"value,omitempty"`
}

// Edited is the outcome of a Change.
type Edited struct {
	// Files is empty if the deck already says what the change would. The last holds the change. Any before it
	// are new copies of the pictures that an inherited value brings from another folder, which may be yet to make.
	Files []EditedFile
	// Path leads to the value afterwards. It ends in the id of a new card, and follows a card whose id
	// comes from the name that was changed. If the deck refers to that id, it is written down and stays.
	Path []string
}

// An EditedFile is the whole of a file, before and after a change.
type EditedFile struct {
	// Path is absolute.
	Path string
	// Before is nil for a file that does not exist yet.
	Before, After []byte
}

// A Refusal is the error of a change that cannot be made.
type Refusal struct {
	// Reason is one of:
	//	"bundled"    the deck is not on disk, and must be extended by one that is
	//	"workbook"   the value is in an XLSX or ODS file, which is never written
	//	"generated"  the card is made by generate
	//	"alias"      YAML repeats the value elsewhere, which would change too
	//	"bare"       the deck is a table alone, and this needs a deck file
	//	"inherited"  an inherited map, such as a set or a template, cannot be removed
	//	"blank"      a CSV file would be left with an empty row, or with none
	//	"encoding"   the file's encoding cannot hold the text
	//	"missing"    the path leads nowhere
	//	"syntax"     the file cannot be read as it stands
	//	"unsafe"     the file would not read back with just this change
	Reason  string `json:"reason"`
	Message string `json:"message"`
}

func (r *Refusal) Error() string { return r.Message }

// Written is what a deck says at a path, before any markup, $field or translation is read.
type Written struct {
	// Value is the zero Value if nothing is written. A map holds the inherited keys too.
	Value Value
	// Inherited is set if the value comes wholly from a deck that this one extends, or is built in.
	Inherited bool
	// Overrides is set if the deck's own value hides an inherited one, which "reset" would bring back.
	Overrides bool
	// Refusal is nil if a value can be set here.
	Refusal *Refusal
}

// Written returns what is written at a path, as in Change.
func (d *Deck) Written(path ...string) Written {
	found := d.editor.Read(path)
	return Written{Value{found.Node}, found.Inherited, found.Overrides, (*Refusal)(found.Refusal)}
}

// Edit works out the files that a change would give, and writes none. It keeps their comments, order,
// quoting, encoding and line ends, and reads them back to see that nothing else has changed. What is
// inherited is overridden in the deck's own file. It starts from the files as they are now, so the last
// deck that could be loaded serves while they have errors. The error is a *Refusal.
func (d *Deck) Edit(change Change) (Edited, error) {
	result, refusal := d.editor.Apply(change.Action, change.Path, change.Value)
	if refusal != nil {
		return Edited{}, (*Refusal)(refusal)
	}
	edited := Edited{Path: result.Path}
	for _, file := range result.Files {
		edited.Files = append(edited.Files, EditedFile(file))
	}
	return edited, nil
}
