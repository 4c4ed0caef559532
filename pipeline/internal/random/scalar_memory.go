package random

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/spagen"
)

type bytePointer = spagen.Ptr[spagen.U8]

// A place is an address in the kernel and in Go.
type place struct {
	spagen.Ptr[spagen.U8]
	eval func() uint32
}

// A cursor is a pointer that statements move on, by whole words.
type cursor struct {
	*spagen.Var[bytePointer]
	now uint32
}

// Sizes of accesses: 0 to 2 are aligned scalars of 2^size bytes.
const (
	unalignedWord   = 3
	alignedVector   = 4
	unalignedVector = 5
)

func alignmentOf(size int) int { return [...]int{1, 2, 4, 1, 16, 1}[size] }

func (w *scalarWriter) startCursors() action {
	for i := range w.cursors {
		w.cursors[i].Var = spagen.NewVar(w.bases[i])
	}
	return simply(func() {
		for i := range w.cursors {
			w.cursors[i].now = w.args[i]
		}
	})
}

func (w *scalarWriter) advance(n [8]int) action {
	c := &w.cursors[n[1]%buffers]
	by := pick(n[2], w.constant(4), w.constant(4), w.constant(16), w.small(w.expression(n[3], 0), 12, 0))
	c.Set(c.Get().AddBytes(by.U32))
	return simply(func() { c.now += by.eval() })
}

func (w *scalarWriter) fixed(buffer, offset int) place {
	return place{w.bases[buffer].Add(offset), func() uint32 { return w.args[buffer] + uint32(offset) }}
}

func (p place) plus(offset int) place {
	return place{p.Add(offset), func() uint32 { return p.eval() + uint32(offset) }}
}

func (p place) walk(l *scalarLoop, step int) place {
	return place{p.Walk(l.Loop, step), func() uint32 { return p.eval() + uint32(step)*l.trip }}
}

func (p place) walkBy(l *scalarLoop, stride word) place {
	return place{p.WalkBytes(l.Loop, stride.U32), func() uint32 { return p.eval() + stride.eval()*l.trip }}
}

func (p place) index(bytes word) place {
	return place{p.AddBytes(bytes.U32), func() uint32 { return p.eval() + bytes.eval() }}
}

// place picks an address that is aligned for a size, in one of the ways that loops reach memory.
func (w *scalarWriter) place(n, size int, toStore bool) place {
	align, buffer := alignmentOf(size), pick(n, 0, 0, 1, 1, 2)
	if toStore {
		buffer = pick(n, 2, 2, 2, 2, 0)
	}
	if w.ownRows {
		buffer = map[bool]int{false: n % 2, true: 2}[toStore]
	}
	width := [...]int{1, 2, 4, 4, 16, 16}[size]
	offset, step := align*pick(more(n, 0), 0, 0, 0, 1, -1, 2, 5), pick(more(n, 1), width, width, width, 2*width, -width, 16, 3*align)
	start, kind := w.fixed(buffer, 0), more(n, 2)%12
	if len(w.loops) == 0 {
		kind = pick(kind, 8, 9, 10, 11)
	}
	if kind < 8 && len(w.loops) > 1 && (kind%4 != 0 || w.ownRows && toStore) {
		// It lies in a row, which may be too short to keep the outer trips apart.
		start = start.walk(w.loops[len(w.loops)-2], pick(more(w.values[0], buffer), 512, 512, 256, 64, 16, -256))
	}
	switch {
	case kind < 6 || kind == 6 && size == alignedVector:
		return start.walk(w.loops[len(w.loops)-1], step).plus(offset)
	case kind == 6:
		return start.walkBy(w.loops[len(w.loops)-1], w.stride).plus(offset)
	case kind == 7: // a ring
		i := w.loops[len(w.loops)-1].index()
		bytes := word{i.Mul(w.f.U32(uint32(step))), func() uint32 { return i.eval() * uint32(step) }}
		return start.index(w.small(bytes, uint32(pick(more(n, 3), 31, 63)&-align), 0))
	case kind < 10:
		return start.index(w.small(w.expression(more(n, 3), 0), uint32(pick(more(n, 4), 15, 63, 255)&-align), 0)).plus(offset)
	case kind == 10 && size != alignedVector && !w.ownRows:
		c := &w.cursors[buffer]
		return place{c.Get(), func() uint32 { return c.now }}.plus(offset)
	}
	return start.plus(offset)
}

