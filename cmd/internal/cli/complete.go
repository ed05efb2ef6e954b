package cli

import (
	"slices"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/pnpress/pnpress/cards"
	"github.com/pnpress/pnpress/cmd/internal/plan"
	"github.com/pnpress/pnpress/decks"
)

var completeFolders = cobra.FixedCompletions(nil, cobra.ShellCompDirectiveFilterDirs)

// offer completes a value from a fixed list, and never with the name of a file.
func offer(choices ...string) cobra.CompletionFunc {
	return cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)
}

func addFlag(command *cobra.Command, name string, value parsedFlag, complete cobra.CompletionFunc, usage string) {
	command.Flags().Var(value, name, usage)
	completeFlag(command, name, complete)
}

func completeFlag(command *cobra.Command, name string, complete cobra.CompletionFunc) {
	if err := command.RegisterFlagCompletionFunc(name, complete); err != nil {
		panic(err) // the flag's name is misspelt in this package
	}
}

// completeDecks offers bundled decks. Where none matches, the shell offers files.
func completeDecks(command *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if command.ValidateArgs(append(slices.Clone(args), typed)) != nil {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	names := slices.DeleteFunc(decks.Names(), func(name string) bool {
		return !strings.HasPrefix(name, typed) || slices.Contains(args, name)
	})
	return names, cobra.ShellCompDirectiveDefault
}

// completeFromDecks completes the last name of a comma list from the decks named so far.
func (o *options) completeFromDecks(choices func(*cards.Deck) []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		earlier := typed[:strings.LastIndex(typed, ",")+1]
		var offers []string
		for _, path := range deckPaths(args) {
			deck, _ := o.Load(path)
			if deck == nil {
				continue
			}
			for _, choice := range choices(deck) {
				if whole := earlier + choice; strings.HasPrefix(whole, typed) && plainWord(choice) && !slices.Contains(offers, whole) {
					offers = append(offers, whole)
				}
			}
		}
		return offers, cobra.ShellCompDirectiveNoFileComp
	}
}

// plainWord reports whether a name from a deck is free of all that a shell might act on.
func plainWord(name string) bool {
	return !strings.ContainsFunc(name, func(r rune) bool {
		return !unicode.In(r, unicode.L, unicode.M, unicode.N) && !strings.ContainsRune("-_./", r)
	})
}

func languageChoices(deck *cards.Deck) []string {
	return append([]string{plan.AllLanguages}, deck.Languages()...)
}

func cardChoices(deck *cards.Deck) []string {
	edition, err := deck.Edition("")
	if err != nil {
		return nil
	}
	var choices []string
	for _, set := range edition.Sets() {
		choices = append(choices, set.ID())
		for _, card := range set.Cards() {
			choices = append(choices, card.Ref())
		}
	}
	return choices
}
