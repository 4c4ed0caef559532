// Package lift turns a relocatable SPU object back into .spa text, from which spa makes
// an object that can take its place, and is faster.
//
// By default the text promises nothing. Each function keeps its loads and stores in
// order, and leaves every register as the old code did. One that cannot be followed, or
// that comes out no faster, is written verbatim.
package lift

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/lift/internal/flow"
	"github.com/spagen/spu/spagen/lift/internal/write"
)

// Options say which functions to lift, and what is known of them. The zero value lifts
// all that get faster, and promises nothing.
type Options struct {
	// Name is the object's, for the heading.
	Name string
	// Functions, unless empty, are the only ones to lift.
	Functions []string
	// Always lifts a function even if it gets no faster.
	Always bool
	// CPU is the processor to time on; nil means isa.Cell.
	CPU *isa.Model

	// Results promises the standard ABI, with results in so many registers from $3 up.
	Results *int
	// Arguments promises that no call passes more registers than so many, or anything on the stack.
	Arguments *int
	// Independent makes the usual promise of .spa text: within an innermost loop or a
	// basic block, accesses through different pointers do not overlap.
	Independent bool

	// Source returns the text of a file that the object's line table names, or "".
	Source func(file string) string
}

// MaxRegisters is the most registers that carry arguments or results.
const MaxRegisters = ir.NumArgs

// A Result is the text, and what became of each function.
type Result struct {
	Text  []byte
	Funcs []Func // in the object's order
}

// A Func is what became of a function.
type Func struct {
	Name string
	// Reason says why it is written verbatim. It is empty if the function is lifted.
	Reason string
	// Before and After are its simulated cycles over the same trial calls, or 0 without any.
	Before, After uint64
}

// String says in a sentence what became of the function.
func (f Func) String() string {
	switch {
	case f.Reason != "":
		return fmt.Sprintf("%s is passed through unchanged: %s", f.Name, f.Reason)
	case f.Before == 0:
		return f.Name + " is lifted, and was not timed"
	}
	return fmt.Sprintf("%s is lifted: %s", f.Name, f.comparison())
}

func (f Func) comparison() string {
	return fmt.Sprintf("trial calls take %d cycles for the original's %d", f.After, f.Before)
}

type lifter struct {
	Options
	*flow.Object
	lifted  map[*flow.Func]write.Lifted
	results map[*flow.Func]*Func
	line    func(flow.Place) string
}

// Object lifts the functions of an ELF object, and carries over all else.
func Object(file []byte, o Options) (*Result, error) {
	object, err := flow.Read(file)
	if err != nil {
		return nil, err
	}
	o.CPU = cmp.Or(o.CPU, isa.Cell)
	l := &lifter{Options: o, Object: object, lifted: map[*flow.Func]write.Lifted{}, results: map[*flow.Func]*Func{}, line: func(flow.Place) string { return "" }}
	unchanged, err := l.build()
	if err != nil {
		return nil, err
	}
	if err := l.choose(); err != nil {
		return nil, err
	}
	changed, err := l.build()
	if err != nil {
		return nil, err
	}
	if !o.Always {
		l.keepFaster(unchanged, changed)
	}
	l.dropRefused()
	result := &Result{}
	for _, f := range l.Funcs {
		if outcome := l.results[f]; outcome != nil {
			outcome.Name, outcome.Reason = unchanged.Names[f], f.Refusal
			result.Funcs = append(result.Funcs, *outcome)
		}
	}
	l.line = sourceLines(file, object, o.Source)
	result.Text = l.write().Text
	return result, nil
}

// choose lifts the functions that were asked for, as far as they can be.
func (l *lifter) choose() error {
	promises := flow.Promises{Results: *cmp.Or(l.Results, new(-1)), Arguments: *cmp.Or(l.Arguments, new(-1))}
	for _, n := range []*int{l.Results, l.Arguments} {
		if n != nil && (*n < 0 || *n > MaxRegisters) {
			return fmt.Errorf("results and arguments take 0 to %d registers, not %d", MaxRegisters, *n)
		}
	}
	var known []string
	for _, f := range l.Funcs {
		var names []string
		for _, i := range l.SymbolsAt(f.Place) {
			names = append(names, l.Symbols[i].Name)
		}
		isNamed := slices.ContainsFunc(names, func(name string) bool { return slices.Contains(l.Functions, name) })
		if f.IsData {
			continue
		}
		if known = append(known, names...); len(l.Functions) > 0 && !isNamed {
			f.Refuse("it was not asked for")
			continue
		}
		if l.results[f] = new(Func); f.Refusal == "" {
			l.lifted[f] = write.Lifted{Interface: f.Lift(promises), Ordered: !l.Independent}
		}
	}
	for _, name := range l.Functions {
		if !slices.Contains(known, name) {
			return fmt.Errorf("there is no function %q, only %.300s", name, cmp.Or(strings.Join(known, ", "), "data"))
		}
	}
	l.dropRefused()
	return nil
}

func (l *lifter) dropRefused() {
	for _, f := range l.Funcs {
		if f.Refusal != "" {
			delete(l.lifted, f)
		}
	}
}

func (l *lifter) write() *write.File {
	heading := fmt.Sprintf("Lifted from %s by spagen lift.\n", cmp.Or(l.Name, "an object"))
	if l.Results == nil {
		heading += "Every register is an output, since any may hold a result. Take out those that hold none.\n"
	}
	remark := func(f *flow.Func) string {
		if outcome := l.results[f]; outcome != nil && outcome.Name != "" {
			return outcome.String() + "."
		}
		return ""
	}
	return write.Object(l.Object, write.Options{Heading: heading, Lifted: l.lifted, Remark: remark, Line: l.line})
}
