package opt

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/ir"
)

// Induction merges the variables of a loop that are always equal, turns a compare
// with a limit into a count down to zero, folds offsets and shifts into the variables
// that they follow, and notes the trip counts that it knows.
func Induction(f *ir.Func, t Target) {
	loops, status, uses := cfg.ShapeLoops(f), f.ReadsStatus(), f.CountUses()
	changed := false
	for _, l := range loops.All {
		changed = mergeEqualPhis(l, status) || changed
	}
	if changed {
		f.Resolve()
		uses = f.CountUses()
	}
	for _, l := range loops.All {
		if isHalfwordCountdown(l, uses) && (cost.PolicyOf(f).Grow || t.wantsCountdown(f, l, false)) {
			widenCounter(f, l)
			changed = true
		}
		c := countOf(f, l, status)
		if c == nil {
			continue
		}
		if l.Exits() == 1 {
			l.Header.Loop.MinTrip = max(l.Header.Loop.MinTrip, c.trips())
		}
		if cond := l.Latch().End.Args[0]; comparesWords(formOf(cond).op) && uses[cond.ID] == 1 && t.wantsCountdown(f, l, c.compare == isa.CEQ) {
			changed = c.countDown(l) || changed
		}
	}
	f.RemoveDead()
	uses = f.CountUses()
	for _, l := range loops.All {
		if t.shareStrides(f, l, uses, status) {
			f.RemoveDead()
			changed, uses = true, f.CountUses()
		}
	}
	for _, l := range loops.All {
		changed = rebase(f, l, loops, uses) || changed
	}
	if changed {
		cfg.Tidy(f)
		Simplify(f)
		if slices.ContainsFunc(loops.All, func(l *ir.Loop) bool { return l.Parent != nil }) {
			Hoist(f, t) // an inner loop's count is often the same each time
		}
	}
}

// wantsCountdown weighs the instructions before the loop against a compare and a
// bump in it, unless those are cheap.
func (t Target) wantsCountdown(f *ir.Func, l *ir.Loop, cheap bool) bool {
	if !isPipelinable(f, l) {
		return false
	}
	m := t.model(f, l, true)
	without := m.interval(1)
	m.shared[isa.Even] += 2
	return cheap || m.interval(1) > without
}

// rebase finds the variables that move by a constant, and are only ever read with
// an invariant added or with their words shifted. It makes them hold that result.
func rebase(f *ir.Func, l *ir.Loop, loops *ir.Loops, uses []int32) (changed bool) {
	pre, latch := l.Preheader(), l.Latch()
	for v := range l.OwnValues() {
		phi, i := steppedOperand(v, l)
		if phi == nil || int(v.ID) >= len(uses) || v == phi.From(latch) || uses[phi.ID]+uses[phi.From(latch).ID] != 3 {
			continue
		}
		next, moving := phi.From(latch), v.Args[i].Resolved()
		first := pre.Add(f.CloneValue(v, slices.Clone(v.Args)...))
		first.Args[i] = phi.From(pre)
		phi.Args[l.Header.PredIndex(pre)] = first
		if v.Op == isa.SHLI {
			step := isa.Eval(v.Op, v.Imm, []isa.Quad{formOf(next).args[1].quad}, nil)
			next.Op, next.Imm, next.Args = isa.A, 0, []*ir.Value{phi, pre.Add(f.NewConst(step, v.Pos))}
		}
		l.Record(v, "made a variable step through the results of "+v.Op.String())
		uses[moving.ID] += uses[v.ID] - 1
		cfg.Replace(v, moving)
		changed = true
	}
	return changed
}

// steppedOperand finds the bumped phi that v, or its bump, is operand i of, if v only
// offsets or shifts it.
func steppedOperand(v *ir.Value, l *ir.Loop) (phi *ir.Value, i int) {
	if op := formOf(v).op; op != isa.A && op != isa.SF && (op != isa.SHL || v.Op != isa.SHLI) {
		return nil, 0
	}
	inside := func(a *ir.Value) bool { return l.Contains(a.Resolved().Block) }
	i = slices.IndexFunc(v.Args, inside)
	if i < 0 || slices.ContainsFunc(v.Args[i+1:], inside) || formOf(v).op == isa.SF && i == 0 {
		return nil, 0
	}
	moving := v.Args[i].Resolved()
	if phi = moving; moving.Kind != ir.Phi {
		phi = formOf(moving).args[0].value
	}
	if phi == nil || !isBumped(phi, l) || moving != phi && moving != phi.From(l.Latch()) {
		return nil, 0
	}
	return phi, i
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
		next := phi.From(latch)
		key := course{phi.From(pre), signature{kind: ir.Phi, data: wordZero(uint32(next.ID))}}
		if next.IsPure(status) && slices.Contains(next.Args, phi) {
			key.update = signatureOf(next).without(phi)
		}
		if twin := seen[key]; twin == nil {
			seen[key] = phi
		} else {
			l.Record(phi, "merged two variables that are always equal")
			cfg.Replace(phi, twin)
			changed = true
		}
	}
	return changed
}

// countDown gives the latch a counter to test in place of its compare.
func (c *counted) countDown(l *ir.Loop) bool {
	latch := l.Latch()
	cond := latch.End.Args[0]
	start := c.countdown()
	if start == nil {
		return false
	}
	f := c.first.f
	counter := l.Header.Add(f.NewValue(ir.Phi, cond.Pos, start, start))
	next := latch.Add(f.NewInst(isa.A, 0, cond.Pos, counter, c.constant(uint32(-c.stride))))
	counter.Args[l.Header.PredIndex(latch)] = next
	latch.End.Op, latch.End.Args[0] = branchOp(false, latch.Succs[0] != l.Header), next
	l.Record(cond, "counted down to zero in place of "+cond.Op.String())
	return true
}
