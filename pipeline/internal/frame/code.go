package frame

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/constant"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/ir"
)

const sp = lir.StackPointer

func (b *builder) emit(op isa.Op, imm int32, dst lir.Reg, args ...lir.Reg) *lir.Inst {
	in := b.NewInst(op, imm, dst, args...)
	in.Pos, b.out = b.pos, append(b.out, in)
	return in
}

func (b *builder) number(dst lir.Reg, n int32) {
	for _, in := range b.NewConstant(nil, constant.Cheapest(isa.Splat(uint32(n))), dst, dst) {
		in.Pos, b.out = b.pos, append(b.out, in)
	}
}

// address completes and adds an lqd, stqd or ai of the stack at offset from $1.
// Beyond the immediate's reach it becomes the form that takes a register.
func (b *builder) address(in *lir.Inst, offset int32) {
	if in.Op.ImmKind().Range().Contains(int64(offset)) {
		in.Imm, in.Args, b.out = offset, append(in.Args, sp), append(b.out, in)
		return
	}
	index := in.Dst
	if in.Op == isa.STQD {
		if index = lir.Reg(ir.FirstArg); in.Args[0] == index {
			index++
		}
		b.emit(isa.STQD, b.spare, lir.None, index, sp)
		defer b.emit(isa.LQD, b.spare, index, sp)
	}
	if in.Op != isa.AI {
		offset &^= quad - 1
	}
	b.number(index, offset)
	in.Op = map[isa.Op]isa.Op{isa.AI: isa.A, isa.LQD: isa.LQX, isa.STQD: isa.STQX}[in.Op]
	in.Imm, in.Args, b.out = 0, append(in.Args, index, sp), append(b.out, in)
}

// open checks for room, moves $1, and saves the caller's registers.
func (b *builder) open() {
	if b.Source.Settings.StackCheck {
		b.checkRoom()
	}
	step, saves := b.Frame.Step, b.Frame.Saves
	if len(saves) > 0 && saves[0].Offset == linkSlot {
		b.emit(isa.STQD, linkSlot, lir.None, lir.Reg(ir.LinkReg), sp).Area = lir.Saves
		saves = saves[1:]
	}
	switch t := b.temporary(); {
	case step == 0:
	case isa.ImmS10.Range().Contains(-int64(step)):
		b.emit(isa.STQD, -step, lir.None, sp, sp)
		b.emit(isa.AI, -step, sp, sp).Kind = lir.Push
	default:
		// $1 moves first, since an interrupt may overwrite all below the red zone.
		b.number(t, -step)
		b.emit(isa.A, 0, sp, sp, t).Kind = lir.Push
		b.emit(isa.SF, 0, t, t, sp)
		b.emit(isa.STQD, 0, lir.None, t, sp)
	}
	for _, s := range saves {
		b.emit(isa.STQD, s.Offset+step, lir.None, lir.Reg(s.Reg), sp).Area = lir.Saves
	}
}

// checkRoom halts unless word 1 of $1, the stack that is left, covers the frame.
func (b *builder) checkRoom() {
	t := b.temporary()
	b.address(b.NewInst(isa.AI, 0, t), -b.Frame.Bytes)
	b.emit(isa.ROTQBYI, 4, t, t)
	b.emit(isa.CGTI, -1, t, t)
	b.emit(isa.HEQI, 0, lir.None, t)
}

// close undoes open, and gives a return its address.
func (b *builder) close(ret *lir.Inst) {
	inLink, step := !slices.Contains(ret.Fixed, ir.LinkReg), b.Frame.Step
	for _, s := range b.Frame.Saves {
		if s.Reg != ir.LinkReg || inLink {
			b.address(b.NewInst(isa.LQD, 0, lir.Reg(s.Reg)), s.Offset+step)
			b.out[len(b.out)-1].Pos = b.pos
		}
	}
	switch {
	case step == 0:
	case b.Stack.Moves || !isa.ImmS10.Range().Contains(int64(step)):
		b.emit(isa.LQD, 0, sp, sp).Kind = lir.Pop
	default:
		b.emit(isa.AI, step, sp, sp).Kind = lir.Pop
	}
	if inLink && ret.Kind == lir.Return {
		ret.Args = []lir.Reg{lir.Reg(ir.LinkReg)}
	}
}

func (b *builder) setStack(in *lir.Inst) {
	if b.Frame.Step > 0 {
		b.emit(isa.STQD, 0, lir.None, in.Args[0], sp)
		return
	}
	in.Dst, b.out = sp, append(b.out, in)
}
