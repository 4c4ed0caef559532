package vec

import (
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/vmath"
)

// Convert gives x as another type. An integer that does not fit loses its high bits, as in
// Go. A float is first cut towards zero, to the nearest I32, or U32 if that is the type. A
// double must lie in the range of that word, and becomes a single as by Frds.
func Convert[To, From Element](x Expr[From]) Expr[To] {
	return Expr[To]{convert(x.node(), kindOf[To]())}
}

func convert(n *node, to kind) *node {
	from := n.kind
	word := func(integer kind) kind {
		if integer == u32 {
			return u32
		}
		return i32
	}
	switch {
	case from == to:
		return n
	case from == f32 && to == f64:
		return apply(opToDouble, apply(opPad, n).as(f64))
	case from == f64 && to == f32:
		return apply(opResize, apply(opToSingle, n)).as(f32)
	case from == f64:
		return apply(opResize, apply(opToInt, n)).as(to)
	case from == f32:
		return convert(apply(opToInt, n).as(word(to)), to)
	case to == f64:
		return apply(opToFloat, apply(opResize, convert(n, word(from))).as(f64)).with(int(word(from)))
	case to == f32:
		return apply(opToFloat, convert(n, word(from))).as(f32).with(int(word(from)))
	case from == i8 && to.size() > 1:
		return convert(apply(opExtend, apply(opPad, n).as(i16)), to)
	case from == i16 && to.size() > 2:
		return convert(apply(opExtend, apply(opPad, n).as(i32)), to)
	}
	return apply(opResize, n).as(to)
}

// A double from 2^52 to 2^53 has a whole number in its low bits. This one has zero there, and
// room on both sides.
const lowWordZero = 0x1.8p52

// toFloat is opToFloat. For a double, the word is in the low half of its lane.
func (k kind) toFloat(a spagen.Quad, from kind) spagen.Quad {
	f := a.Func()
	switch {
	case k == f32 && from == u32:
		return a.Cuflt(0)
	case k == f32:
		return a.Csflt(0)
	}
	bias := f.F64x2(lowWordZero).Quad()
	if from == i32 { // flipping the sign adds 2^31
		bias = f.F64x2(lowWordZero + 1<<31).Quad()
	}
	return a.Xor(bias).Dfs(bias)
}

// toInt is opToInt. From a double, it leaves the word in the low half of the lane.
func (k kind) toInt(a spagen.Quad) spagen.Quad {
	switch k {
	case u32:
		return a.Cfltu(0)
	case i32:
		return a.Cflts(0)
	}
	return vmath.Trunc(spagen.As[spagen.F64x2](a)).Add(a.Func().F64x2(lowWordZero)).Quad()
}
