package ir

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/marks"
	"github.com/spagen/spu/pipeline/mach"
)

// Kind says what a Value is.
type Kind uint8

// The kinds of value.
const (
	// Inst is the instruction Op. Args follow Op.Reads: a store's are its data,
	// then its address.
	Inst Kind = iota
	// Const is the quadword Quad.
	Const
	// Copy is Args[0]. If Op is set, the source asked for that instruction's pipe.
	// The pipeliner asks for an lqd to have the value kept in memory.
	Copy
	// Phi is Args[i] when its block is entered from Preds[i].
	Phi
	// Input is register Reg as the caller left it. It stands in the entry block.
	Input
	// Undef is any value at all: a register that was never written.
	Undef
	// Call calls Ref with Args in Regs, by Op: brsl or brasl. For bisl, one more
	// argument at the end is the target. It has no value itself.
	Call
	// Result is register Reg as the call Args[0] left it. It follows the call.
	Result
	// PC has in word 0 the address after its own instruction, and zero elsewhere.
	PC
	// PICOffset has in word 0 the distance of the code from where it was linked.
	PICOffset
	// StackArray has in word 0 the address of byte Imm of the function's arrays.
	StackArray
	// Scratch has in word 0 the address of Imm bytes of stack that nothing reads.
	Scratch
	// MoveStack says that the source set $1 to Args[0]. It has no value.
	MoveStack
	// Probe prints or asserts Args, as Inspection says. It has no value, and is
	// turned into instructions before the first pass.
	Probe
	// Label has in word 0 the address of the block whose ID is Imm.
	Label
	// Table has in word 0 the address of Func.Tables[Imm].
	Table
	// Entry is an lqx that reads nothing but a table, and so is pure.
	Entry

	// Jump ends a block that goes on to Succs[0].
	Jump
	// Branch ends a block that goes on to Succs[0] if Op (brz, brnz, brhz or brhnz)
	// is taken on Args[0], and to Succs[1] if not.
	Branch
	// Return ends a block that returns with Args in Regs, to the address that $0
	// held at entry.
	Return
	// Goto ends a block that goes on to the address in word 0 of Args[0], which is that
	// of one of Succs.
	Goto
	// TailCall is a Return that leaves for Ref, by Op br or bra, with $0 as it was at
	// entry. For bi, one more argument at the end is the target.
	TailCall

	replaced // by Args[0], until the next Resolve
)

// Ends reports whether a value of this kind is a terminator.
func (k Kind) Ends() bool { return Jump <= k && k <= TailCall }

// Leaves reports whether it is a terminator that leaves the function.
func (k Kind) Leaves() bool { return k == Return || k == TailCall }

// Value is one operation and its result.
type Value struct {
	ID    ID
	Kind  Kind
	Op    isa.Op
	Reg   isa.Reg // see Kind and Pinned
	Imm   int32   // as written in assembly
	Args  []*Value
	Regs  []isa.Reg
	Block *Block

	Quad   isa.Quad
	Ref    *mach.Ref // a symbol in place of Imm
	Access *Access   // for a load or store; nil promises nothing

	Inspection *Inspection // of a Probe

	Name   string // the variable that the source put it in
	Pos    *Pos
	Pinned bool // the source put it in the physical register Reg

	valueMarks
}

// What the passes note for each other is no concern of a front end.
type (
	valueMarks = marks.Value
	blockMarks = marks.Block
	loopMarks  = marks.Loop
)

// NewValue makes a value that is in no block yet.
func (f *Func) NewValue(kind Kind, pos *Pos, args ...*Value) *Value {
	f.values++
	return &Value{ID: f.values, Kind: kind, Pos: pos, Args: args}
}

// NewInst makes an instruction that is in no block yet.
func (f *Func) NewInst(op isa.Op, imm int32, pos *Pos, args ...*Value) *Value {
	v := f.NewValue(Inst, pos, args...)
	v.Op, v.Imm = op, imm
	return v
}

// NewConst makes a constant that is in no block yet.
func (f *Func) NewConst(q isa.Quad, pos *Pos) *Value {
	v := f.NewValue(Const, pos)
	v.Quad = q
	return v
}

// CloneValue makes a value like v, with the given arguments and in no block yet.
func (f *Func) CloneValue(v *Value, args ...*Value) *Value {
	c := *v
	f.values++
	c.ID, c.Args, c.Block = f.values, args, nil
	return &c
}

// Is reports whether v is the instruction op.
func (v *Value) Is(op isa.Op) bool { return v.Kind == Inst && v.Op == op }

// IsLoad reports whether v reads memory.
func (v *Value) IsLoad() bool { return v.Kind == Inst && v.Op.IsLoad() }

// IsStore reports whether v writes memory.
func (v *Value) IsStore() bool { return v.Kind == Inst && v.Op.IsStore() }

// IsAccess reports whether v is a load or a store.
func (v *Value) IsAccess() bool { return v.IsLoad() || v.IsStore() }

// Contents lists the arguments whose bits can end up in v's result. An address does not, nor the count
// that picks a scalar from a quadword, nor the control that puts one in.
func (v *Value) Contents() []*Value {
	switch {
	case v.IsLoad():
		return nil
	case v.Is(isa.ROTQBY):
		return v.Args[:1]
	case v.Is(isa.SHUFB):
		return v.Args[:2]
	}
	return v.Args
}

// IsBarrier reports whether v keeps its order with every load, store and other
// barrier, and never runs speculatively.
func (v *Value) IsBarrier() bool {
	if v.Kind == Inst {
		return !v.Op.Pure() && !v.Op.IsLoad() && !v.Op.IsStore()
	}
	return v.Kind == Call || v.Kind == MoveStack || v.Kind == Probe
}

// HasEffect reports whether v must run exactly when the source says, whether or
// not its result is used. Status is the function's ReadsStatus.
func (v *Value) HasEffect(status bool) bool {
	return v.IsStore() || v.IsBarrier() || status && v.Kind == Inst && v.Op.Float()
}

// HasResult reports whether v needs a register.
func (v *Value) HasResult() bool {
	switch v.Kind {
	case Inst:
		return v.Op.Writes()
	case Call, MoveStack, Probe:
		return false
	default:
		return !v.Kind.Ends()
	}
}

// ReplaceWith makes every use of v a use of w, and removes v, at the next
// Func.Resolve. Until then, read arguments through Resolved.
func (v *Value) ReplaceWith(w *Value) {
	v.Kind, v.Args = replaced, []*Value{w}
}

// Resolved is v, or the value that has replaced it.
func (v *Value) Resolved() *Value {
	w := v
	for w.Kind == replaced {
		w = w.Args[0]
	}
	for v.Kind == replaced {
		v, v.Args[0] = v.Args[0], w
	}
	return w
}
