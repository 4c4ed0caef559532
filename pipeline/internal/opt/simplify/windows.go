package simplify

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/ir"
)

// windowBytes is the span of a displacement.
const windowBytes = 1 << 14

// window is the addresses that one base can reach: value + centre, give or take half.
type window struct {
	value  *ir.Value
	centre int32
	loop   *ir.Loop
}

// Windows serves the accesses whose constant offset is too great for a displacement, and
// which would each need a register and an instruction for it. Where several lie in one
// window, they get a base in its middle.
func Windows(f *ir.Func, _ estimate.Target) (changed bool) {
	var loops *ir.Loops
	windows, offsets, count := map[*ir.Value]window{}, map[*ir.Value]int32{}, map[window]int{}
	for v := range f.Values {
		if base, offset := farAddress(v); base != nil {
			if loops == nil {
				loops = f.Loops()
			}
			w := window{base, (offset + windowBytes/2) &^ (windowBytes - 1), loops.Of(v.Block)}
			windows[v], offsets[v] = w, offset
			count[w]++
		}
	}
	if len(windows) == 0 {
		return false
	}
	// Two accesses would trade their two constants for a constant and a sum.
	const fewest = 3
	for _, b := range f.Blocks {
		values, bases := b.Values, map[window]*ir.Value{}
		b.Values = nil
		for _, v := range values {
			if w := windows[v]; count[w] >= fewest {
				if bases[w] == nil {
					centre := b.Add(f.NewConst(isa.Splat(uint32(w.centre)), v.Pos))
					bases[w] = b.Add(f.NewInst(isa.A, 0, v.Pos, w.value, centre))
				}
				displace(v, bases[w], offsets[v]-w.centre)
				changed = true
			}
			b.Add(v)
		}
	}
	return changed
}

// farAddress takes apart an indexed access whose index is a constant number of quadwords.
func farAddress(v *ir.Value) (base *ir.Value, offset int32) {
	if !v.Is(isa.LQX) && !v.Is(isa.STQX) {
		return nil, 0
	}
	address := affine.AddressArgs(v)
	base, index := address[0], address[1]
	if base.Kind == ir.Const {
		base, index = index, base
	}
	if offset = int32(index.Quad[0]); index.Kind != ir.Const || base.Kind == ir.Const || offset%16 != 0 {
		return nil, 0
	}
	return base, offset
}

func displace(v, base *ir.Value, offset int32) {
	if v.Imm = offset; v.IsLoad() {
		v.Op, v.Args = isa.LQD, []*ir.Value{base}
	} else {
		v.Op, v.Args = isa.STQD, []*ir.Value{v.Args[0], base}
	}
}
