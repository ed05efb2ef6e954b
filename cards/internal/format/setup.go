package format

// Choice holds the keys that say which cards a set-up may take, and how many.
var Choice = Table{
	key("take", Quantity, "How many cards to draw or choose: 3, 3 each, players - 1 or 2 each + 1."),
	key("if", Any, "Takes only cards on which a field is set, or whose fields have given values."),
	key("unless", Any, "Leaves out cards on which a field is set, or whose fields have given values."),
	key("different", YesOrNo, "Takes no two copies of one card."),
	key("top-up", Several, "Cards that make up the number when the others run out; any of their copies may be used."),
	key("worth", One, "A number field, such as $value: take is then a sum to pay exactly, not a number of pieces."),
}

// SetupRow holds the keys of a step that may change with the number of players.
var SetupRow = Table{
	key("cards", Any, "Cards by id, once for each copy; $step.field for those that an earlier step's card lists; or {take: …} for a choice."),
	Choice[0],
	key("deal", Quantity, "How many of the step's cards go to the players, such as 1 each. With center, it must account for them all."),
	key("center", Quantity, "How many of the step's cards are left in the centre after the deal."),
	key("note", One, "A remark printed after the cards in the rules' table."),
}

// SetupStep holds the keys of one step of the set-up.
var SetupStep = append(append(Table{
	key("name", One, "The heading of the step's column in the rules' table. The default is the set's name."),
	key("from", One, "The set that the cards come from."),
	key("players", Mapping, "What the step adds or changes for each number of players, under keys such as 4 and 6-9."),
	key("copies", Quantity, "all puts every copy of each card taken out of reach of later steps. The default is 1."),
	key("stand-ins", Several, "Cards that take the place, in turn, of dropped cards that the step names under cards."),
	key("otherwise", Mapping, "A row that serves for any number of players whose own row runs short of cards."),
	key("hidden", YesOrNo, "Checks the step, but leaves it out of the rules' table."),
}, SetupRow...), Choice[1:]...)

// SetupChoice holds the keys of a choice within a list of cards.
var SetupChoice = append(Table{
	key("name", Several, "What the rules' table calls these cards after their number, as in \"2 children\". A list gives its plural forms."),
}, Choice...)
