package corpus

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/sim"
)

// Outcome is all that a call of a kernel may change.
type Outcome struct {
	Result isa.Quad // zero if the kernel has none
	Memory []byte   // from Out to End
	Stored []uint32 // the quadwords below End that it stored to, in ascending order
}

// Diff says how o differs from what is wanted, or returns nil.
func (o Outcome) Diff(want Outcome) error {
	switch {
	case o.Result != want.Result:
		return fmt.Errorf("the result is %v, not %v", o.Result, want.Result)
	case !slices.Equal(o.Stored, want.Stored):
		return fmt.Errorf("it stores to other quadwords than the source: %d of them, for %d", len(o.Stored), len(want.Stored))
	case bytes.Equal(o.Memory, want.Memory):
		return nil
	}
	at := 0
	for o.Memory[at] == want.Memory[at] {
		at++
	}
	at &^= 15
	return fmt.Errorf("the quadword at %#x is %x, not %x", Out+at, o.Memory[at:at+16], want.Memory[at:at+16])
}

// Interpret runs a kernel's function in the reference interpreter.
func Interpret(f *ir.Func, data []byte, trips int) (Outcome, error) {
	return Watch(f, data, trips, nil)
}

// Watch is Interpret, and tells entered of each block that runs.
func Watch(f *ir.Func, data []byte, trips int, entered func(*ir.Block)) (Outcome, error) {
	var o Outcome
	in := ir.Interpreter{Memory: new([isa.LocalStoreSize]byte), MaxSteps: 1 << 22, Entered: entered}
	in.Stored = func(address uint32) { o.Stored = append(o.Stored, address) }
	in.Regs[ir.StackReg] = isa.Quad{sim.StackTop}
	copy(in.Regs[ir.FirstArg:], Args(trips))
	copy(in.Memory[Out:], data)
	err := in.Run(f)
	slices.Sort(o.Stored)
	o.Memory, o.Stored = in.Memory[Out:End], outsideStack(slices.Compact(o.Stored))
	if hasResult(f) {
		o.Result = in.Regs[ir.FirstArg]
	}
	return o, err
}

func outsideStack(stored []uint32) []uint32 {
	return slices.DeleteFunc(stored, func(address uint32) bool { return address >= End })
}

func hasResult(f *ir.Func) bool {
	return slices.ContainsFunc(f.Blocks, func(b *ir.Block) bool { return slices.Contains(b.End.Regs, ir.FirstArg) })
}

// Check runs object files that define the kernel, at each of some trip counts, and
// compares them with the source as the reference interpreter runs it. The simulator
// sees to it that $1 and $80 to $127 are kept.
//
// At odd counts the bytes 0, 0, 1 stand two thirds of the way through as many
// quadwords of the input, so that a kernel that searches for them takes its other exit.
func (k Kernel) Check(counts []int, objects ...[]byte) error {
	source, err := k.Parse(ir.Settings{})
	programs := make([]*sim.Program, len(objects))
	for i := 0; i < len(objects) && err == nil; i++ {
		programs[i], err = sim.Load(objects[i])
	}
	if err != nil {
		return err
	}
	plain, data := k.Data(), make([]byte, End-Out)
	for _, trips := range counts {
		if copy(data, plain); trips%2 == 1 {
			copy(data[In-Out+trips*32/3:], []byte{0, 0, 1})
		}
		if err := k.checkCall(source.Funcs[0], programs, data, max(trips, k.MinTrips())); err != nil {
			return fmt.Errorf("%s, %d trips: %w", k.Name, trips, err)
		}
	}
	return nil
}

func (k Kernel) checkCall(f *ir.Func, programs []*sim.Program, data []byte, trips int) error {
	want, err := Interpret(f, data, trips)
	for i := 0; i < len(programs) && err == nil; i++ {
		m := sim.New(programs[i], sim.Config{})
		m.Write(Out, data)
		result, fault := m.Call(k.Name, Args(trips)...)
		got := Outcome{Memory: m.Read(Out, End-Out), Stored: outsideStack(m.Stored())}
		if hasResult(f) {
			got.Result = result.Value
		}
		if err = errors.Join(fault, got.Diff(want)); err != nil && len(programs) > 1 {
			err = fmt.Errorf("object %d: %w", i, err)
		}
	}
	return err
}
