package check

import (
	"cmp"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// source is what the checker knows of the reference before it runs.
type source struct {
	*ir.Func
	values  []*ir.Value   // by ID
	rank    []int         // by block ID, in reverse postorder
	liveIn  [][]*ir.Value // by block ID: its phis too, but no constant or input
	steers  []bool        // by ID: it is a part of the sum in an address or a condition
	results map[*ir.Value][]isa.Reg
	status  bool  // float instructions are effects
	scratch int32 // bytes
}

func newSource(f *ir.Func) source {
	s := source{
		Func: f, values: make([]*ir.Value, f.NumValues()), rank: make([]int, f.NumBlocks()),
		results: map[*ir.Value][]isa.Reg{}, status: f.ReadsStatus(),
	}
	for i, b := range f.ReversePostorder() {
		s.rank[b.ID] = i
	}
	for v := range f.Values {
		s.values[v.ID] = v
		switch v.Kind {
		case ir.Result:
			s.results[v.Args[0]] = append(s.results[v.Args[0]], v.Reg)
		case ir.Scratch:
			s.scratch = max(s.scratch, v.Imm)
		default:
		}
	}
	s.findLive()
	s.findSteering()
	return s
}

// origin is the value that a hint names, or nil.
func (s *source) origin(hint ir.ID) *ir.Value {
	if hint <= 0 || int(hint) >= len(s.values) {
		return nil
	}
	return s.values[hint]
}

func (s *source) originIs(hint ir.ID, k ir.Kind) bool {
	v := s.origin(hint)
	return v != nil && v.Kind == k
}

// isFixed reports whether v is the same wherever and whenever it runs.
func isFixed(v *ir.Value) bool {
	switch v.Kind {
	case ir.Const, ir.Input, ir.Undef, ir.PC, ir.PICOffset, ir.StackArray, ir.Scratch, ir.Label, ir.Table:
		return true
	default:
		return false
	}
}

type use struct {
	value *ir.Value
	block *ir.Block
}

// findLive walks back from each use to its definition, a value at a time.
func (s *source) findLive() {
	s.liveIn = make([][]*ir.Value, s.NumBlocks())
	var work []*ir.Block
	for _, u := range s.distantUses() {
		for work = append(work, u.block); len(work) > 0; {
			b := work[len(work)-1]
			work = work[:len(work)-1]
			live := s.liveIn[b.ID]
			if len(live) > 0 && live[len(live)-1] == u.value || b == u.value.Block && u.value.Kind != ir.Phi {
				continue
			}
			s.liveIn[b.ID] = append(live, u.value)
			if b != u.value.Block {
				work = append(work, b.Preds...)
			}
		}
	}
}

// distantUses lists, by value, the uses that reach back to the start of a block.
func (s *source) distantUses() []use {
	var uses []use
	for v := range s.Values {
		for i, a := range v.Args {
			at := v.Block
			if v.Kind == ir.Phi {
				at = at.Preds[i]
			}
			if !isFixed(a) && (a.Block != at || a.Kind == ir.Phi) {
				uses = append(uses, use{a, at})
			}
		}
	}
	slices.SortFunc(uses, func(x, y use) int { return cmp.Compare(x.value.ID, y.value.ID) })
	return uses
}

func (s *source) findSteering() {
	s.steers = make([]bool, s.NumValues())
	var work []*ir.Value
	for v := range s.Values {
		if v.Kind == ir.Branch {
			work = append(work, v.Args...)
		} else if v.IsLoad() || v.IsStore() {
			work = append(work, addressArgs(v)...)
		}
	}
	for len(work) > 0 {
		v := work[len(work)-1]
		work = work[:len(work)-1]
		if !s.steers[v.ID] && (v.Kind != ir.Inst || isCopy(v.Op, v.Imm) || isLinear(v.Op)) {
			work = append(work, v.Args...)
		}
		s.steers[v.ID] = true
	}
}

func isLinear(op isa.Op) bool {
	op = cmp.Or(registerForms[op], op)
	return op == isa.A || op == isa.SF || op == isa.SHL || op == isa.CEQ
}

// addressArgs are the registers of the address that a load or store is meant for.
// One that chooses between an address and scratch is meant for the address.
func addressArgs(access *ir.Value) []*ir.Value {
	args := access.Args
	if access.IsStore() {
		args = args[1:]
	}
	for len(args) == 1 && args[0].Is(isa.SELB) {
		choices := args[0].Args[:2]
		i := slices.IndexFunc(choices, func(v *ir.Value) bool { return root(v).Kind == ir.Scratch })
		if i < 0 {
			break
		}
		args = choices[1-i : 2-i]
	}
	return args
}

// pointers are the values that an access adds constants to, to get its address.
func pointers(access *ir.Value) (roots [2]*ir.Value) {
	for i, v := range addressArgs(access) {
		roots[i] = root(v)
	}
	return roots
}

func root(v *ir.Value) *ir.Value {
	for v.Kind == ir.Copy || v.Is(isa.AI) && v.Ref == nil || v.Is(isa.A) && v.Args[1].Kind == ir.Const {
		v = v.Args[0]
	}
	return v
}
