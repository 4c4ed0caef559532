package isa

import "math"

// An ImmKind is a kind of immediate operand: its range and its place in the word.
type ImmKind uint8

// The kinds of immediate. Offsets, addresses and displacements are in bytes.
const (
	NoImm       ImmKind = iota
	ImmS10              // sign-extended to the element
	ImmB10              // of which the low byte is used
	ImmD14              // offset of lqd and stqd; the low 4 bits are dropped
	ImmS16              // of il
	ImmX16              // 16 bits, of either sign
	ImmU18              // of ila
	ImmAbs              // absolute address; the low 2 bits are dropped
	ImmRel              // displacement from the instruction; the low 2 bits are dropped
	ImmHint             // displacement from hbra or hbrr to its branch, held in Inst.Hint
	ImmHintI            // displacement from hbr to its branch, held in Inst.Hint
	ImmU5               // left shift of halfwords or by bytes
	ImmU6               // left shift of words
	ImmNeg5             // right shift of halfwords or by bytes, negated
	ImmNeg6             // right shift of words, negated
	ImmI7               // any number, of which the low 7 bits are kept
	ImmScale155         // scale of a conversion to float
	ImmScale173         // scale of a conversion to integer
	ImmU14              // code of stop
	ImmChannel          // channel number
	ImmSPR              // special register number
)

// A Range is the integers from Min to Max inclusive.
type Range struct{ Min, Max int32 }

// Contains reports whether v lies in the range.
func (r Range) Contains(v int64) bool { return int64(r.Min) <= v && v <= int64(r.Max) }

type immRow struct {
	name        string
	legal, sane Range // a zero sane is the same as legal
	reloc       Reloc
	field       bitField
	signed      bool  // how the field decodes
	bias        int32 // if not zero, the field holds bias - value
}

var immKinds = [...]immRow{
	NoImm:       {name: "none"},
	ImmS10:      {"s10", Range{-512, 511}, Range{}, RelocADDR10I, bitField{0x00ffc000, 0}, true, 0},
	ImmB10:      {"b10", Range{-512, 511}, Range{-128, 255}, RelocADDR10I, bitField{0x00ffc000, 0}, true, 0},
	ImmD14:      {"d14", Range{-8192, 8191}, Range{}, RelocADDR10, bitField{0x00ffc000, 4}, true, 0},
	ImmS16:      {"s16", Range{-32768, 32767}, Range{}, RelocADDR16I, bitField{0x007fff80, 0}, true, 0},
	ImmX16:      {"x16", Range{-32768, 65535}, Range{}, RelocADDR16I, bitField{0x007fff80, 0}, false, 0},
	ImmU18:      {"u18", Range{0, 262143}, Range{}, RelocADDR18, bitField{0x01ffff80, 0}, false, 0},
	ImmAbs:      {"abs", Range{-131072, 262143}, Range{}, RelocADDR16, bitField{0x007fff80, 2}, false, 0},
	ImmRel:      {"rel", Range{-262144, 262143}, Range{}, RelocREL16, bitField{0x007fff80, 2}, true, 0},
	ImmHint:     {"hint", Range{-1024, 1023}, Range{}, RelocREL9, bitField{0x0180007f, 2}, true, 0},
	ImmHintI:    {"hinti", Range{-1024, 1023}, Range{}, RelocREL9I, bitField{0x0000c07f, 2}, true, 0},
	ImmU5:       {"u5", Range{0, 127}, Range{0, 31}, RelocADDR7, bitField{0x001fc000, 0}, false, 0},
	ImmU6:       {"u6", Range{0, 127}, Range{0, 63}, RelocADDR7, bitField{0x001fc000, 0}, false, 0},
	ImmNeg5:     {"neg5", Range{-32, 31}, Range{-31, 0}, RelocADDR7, bitField{0x001fc000, 0}, true, 0},
	ImmNeg6:     {"neg6", Range{-64, 63}, Range{-63, 0}, RelocADDR7, bitField{0x001fc000, 0}, true, 0},
	ImmI7:       {"i7", Range{math.MinInt32, math.MaxInt32}, Range{}, RelocADDR7, bitField{0x001fc000, 0}, true, 0},
	ImmScale155: {"scale155", Range{0, 127}, Range{}, RelocNONE, bitField{0x003fc000, 0}, false, 155},
	ImmScale173: {"scale173", Range{0, 127}, Range{}, RelocNONE, bitField{0x003fc000, 0}, false, 173},
	ImmU14:      {"u14", Range{0, 16383}, Range{}, RelocNONE, bitField{0x00003fff, 0}, false, 0},
	ImmChannel:  {"ch", Range{0, 127}, Range{}, RelocNONE, bitField{0x00003f80, 0}, false, 0},
	ImmSPR:      {"spr", Range{0, 127}, Range{}, RelocNONE, bitField{0x00003f80, 0}, false, 0},
}

// String returns the kind's short name, such as "s10".
func (k ImmKind) String() string { return immKinds[k].name }

// Range returns the values that can be encoded. Any other is an error.
func (k ImmKind) Range() Range { return immKinds[k].legal }

// WarnRange returns the values that make sense. GNU as warns of any other.
func (k ImmKind) WarnRange() Range {
	if sane := immKinds[k].sane; sane != (Range{}) {
		return sane
	}
	return k.Range()
}

// Align returns the step between encodable values; lower bits are dropped.
func (k ImmKind) Align() int32 { return 1 << immKinds[k].field.dropped }

// Reloc returns the relocation that puts a bare symbol in the operand, or RelocNONE.
func (k ImmKind) Reloc() Reloc { return immKinds[k].reloc }

// IsHint reports whether the operand is held in [Inst.Hint] rather than [Inst.Imm].
func (k ImmKind) IsHint() bool { return k == ImmHint || k == ImmHintI }

func (k ImmKind) encode(v int32) uint32 {
	r := &immKinds[k]
	if r.bias != 0 {
		v = r.bias - v
	}
	return r.field.place(v)
}

func (k ImmKind) decode(word uint32) int32 {
	r := &immKinds[k]
	v := r.field.extract(word, r.signed)
	if r.bias != 0 {
		v = r.bias - v
	}
	return v
}
