// Package alias says which loads and stores must keep their order.
//
// Addresses decide where they can: two accesses a constant apart keep their order
// exactly when they can meet in a quadword. Others through one pointer keep it
// whatever was promised, as [MarkPointers] sets out. Elsewhere the source's promises
// decide. Barriers are the caller's concern.
package alias

import (
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/affine"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Far is the distance of accesses that never meet, or only after more trips than
// anything reorders. Code must not overlap Far trips of a loop.
const Far = 64

// Oracle answers for one function, and must not outlive a change to an address.
type Oracle struct {
	affine.Analysis
	f *ir.Func
}

// New makes an oracle for f.
func New(f *ir.Func) *Oracle { return &Oracle{f: f} }

// Target is the address that an access touches, if it touches the source's memory
// at all: it sees through a choice between an address and scratch.
func (o *Oracle) Target(access *ir.Value) affine.Form {
	args := affine.AddressArgs(access)
	for len(args) == 1 && args[0].Resolved().Is(isa.SELB) {
		choices := args[0].Resolved().Args[:2]
		i := slices.IndexFunc(choices, o.isScratch)
		if i < 0 {
			break
		}
		args = choices[1-i : 2-i]
	}
	if access.Ref != nil {
		return o.symbolic(access.Ref, args)
	}
	return o.AddressFrom(access, args)
}

// symbolic is the address of an access that names a symbol. A displacement loses its
// low bits before it is added, so what is left of it counts as a symbol of its own.
func (o *Oracle) symbolic(ref *mach.Ref, args []*ir.Value) affine.Form {
	if len(args) == 0 {
		return affine.Form{Symbol: ref.Symbol, Const: ref.Addend}
	}
	base := o.Of(args[0]).Offset(ref.Addend &^ 15)
	base.Symbol = fmt.Sprint(base.Symbol, " ", ref.Symbol, " ", ref.Addend&15)
	return base
}

// isScratch reports whether v is scratch, or that less an access's displacement.
func (o *Oracle) isScratch(v *ir.Value) bool {
	terms := o.Of(v).Terms
	return len(terms) == 1 && terms[0].Value.Kind == ir.Scratch
}

// Ordered reports whether b must stay after a, which comes first, when no back edge
// is taken between them. An overlap test can make the answer differ from Ordered(b, a).
func (o *Oracle) Ordered(a, b *ir.Value) bool {
	return a.IsPolled() || b.IsPolled() || (a.IsStore() || b.IsStore()) && o.Overlap(o.Site(a), o.Site(b))
}

// Site is an access with its Target, for callers that ask about many pairs.
type Site struct {
	access *ir.Value
	target affine.Form
}

// Site works out where an access points.
func (o *Oracle) Site(access *ir.Value) Site { return Site{access, o.Target(access)} }

// Overlap is Ordered for two accesses of which one is a store.
func (o *Oracle) Overlap(a, b Site) bool {
	if a.target.SameBase(b.target) {
		return Near(b.target.Const - a.target.Const)
	}
	return !isFree(o.f, a.access.Access, b.access.Access, nil)
}

// Distance is the least n from 1 to Far such that a must stay before the b of n
// trips later. Both lie in the loop, and in none inside it.
func (o *Oracle) Distance(a, b *ir.Value, loop *ir.Loop) int {
	if !a.IsStore() && !b.IsStore() {
		return Far
	}
	if x, y := o.Target(a), o.Target(b); x.SameBase(y) {
		if step, ok := o.Step(x, loop); ok && step.IsConst() {
			return meeting(y.Const-x.Const, step.Const)
		}
	}
	if isFree(o.f, a.Access, b.Access, loop.Region()) {
		return Far
	}
	return 1
}

// Promised reports whether the source set two accesses of a loop apart in all its trips.
func (o *Oracle) Promised(a, b *ir.Value, loop *ir.Loop) bool {
	return o.f.Promised(a.Access, b.Access, loop.Region())
}

// isFree reports whether a promise or a test lets the later of two accesses pass the earlier.
func isFree(f *ir.Func, earlier, later *ir.Access, across *ir.Region) bool {
	return ir.Passes(earlier, later, across) || f.Promised(earlier, later, across)
}

// Near reports whether two addresses gap bytes apart can lie in one quadword.
func Near(gap int32) bool { return uint32(gap+15)%isa.LocalStoreSize < 31 }

// meeting is the least n from 1 to Far at which gap + n*step is Near.
func meeting(gap, step int32) int {
	n := 1
	if size := max(step, -step); size >= 16 && size <= 2048 && max(gap, -gap) < isa.LocalStoreSize/4 {
		// Nothing wraps, so only the two multiples of step round -gap can be near.
		n = max(1, int(-gap/step))
		if !Near(gap+int32(n)*step) && !Near(gap+int32(n+1)*step) {
			return Far
		}
	}
	for n < Far && !Near(gap+int32(n)*step) {
		n++
	}
	return min(n, Far)
}
