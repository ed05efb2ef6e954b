package art

// A Fault says why a picture cannot be used, without naming its file, and what to do about it.
type Fault struct{ Message, Hint string }

func (f *Fault) Error() string { return f.Message + "; " + f.Hint }
