package sim

import (
	"encoding/binary"
	"fmt"
	"math"
	"strconv"
	"strings"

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
func (t Type) Format(q isa.Quad) string {
	size := [...]int{
		isa.AnyLanes: 4, isa.ByteLanes: 1, isa.HalfwordLanes: 2, isa.WordLanes: 4,
		isa.DoublewordLanes: 8, isa.SingleLanes: 4, isa.DoubleLanes: 8,
	}[t.Lanes]
	bytes, prefix := q.Bytes(), ""
	if !t.Signed && t.Lanes < isa.SingleLanes {
		prefix = "0x"
	}
	if t.Scalar {
		return prefix + t.lane(bytes[max(4-size, 0):][:size], 1)
	}
	var lanes []string
	for at := 0; at < len(bytes); at += size {
		lanes = append(lanes, t.lane(bytes[at:at+size], 2*size))
	}
	return prefix + "[" + strings.Join(lanes, " ") + "]"
}

func (t Type) lane(bytes []byte, digits int) string {
	var padded [8]byte
	copy(padded[:], bytes)
	high, spare := binary.BigEndian.Uint64(padded[:]), 64-8*len(bytes)
	switch {
	case t.Lanes == isa.SingleLanes:
		return single(uint32(high >> spare))
	case t.Lanes == isa.DoubleLanes:
		return strconv.FormatFloat(math.Float64frombits(high), 'g', -1, 64)
	case t.Signed:
		return strconv.FormatInt(int64(high)>>spare, 10)
	}
	return fmt.Sprintf("%0*x", digits, high>>spare)
}

// single reads the top exponent as the SPU does: as numbers, not infinities and NaNs.
func single(bits uint32) string {
	const exponent, unit = 0xff << 23, 1 << 23
	if bits&exponent == exponent {
		return strconv.FormatFloat(2*float64(math.Float32frombits(bits-unit)), 'g', 8, 64)
	}
	return strconv.FormatFloat(float64(math.Float32frombits(bits)), 'g', -1, 32)
}
