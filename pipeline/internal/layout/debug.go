package layout

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// debugInfo follows the final instructions to find labels, variables and the frame.
// Where several values of one variable are live, as in a pipelined loop, the
// variable is the one that was computed last.
type debugInfo struct {
	f   *lir.Func
	out *mach.Func

	vars  map[string]int // index in out.Vars
	where []isa.Reg      // by that index: its register, while it is open
	open  abi.Set
	holds [isa.NumRegs]struct{ variable, since int }

	body, now mach.Unwind // the frame between prologue and epilogue, and now
}

func newDebugInfo(f *lir.Func, out *mach.Func) *debugInfo {
	return &debugInfo{f: f, out: out, vars: map[string]int{}, body: mach.Unwind{Frame: f.Frame.Step, Saved: f.Frame.Saves}}
}

// note takes the instruction at index. Leaves says that control never falls through.
func (d *debugInfo) note(it item, index int, leaves bool) {
	if b := it.opens; b != nil {
		d.enter(b, index)
	}
	if it.Kind == lir.Call {
		d.close(d.f.Clobbers(it.Inst), index+1)
	}
	if it.Dst != lir.None {
		d.close(abi.Of(isa.Reg(it.Dst)), index+1)
		d.assign(it.Holds, isa.Reg(it.Dst), index+1)
	}
	if leaves {
		d.close(d.open, index+1)
	}
	d.unwind(it, index+1)
}

func (d *debugInfo) enter(b *lir.Block, index int) {
	d.close(d.open, index)
	for _, held := range b.Held {
		// Of two values of one variable, the phi is the one that it has here.
		if v, known := d.vars[held.Value.Name]; !known || !d.isOpen(v) {
			d.assign(held.Value, held.Reg, index)
		}
	}
	labels := d.out.Labels
	if b.Label != "" && !slices.ContainsFunc(labels[max(len(labels)-1, 0):], func(l mach.Label) bool { return l.Index == index }) {
		d.out.Labels, b.Label = append(labels, mach.Label{Name: b.Label, Index: index}), ""
	}
	if b.Index > 0 {
		d.setFrame(d.body, index)
	}
}

func (d *debugInfo) isOpen(variable int) bool {
	r := d.where[variable]
	return d.open.Has(r) && d.holds[r].variable == variable
}

func (d *debugInfo) assign(v *ir.Value, r isa.Reg, index int) {
	if v == nil || v.Name == "" {
		return
	}
	variable, known := d.vars[v.Name]
	if !known {
		variable, d.vars[v.Name] = len(d.out.Vars), len(d.out.Vars)
		d.out.Vars, d.where = append(d.out.Vars, mach.Var{Name: v.Name, Pos: v.Pos.Plain()}), append(d.where, isa.NumRegs)
	}
	if d.isOpen(variable) {
		d.close(abi.Of(d.where[variable]), index)
	}
	d.where[variable], d.open = r, d.open.With(r)
	d.holds[r].variable, d.holds[r].since = variable, index
}

func (d *debugInfo) close(regs abi.Set, index int) {
	for r := range regs.And(d.open).All() {
		since, ranges := d.holds[r].since, &d.out.Vars[d.holds[r].variable].Ranges
		switch n := len(*ranges); {
		case since == index:
		case n > 0 && (*ranges)[n-1].To == since && (*ranges)[n-1].Reg == r:
			(*ranges)[n-1].To = index
		default:
			*ranges = append(*ranges, mach.VarRange{From: since, To: index, Reg: r})
		}
	}
	d.open = d.open.Minus(regs)
}

// unwind notes what an instruction does to the frame, as seen from the next.
func (d *debugInfo) unwind(it item, next int) {
	now := d.now
	switch {
	case it.Kind == lir.Push:
		now.Frame = d.body.Frame
	case it.Kind == lir.Pop:
		now = mach.Unwind{}
	case it.Area == lir.Saves:
		i := slices.IndexFunc(d.body.Saved, func(s mach.Saved) bool { return lir.Reg(s.Reg) == it.Args[0] })
		now.Saved = append(slices.Clip(now.Saved), d.body.Saved[i])
	default:
		return
	}
	d.setFrame(now, next)
}

func (d *debugInfo) setFrame(state mach.Unwind, index int) {
	if state.Frame == d.now.Frame && len(state.Saved) == len(d.now.Saved) {
		return
	}
	if n := len(d.out.Unwind); n > 0 && d.out.Unwind[n-1].Index == index {
		d.out.Unwind = d.out.Unwind[:n-1]
	}
	state.Index = index
	d.now, d.out.Unwind = state, append(d.out.Unwind, state)
}

func (d *debugInfo) finish() {
	d.close(d.open, len(d.out.Insts))
	d.out.Vars = slices.DeleteFunc(d.out.Vars, func(v mach.Var) bool { return len(v.Ranges) == 0 })
}
