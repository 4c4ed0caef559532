package dma

import (
	"math/bits"

	"github.com/spagen/spu/spagen"
)

// Ptr is a 64-bit effective address of elements T in main memory. It must be a
// multiple of the size of T. Indices count elements.
type Ptr[T spagen.Value] struct {
	_ [0]T
	address
}

// An address is kept in halves, as the MFC takes it.
type address struct {
	high, low spagen.U32
	skew      int // the address modulo 16, if known
	known     bool
}

// PtrTo makes a pointer from an effective address.
func PtrTo[T spagen.Value](addr spagen.U64) Ptr[T] {
	a, size := split(addr), sizeOf[T]()
	if n, ok := addr.Constant(); ok {
		if a.skew, a.known = int(n%quadBytes), true; a.skew%size != 0 {
			errorf(addr, "main address %#x is no multiple of %d, the size of its elements", n, size)
		}
	}
	return typed[T](a)
}

// Param declares the function's next parameter, an effective address. C passes
// a uint64_t.
func Param[T spagen.Value](f *spagen.Func, name string) Ptr[T] {
	return PtrTo[T](spagen.Param[spagen.U64](f, name))
}

// Cast gives the same address, with elements of another type.
func Cast[To, From spagen.Value](p Ptr[From]) Ptr[To] {
	if p.known && p.skew%sizeOf[To]() != 0 {
		errorf(p.low, "the main address is %d past a multiple of 16, and its elements have %d bytes", p.skew, sizeOf[To]())
	}
	return typed[To](p.address)
}

func typed[T spagen.Value](a address) Ptr[T] {
	if sizeOf[T]() == quadBytes {
		a.skew, a.known = 0, true
	}
	return Ptr[T]{address: a}
}

// Addr is the address as a number: for a call, or a [spagen.Var].
func (p Ptr[T]) Addr() spagen.U64 { return join(p.high, p.low) }

// Aligned is p with the promise that it is a multiple of 16. That lets transfers be
// checked while generating, and spares a [Stream] its code for other alignments.
func (p Ptr[T]) Aligned() Ptr[T] {
	if p.known && p.skew != 0 {
		errorf(p.low, "the main address is %d past a multiple of 16, and so not aligned", p.skew)
	}
	p.skew, p.known = 0, true
	return p
}

// Add is p moved on by n elements.
func (p Ptr[T]) Add(n int) Ptr[T] {
	if n == 0 {
		return p
	}
	f, bytes := p.low.Func(), int64(n)*int64(sizeOf[T]())
	a := p.plus(f.U32(uint32(bytes>>32)), f.U32(uint32(bytes)))
	a.skew, a.known = (p.skew+int(bytes%quadBytes))&(quadBytes-1), p.known
	return Ptr[T]{address: a}
}

// Index is the address of element i. An [spagen.I32] may be negative.
func (p Ptr[T]) Index(i spagen.Word) Ptr[T] {
	shift, n := log2(sizeOf[T]()), spagen.As[spagen.U32](i.Quad())
	high := n.Rotmi(shift - 32)
	if _, signed := i.(spagen.I32); signed {
		high = n.Rotmai(shift - 32)
	}
	return typed[T](p.plus(high, n.ShiftLeft(shift)))
}

func split(addr spagen.U64) address { return address{high: addr.High32(), low: addr.Low32()} }

func join(high, low spagen.U32) spagen.U64 {
	return spagen.As[spagen.U64](high.Quad().Shufb(low.Quad(), low.Func().Shuffle("AaAa").Quad()))
}

func (a address) plus(high, low spagen.U32) address {
	return address{high: a.high.Addx(high, a.low.Cg(low)), low: a.low.Add(low)}
}

func (a address) plusBytes(n spagen.U32) address {
	return address{high: a.high.Add(a.low.Cg(n)), low: a.low.Add(n)}
}

// addressParam declares the next two parameters of a helper.
func addressParam(f *spagen.Func) address {
	return address{high: spagen.Param[spagen.U32](f, "high"), low: spagen.Param[spagen.U32](f, "low")}
}

// addressVar is an address that crosses trips.
type addressVar struct{ high, low *spagen.Var[spagen.U32] }

func newAddressVar(a address) addressVar {
	return addressVar{spagen.NewVar(a.high), spagen.NewVar(a.low)}
}

func (v addressVar) get() address { return address{high: v.high.Get(), low: v.low.Get()} }

func (v addressVar) advance(bytes spagen.U32) {
	next := v.get().plusBytes(bytes)
	v.high.Set(next.high)
	v.low.Set(next.low)
}

func sizeOf[T spagen.Value]() int { return spagen.CType[T]().Size() }

func log2(n int) int { return bits.Len(uint(n)) - 1 }

func isPowerOfTwo(n int) bool { return n > 0 && n&(n-1) == 0 }

// errorf records a mistake in the module that v belongs to.
func errorf(v spagen.Value, format string, args ...any) { v.Func().Module().Errorf(format, args...) }
