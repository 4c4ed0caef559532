package spagen

import (
	"math/bits"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/internal/lanes"
)

// Load reads element i. A scalar costs a rotate besides the load.
func (p Ptr[T]) Load(i int) T {
	f, size := enter(p.reg), typeOf[T]().Size()
	at := f.element(p.reg, i, size, false)
	checkAlignment[T](f, at)
	v := f.load(at)
	if markAligned[T](v, at); size < quadBytes {
		v = f.rotateTo(v, at.plus(-max(4-size, 0)))
	}
	return wrap[T](f.result(v))
}

// Store writes element i. A scalar is merged into its quadword, all of which is
// loaded and stored again: no DMA may be filling it, and no other memory group
// may have a share in it.
func (p Ptr[T]) Store(i int, v T) {
	f, size := enter(p.reg, v.register()), typeOf[T]().Size()
	at, data := f.element(p.reg, i, size, true), f.use(v.register())
	checkAlignment[T](f, at)
	if size < quadBytes {
		op := [...]isa.Op{isa.CBD, isa.CHD, isa.CWD, isa.CDD}[bits.TrailingZeros(uint(size))]
		data = f.b.Inst(isa.SHUFB, 0, data, f.load(at), f.b.Inst(op, int32(at.skewOffset), f.skewOf(at)))
	}
	markAligned[T](f.store(at, data), at)
}

// markAligned lets simtest check the address of a vector. Where the low bits of an offset
// have been dropped, the instruction no longer shows them.
func markAligned[T Value](access *ir.Value, at address) {
	access.Access.Aligned = alignmentOf[T]() == quadBytes && (at.skew != nil || at.offset%quadBytes == 0)
}

// LoadUnaligned reads element i through a pointer of any alignment. It loads two
// quadwords, one of which a walking loop already has from the trip before.
func (p Ptr[T]) LoadUnaligned(i int) T {
	f, size := enter(p.reg), typeOf[T]().Size()
	at := f.element(p.reg, i, size, false)
	control := f.b.Inst(isa.A, 0, f.byteIndices(-max(4-size, 0)), f.skewBytes(at))
	return wrap[T](f.result(f.b.Inst(isa.SHUFB, 0, f.load(at), f.load(at.plus(quadBytes)), control)))
}

// StoreUnaligned writes element i through a pointer of any alignment. It loads
// and stores again the one or two quadwords that the element lies in, and no other.
func (p Ptr[T]) StoreUnaligned(i int, v T) {
	f, size := enter(p.reg, v.register()), typeOf[T]().Size()
	first := f.element(p.reg, i, size, true)
	last, b := first.plus(size-1), f.b
	back := b.Inst(isa.SFI, 0, b.Inst(isa.ANDI, quadBytes-1, f.addConstant(f.skewOf(first), first.skewOffset)))
	data := b.Inst(isa.ROTQBY, 0, f.use(v.register()), f.addConstant(back, max(4-size, 0)))
	element := b.Inst(isa.FSMBI, 0xffff&^(0xffff>>size))
	head := b.Inst(isa.ROTQMBY, 0, element, back)
	tail := b.Inst(isa.ANDC, 0, b.Inst(isa.ROTQBY, 0, element, back), head)
	// If the two are one quadword, the tail is empty and the second store wins.
	oldFirst, oldLast := f.load(first), f.load(last)
	f.store(last, b.Inst(isa.SELB, 0, oldLast, data, tail))
	f.store(first, b.Inst(isa.SELB, 0, oldFirst, data, head))
}

func (f *Func) element(p reg, i, size int, isStore bool) address {
	at := p.addressOr(f.use(p)).plus(f.offset(i, size))
	f.checkBounds(at, size, isStore)
	return at
}

func (f *Func) load(at address) *ir.Value { return f.access(isa.LQD, isa.LQX, at) }

func (f *Func) store(at address, data *ir.Value) *ir.Value {
	v := f.access(isa.STQD, isa.STQX, at, data)
	f.effect()
	return v
}

// access loads or stores the quadword that an address lies in.
func (f *Func) access(displaced, indexed isa.Op, at address, data ...*ir.Value) *ir.Value {
	base, offset := at.base, at.offset
	if at.skew == nil { // the base's own place in its quadword is known too
		offset = ((at.skewOffset-offset)&(quadBytes-1) + offset) &^ (quadBytes - 1)
	}
	var v *ir.Value
	switch {
	case offset%quadBytes != 0 || !isa.ImmD14.Range().Contains(int64(offset)):
		v = f.b.Inst(indexed, 0, append(data, base, f.b.Const(isa.Splat(uint32(offset))))...)
	case offset == 0 && base.Is(isa.A) && base.Block == f.b.Block():
		v = f.b.Inst(indexed, 0, append(data, base.Args...)...)
	default:
		v = f.b.Inst(displaced, int32(offset), append(data, base)...)
	}
	v.Access.Groups = at.groups
	return v
}

// rotateTo brings the byte at an address to the front of its quadword q.
func (f *Func) rotateTo(q *ir.Value, at address) *ir.Value {
	switch {
	case at.skew != nil:
		return f.b.Inst(isa.ROTQBY, 0, q, f.addConstant(at.skew, at.skewOffset))
	case at.skewOffset != 0:
		return f.b.Inst(isa.ROTQBYI, int32(at.skewOffset), q)
	}
	return q
}

func (f *Func) skewOf(at address) *ir.Value {
	if at.skew == nil {
		return f.b.Const(isa.Quad{})
	}
	return at.skew
}

// skewBytes has in every byte the place of an address in its quadword.
func (f *Func) skewBytes(at address) *ir.Value {
	skew := f.b.Inst(isa.ANDI, quadBytes-1, f.addConstant(f.skewOf(at), at.skewOffset))
	return lanes.On(f.b, mach.Uint8).Splat(skew)
}

// byteIndices counts up from first, modulo 32.
func (f *Func) byteIndices(first int) *ir.Value {
	var indices [quadBytes]byte
	for i := range indices {
		indices[i] = byte(first+i) & 0x1f
	}
	return f.b.Const(isa.QuadFromBytes(indices))
}
