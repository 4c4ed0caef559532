package layout

import (
	"cmp"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/internal/timing"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// reportLoops completes the report of each innermost loop, and holds it to the
// cycles that the source asked for.
func (l *layout) reportLoops(out *mach.Func) error {
	var errors ir.Diagnostics
	for _, c := range l.chunks {
		loop := c.block.Loop
		if !c.block.IsHeader() || l.chunks[c.index-1].block == c.block {
			continue
		}
		if loop.Report == nil {
			if info := loop.Info; info != nil && info.MaxCycles > 0 {
				errors = append(errors, overBudget(info, &mach.Loop{})...)
			}
			continue
		}
		r := loop.Report
		r.Bytes, r.Registers, r.Cycles = 0, loop.Peak, l.cyclesOfTrip(l.trip(c))
		out.Loops = append(out.Loops, r)
		if info := loop.Info; info != nil && info.MaxCycles > 0 {
			errors = append(errors, overBudget(info, r)...)
		}
	}
	for i := range out.Insts {
		if r := out.Insts[i].Loop; r != nil {
			r.Bytes += 4
		}
	}
	for _, r := range out.Loops {
		if copies := max(r.Copies, 1); r.Pipelined {
			r.Cycles = (r.Cycles + copies - 1) / copies
		}
	}
	return errors.Err()
}

func overBudget(info *ir.LoopInfo, r *mach.Loop) ir.Diagnostics {
	trips := max(r.Unroll, 1) * max(r.Copies, 1)
	switch {
	case r.Cycles == 0:
		return ir.Diagnostics{ir.Errorf(info.Pos,
			"the loop may take %d cycles a trip, but its branches, calls or inner loops make its time unknown", info.MaxCycles)}
	case r.Cycles > info.MaxCycles*trips:
		return ir.Diagnostics{ir.Errorf(info.Pos,
			"the loop takes %.4g cycles a trip, over its limit of %d", float64(r.Cycles)/float64(trips), info.MaxCycles)}
	}
	return nil
}

// trip is the chunks that every trip of a loop runs, or nil if there is a choice.
func (l *layout) trip(header *chunk) []*chunk {
	loop := header.block.Loop
	inside := func(c *chunk) bool { return c != nil && c.block.Loop == loop }
	for i, c := range l.chunks[header.index:] {
		var next *chunk
		if c.falls {
			next = l.chunks[c.index+1]
		}
		at := c.branchAt()
		switch {
		case at >= 0 && (c.items[at].Kind == lir.Call || c.items[at].Kind == lir.Goto):
			return nil
		case c.target == header && !inside(next):
			return l.chunks[header.index:][:i+1]
		case inside(c.target) || !inside(next):
			return nil
		}
	}
	return nil
}

// cyclesOfTrip runs a trip until its time is steady.
func (l *layout) cyclesOfTrip(trip []*chunk) int {
	if trip == nil {
		return 0
	}
	const warm, timed = 4, 2
	closing := trip[len(trip)-1]
	end := closing.address + closing.branchAt()
	clock, start, resume := newClock(l.CPU), 0, 0
	for n := range warm + timed {
		if n == warm {
			start = clock.Cycle
		}
		hintAt, hintLoaded := 0, 0
		for _, c := range trip {
			for i, it := range c.items[:min(len(c.items), end+1-c.address)] {
				index, notBefore := c.address+i, resume
				if index == end && timing.WaitsForHint(index-hintAt) {
					notBefore = cmp.Or(hintLoaded, resume)
				}
				t := clock.issue(it.Inst, index%2 == 1, notBefore)
				if it.Op.IsHint() {
					hintAt, hintLoaded = index, t+isa.HintCycles
				}
			}
		}
		if resume = clock.Cycle + 1; !closing.hinted {
			resume = clock.Cycle + isa.MispredictCycles
		}
	}
	return (clock.Cycle - start + timed - 1) / timed
}
