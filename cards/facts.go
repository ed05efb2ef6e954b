package cards

// A Fact is one of the figures on a game's box, such as "2–6 players".
type Fact struct {
	// Icon is the name of a bundled icon.
	Icon string
	Text string
}

// Facts lists the players, age and playing time, as far as the deck gives them.
func (e *Edition) Facts() []Fact {
	var facts []Fact
	for _, fact := range e.binder.Facts() {
		facts = append(facts, Fact(fact))
	}
	return facts
}
