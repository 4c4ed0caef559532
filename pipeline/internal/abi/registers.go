// Package abi says which registers and which stack the compiler may take for
// itself in a function.
package abi

import (
	"iter"
	"math/bits"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// Set is a set of physical registers that is handled by value.
type Set struct{ low, high uint64 }

// Of is the set of the given registers.
func Of(regs ...isa.Reg) (s Set) {
	for _, r := range regs {
		s = s.With(r)
	}
	return s
}

// SetOf is the same registers as the IR's set.
func SetOf(s ir.RegSet) Set { return Set{s[0], s[1]} }

// RegSet is the inverse of SetOf.
func (s Set) RegSet() ir.RegSet { return ir.RegSet{s.low, s.high} }

// Below is the registers from $0 up to n less one.
func Below(n int) Set { return Set{1<<min(n, 64) - 1, 1<<max(n-64, 0) - 1} }

// Volatile is the registers that any call may overwrite.
func Volatile() Set { return Below(int(ir.FirstSaved)).Without(ir.StackReg) }

func only(r isa.Reg) Set { return Set{1 << r, 1 << (r - 64)} }

// With is s and r.
func (s Set) With(r isa.Reg) Set { return s.Or(only(r)) }

// Without is s less r.
func (s Set) Without(r isa.Reg) Set { return s.Minus(only(r)) }

// Has reports whether r is in s.
func (s Set) Has(r isa.Reg) bool { return !s.And(only(r)).Empty() }

// Or is the union of s and t.
func (s Set) Or(t Set) Set { return Set{s.low | t.low, s.high | t.high} }

// And is the intersection of s and t.
func (s Set) And(t Set) Set { return Set{s.low & t.low, s.high & t.high} }

// Minus is s less the registers of t.
func (s Set) Minus(t Set) Set { return Set{s.low &^ t.low, s.high &^ t.high} }

// Prefer is the part of s that lies in t, or all of s if none does.
func (s Set) Prefer(t Set) Set {
	if both := s.And(t); !both.Empty() {
		return both
	}
	return s
}

// Empty reports whether s has no register.
func (s Set) Empty() bool { return s.low|s.high == 0 }

// Len is the number of registers in s.
func (s Set) Len() int { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// First is the lowest register of s, or isa.NumRegs if s is empty.
func (s Set) First() isa.Reg {
	if s.low != 0 {
		return isa.Reg(bits.TrailingZeros64(s.low))
	}
	return isa.Reg(64 + bits.TrailingZeros64(s.high))
}

// All visits the registers in ascending order.
func (s Set) All() iter.Seq[isa.Reg] {
	return func(yield func(isa.Reg) bool) {
		for rest := s; !rest.Empty() && yield(rest.First()); {
			rest = rest.Without(rest.First())
		}
	}
}

// File is the registers that can hold a function's values. $0 and $1 never do.
type File struct {
	Free  Set // at no cost
	Saved Set // at the cost of a store on entry and a load on return
}

// Keep is the registers that f must hand back unchanged.
func Keep(f *ir.Func) Set { return SetOf(f.Keep) }

// Registers is f's register file, cut to the first n registers unless n is 0.
func Registers(f *ir.Func, n int) File {
	if n == 0 {
		n = isa.NumRegs
	}
	usable := Below(n).Without(ir.LinkReg).Without(ir.StackReg)
	file := File{Free: usable.Minus(Keep(f))}
	if f.HasStack {
		file.Saved = usable.And(Keep(f))
	}
	return file
}

// All is the free and the saved registers.
func (f File) All() Set { return f.Free.Or(f.Saved) }
