package spagen

import (
	"math/bits"

	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/internal/lanes"
)

// IntVector is a vector of integers, which can be indices.
type IntVector interface {
	Vector
	I8x16 | U8x16 | I16x8 | U16x8 | I32x4 | U32x4 | I64x2 | U64x2
}

func lanesOf[T Value](f *Func) lanes.Ops { return lanes.On(f.b, typeOf[T]().Elem) }

// Transpose makes lane j of vector i lane i of vector j. It takes as many vectors as
// each has lanes. Four vectors of words cost eight shuffles.
func Transpose[V Vector](rows ...V) []V {
	regs := registersOf(rows)
	f := enter(regs...)
	o := lanesOf[V](f)
	columns := make([]V, max(o.Count(), len(rows)))
	values := f.useAll(regs...)
	if len(rows) == o.Count() {
		values = o.Transpose(values)
	} else {
		f.errorf("transposing %s takes %d vectors, not %d", typeOf[V]().name, o.Count(), len(rows))
		for len(values) < len(columns) {
			values = append(values, f.b.Emit(ir.Undef))
		}
	}
	for i, v := range values {
		columns[i] = wrap[V](f.result(v))
		f.named = nil // they all keep the slice's name
	}
	return columns
}

// Lookup gives each lane an entry of a table in registers: the one that the same lane of
// index names, modulo the number of entries. The table is 1, 2, 4, 8 or 16 vectors, with
// lanes of the size of the index's. Two vectors cost a shuffle, once the index has been
// prepared, and lookups by one index share that.
func Lookup[V Vector, I IntVector](index I, table ...V) V {
	const most = 16
	regs := registersOf(table)
	f := enter(append(regs, index.register())...)
	switch o := lanesOf[V](f); {
	case bits.OnesCount(uint(len(table))) != 1 || len(table) > most:
		f.errorf("a table takes 1, 2, 4, 8 or 16 vectors, not %d", len(table))
	case o.Bits != lanesOf[I](f).Bits:
		f.errorf("a table of %s needs indices of %d bits, not %s", typeOf[V]().name, o.Bits, typeOf[I]().name)
	default:
		return wrap[V](f.result(o.Lookup(f.use(index.register()), f.useAll(regs...))))
	}
	return wrap[V](f.result(f.b.Emit(ir.Undef)))
}

// The generated methods call the functions below.

func splatLane(e mach.Elem, a reg, i int) reg {
	f := enter(a)
	o := lanes.On(f.b, e)
	return f.result(o.SplatLane(f.use(a), f.within("lane", i, 0, o.Count()-1)))
}

func widenLanes[W Value](e mach.Elem, a reg) (first, second W) {
	f := enter(a)
	x, y := lanes.On(f.b, e).WidenLanes(f.use(a))
	return resultPair[W, W](f, x, y)
}

func twoFromTwo[A, B Value](op func(lanes.Ops, *ir.Value, *ir.Value) (x, y *ir.Value), e mach.Elem, a, b reg) (A, B) {
	f := enter(a, b)
	x, y := op(lanes.On(f.b, e), f.use(a), f.use(b))
	return resultPair[A, B](f, x, y)
}
