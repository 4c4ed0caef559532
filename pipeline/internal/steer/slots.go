package steer

import (
	"cmp"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// plan is the cycles of the new instructions, by the kernel's own count. Those that are
// added come first, and are negative.
type plan struct {
	added      int32
	hint, jump choice
	hintCycle  int32
	lead       int32 // the passes from the hint to the jump that it is for
}

// choice is a compare of the counter, and the select that it controls.
type choice struct{ compare, pick int32 }

// nearCycles is how far before its branch a hint stays under isa.HintMinInsts.
const nearCycles = (isa.HintMinInsts - 1) / 2

// plan finds idle slots for the new instructions, once so many cycles have been added.
func (k *kernel) plan(added int32) (p plan, ok bool) {
	last, latency := k.interval-1, int32(k.CPU.Latency(isa.SELB))
	var taken [2][]int32
	for _, in := range k.insts {
		taken[in.Op.Pipe()] = append(taken[in.Op.Pipe()], in.Place().Cycle)
	}
	// find takes the first idle even slot from a cycle on, or one beyond the kernel.
	find := func(from int32, can func(int32) bool) int32 {
		for from <= last && (slices.Contains(taken[isa.Even], from) || !can(from)) {
			from++
		}
		taken[isa.Even] = append(taken[isa.Even], from)
		return from
	}
	p.added = added
	bump := k.bump.Place().Cycle
	for _, c := range [...]*choice{&p.hint, &p.jump} {
		c.compare = find(-added, func(at int32) bool { return at >= bump+latency || at < bump && at+k.interval+added >= bump+latency })
		c.pick = find(c.compare+latency, func(int32) bool { return true })
	}
	// Padding may move the jump by a cycle, so the best hint is one whose lead that leaves alone.
	margin, interval := int32(-1), k.interval+added
	for at := max(last-nearCycles, p.hint.pick+latency); at < last; at++ {
		wait := isa.HintCycles - (last - at)
		lead := (wait + interval - 1) / interval
		spare := min(lead*interval-wait, wait-(lead-1)*interval-1)
		if !slices.Contains(taken[isa.Odd], at) && spare > margin {
			margin, p.hintCycle, p.lead = spare, at, lead
		}
	}
	fits := func(n int32) bool { return isa.ImmS10.Range().Contains(int64(n)) }
	ahead := k.tested + p.lead*k.bump.Imm
	return p, margin >= 0 && p.jump.pick+latency <= last && fits(-ahead) && fits(k.bump.Imm-ahead)
}

// write adds a plan's instructions, given the addresses of the top and the exit.
func (k *kernel) write(p plan, top, exit lir.Reg) {
	insts := k.insts
	add := func(cycle int32, op isa.Op, imm int32, args ...lir.Reg) *lir.Inst {
		in := k.NewInst(op, imm, lir.None, args...)
		in.Value, in.Pos = k.Source.NewValue(ir.Inst, k.exit.Pos), k.exit.Pos
		if in.Value.Place = k.exit.Place(); op.Writes() {
			in.Dst = k.NewVirtual(nil)
		}
		in.Value.Place.Cycle, insts = cycle, append(insts, in)
		return in
	}
	choose := func(c choice, passes int32) lir.Reg {
		counter, offset := k.counter, k.tested+passes*k.bump.Imm
		if c.compare > k.bump.Place().Cycle {
			counter, offset = k.bump.Dst, offset-k.bump.Imm
		}
		return add(c.pick, isa.SELB, 0, top, exit, add(c.compare, isa.CEQI, -offset, counter).Dst).Dst
	}
	add(p.hintCycle, isa.HBR, 0, choose(p.hint, p.lead))
	k.exit.Op, k.exit.Args[0] = isa.BI, choose(p.jump, 0)
	k.exit.Value.Place.Cycle = k.interval - 1
	slices.SortStableFunc(insts, func(x, y *lir.Inst) int {
		return cmp.Or(cmp.Compare(x.Place().Cycle, y.Place().Cycle), cmp.Compare(x.Op.Pipe(), y.Op.Pipe()))
	})
	k.loop.Header.Insts = insts
	for in := range k.loop.Header.All {
		in.Value.Place.Cycle += p.added
	}
	report := k.loop.Report
	report.Rewrites = append(slices.Clip(report.Rewrites), mach.Rewrite{Pos: k.exit.Pos.Plain(), Text: "hinted the exit"})
}
