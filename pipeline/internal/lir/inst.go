package lir

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/constant"
	"github.com/spagen/spu/pipeline/internal/marks"
	"github.com/spagen/spu/pipeline/ir"
)

// Kind says what an Inst is.
type Kind uint8

// The kinds of instruction. Arrive and Undef last until registers are allocated,
// and SetStack until the frame is built.
const (
	Plain    Kind = iota
	Move          // a copy that is needless if Dst and Args[0] are one register
	Arrive        // Dst is in Fixed[0], on entry or after a call
	Undef         // Dst is anything
	SetStack      // the source sets $1 to Args[0]
	Push          // Plain, and it opens the frame
	Pop           // Plain, and it closes the frame
	Call          // with Args in Fixed, and then bisl's target
	Jump
	Branch   // to Succs[0] if taken; or a bi, to the address in Args[0] of either successor
	Goto     // to the address in Args[0], which is that of one of Succs
	Return   // with Args in Fixed, and then the address if that is not in $0
	TailCall // with Args in Fixed, and then bi's target
)

// Ends reports whether an instruction of this kind is a terminator.
func (k Kind) Ends() bool { return k >= Jump }

// Leaves reports whether it is a terminator that leaves the function.
func (k Kind) Leaves() bool { return k >= Return }

// Area is a part of the stack.
type Area uint8

// Until the frame is built, an lqd, stqd or ai that names an area lacks its last
// argument, $1, and its immediate counts from the start of the area.
const (
	NoArea  Area = iota
	Caller       // from the caller's $1
	Arrays       // of ir.StackArray
	Scratch      // of ir.Scratch
	Slots        // for spills
	Saves        // for the caller's registers
)

// Inst is an instruction.
type Inst struct {
	Kind Kind
	Op   isa.Op
	Area Area
	Imm  int32
	Dst  Reg
	Args []Reg // follow Op.Reads

	// Other, unless its Op is isa.Invalid, does the same in the other pipe.
	Other  constant.Step
	Fixed  []isa.Reg
	Pooled *isa.Quad // what an lqr loads

	// After is a brsl that only reads the program counter. It makes this an ila of the
	// address that the brsl gives as linked or, with a Label or a Table, of the distance
	// from there. Table counts from 1.
	After *Inst
	Label *Block
	Table int32

	Value *ir.Value // that it implements, if any
	Holds *ir.Value // that it leaves in Dst, if any
	Pos   *ir.Pos
}

// slab is how many instructions or arguments are allocated together.
const slab = 64

// NewInst makes a Plain instruction that is in no block yet.
func (f *Func) NewInst(op isa.Op, imm int32, dst Reg, args ...Reg) *Inst {
	if len(f.insts) == 0 {
		f.insts = make([]Inst, slab)
	}
	in := &f.insts[0]
	f.insts = f.insts[1:]
	in.Op, in.Imm, in.Dst, in.Args = op, imm, dst, f.NewRegs(len(args))
	copy(in.Args, args)
	return in
}

// NewRegs makes a list of n registers.
func (f *Func) NewRegs(n int) []Reg {
	if len(f.regs) < n {
		f.regs = make([]Reg, n+4*slab)
	}
	regs := f.regs[:n:n]
	f.regs = f.regs[n:]
	return regs
}

// NewMove makes a copy that may go to either pipe.
func (f *Func) NewMove(dst, src Reg) *Inst {
	in := f.NewInst(isa.ORI, 0, dst, src)
	in.Kind, in.Other.Op = Move, isa.ROTQBYI
	return in
}

// NewJump makes a block's last instruction.
func (f *Func) NewJump() *Inst {
	in := f.NewInst(isa.BR, 0, None)
	in.Kind = Jump
	return in
}

// NewConstant makes the instructions of a recipe for q. A recipe of two steps
// leaves its first result in part.
func (f *Func) NewConstant(q *isa.Quad, r constant.Recipe, part, dst Reg) []*Inst {
	first := f.NewInst(r.First.Op, r.First.Imm, dst)
	if r == constant.Pooled {
		first.Pooled = q
	}
	if r.Insts() == 1 {
		return []*Inst{first}
	}
	first.Dst = part
	return []*Inst{first, f.NewInst(r.Second.Op, r.Second.Imm, dst, part)}
}

// Clobbers is the registers that a Call or TailCall may overwrite.
func (f *Func) Clobbers(call *Inst) abi.Set { return abi.SetOf(f.Source.ClobberedBy(call.Value)) }

// SwitchPipe turns the instruction into its Other form.
func (in *Inst) SwitchPipe() {
	in.Op, in.Imm, in.Other = in.Other.Op, in.Other.Imm, constant.Step{Op: in.Op, Imm: in.Imm}
}

// Steers reports whether in is the bi that closes a kernel whose exit is hinted.
func (in *Inst) Steers() bool { return in.Kind == Branch && in.Op == isa.BI }

// Tied reports whether Dst and Args[0] must be one register.
func (in *Inst) Tied() bool { return in.Kind == Plain && in.Op.Tied() }

// Place is where the pipeliner put the instruction, if it did.
func (in *Inst) Place() marks.Place {
	if in.Value == nil {
		return marks.Place{}
	}
	return in.Value.Place
}

// All visits the block's instructions, End included.
func (b *Block) All(yield func(*Inst) bool) {
	for _, in := range b.Insts {
		if !yield(in) {
			return
		}
	}
	yield(b.End)
}
