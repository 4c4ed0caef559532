package spagen

import (
	"math/bits"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/internal/lanes"
)

const (
	quadBytes       = 16
	localStoreBytes = 256 << 10
)

// Ptr is an address in local store of elements T, with the memory groups that
// accesses through it are in. Indices count elements. It must be a multiple of
// the size of T, but for [Ptr.LoadUnaligned] and [Ptr.StoreUnaligned].
type Ptr[T Value] struct {
	_ [0]T
	reg
}

// address is what is known of a pointer while generating. It never changes.
type address struct {
	groups []*ir.Group
	// The pointer is base + offset, so constant steps can end up in displacements.
	base   *ir.Value
	offset int
	// Its place in a quadword is that of skew + skewOffset, where nil stands for 0.
	// A skew from outside a loop lets the rotates and masks be made there.
	skew       *ir.Value
	skewOffset int
	extent     extent
}

func (Ptr[T]) valueType() valueType {
	t := typeOf[T]()
	if t.Pointer {
		t.Type = mach.Type{}
	}
	t.name, t.Pointer = "Ptr["+t.name+"]", true
	return t
}

func (r reg) groups() []*ir.Group {
	if r.address == nil {
		return nil
	}
	return r.address.groups
}

// addressOr gives what is known of the pointer r, whose checked value is v.
func (r reg) addressOr(v *ir.Value) address {
	if r.address == nil || v != r.v {
		return address{base: v, skew: v}
	}
	return *r.address
}

func (r reg) in(groups []*ir.Group) reg {
	if len(groups) > 0 || r.address != nil {
		at := r.addressOr(r.v)
		at.groups, r.address = groups, &at
	}
	return r
}

func (a address) plus(bytes int) address {
	a.offset, a.skewOffset = a.offset+bytes, (a.skewOffset+bytes)&(quadBytes-1)
	a.extent = a.extent.plus(bytes)
	return a
}

// offset turns a number of elements into bytes.
func (f *Func) offset(n, size int) int {
	return f.within("element offset", n, -localStoreBytes/size, localStoreBytes/size) * size
}

func (f *Func) addConstant(v *ir.Value, n int) *ir.Value {
	switch {
	case n == 0:
		return v
	case isa.ImmS10.Range().Contains(int64(n)):
		return f.b.Inst(isa.AI, int32(n), v)
	}
	return f.b.Inst(isa.A, 0, v, f.b.Const(isa.Splat(uint32(n))))
}

// PtrTo makes a pointer from an address.
func PtrTo[T Value](addr Word, groups ...Group) Ptr[T] {
	p := Ptr[T]{reg: registerOf(addr)}.In(groups...)
	if v := p.v; v != nil && v.Kind == ir.Const {
		p.address = &address{groups: p.groups(), base: v, skewOffset: int(v.Quad[0] % quadBytes)}
	}
	return p
}

// Cast gives the same address and groups, with elements of another type.
func Cast[To, From Value](p Ptr[From]) Ptr[To] { return Ptr[To]{reg: p.reg} }

// StackArray reserves n elements of the function's frame, aligned to 16 bytes and
// not initialised.
func StackArray[T Value](f *Func, n int, groups ...Group) Ptr[T] {
	size := typeOf[T]().Size()
	bytes := size * f.enter().within("array length", n, 1, localStoreBytes/size)
	if !f.ir.HasStack {
		f.errorf("%s has no stack for an array: set ABI.Stack", f.ir.Name)
	}
	array := f.result(f.b.StackArray(int32(bytes)))
	return Ptr[T]{reg: array.within(extent{name: "its stack array", bytes: bytes})}.Aligned().In(groups...)
}

// Addr is the address as a number.
func (p Ptr[T]) Addr() U32 { return U32{reg: p.Quad().reg} }

// In gives the same address in other memory groups, or in none. For the sake of
// one access, write p.In(g).Load(i).
func (p Ptr[T]) In(groups ...Group) Ptr[T] {
	f := enter(p.reg)
	f.use(p.reg)
	return Ptr[T]{reg: p.in(f.ownGroups(groups))}
}

// Aligned is p with the promise that it is a multiple of 16, which makes scalar
// accesses at constant indices cheaper.
func (p Ptr[T]) Aligned() Ptr[T] {
	if past, known := p.Misalignment(); known && past != 0 {
		enter(p.reg).errorf("this pointer lies %d past a multiple of %d, and so is not aligned", past, quadBytes)
	}
	at := address{groups: p.groups(), base: p.v, extent: p.extent()}
	p.address = &at
	return p
}

// Add is p moved on by n elements.
func (p Ptr[T]) Add(n int) Ptr[T] {
	f := enter(p.reg)
	return wrap[Ptr[T]](f.addKnown(p.reg, f.offset(n, typeOf[T]().Size())))
}

func (f *Func) addKnown(p reg, bytes int) reg {
	v := f.use(p)
	at, r := p.addressOr(v).plus(bytes), f.result(f.addConstant(v, bytes))
	r.address = &at
	return r
}

// Index is the address of element i, so p.Index(i).Load(0) is an indexed load.
func (p Ptr[T]) Index(i Word) Ptr[T] {
	return wrap[Ptr[T]](enter(p.reg, registerOf(i)).addScaled(p.reg, i, typeOf[T]().Size()))
}

// AddBytes is p moved on by n bytes.
func (p Ptr[T]) AddBytes(n Word) Ptr[T] {
	return wrap[Ptr[T]](enter(p.reg, registerOf(n)).addScaled(p.reg, n, 1))
}

// addScaled keeps what is known of p's alignment and extent, if the count is a constant.
func (f *Func) addScaled(p reg, count Word, size int) reg {
	n := f.use(registerOf(count))
	if bytes := int64(int32(n.Quad[0])) * int64(size); n.Kind == ir.Const && max(bytes, -bytes) <= localStoreBytes {
		return f.addKnown(p, int(bytes))
	}
	return f.addBytes(p, lanes.On(f.b, mach.Uint32).ShiftLeft(n, bits.TrailingZeros(uint(size))), size == quadBytes)
}

func (f *Func) addBytes(p reg, bytes *ir.Value, wholeQuads bool) reg {
	v := f.use(p)
	at, r := p.addressOr(v), f.result(f.b.Inst(isa.A, 0, v, bytes))
	at.base, at.offset, at.extent = r.v, 0, extent{}
	switch {
	case wholeQuads:
	case at.skew == nil:
		at.skew = bytes
	default:
		at.skew, at.skewOffset = r.v, 0
	}
	r.address = &at
	return r
}
