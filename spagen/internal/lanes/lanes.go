// Package lanes spells lane-neutral operations as SPU instructions, for every
// type of lane, including those for which the SPU has no single instruction.
package lanes

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Type is the type of a lane.
type Type struct {
	Bits          int
	Signed, Float bool
}

// TypeOf describes an element. An opaque one is a word.
func TypeOf(e mach.Elem) Type {
	return [...]Type{
		mach.Opaque: {Bits: 32},
		mach.Int8:   {Bits: 8, Signed: true}, mach.Uint8: {Bits: 8},
		mach.Int16: {Bits: 16, Signed: true}, mach.Uint16: {Bits: 16},
		mach.Int32: {Bits: 32, Signed: true}, mach.Uint32: {Bits: 32},
		mach.Int64: {Bits: 64, Signed: true}, mach.Uint64: {Bits: 64},
		mach.Float32: {Bits: 32, Float: true}, mach.Float64: {Bits: 64, Float: true},
	}[e]
}

// Bytes is the size of a lane.
func (t Type) Bytes() int { return t.Bits / 8 }

// Count is the number of lanes in a quadword.
func (t Type) Count() int { return 128 / t.Bits }

// Slot is the offset in bytes of the preferred slot, where a scalar lives.
func (t Type) Slot() int { return max(4-t.Bytes(), 0) }

// Ones is a lane with every bit set.
func (t Type) Ones() uint64 { return ^uint64(0) >> (64 - t.Bits) }

// Pack fills a quadword with the lanes, repeated if there are too few.
func (t Type) Pack(lanes ...uint64) isa.Quad {
	var bytes [16]byte
	for i := range bytes {
		lane := lanes[i/t.Bytes()%len(lanes)]
		bytes[i] = byte(lane >> (t.Bits - 8 - 8*(i%t.Bytes())))
	}
	return isa.QuadFromBytes(bytes)
}

// Ops adds operations on lanes of one type to a function.
type Ops struct {
	Type
	b *ir.Builder
}

// On gives the operations on elements e, which it adds to b.
func On(b *ir.Builder, e mach.Elem) Ops { return Ops{TypeOf(e), b} }

func (o Ops) as(e mach.Elem) Ops { return On(o.b, e) }

func (o Ops) op(op isa.Op, args ...*ir.Value) *ir.Value { return o.b.Inst(op, 0, args...) }

func (o Ops) imm(op isa.Op, a *ir.Value, imm int) *ir.Value { return o.b.Inst(op, int32(imm), a) }

func (o Ops) splat(lane uint64) *ir.Value { return o.b.Const(o.Pack(lane)) }

func (o Ops) signBits() *ir.Value { return o.splat(1 << (o.Bits - 1)) }

func (o Ops) shuffle(a, b *ir.Value, pattern string) *ir.Value {
	control, err := isa.ParseShuffle(pattern)
	if err != nil {
		panic(err) // the patterns are this package's own
	}
	return o.op(isa.SHUFB, a, b, o.b.Const(control))
}

// sized picks the instruction for bytes, halfwords or words.
func (o Ops) sized(ofBytes, ofHalves, ofWords isa.Op) isa.Op {
	return [...]isa.Op{1: ofBytes, 2: ofHalves, 4: ofWords}[o.Bytes()]
}
