package opt

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

const (
	maxAutoFactor = 8
	// maxAutoCycles keeps the closing branch within reach of a hint before the loop.
	maxAutoCycles = 120
	// minGain is the share of a trip, as its inverse, that doubling must save.
	minGain = 64
)

// isBump reports whether next is phi plus a constant.
func isBump(next, phi *ir.Value) bool {
	f := formOf(next)
	return f.op == isa.A && f.args[0].value == phi && f.args[1].isConst()
}

// bestFactor chooses how often to unroll an innermost loop, by a model of the
// interval that the pipeliner will reach. Doubling shares the branch and the bumps
// among twice the trips, and lets the pipes be balanced more finely.
func (t Target) bestFactor(f *ir.Func, l *ir.Loop, c *counted, room int) int {
	if _, barrier := effectsOf(l); barrier || len(l.Children) > 0 || !l.IsChain() || f.Settings.NoPipeline || room < 0 {
		return 1
	}
	m, limit := t.model(l, c != nil), maxAutoFactor
	if c != nil && c.trips() > 0 {
		limit = min(limit, c.trips()/4)
	}
	factor := 1
	for ; 2*factor <= limit; factor *= 2 {
		now, doubled := 2*m.interval(factor), m.interval(2*factor)
		if doubled > maxAutoCycles && (factor > 1 || m.movable+m.each[0]+m.each[1] > maxAutoCycles) || (now-doubled)*minGain < now {
			break
		}
	}
	return factor
}

// tripModel is what one trip asks of the machine.
type tripModel struct {
	each       slots // for every trip of the source
	shared     slots // once for any number of them
	movable    int   // instructions for every trip that either pipe can run
	recurrence int
}

func (m tripModel) interval(factor int) int {
	even, odd := factor*m.each[isa.Even]+m.shared[isa.Even], factor*m.each[isa.Odd]+m.shared[isa.Odd]
	return max(even, odd, (even+odd+factor*m.movable+1)/2, factor*m.recurrence)
}

func (t Target) model(l *ir.Loop, isCounted bool) (m tripModel) {
	needed, latch := neededEachTrip(l, isCounted), l.Latch()
	m.shared[isa.Even] = min(bumps(l), 1) // the pipeliner merges the others if it must
	for _, b := range l.Blocks {
		for v := range b.All {
			switch {
			case v == latch.End && isCounted:
				m.shared.add(v, 1, t.CPU)
			case !needed[v]:
			case isPhiOfPhi(v, l) || fitsEitherPipe(v):
				m.movable++
			default:
				m.each.add(v, 1, t.CPU)
			}
		}
	}
	m.recurrence = t.recurrence(l)
	return m
}

// neededEachTrip finds the values that every trip must compute: not those that only
// move a pointer by whole quadwords, or count.
func neededEachTrip(l *ir.Loop, isCounted bool) map[*ir.Value]bool {
	needed := map[*ir.Value]bool{}
	var need func(v *ir.Value, asAddress bool)
	need = func(v *ir.Value, asAddress bool) {
		if needed[v] || !l.Contains(v.Block) {
			return
		}
		f := formOf(v)
		if asAddress && (f.op == isa.A || f.op == isa.SHL && f.args[1].isConst()) && allSteady(v.Args, l) || asAddress && isHeaderPhi(v, l) && isBump(from(v, l.Latch()), v) {
			return
		}
		needed[v] = true
		for i, a := range v.Args {
			need(a, v.IsLoad() || v.IsStore() && i > 0)
		}
	}
	for _, b := range l.Blocks {
		for v := range b.All {
			if v.IsStore() || v.Kind == ir.Branch && (b != l.Latch() || !isCounted) || v.Kind == ir.Phi && !isBump(from(v, l.Latch()), v) {
				need(v, false)
			}
		}
	}
	return needed
}

// allSteady reports whether each value is invariant, or a phi that is bumped.
func allSteady(values []*ir.Value, l *ir.Loop) bool {
	for _, v := range values {
		if l.Contains(v.Block) && (!isHeaderPhi(v, l) || !isBump(from(v, l.Latch()), v)) {
			return false
		}
	}
	return true
}

// isPhiOfPhi reports whether v is state that must be copied to live another trip.
func isPhiOfPhi(v *ir.Value, l *ir.Loop) bool {
	return isHeaderPhi(v, l) && isHeaderPhi(from(v, l.Latch()), l)
}

// fitsEitherPipe reports whether v moves bytes only within words.
func fitsEitherPipe(v *ir.Value) bool {
	m, ok := byteMapOf(v)
	for i, p := range m {
		ok = ok && (v.Op.Pipe() == isa.Even || p.from == nil || int(p.n) == i)
	}
	return ok
}

// recurrence is the longest way from a phi round to itself, bumps aside.
func (t Target) recurrence(l *ir.Loop) (longest int) {
	type path struct {
		start  *ir.Value
		length int
	}
	// Following only the longest path into each value keeps this linear.
	paths := map[*ir.Value]path{}
	for _, phi := range l.Header.Phis {
		if !isBump(from(phi, l.Latch()), phi) {
			paths[phi] = path{start: phi}
		}
	}
	for _, b := range l.Blocks {
		for _, v := range b.Values {
			for _, a := range v.Args {
				if p := paths[a]; p.start != nil && p.length+t.CPU.Latency(v.Op) > paths[v].length {
					paths[v] = path{p.start, p.length + t.CPU.Latency(v.Op)}
				}
			}
		}
	}
	for _, phi := range l.Header.Phis {
		if p := paths[from(phi, l.Latch())]; p.start == phi {
			longest = max(longest, p.length)
		}
	}
	return longest
}
