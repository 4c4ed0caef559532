package opt

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// Induction merges the variables of a loop that are always equal, turns a compare
// with a limit into a count down to zero, and notes the trip counts that it knows.
func Induction(f *ir.Func, t Target) {
	loops, status, uses := shapeLoops(f), f.ReadsStatus(), countUses(f)
	changed := false
	for _, l := range loops.All {
		changed = mergeEqualPhis(l, status) || changed
	}
	if changed {
		f.Resolve()
	}
	for _, l := range loops.All {
		c := countOf(f, l, status)
		if c == nil {
			continue
		}
		if exits(l) == 1 {
			l.Header.Loop.MinTrip = max(l.Header.Loop.MinTrip, c.trips())
		}
		// The even pipe gains a slot, and the code before the loop grows.
		if load := t.slots(l.Blocks...); len(l.Children) == 0 && load[isa.Even] > load[isa.Odd] {
			changed = c.countDown(l, uses) || changed
		}
	}
	if tidy(f); changed {
		Simplify(f)
	}
}

func exits(l *ir.Loop) (n int) {
	for _, b := range l.Blocks {
		if exitOf(l, b) != nil {
			n++
		}
	}
	return n
}

// mergeEqualPhis merges phis that start alike, and that one instruction updates alike.
func mergeEqualPhis(l *ir.Loop, status bool) (changed bool) {
	type course struct {
		first  *ir.Value
		update signature
	}
	pre, latch := l.Preheader(), l.Latch()
	seen := map[course]*ir.Value{}
	for _, phi := range l.Header.Phis {
		next := from(phi, latch)
		key := course{from(phi, pre), signature{kind: ir.Phi, data: wordZero(uint32(next.ID))}}
		if isPure(next, status) && slices.Contains(next.Args, phi) {
			key.update = signatureOf(next).without(phi)
		}
		if twin := seen[key]; twin == nil {
			seen[key] = phi
		} else {
			record(l, phi, "merged two variables that are always equal")
			replace(phi, twin)
			changed = true
		}
	}
	return changed
}

// without is the signature of an instruction with a blank for one operand.
func (sig signature) without(operand *ir.Value) signature {
	for i, id := range sig.data {
		if id == uint32(operand.ID) {
			sig.data[i] = 0
		}
	}
	return sig.sorted()
}

// countDown gives the latch a counter to test, if that does away with its compare.
func (c *counted) countDown(l *ir.Loop, uses []int32) bool {
	latch := l.Latch()
	cond := latch.End.Args[0]
	if !comparesWords(formOf(cond).op) || uses[cond.ID] > 1 {
		return false
	}
	var start *ir.Value
	switch {
	case c.compare == isa.CEQ:
		start = c.gapPlus(c.stride)
	case isPowerOfTwo(c.stride) && c.meets():
		start = c.emit(isa.AND, c.gapPlus(2*c.stride-1), c.constant(uint32(-c.stride)))
	default:
		return false
	}
	f := c.first.f
	counter := l.Header.Add(f.NewValue(ir.Phi, cond.Pos, start, start))
	next := latch.Add(f.NewInst(isa.A, 0, cond.Pos, counter, c.constant(uint32(-c.stride))))
	counter.Args[l.Header.PredIndex(latch)] = next
	latch.End.Op, latch.End.Args[0] = branchOp(false, latch.Succs[0] != l.Header), next
	record(l, cond, "counted down to zero in place of "+cond.Op.String())
	return true
}
