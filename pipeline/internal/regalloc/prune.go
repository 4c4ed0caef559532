package regalloc

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/lir"
)

// tidy drops what allocation has made needless, numbers the slots that remain, and
// notes which registers are written.
func (a *allocator) tidy() {
	for _, s := range a.stores {
		if !a.values[s.value].loaded {
			s.inst.Op = isa.Invalid
		}
	}
	if a.Policy.Optimise {
		a.markUnread()
	}
	offsets := map[int32]int32{}
	for _, b := range a.Blocks {
		b.Insts = slices.DeleteFunc(b.Insts, func(in *lir.Inst) bool { return in.Op == isa.Invalid })
		for _, in := range b.Insts {
			if in.Dst != lir.None {
				a.Written = a.Written.With(isa.Reg(in.Dst))
			}
			if in.Area == lir.Slots {
				if _, seen := offsets[in.Imm]; !seen {
					offsets[in.Imm] = 16 * int32(len(offsets))
				}
				in.Imm = offsets[in.Imm]
			}
		}
	}
	a.Slots = int32(len(offsets))
}

// markUnread finds the constants, copies and reloads whose registers nothing reads,
// because each reader came by the value in another way.
func (a *allocator) markUnread() {
	liveIn := make([]abi.Set, len(a.Blocks))
	scan := func(b *lir.Block, mark bool) (live abi.Set) {
		for _, s := range b.Succs {
			live = live.Or(liveIn[s.Index])
		}
		live = liveBefore(b.End, live)
		for _, in := range slices.Backward(b.Insts) {
			switch {
			case in.Op == isa.Invalid:
			case b.Fixed() || !onlyFillsRegister(in) || live.Has(isa.Reg(in.Dst)):
				live = liveBefore(in, live)
			case mark:
				in.Op = isa.Invalid
				b.Disturb()
			}
		}
		return live
	}
	for changed := true; changed; {
		changed = false
		for _, b := range slices.Backward(a.Blocks) {
			live := scan(b, false)
			changed, liveIn[b.Index] = changed || live != liveIn[b.Index], live
		}
	}
	for _, b := range a.Blocks {
		scan(b, true)
	}
}

func onlyFillsRegister(in *lir.Inst) bool {
	return in.Kind == lir.Move || in.Pooled != nil || in.Op == isa.IOHL ||
		in.Op.Pure() && len(in.Args) == 0 || in.Op.IsLoad() && in.Area == lir.Slots
}

func liveBefore(in *lir.Inst, live abi.Set) abi.Set {
	if in.Kind == lir.Call {
		live = live.Minus(abi.Volatile())
	}
	if in.Dst != lir.None {
		live = live.Without(isa.Reg(in.Dst))
	}
	for _, r := range in.Args {
		live = live.With(isa.Reg(r))
	}
	return live.Or(abi.Of(in.Fixed...))
}
