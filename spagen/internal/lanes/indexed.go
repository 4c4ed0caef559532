package lanes

import (
	"math/bits"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Lookup gives each lane the entry of a table that its index names, modulo the number
// of entries. The table's vectors number a power of two.
//
// A shuffle reaches two vectors. They are first laid out in planes, with the first byte
// of every entry, then the second, and so on, so that an index needs no shift to become
// a control. That is free for a table that is constant, or made before the loop.
func (o Ops) Lookup(index *ir.Value, table []*ir.Value) *ir.Value {
	o.Float, o.Signed = false, false
	entries, size := len(table)*o.Count(), o.Bytes()
	if half := len(table) / 2; half > 1 {
		inFirst := o.equal(o.op(isa.AND, index, o.splat(uint64(entries/2))), o.splat(0))
		return o.op(isa.SELB, o.Lookup(index, table[half:]), o.Lookup(index, table[:half]), inFirst)
	}
	a, b := table[0], table[len(table)-1]
	if size > 1 {
		planes := func(start int) *ir.Value {
			return o.pick(a, b, func(at int) int { return (start+at)%entries*size + (start+at)/entries%size })
		}
		a, b = planes(0), planes(16)
		index = o.pick(index, index, func(at int) int { return at | (size - 1) })
	}
	starts, ofIndex := o.bytes(func(at int) int { return at % size * entries }), o.bytes(func(int) int { return entries - 1 })
	return o.op(isa.SHUFB, a, b, o.op(isa.SELB, starts, index, ofIndex))
}

// Compress moves the lanes that a mask marks to the front, and counts them.
func (o Ops) Compress(a, mask *ir.Value) (packed, count *ir.Value) {
	if o.Bits >= 32 {
		marks := o.op(isa.GB, mask)
		packed, count = o.compressWords(a, marks), o.op(isa.CNTB, marks)
		return packed, o.as(mach.Uint32).ShiftRight(count, o.Bits/64)
	}
	count = o.op(isa.CNTB, o.op(o.sized(isa.GBB, isa.GBH, isa.Invalid), mask))
	if o.Bits == 8 { // the count is spread over two bytes
		count = o.op(isa.SUMB, count, o.splat(0))
	}
	return o.compressBytes(a, mask), count
}

// compressWords finds in a table, for each of the 16 masks, a byte that lists the four
// words to take.
func (o Ops) compressWords(a, marks *ir.Value) *ir.Value {
	orders := o.bytes(func(marks int) (order int) {
		for word, taken := 0, 0; word < 4; word++ {
			if marks&(8>>word) != 0 {
				order, taken = order|word<<(2*taken), taken+1
			}
		}
		return order
	})
	order := o.op(isa.SHUFB, orders, orders, o.as(mach.Uint8).Splat(marks))
	word := o.op(isa.ROT, order, o.b.Const(isa.Quad{2, 0, 30, 28}))
	within, ofWord := o.bytes(func(at int) int { return at % 4 }), o.bytes(func(int) int { return 0x0c })
	return o.op(isa.SHUFB, a, a, o.op(isa.SELB, within, word, ofWord))
}

// compressBytes counts the unmarked bytes before each marked one, and then moves it by
// each bit of that distance, the lowest first. No two bytes ever meet. See Warren,
// "Hacker's Delight", on compress.
func (o Ops) compressBytes(a, mask *ir.Value) *ir.Value {
	distance := o.op(isa.ANDC, o.bytes(func(int) int { return o.Bytes() }), mask)
	steps := bits.Len(uint(o.Count() - 1))
	for i := range steps {
		distance = o.op(isa.A, distance, o.imm(isa.ROTQMBYI, distance, -(o.Bytes()<<i)))
	}
	distance = o.op(isa.AND, distance, mask)
	for i := range steps {
		step := o.Bytes() << i
		left := func(v *ir.Value) *ir.Value { return o.imm(isa.SHLQBYI, v, step) }
		leaves := o.imm(isa.CEQBI, o.imm(isa.ANDBI, distance, step), step)
		arrives := left(leaves)
		a, distance = o.op(isa.SELB, a, left(a), arrives), o.op(isa.SELB, o.op(isa.ANDC, distance, leaves), left(distance), arrives)
	}
	return a
}

// Collect puts four elements, or as many as fit, in the lanes from first on, and keeps
// the other lanes of into. Each word of addresses is that of an element, and quads are
// the quadwords that they lie in. One control takes a pair of elements from a pair of those.
func (o Ops) Collect(into *ir.Value, first int, addresses *ir.Value, quads []*ir.Value) *ir.Value {
	size := o.Bytes()
	lowBytes := o.pick(addresses, addresses, func(at int) int { return at/size%4*4 + 3 })
	within, ofAddress := o.bytes(func(at int) int { return at/size%2*16 + at%size }), o.bytes(func(int) int { return 16 - size })
	control := o.op(isa.SELB, within, lowBytes, ofAddress)
	for i := 0; i < len(quads); i += 2 {
		own := o.bytes(func(at int) int {
			if at/size/2 == (first+i)/2 {
				return 0xff
			}
			return 0
		})
		into = o.op(isa.SELB, into, o.op(isa.SHUFB, quads[i], quads[i+1], control), own)
	}
	return into
}

// Words gives integers as words, four to a vector. Doublewords keep their low words.
func (o Ops) Words(a *ir.Value) []*ir.Value {
	switch o.Bits {
	case 64:
		return []*ir.Value{o.Narrow(a, a)}
	case 32:
		return []*ir.Value{a}
	}
	first, second := o.WidenLanes(a)
	return append(o.wider().Words(first), o.wider().Words(second)...)
}
