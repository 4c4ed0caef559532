// Package lir is the form of a function between package ir and package mach:
// machine instructions in basic blocks. Until registers are allocated it is in
// SSA form, on virtual registers.
package lir

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Func is a function. Each of its blocks comes after all those that reach it by
// a forward edge. Once place.Sort has run, the blocks of a loop stand together.
type Func struct {
	Source   *ir.Func
	CPU      *isa.Model
	Policy   cost.Policy
	Blocks   []*Block
	Order    []*Block   // of the final code, once place.Arrange has run
	Loops    []*Loop    // each before its parent
	Tables   [][]*Block // as ir.Func has them
	Virtuals []Virtual

	Allocated bool // its registers are physical, and it has no phis

	Stack   abi.Stack // the source's own use of it
	Scratch int32     // bytes
	Slots   int32     // quadwords for spills
	Inputs  abi.Set   // the registers that it reads on entry
	Written abi.Set   // known once registers are allocated
	Frame   Frame

	insts []Inst
	regs  []Reg
}

// Frame is the stack that the compiler took.
type Frame struct {
	Step  int32 // by which $1 moves down
	Bytes int32 // used below the caller's $1
	Saves []mach.Saved

	Arrays, Scratch int32 // their starts, from the caller's $1
}

// Reg is a physical register, or a virtual one from isa.NumRegs up.
type Reg int32

// None stands for no register, and for a phi's undefined argument.
const None Reg = -1

// StackPointer is $1, which instructions may read at any stage.
const StackPointer = Reg(ir.StackReg)

// IsVirtual reports whether r waits for a physical register.
func (r Reg) IsVirtual() bool { return r >= isa.NumRegs }

// Virtual is what is known of a virtual register.
type Virtual struct {
	Value *ir.Value // that it holds; nil for a part of one
	// Recipe, if not nil, makes the value anywhere from no register but its own.
	Recipe []*Inst
}

// Block is a basic block.
type Block struct {
	Index        int   // in Func.Blocks
	Source       ir.ID // of the block that it starts as; 0 for one on an edge
	Label        string
	Symbol       string // that names its address, if any
	Phis         []Phi
	Insts        []*Inst
	End          *Inst // its terminator
	Preds, Succs []*Block

	Loop    *Loop     // the innermost
	Weight  float64   // the estimated runs for each call
	Chances []float64 // the estimated share of them that goes to each of Succs
	Cold    bool      // the source says that it is unlikely to run

	Region
	Skipped bool   // it only jumps, and the final code goes straight to its Destination
	Held    []Held // the named values in registers at its start
}

// Phi sets Dst to Args[i] on the edge from Preds[i].
type Phi struct {
	Dst  Reg
	Args []Reg
}

// Held says that a register holds a value of the source.
type Held struct {
	Reg   isa.Reg
	Value *ir.Value
}

// Loop is a natural loop.
type Loop struct {
	Header, Last *Block
	Parent       *Loop
	Depth        int
	Info         *ir.LoopInfo
	Report       *mach.Loop // of an innermost loop
	Peak         int        // the same: the most values that are live at once
}

// NewVirtual adds a register for v.
func (f *Func) NewVirtual(v *ir.Value) Reg {
	f.Virtuals = append(f.Virtuals, Virtual{Value: v})
	return Reg(len(f.Virtuals) - 1)
}

// Depth is the number of loops around b.
func (b *Block) Depth() int {
	if b.Loop == nil {
		return 0
	}
	return b.Loop.Depth
}

// IsHeader reports whether b is the first block of a loop.
func (b *Block) IsHeader() bool { return b.Loop != nil && b.Loop.Header == b }

// Chance is the estimated share of b's runs that go on to a successor.
func (b *Block) Chance(to *Block) float64 { return b.Chances[slices.Index(b.Succs, to)] }

// EdgeWeight is the estimated runs, for each call, of the edge to a successor. Package
// cost says why a product of estimates is converted, here and throughout the back end.
func (b *Block) EdgeWeight(to *Block) float64 { return float64(b.Weight * b.Chance(to)) }

// SplitEdge puts a block that ends in jump on the edge to a successor, and outside any loop
// that the edge leaves. The caller adds it to the function.
func (b *Block) SplitEdge(to *Block, jump *Inst) *Block {
	mid := &Block{
		End: jump, Preds: []*Block{b}, Succs: []*Block{to}, Chances: []float64{1},
		Loop: b.LoopOfEdge(to), Weight: b.EdgeWeight(to), Cold: b.Cold || to.Cold,
	}
	jump.Pos, b.Succs[slices.Index(b.Succs, to)], to.Preds[slices.Index(to.Preds, b)] = b.End.Pos, mid, mid
	return mid
}

// LoopOfEdge is the innermost loop that holds both b and to, or nil.
func (b *Block) LoopOfEdge(to *Block) *Loop {
	l := b.Loop
	for l != nil && !l.Contains(to) {
		l = l.Parent
	}
	return l
}

// Destination is the first block from b on that is not Skipped.
func (b *Block) Destination() *Block {
	for b.Skipped {
		b = b.Succs[0]
	}
	return b
}

// Contains reports whether b is in the loop, or in one inside it.
func (l *Loop) Contains(b *Block) bool {
	inner := b.Loop
	for inner != nil && inner.Depth > l.Depth {
		inner = inner.Parent
	}
	return inner == l
}

// Renumber sets each block's Index, and each loop's Last.
func (f *Func) Renumber() {
	for i, b := range f.Blocks {
		b.Index = i
		for l := b.Loop; l != nil; l = l.Parent {
			l.Last = b
		}
	}
}

// PriceInLoops is the price of a word where the number of trips is only a guess, so that
// the function's shares of cycles and of bytes are all that can be compared.
func (f *Func) PriceInLoops() float64 {
	cycles, words := 0.0, 0
	for _, b := range f.Order {
		cycles, words = cycles+float64(b.Weight*float64(len(b.Insts)+1)), words+len(b.Insts)+1
	}
	return min(f.Policy.WordPrice, f.Policy.SizeShare()*cycles/float64(words))
}
