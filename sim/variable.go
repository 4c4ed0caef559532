package sim

import (
	"encoding/binary"
	"encoding/hex"
	"math"
	"strconv"

	"github.com/spagen/spu/isa"
)

// A Variable is a variable of the source, in a register.
type Variable struct {
	Name  string
	Scope string // the macro or inlined function that it is local to, or ""
	Reg   isa.Reg
	Type  Type
}

// A Type says how to read a register. The zero Type is four words.
type Type struct {
	Lanes  isa.Lanes
	Signed bool
	Scalar bool // only the preferred slot counts
}

// Format shows floats and signed integers in decimal, and all else in hexadecimal:
// -3, 0x40, [1.5 0 0 2] or 0x[0001 00ff ...].
func (t Type) Format(q isa.Quad) string { return string(t.Append(nil, q)) }

// Append adds to text what [Type.Format] gives.
func (t Type) Append(text []byte, q isa.Quad) []byte {
	size := [...]int{
		isa.AnyLanes: 4, isa.ByteLanes: 1, isa.HalfwordLanes: 2, isa.WordLanes: 4,
		isa.DoublewordLanes: 8, isa.SingleLanes: 4, isa.DoubleLanes: 8,
	}[t.Lanes]
	bytes := q.Bytes()
	if !t.Signed && t.Lanes < isa.SingleLanes {
		text = append(text, "0x"...)
	}
	if t.Scalar {
		return t.appendLane(text, bytes[max(4-size, 0):][:size])
	}
	for at, before := 0, byte('['); at < len(bytes); at, before = at+size, ' ' {
		text = t.appendLane(append(text, before), bytes[at:at+size])
	}
	return append(text, ']')
}

func (t Type) appendLane(text, bytes []byte) []byte {
	var padded [8]byte
	copy(padded[:], bytes)
	high, spare := binary.BigEndian.Uint64(padded[:]), 64-8*len(bytes)
	switch {
	case t.Lanes == isa.SingleLanes:
		return appendSingle(text, uint32(high>>spare))
	case t.Lanes == isa.DoubleLanes:
		return strconv.AppendFloat(text, math.Float64frombits(high), 'g', -1, 64)
	case t.Signed:
		return strconv.AppendInt(text, int64(high)>>spare, 10)
	case t.Scalar:
		return strconv.AppendUint(text, high>>spare, 16)
	}
	return hex.AppendEncode(text, bytes)
}

// appendSingle reads the top exponent as the SPU does: as numbers, not infinities and NaNs.
func appendSingle(text []byte, bits uint32) []byte {
	const exponent, unit = 0xff << 23, 1 << 23
	if bits&exponent == exponent {
		return strconv.AppendFloat(text, 2*float64(math.Float32frombits(bits-unit)), 'g', 8, 64)
	}
	return strconv.AppendFloat(text, float64(math.Float32frombits(bits)), 'g', -1, 32)
}
