// Package frame lays out a function's stack, and adds the code that opens and
// closes it.
//
// From the caller's $1 down come the stack that the source uses itself, its arrays,
// scratch, spills and saved registers. A leaf that fits all this in the red zone
// leaves $1 alone. Any other function adds the ABI's two quadwords of linkage and
// moves $1 once, below everything. The source's $1 is then a value like any other,
// and its writes to $1 go to the back chain, from which the return takes them.
package frame

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

const (
	quad     = 16
	linkage  = 2 * quad // the back chain, and a callee's $0
	linkSlot = quad     // from the caller's $1
	// near is the most bytes of frame whose every slot lqd can reach.
	near = 8192 - 2*quad
)

type builder struct {
	*lir.Func
	start [lir.Saves + 1]int32 // of each area, from $1
	spare int32                // the same, of a slot for a borrowed register
	out   []*lir.Inst
	pos   *ir.Pos
}

// Build completes a function whose registers are allocated. An error is an
// ir.Diagnostic.
func Build(f *lir.Func) error {
	b := &builder{Func: f}
	own := b.measure()
	if err := b.refusal(own); err != nil {
		return err
	}
	for _, block := range f.Blocks {
		if block.Index == 0 || block.End.Kind.Leaves() || slices.ContainsFunc(block.Insts, needsFrame) {
			b.rewrite(block, own)
		}
	}
	return nil
}

func needsFrame(in *lir.Inst) bool { return in.Area != lir.NoArea || in.Kind == lir.SetStack }

func (b *builder) calls() bool {
	return slices.ContainsFunc(b.Blocks, func(block *lir.Block) bool {
		return slices.ContainsFunc(block.Insts, func(in *lir.Inst) bool { return in.Kind == lir.Call })
	})
}

// measure places each area and saved register, and reports whether the compiler
// needs any stack.
func (b *builder) measure() bool {
	calls, saved := b.calls(), b.Written.And(abi.Keep(b.Source)).Without(ir.StackReg).Without(ir.LinkReg)
	if !b.Source.HasStack {
		return false
	}
	if calls && b.Stack.Touched {
		saved = saved.With(ir.LinkReg) // the source may have a use of its own for linkSlot
	}
	sizes := [...]int32{
		lir.Caller: b.Stack.Depth, lir.Arrays: b.Source.StackArrays, lir.Scratch: b.Scratch,
		lir.Slots: quad * b.Slots, lir.Saves: quad * int32(saved.Len()),
	}
	var total int32
	for _, size := range sizes {
		total += size
	}
	own := calls || total > b.Stack.Depth
	at := -total
	if calls || own && (total > ir.RedZone || b.Stack.Moves) {
		if at = linkage; at+total > near || b.Stack.Touched {
			b.spare, at = at, at+quad
		}
		total += at
		b.Frame.Step = total
	}
	for area := lir.Saves; area > lir.Caller; area-- {
		b.start[area], at = at, at+sizes[area]
	}
	b.start[lir.Caller], b.Frame.Bytes = b.Frame.Step, total
	b.Frame.Arrays, b.Frame.Scratch = b.start[lir.Arrays]-b.Frame.Step, b.start[lir.Scratch]-b.Frame.Step
	if calls && !saved.Has(ir.LinkReg) {
		b.Frame.Saves = append(b.Frame.Saves, mach.Saved{Reg: ir.LinkReg, Offset: linkSlot})
	}
	offset := b.start[lir.Saves] - b.Frame.Step
	for r := range saved.All() {
		b.Frame.Saves, offset = append(b.Frame.Saves, mach.Saved{Reg: r, Offset: offset}), offset+quad
	}
	return own
}

func (b *builder) refusal(own bool) error {
	f := b.Source
	switch {
	case b.Frame.Step > 0 && b.Stack.Unbounded != nil:
		return ir.Errorf(b.Stack.Unbounded.Pos,
			"%s moves $1 other than by a constant, so there is no safe place for the frame that its calls or registers need", f.Name)
	case b.Frame.Step >= isa.LocalStoreSize || f.StackArrays < 0:
		return ir.Errorf(f.Pos, "%s needs more stack than the %d bytes of local store", f.Name, isa.LocalStoreSize)
	case b.temporary() == isa.NumRegs && (!isa.ImmS10.Range().Contains(-int64(b.Frame.Step)) || own && f.Settings.StackCheck):
		return ir.Errorf(f.Pos, "%s leaves no register free on entry, and needs one to make its frame", f.Name)
	}
	return nil
}

// temporary is a register that holds nothing on entry.
func (b *builder) temporary() lir.Reg {
	return lir.Reg(abi.Registers(b.Source, 0).Free.Minus(b.Inputs).First())
}

func (b *builder) rewrite(block *lir.Block, own bool) {
	b.out, b.pos = make([]*lir.Inst, 0, len(block.Insts)+len(b.Frame.Saves)), b.Source.Pos
	if block.Index == 0 && own {
		b.open()
	}
	for _, in := range block.Insts {
		switch b.pos = in.Pos; {
		case in.Kind == lir.SetStack:
			b.setStack(in)
		case in.Area != lir.NoArea:
			b.address(in, b.start[in.Area]+in.Imm)
		default:
			b.out = append(b.out, in)
		}
	}
	if end := block.End; end.Kind.Leaves() {
		b.pos = end.Pos
		b.close(end)
	}
	if len(b.out) != len(block.Insts) {
		block.Disturb()
	}
	block.Insts = b.out
}
