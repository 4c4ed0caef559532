package main

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/agnivade/levenshtein"
)

// An option is one row of the command line's table. SPA's rules fit no flag library:
// one dash or two, values glued to short names, and booleans that may take the next word.
type option struct {
	names []string
	value string // what the usage calls its value; "" for a boolean
	help  string
	set   func(value string) error
}

// parseArgs sets the options, and returns the other words.
func parseArgs(options []option, args []string) (words []string, err error) {
	for len(args) > 0 {
		arg := args[0]
		args = args[1:]
		if arg == "--" {
			return append(words, args...), nil
		}
		if len(arg) < 2 || arg[0] != '-' {
			words = append(words, arg)
			continue
		}
		o, value, given := find(options, strings.TrimPrefix(arg[1:], "-"))
		switch {
		case o == nil:
			return nil, fmt.Errorf("unknown option %s%s", arg, nearest(options, arg))
		case given:
		case len(args) > 0 && (o.value != "" || isBoolean(args[0])):
			value, args = args[0], args[1:]
		case o.value == "":
			value = "true"
		default:
			return nil, fmt.Errorf("%s needs a value: %[1]s %s", arg, o.value)
		}
		if err := o.set(value); err != nil {
			return nil, fmt.Errorf("%s: %w", arg, err)
		}
	}
	return words, nil
}

// find matches "name", "name=value" and, for -D, -I and -O, "Xvalue".
func find(options []option, text string) (o *option, value string, given bool) {
	named := func(name string) *option {
		if i := slices.IndexFunc(options, func(o option) bool { return slices.Contains(o.names, name) }); i >= 0 {
			return &options[i]
		}
		return nil
	}
	if o := named(text); o != nil {
		return o, "", false
	}
	if strings.IndexAny(text, "DIO") == 0 {
		return named(text[:1]), strings.TrimPrefix(text[1:], "="), true
	}
	name, value, _ := strings.Cut(text, "=")
	return named(name), value, true
}

func nearest(options []option, arg string) string {
	typo, _, _ := strings.Cut(strings.ToLower(strings.TrimLeft(arg, "-")), "=")
	hint, best := "; run spa with no arguments for the list", 2+len(typo)/4
	for _, o := range options {
		if d := levenshtein.ComputeDistance(typo, o.names[0]); d < best && d < len(typo) {
			hint, best = "; did you mean "+dashed(o.names[0])+"?", d
		}
	}
	return hint
}

func dashed(name string) string {
	if len(name) <= 2 {
		return "-" + name
	}
	return "--" + name
}

func isBoolean(word string) bool {
	return word == "true" || word == "false" || word == "0" || word == "1"
}

// boolean sets a switch, to the opposite of its value if inverted.
func boolean(p *bool, inverted bool) func(string) error {
	return func(value string) error {
		if !isBoolean(value) {
			return errors.New("expected true, false, 1 or 0")
		}
		*p = (value == "true" || value == "1") != inverted
		return nil
	}
}

func text(p *string) func(string) error {
	return func(value string) error {
		if value == "" {
			return errors.New("the value is empty")
		}
		*p = value
		return nil
	}
}

func usage(w io.Writer, options []option) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprint(table, "usage: spa -o FILE.o [options] FILE.spa\n\n",
		"Schedules and assembles SPU code written for the SPU Pipelining Assembler.\n",
		"Options take one dash or two. A switch may be followed by true, false, 1 or 0.\n\n")
	for _, o := range options {
		var names []string
		for _, name := range o.names {
			names = append(names, dashed(name))
		}
		fmt.Fprintf(table, "  %s %s\t%s\n", strings.Join(names, ", "), o.value, o.help)
	}
	return table.Flush()
}