func (w *scalarWriter) loadWord(n int) word {
	size := pick(n, 0, 0, 1, 2, 2, 2, unalignedWord)
	at, signed := w.place(more(n, 0), size, false), n/7%2 == 0
	switch {
	case size == 0 && signed:
		return word{spagen.Cast[spagen.I8](at.Ptr).Load(0).Widen().Unsigned(), func() uint32 { return uint32(int8(w.load(at.eval(), 1))) }}
	case size == 0:
		return word{at.Load(0).Widen(), func() uint32 { return w.load(at.eval(), 1) }}
	case size == 1 && signed:
		return word{spagen.Cast[spagen.I16](at.Ptr).Load(0).Widen().Unsigned(), func() uint32 { return uint32(int16(w.load(at.eval(), 2))) }}
	case size == 1:
		return word{spagen.Cast[spagen.U16](at.Ptr).Load(0).Widen(), func() uint32 { return w.load(at.eval(), 2) }}
	case size == 2:
		return word{spagen.Cast[u32](at.Ptr).Load(0), func() uint32 { return w.load(at.eval(), 4) }}
	}
	return word{spagen.Cast[u32](at.Ptr).LoadUnaligned(0), func() uint32 { return w.load(at.eval(), 4) }}
}

func (w *scalarWriter) storeWord(at place, size int, x word) action {
	switch size {
	case 0:
		at.Store(0, spagen.As[spagen.U8](x.Quad()))
	case 1:
		spagen.Cast[spagen.U16](at.Ptr).Store(0, spagen.As[spagen.U16](x.Quad()))
	case 2:
		spagen.Cast[u32](at.Ptr).Store(0, x.U32)
	default:
		spagen.Cast[u32](at.Ptr).StoreUnaligned(0, x.U32)
	}
	return simply(func() { w.store(at.eval(), 1<<min(size, 2), x.eval()) })
}

func (w *scalarWriter) storeVector(at place, aligned bool) action {
	if p := spagen.Cast[spagen.U32x4](at.Ptr); aligned {
		p.Store(0, w.vector.Get())
	} else {
		p.StoreUnaligned(0, w.vector.Get())
	}
	return simply(func() {
		first := at.eval()
		for i, x := range w.vectorNow {
			w.store(first+4*uint32(i), 4, x)
		}
	})
}

// vectorStatement loads the vector or mixes a load into it, and perhaps stores it.
func (w *scalarWriter) vectorStatement(n [8]int) action {
	from, to := pick(n[1], alignedVector, alignedVector, unalignedVector), pick(n[2], alignedVector, alignedVector, alignedVector, unalignedVector)
	at, keeps := w.place(n[3], from, false), n[4]%3 == 0
	p := spagen.Cast[spagen.U32x4](at.Ptr)
	loaded := map[int]func(int) spagen.U32x4{alignedVector: p.Load, unalignedVector: p.LoadUnaligned}[from](0)
	if loaded = loaded.Mpyu(loaded).Add(loaded); keeps {
		loaded = loaded.Xor(w.vector.Get())
	}
	w.vector.Set(loaded)
	mix := simply(func() {
		first := at.eval()
		if !keeps {
			w.vectorNow = isa.Quad{}
		}
		for i := range w.vectorNow {
			x := w.load(first+4*uint32(i), 4)
			w.vectorNow[i] ^= (x&0xffff)*(x&0xffff) + x
		}
	})
	if n[5]%4 == 0 {
		return mix
	}
	return inOrder(mix, w.storeVector(w.place(n[6], to, true), to == alignedVector))
}
