// Package simtest calls SPU kernels from Go tests.
//
// [Call] takes an object's bytes, a function's name and ordinary Go values. It
// runs the function on a new simulated SPU, with every check of package sim on,
// and copies what the function stored back into the slices:
//
//	r := simtest.Call(t, simtest.Object{Code: object}, "saxpy", a, x, y, len(x)/4)
//	t.Log(r)
//
// # Arguments
//
// A number or a bool goes in a register's preferred slot, with noise in the
// rest. An int must fit 32 bits, and a float64 is a double. An array or a struct
// goes in a register for each 16 bytes, so a [4]float32 is a vector.
//
// A slice or a pointer becomes a buffer in the local store, aligned to 128
// bytes, and the function gets its address. Its elements may be numbers of a
// fixed size, or arrays and structs of those, laid out as Go lays them out.
// Slices that overlap in Go overlap in the local store.
//
// An [Option], or a slice of them, may stand anywhere and takes no register.
package simtest

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"text/tabwriter"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
)

// An Object is compiled code: a relocatable ELF object, or an executable.
type Object struct {
	Code []byte
	// Twin, if not nil, is the same source compiled at -O0. Each call runs it
	// first, to find broken promises about memory and trip counts, and then
	// compares the result, the memory and the channel output of the two.
	Twin []byte
}

// A Result is the outcome of a call: its cycles, instructions and stalls.
// [Value] gives what the function returned.
type Result struct {
	sim.Result
	// Machine is the SPU as the function left it.
	Machine *sim.Machine
	// Buffers says where the slice and pointer arguments lay, in their order.
	Buffers []sim.Buffer
	// Output is what the function printed. [Call] also logs it.
	Output string

	t    testing.TB
	twin *comparison
}

// Call runs a function, and ends the test if it faults.
func Call(t testing.TB, object Object, function string, args ...any) Result {
	t.Helper()
	r, err := Try(object, function, args...)
	if r.Output != "" {
		t.Log(r.Output)
	}
	if err != nil {
		t.Fatal(err)
	}
	r.t = t
	return r
}

// Try is like [Call], but returns the error: a [*sim.Fault], a [*BrokenPromise], a
// [*Difference], or a mistake in the call itself. The slices then stay as they were.
func Try(object Object, function string, args ...any) (Result, error) {
	c, err := newCall(function, args)
	if err != nil {
		return Result{}, fmt.Errorf("%s: %w", function, err)
	}
	r, err := c.make(object)
	if err == nil {
		c.copyBack(r)
	}
	return r, err
}

func (c *call) make(object Object) (r Result, err error) {
	if c.sourceOrder {
		if object = (Object{Code: object.Twin}); object.Code == nil {
			return r, fmt.Errorf("%s: SourceOrder needs an object with a twin", c.function)
		}
	}
	program, err := c.link(object.Code, sim.DefaultBase)
	if err != nil {
		return r, err
	}
	c.floor = program.End()
	if object.Twin == nil {
		if err := c.checkAlignment(object.Code, program); err != nil {
			return r, err
		}
		return c.runShown(program)
	}
	t, err := c.linkTwin(object.Twin)
	if err != nil {
		return r, err
	}
	if cycles, err := t.watch(); err != nil {
		c.config = t.ownConfig()
		c.config.CycleLimit = cycles + 1
		r, _ = c.runShown(t.program) // again, for what it prints on the way to that
		return r, err
	}
	var got outcome
	r, err = c.shown(func(config sim.Config, start func(*sim.Machine)) (r Result, err error) {
		got, r, err = t.observe(program, config, start)
		return r, err
	})
	if err != nil {
		return r, err
	}
	r.twin = t.compare(got)
	return r, r.twin.all()
}

// Value returns the function's result as a number, a bool, or an array or struct
// of up to 16 bytes. If T is none of those, or the result came from a load out
// of bounds, it ends the test; after [Try], which has no test, it panics.
func Value[T any](r Result) (v T) {
	used, err := fromRegister(reflect.ValueOf(&v), r.Value)
	if err == nil {
		err = r.Machine.Defined(resultRegister, used)
	}
	if err == nil && r.twin != nil {
		err = r.twin.value(used)
	}
	if err != nil && r.t == nil {
		panic(err)
	} else if err != nil {
		r.t.Helper()
		r.t.Fatal(err)
	}
	return v
}

const resultRegister isa.Reg = 3

// Lines returns what each source line cost, in cycles and in stalls by cause.
func (r Result) Lines() []sim.Cost { return r.Machine.LineProfile() }

// String returns the totals, and then the lines that stalled the most.
func (r Result) String() string {
	const shown = 5
	var text strings.Builder
	fmt.Fprintf(&text, "%d cycles, %d instructions, %d idle (%v)", r.Cycles, r.Instructions, r.Stalls.Total(), r.Stalls)
	if r.Machine == nil {
		return text.String()
	}
	lines := slices.DeleteFunc(r.Lines(), func(c sim.Cost) bool { return c.Stalls.Total() == 0 })
	slices.SortStableFunc(lines, func(a, b sim.Cost) int { return cmp.Compare(b.Stalls.Total(), a.Stalls.Total()) })
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, line := range lines[:min(shown, len(lines))] {
		_, _ = fmt.Fprintf(table, "\n  %v\t%v", line.Location, line.Stalls)
	}
	_ = table.Flush()
	return text.String()
}
