package affine

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// maxTerms keeps long sums, which are never addresses, from costing time.
const maxTerms = 4

// MaxAddressTerms is the most terms of an Address, which may add two values.
const MaxAddressTerms = 2 * maxTerms

// Analysis finds forms on demand and remembers them, so it must not outlive a
// change to the values that it has seen. The zero Analysis is ready to use.
type Analysis struct {
	forms map[*ir.Value]Form
}

// Of is word 0 of v. Phis, and all else that is no sum, stand for themselves.
func (a *Analysis) Of(v *ir.Value) Form {
	v = v.Resolved()
	f, known := a.forms[v]
	if known {
		return f
	}
	f, ok := a.expand(v)
	if !ok || len(f.Terms) > maxTerms {
		f = Just(v)
	}
	if a.forms == nil {
		a.forms = map[*ir.Value]Form{}
	}
	a.forms[v] = f
	return f
}

func (a *Analysis) expand(v *ir.Value) (Form, bool) {
	switch {
	case v.Kind == ir.Const:
		return Form{Const: int32(v.Quad[0])}, true
	case v.Kind == ir.Copy:
		return a.Of(v.Args[0]), true
	case v.Kind != ir.Inst:
		return Form{}, false
	case v.Op == isa.ILA:
		return immediate(v)
	case v.Ref != nil:
		return Form{}, false
	}
	switch v.Op {
	case isa.IL:
		return Form{Const: v.Imm}, true
	case isa.AI:
		return a.Of(v.Args[0]).Offset(v.Imm), true
	case isa.A:
		return a.Of(v.Args[0]).Add(a.Of(v.Args[1]), 1)
	case isa.SF:
		return a.Of(v.Args[1]).Add(a.Of(v.Args[0]), -1)
	case isa.SFI:
		return Form{Const: v.Imm}.Add(a.Of(v.Args[0]), -1)
	case isa.SHLI:
		if v.Imm >= 0 && v.Imm < 32 {
			return Form{}.Add(a.Of(v.Args[0]), 1<<v.Imm)
		}
	}
	return Form{}, false
}

func immediate(v *ir.Value) (Form, bool) {
	if v.Ref == nil {
		return Form{Const: v.Imm}, true
	}
	return Form{Symbol: v.Ref.Symbol, Const: v.Ref.Addend}, v.Ref.Half == mach.Whole
}

// AddressArgs are the registers of a load's or store's address: none, one or two.
func AddressArgs(access *ir.Value) []*ir.Value {
	if access.IsStore() {
		return access.Args[1:]
	}
	return access.Args
}

// Address is where a load or store points, before the low four bits are dropped.
// An address that has no form is the access itself, and so equals no other.
func (a *Analysis) Address(access *ir.Value) Form {
	return a.AddressFrom(access, AddressArgs(access))
}

// AddressFrom is Address with other values in place of AddressArgs.
func (a *Analysis) AddressFrom(access *ir.Value, args []*ir.Value) Form {
	var (
		f  Form
		ok bool
	)
	switch len(args) {
	case 0:
		f, ok = immediate(access)
		// The instruction holds no low bits, and a displacement from it has no form.
		ok = ok && f.Const&3 == 0 && (access.Ref != nil || access.Op == isa.LQA || access.Op == isa.STQA)
	case 1:
		f, ok = a.Of(args[0]).Offset(access.Imm&^15), access.Ref == nil
	default:
		f, ok = a.Of(args[0]).Add(a.Of(args[1]), 1)
	}
	if !ok {
		return Just(access)
	}
	return f
}

// Step is what each trip of the loop adds to f, if that is the same for all. Its
// terms are values from outside the loop.
func (a *Analysis) Step(f Form, loop *ir.Loop) (step Form, ok bool) {
	for _, t := range f.Terms {
		if !loop.Contains(t.Value.Block) {
			continue
		}
		own, ok := a.phiStep(t.Value, loop)
		if !ok {
			return Form{}, false
		}
		if step, ok = step.Add(own, t.Scale); !ok {
			return Form{}, false
		}
	}
	return step, true
}

func (a *Analysis) phiStep(phi *ir.Value, loop *ir.Loop) (Form, bool) {
	if phi.Kind != ir.Phi || phi.Block != loop.Header {
		return Form{}, false
	}
	latch := loop.Latch()
	if latch == nil {
		return Form{}, false
	}
	step, ok := a.Of(phi.Args[loop.Header.PredIndex(latch)]).Add(Just(phi), -1)
	for _, t := range step.Terms {
		ok = ok && !loop.Contains(t.Value.Block)
	}
	return step, ok
}
