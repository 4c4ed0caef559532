// Package ir is the SSA form that both front ends build and every pass works on.
//
// A value is 128 bits, with no type: lanes are a matter for the instructions
// that read it. Most values are SPU instructions as package isa defines them.
// Memory is not threaded through the graph: a block's values stand in program
// order, and each load or store carries what the source promised about it.
package ir

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

// Module is the functions and data of one object file.
type Module struct {
	Source string // the file that it was written in, never an absolute path
	Funcs  []*Func
	Data   []*mach.Data

	Linkage []mach.Linkage
}

// Func is a function. Blocks[0] is its entry, and has no predecessors.
type Func struct {
	Name      string
	Pos       *Pos
	Local     bool
	Section   string
	Signature *mach.Signature
	Settings  Settings
	Blocks    []*Block

	// Keep holds the registers that must reach the caller unchanged, and that no
	// value mentions. The function may overwrite any other but $1.
	Keep RegSet
	// HasStack says that $1 is a stack pointer, so that there may be a frame.
	HasStack bool
	// StackArrays is the bytes of frame that StackArray values point into.
	StackArrays int32
	// GlobalGroups makes different memory groups independent everywhere, and not
	// just within a nest of loops.
	GlobalGroups bool
	// Declared has the variables that the source says more of than a name, by Value.Name.
	Declared map[string]*Declaration
	// Symbols are those that the function defines for the targets of a Goto. One whose
	// block has become unreachable stands for the entry.
	Symbols []string
	// Tables are jump tables, which lie in the code. Each has a word for each of its blocks,
	// whose low 18 bits are the distance from the start of the table to the block.
	Tables [][]ID
	// Clobbers has, by name, what a callee overwrites beyond the standard ABI's volatile
	// registers. The compiler finds it for the callees in the same module. The empty name
	// is for calls through a register.
	Clobbers map[string]RegSet

	values, blocks ID
}

// Settings are the choices that a source can make for each function.
type Settings struct {
	Level      int  // 0 to 3
	NoIMS      bool // no iterative modulo scheduling
	NoSMS      bool // no swing modulo scheduling
	NoExact    bool // no exact search
	NoSIRA     bool // no limit on registers before scheduling
	NoPipeline bool
	StackCheck bool // halt if the frame does not fit
	Release    bool // drop prints and assertions

	// UnsafeHints spends no cycles on the hbrp that keep the processor from hanging after
	// a hinted branch, unless Fetch asks for them all the same.
	UnsafeHints, Fetch bool
}

// RegSet is a set of physical registers.
type RegSet [isa.NumRegs / 64]uint64

// Add puts r in the set.
func (s *RegSet) Add(r isa.Reg) { s[r/64] |= 1 << (r % 64) }

// Remove takes r out of the set.
func (s *RegSet) Remove(r isa.Reg) { s[r/64] &^= 1 << (r % 64) }

// Has reports whether r is in the set.
func (s RegSet) Has(r isa.Reg) bool { return s[r/64]>>(r%64)&1 != 0 }

// The registers of the standard ABI.
const (
	LinkReg    isa.Reg = 0
	StackReg   isa.Reg = 1
	FirstArg   isa.Reg = 3
	LastArg    isa.Reg = 74
	FirstSaved isa.Reg = 80
)

// NumArgs is how many registers carry arguments and results.
const NumArgs = int(LastArg-FirstArg) + 1

// IsArg reports whether r is one of them.
func IsArg(r isa.Reg) bool { return FirstArg <= r && r <= LastArg }

// ClobberedBy is the registers that a Call or TailCall may overwrite, those that it
// passes included.
func (f *Func) ClobberedBy(call *Value) (regs RegSet) {
	if call.Ref != nil {
		regs = f.Clobbers[call.Ref.Symbol]
	} else if call.Kind == Call {
		regs = f.Clobbers[""]
	}
	regs[0], regs[1] = ^uint64(0), regs[1]|(1<<(FirstSaved-64)-1)
	for _, r := range call.Regs {
		regs.Add(r)
	}
	regs.Remove(StackReg)
	return regs
}

// RedZone is the bytes below $1 that a function may use without moving it.
const RedZone = 2000

// ID numbers a function's values, and its blocks, densely from 1.
type ID = int32

// NumValues is the length of a slice that any value's ID can index.
func (f *Func) NumValues() int { return int(f.values) + 1 }

// NumBlocks is the length of a slice that any block's ID can index.
func (f *Func) NumBlocks() int { return int(f.blocks) + 1 }

// Entry is the block where the function starts.
func (f *Func) Entry() *Block { return f.Blocks[0] }

// Values visits every phi, value and terminator, block by block.
func (f *Func) Values(yield func(*Value) bool) {
	for _, b := range f.Blocks {
		for v := range b.All {
			if !yield(v) {
				return
			}
		}
	}
}

// ReadsStatus reports whether every float instruction is a side effect. That is so in
// a function that has fscrrd or fscrwr, or rounds doubles and calls what may set the mode.
func (f *Func) ReadsStatus() bool {
	calls, rounds := false, false
	for v := range f.Values {
		if v.Is(isa.FSCRRD) || v.Is(isa.FSCRWR) {
			return true
		}
		calls = calls || v.Kind == Call || v.Kind == TailCall
		rounds = rounds || v.Kind == Inst && v.Op.Class() == isa.ClassFPD && v.Op != isa.FESD
	}
	return calls && rounds
}
