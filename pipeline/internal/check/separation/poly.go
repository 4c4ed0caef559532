package separation

import (
	"maps"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// A poly is word 0 of a value as a polynomial modulo 2^32, with no coefficient of zero.
type poly map[monomial]int32

// A monomial is a product of atoms, in descending order and filled up with zeros. An atom
// is the ID of a value, or a negative number for a symbol.
type monomial [4]ir.ID

func constant(n int32) poly { return poly{}.plus(poly{{}: 1}, n) }

// plus is p + scale*q.
func (p poly) plus(q poly, scale int32) poly {
	sum := maps.Clone(p)
	for m, k := range q {
		if sum[m] += scale * k; sum[m] == 0 {
			delete(sum, m)
		}
	}
	return sum
}

func (p poly) times(q poly) poly {
	product := poly{}
	for a, j := range p {
		for b, k := range q {
			atoms := slices.DeleteFunc(append(a[:], b[:]...), func(id ir.ID) bool { return id == 0 })
			slices.Sort(atoms)
			slices.Reverse(atoms)
			var m monomial
			copy(m[:len(atoms)], atoms) // no test multiplies more than three
			product = product.plus(poly{m: j}, k)
		}
	}
	return product
}

func (p poly) constant() (n int32, ok bool) {
	n, has := p[monomial{}]
	return n, len(p) == 0 || has && len(p) == 1
}

// algebra turns values into polynomials.
type algebra struct {
	firstOfTest ir.ID
	polys       map[*ir.Value]poly
	atoms       map[ir.ID]*ir.Value
	symbols     []string
	products    []*ir.Value // of the test, which are exact only if their operands are halfwords
}

// loadOffset names the distance of the code from where it was linked.
const loadOffset = ""

func (a *algebra) symbol(name string) poly {
	if !slices.Contains(a.symbols, name) {
		a.symbols = append(a.symbols, name)
	}
	return poly{{-1 - ir.ID(slices.Index(a.symbols, name))}: 1}
}

func (a *algebra) of(v *ir.Value) poly {
	if v = v.Resolved(); a.polys[v] == nil {
		a.polys[v] = a.expand(v)
	}
	return a.polys[v]
}

func (a *algebra) expand(v *ir.Value) poly {
	arg := func(i int) poly { return a.of(v.Args[i]) }
	switch {
	case v.Kind == ir.Const:
		return constant(int32(v.Quad[0]))
	case v.Kind == ir.Copy:
		return arg(0)
	case v.Kind == ir.PICOffset:
		return a.symbol(loadOffset)
	case v.Is(isa.ILA) && v.Ref != nil && v.Ref.Half == mach.Whole:
		return constant(v.Ref.Addend).plus(a.symbol(v.Ref.Symbol), 1)
	case v.Ref != nil:
	case v.Is(isa.IL), v.Is(isa.ILA):
		return constant(v.Imm)
	case v.Is(isa.AI):
		return constant(v.Imm).plus(arg(0), 1)
	case v.Is(isa.SFI):
		return constant(v.Imm).plus(arg(0), -1)
	case v.Is(isa.A):
		return arg(1).plus(arg(0), 1)
	case v.Is(isa.SF):
		return arg(1).plus(arg(0), -1)
	case v.Is(isa.SHLI) && v.Imm >= 0 && v.Imm < 32:
		return poly{}.plus(arg(0), 1<<v.Imm)
	case v.Is(isa.MPY) && v.ID >= a.firstOfTest:
		a.products = append(a.products, v)
		return arg(0).times(arg(1))
	}
	a.atoms[v.ID] = v
	return poly{{v.ID}: 1}
}

// operand is an argument of v or, if it has no such one, its immediate.
func (a *algebra) operand(v *ir.Value, i int) poly {
	if i < len(v.Args) {
		return a.of(v.Args[i])
	}
	return constant(v.Imm)
}

// replace puts what with gives in place of each atom that lies in a loop. It gives nil if
// that is nil, or the atom is a factor of a product.
func (a *algebra) replace(p poly, l *ir.Loop, with func(*ir.Value) poly) poly {
	result := poly{}
	for m, k := range p {
		term := poly{m: 1}
		if slices.ContainsFunc(m[:], func(id ir.ID) bool { return id > 0 && l.Contains(a.atoms[id].Block) }) {
			if m[1] != 0 {
				return nil
			}
			if term = with(a.atoms[m[0]]); term == nil {
				return nil
			}
		}
		result = result.plus(term, k)
	}
	return result
}

// along gives p as the loop is entered, and in the trip after this one. Either is nil if p
// depends on more of the loop than the phis of its header.
func (a *algebra) along(p poly, l *ir.Loop) (first, next poly) {
	from := func(pred *ir.Block) poly {
		return a.replace(p, l, func(v *ir.Value) poly {
			if !l.Carries(v) || pred == nil {
				return nil
			}
			return a.of(v.From(pred))
		})
	}
	return from(l.Preheader()), from(l.Latch())
}

func (a *algebra) isInvariant(p poly, l *ir.Loop) bool {
	return a.replace(p, l, func(*ir.Value) poly { return nil }) != nil
}

// line gives p in the loop's first trip, and what each trip adds to it, if that is invariant.
func (a *algebra) line(p poly, l *ir.Loop) (first, step poly, ok bool) {
	first, next := a.along(p, l)
	if first == nil || next == nil {
		return nil, nil, false
	}
	step = next.plus(p, -1)
	return first, step, a.isInvariant(step, l)
}
