package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pnpress/pnpress/cards"
)

// knownSubcommand refuses arguments to a command that only groups others.
func knownSubcommand(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, subcommand := range command.Commands() {
		names = append(names, subcommand.Name())
	}
	return wrongCall(fmt.Sprintf("%s has no command %q", command.CommandPath(), args[0]), cards.Suggest(args[0], names))
}

// knownTopic refuses help on a command that does not exist.
func knownTopic(help *cobra.Command, args []string) error {
	topic, rest, err := help.Root().Find(args)
	if err != nil {
		return err
	}
	return knownSubcommand(topic, rest)
}

// oneDeck accepts one DECK, or none for the current folder.
func oneDeck(command *cobra.Command, args []string) error {
	if len(args) > 1 {
		return wrongCall(
			fmt.Sprintf("%s takes one deck, not %d", command.Name(), len(args)),
			"run it once for each deck, and put quotes around a path that has spaces",
		)
	}
	return nil
}

// explainFlag rewords the flag parser's errors, which speak to programmers.
func explainFlag(command *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && unknown.GetSpecifiedShortnames() == "" {
		var names []string
		command.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
		name := "--" + unknown.GetSpecifiedName()
		return wrongCall(fmt.Sprintf("%s has no flag %s", command.CommandPath(), name), cards.Suggest(name, names))
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		if invalid.GetFlag().Value.Type() == "bool" {
			return fmt.Errorf("--%s takes no value", invalid.GetFlag().Name)
		}
		return fmt.Errorf("--%s: %w", invalid.GetFlag().Name, invalid.Unwrap())
	}
	return err
}

// A parsedFlag hands each value of a flag to parse, so a bad one is refused before any work.
type parsedFlag struct {
	kind  string // the value's name in the help
	parse func(text string) error
}

func (f parsedFlag) Set(text string) error { return f.parse(text) }
func (f parsedFlag) Type() string          { return f.kind }
func (f parsedFlag) String() string        { return "" }

// listFlag collects names that are separated by commas or given in several flags.
func listFlag(kind string, names *[]string) parsedFlag {
	return parsedFlag{kind, func(text string) error {
		before := len(*names)
		for name := range strings.SplitSeq(text, ",") {
			if name = strings.TrimSpace(name); name != "" {
				*names = append(*names, name)
			}
		}
		if len(*names) == before {
			return errors.New("the list is empty")
		}
		return nil
	}}
}

// valueFlag stores what parse makes of the flag's text.
func valueFlag[T any](kind string, value *T, parse func(string) (T, error)) parsedFlag {
	return parsedFlag{kind, func(text string) (err error) {
		*value, err = parse(text)
		return err
	}}
}

// pathFlag refuses an empty path, which is more often an unset shell variable than a wish.
func pathFlag(kind string, path *string) parsedFlag {
	return parsedFlag{kind, func(text string) error {
		if text == "" {
			return errors.New("the folder's name is empty")
		}
		*path = text
		return nil
	}}
}

// lengthFlag reads millimetres, leaving mm nil when the flag is not given.
func lengthFlag(mm **float64) parsedFlag {
	return parsedFlag{"LENGTH", func(text string) error {
		length, err := cards.ParseLength(text)
		*mm = &length
		return err
	}}
}
