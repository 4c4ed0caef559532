package ir

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

// Builder makes a function in SSA form from straight-line code, branches and
// mutable variables. It checks nothing: operands are the front end's to check.
type Builder struct {
	Func *Func
	// Pos is given to each new value.
	Pos *Pos
	// Region is given to each new access. FinishText sets the regions itself.
	Region *Region

	block  *Block
	inputs [isa.NumRegs]*Value
	gotos  []openGoto
	ssa
}

// NewBuilder starts a function, in its entry block, to be compiled at level 2.
func NewBuilder(name string, pos *Pos) *Builder {
	f := &Func{Name: name, Pos: pos, Settings: Settings{Level: 2}}
	return &Builder{Func: f, Pos: pos, block: f.NewBlock()}
}

// StandardABI gives the function a stack and makes it keep $80 to $127.
func (b *Builder) StandardABI() {
	b.Func.HasStack = true
	for r := int(FirstSaved); r < isa.NumRegs; r++ {
		b.Func.Keep.Add(isa.Reg(r))
	}
}

// Block is where new values go. After a terminator that is a new block, which
// nothing reaches, until the next Start.
func (b *Builder) Block() *Block {
	if b.block == nil {
		b.block = b.Func.NewBlock()
	}
	return b.block
}

// Start makes next, from Func.NewBlock, the current block. An unfinished block
// falls through to it. Blocks end up in the order in which they were started.
func (b *Builder) Start(next *Block) {
	if b.block != nil {
		b.Jump(next)
	}
	b.block = next
}

// Emit adds a value of any kind but a terminator.
func (b *Builder) Emit(kind Kind, args ...*Value) *Value {
	return b.Block().Add(b.Func.NewValue(kind, b.Pos, args...))
}

// Inst adds an instruction that is no branch or hint. Args follow op.Reads. The
// caller may then set the value's Ref, and a load's or store's Access.Groups.
func (b *Builder) Inst(op isa.Op, imm int32, args ...*Value) *Value {
	v := b.Block().Add(b.Func.NewInst(op, imm, b.Pos, args...))
	if op.IsLoad() || op.IsStore() {
		v.Access = &Access{Region: b.Region}
	}
	return v
}

// Const adds a constant.
func (b *Builder) Const(q isa.Quad) *Value { return b.Block().Add(b.Func.NewConst(q, b.Pos)) }

// Input is register r as the caller left it.
func (b *Builder) Input(r isa.Reg) *Value {
	if b.inputs[r] == nil {
		b.inputs[r] = b.Func.NewValue(Input, b.Func.Pos)
		b.inputs[r].Reg, b.inputs[r].Block = r, b.Func.Entry()
	}
	return b.inputs[r]
}

// StackArray reserves bytes of the frame, aligned to 16, and gives their address.
func (b *Builder) StackArray(bytes int32) *Value {
	v := b.Emit(StackArray)
	v.Imm = b.Func.StackArrays
	b.Func.StackArrays += (bytes + 15) &^ 15
	return v
}

// Call adds a call by op, brsl or brasl, with args in regs. For bisl, callee is
// nil and one more argument is the target. Result must follow at once, if at all.
func (b *Builder) Call(op isa.Op, callee *mach.Ref, regs []isa.Reg, args ...*Value) *Value {
	v := b.Emit(Call, args...)
	v.Op, v.Ref, v.Regs = op, callee, regs
	return v
}

// Result is register r as the call left it.
func (b *Builder) Result(call *Value, r isa.Reg) *Value {
	v := b.Emit(Result, call)
	v.Reg = r
	return v
}

// Jump ends the current block.
func (b *Builder) Jump(to *Block) { b.end(b.Func.NewValue(Jump, b.Pos), to) }

// Branch ends the current block with op: brz, brnz, brhz or brhnz.
func (b *Builder) Branch(op isa.Op, cond *Value, taken, notTaken *Block) {
	if taken == notTaken {
		b.Jump(taken)
		return
	}
	v := b.Func.NewValue(Branch, b.Pos, cond)
	v.Op = op
	b.end(v, taken, notTaken)
}

// Return ends the current block, with results in regs. Every return of a function
// names the same registers, and none of them is in Func.Keep.
func (b *Builder) Return(regs []isa.Reg, results ...*Value) {
	v := b.Func.NewValue(Return, b.Pos, results...)
	v.Regs = regs
	b.end(v)
}

// TailCall ends the current block by leaving for another function, with args in regs. Op
// is br or bra; for bi, callee is nil and one more argument is the target.
func (b *Builder) TailCall(op isa.Op, callee *mach.Ref, regs []isa.Reg, args ...*Value) {
	v := b.Func.NewValue(TailCall, b.Pos, args...)
	v.Op, v.Ref, v.Regs = op, callee, regs
	b.end(v)
}

func (b *Builder) end(v *Value, succs ...*Block) {
	b.Block().Close(v, succs...)
	b.block = nil
}

// Finish completes the function, whose reachable blocks must all have ended, and
// says how its variables were misused.
func (b *Builder) Finish() Usage {
	f := b.Func
	b.closeGotos()
	f.RemoveUnreachable()
	slices.SortStableFunc(f.Blocks, inSourceOrder)
	var head []*Value
	for _, in := range b.inputs {
		if in != nil {
			head = append(head, in)
		}
	}
	f.Entry().Values = append(head, f.Entry().Values...)
	return b.resolveReads()
}

// inSourceOrder compares the terminators, which are made in that order. Blocks are not.
func inSourceOrder(x, y *Block) int { return int(x.End.ID - y.End.ID) }

// FinishText is Finish for the SPA language, whose promises about memory follow
// from the shape of the code.
func (b *Builder) FinishText() Usage {
	usage := b.Finish()
	b.Func.markTextRegions()
	return usage
}
