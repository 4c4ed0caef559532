package check

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// mayHappen reports whether event i can come next: every effect that it would pass,
// in either direction, is one that it is independent of.
func (t *trace) mayHappen(i int) bool {
	e := &t.events[i]
	if e.kind != load && (e.done || i >= t.decided) {
		return false
	}
	if e.kind == load && t.polls && t.overtaken(i) {
		return false
	}
	for j := t.firstPending(); j < i; j++ {
		if early := &t.events[j]; early.isPending() && t.ordered(early, e) {
			return false
		}
	}
	for j := i + 1; j < t.newest; j++ {
		if late := &t.events[j]; late.done && late.kind != load && t.ordered(e, late) {
			return false
		}
	}
	return true
}

// overtaken reports whether it is too late for load i. One of a loop that may be waiting
// runs once, and in its turn among all loads, or it could see the data before the flag.
func (t *trace) overtaken(i int) bool {
	polled := t.events[i].value.IsPolled()
	return slices.ContainsFunc(t.events[i:], func(e event) bool { return e.kind == load && e.done && (polled || e.value.IsPolled()) })
}

func (e *event) isPending() bool { return !e.done && e.kind != load }

// firstPending is the first effect that is still to come, or the end of the list.
func (t *trace) firstPending() int {
	for t.oldest < len(t.events) && !t.events[t.oldest].isPending() {
		t.oldest++
	}
	return t.oldest
}

// happen marks event i as done.
func (t *trace) happen(i int) *event {
	e := &t.events[i]
	if e.done = true; e.kind != load {
		t.newest = max(t.newest, i+1)
	}
	return e
}

// findAccess picks the load or store that an instruction carries out, or nil. Any
// that may happen is sound; it prefers the oldest fresh one that the hint names, and then one
// that it names and that has happened, since a kernel may load the same value twice.
func (t *trace) findAccess(k eventKind, address, operands word, hint ir.ID) *event {
	var buffer [8]int
	candidates := buffer[:0]
	for i := t.lastAt(address); i >= 0; i = t.events[i].previous {
		if e := &t.events[i]; e.kind == k && e.operands == operands {
			candidates = append(candidates, i)
		}
	}
	for _, wanted := range [...]struct{ named, fresh bool }{{true, true}, {true, false}, {}} {
		for n := len(candidates) - 1; n >= 0; n-- {
			i := candidates[n]
			if e := &t.events[i]; (!wanted.named || e.value.ID == hint) && (!wanted.fresh || !e.done) && t.mayHappen(i) {
				return t.happen(i)
			}
		}
	}
	return nil
}

// findEffect picks the first barrier or float instruction that fits, or nil.
func (t *trace) findEffect(fits func(*event) bool) *event {
	for i := t.firstPending(); i < t.decided; i++ {
		if e := &t.events[i]; e.kind >= barrier && !e.done && fits(e) && t.mayHappen(i) {
			return t.happen(i)
		}
	}
	return nil
}

// repeatsLoad reports whether the load i of a pipelined loop reads what the last
// access to its address did, so that the machine code may leave it out.
func (t *trace) repeatsLoad(i int) bool {
	e := &t.events[i]
	if e.loop == nil || e.previous < 0 || t.events[e.previous].kind != load {
		return false
	}
	if t.events[e.previous].loop == e.loop && t.isUndisturbed(e.value, t.kernels[e.loop.Header]) {
		return true
	}
	for j := e.previous + 1; j < i; j++ {
		if between := &t.events[j]; between.kind != load && t.ordered(between, e) && t.ordered(&t.events[e.previous], between) {
			return false
		}
	}
	return true
}

// isUndisturbed reports whether promises alone keep every effect of a loop, in any
// trip, away from a load.
func (c *checker) isUndisturbed(load *ir.Value, k *kernel) bool {
	return !slices.ContainsFunc(k.effects, func(v *ir.Value) bool {
		return !v.IsStore() || pointers(v) == pointers(load) || !c.Promised(v.Access, load.Access, k.region)
	})
}

// areAlike reports whether two effects are stores that differ only in a constant offset.
func areAlike(a, b *ir.Value) bool {
	x, y := a.Access, b.Access
	return a.IsStore() && b.IsStore() && pointers(a) == pointers(b) &&
		(x == y || x != nil && y != nil && x.Region == y.Region && x.Pointer == y.Pointer && x.Tested == y.Tested && slices.Equal(x.Groups, y.Groups))
}

// ordered reports whether two events, not both loads and a first, must keep their order.
func (t *trace) ordered(a, b *event) bool {
	var across *ir.Region
	if a.loop != nil && a.loop == b.loop && a.trip != b.trip {
		across = t.kernels[a.loop.Header].region
	}
	switch {
	case a.kind == float || b.kind == float:
		return usesStatus(a.value) || usesStatus(b.value)
	case a.kind == barrier || b.kind == barrier:
		return true
	case a.target.sum == b.target.sum:
		if !t.mayMeet(a.target, b.target) {
			return false
		}
		if across == nil && pointers(a.value) == pointers(b.value) && (a.value.Ref == nil) == (b.value.Ref == nil) {
			return true // whatever was promised; between trips, Access.Pointer says so
		}
	}
	isTested := ir.Passes(a.value.Access, b.value.Access, across) &&
		(across == nil || across.Window == 0 || (b.trip-a.trip)*max(a.loop.Header.Loop.Unrolled, 1) < across.Window)
	return a.era != b.era || !isTested && !t.Promised(a.value.Access, b.value.Access, across)
}

func usesStatus(v *ir.Value) bool { return v.Is(isa.FSCRRD) || v.Is(isa.FSCRWR) || v.Kind == ir.Call }

// mayMeet reports whether two addresses a constant apart can lie in one quadword.
func (t *terms) mayMeet(a, b word) bool {
	if (b.k-a.k+15)%isa.LocalStoreSize >= 31 {
		return false
	}
	return !t.lowBits(a).isConstant() || (a.k^b.k)&isa.QuadAddressMask == 0
}
