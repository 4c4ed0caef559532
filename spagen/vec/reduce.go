package vec

import (
	"math"
	"slices"

	"github.com/spagen/spu/spagen"
)

// Reduction is a way to combine the values of all trips.
type Reduction uint8

// Each reduction is the method of [Expr] with its name; Sum is Add.
const (
	Sum Reduction = iota
	Min
	Max
	And
	Or
	Xor
)

// reduction is all that a loop adds to one variable.
type reduction struct {
	by    Reduction
	kind  kind
	total any // the *spagen.Var, which tells reductions apart
	terms []*term
	get   func() spagen.Value
	set   func(spagen.Quad)
}

// term is a call of Reduce.
type term struct {
	*reduction
	value  *node
	mask   *node // where its guard holds; nil if that is always
	chosen *node // the value where the guard holds, and elsewhere the identity
	block  *block
	site   spagen.Site
}

// Reduce combines a value into a variable of the builder, as total += value does for
// [Sum]. The variable has its result once the loop is over.
//
// Floats are taken one by one, in the scalar loop's order, unless the loop has asked
// for [Loop.Reorder]. An inner loop can reduce floats only if it has.
func Reduce[T Element](l *Loop, total *spagen.Var[T], by Reduction, value Expr[T]) {
	if !l.sees(l.outer, "the Loop") {
		return
	}
	i := slices.IndexFunc(l.reductions, func(r *reduction) bool { return r.total == any(total) })
	if i < 0 {
		i = len(l.reductions)
		l.reductions = append(l.reductions, &reduction{
			by: by, kind: kindOf[T](), total: total,
			get: func() spagen.Value { return total.Get() },
			set: func(q spagen.Quad) { total.Set(spagen.As[T](q)) },
		})
	}
	r := l.reductions[i]
	t := &term{reduction: r, value: l.use(value.node()), mask: l.guard.mask(r.kind), block: l.current, site: l.here()}
	t.chosen = l.guard.choose(t.value, constant(r.kind, r.identity()))
	switch {
	case by > Xor:
		l.errorf("%d is no Reduction", by)
	case by != r.by:
		l.errorf("cannot vectorise: this variable depends on its value in the trip before, through another reduction at %s", r.terms[0].site)
	}
	r.terms = append(r.terms, t)
	l.add(t)
}

func (l *Loop) isOrdered(r *reduction) bool { return r.kind.isFloat() && r.by <= Max && !l.reorder }

func (l *Loop) checkReductions() {
	for _, r := range l.reductions {
		for _, t := range r.terms {
			if l.isOrdered(r) && t.block.isInner() {
				l.errorAt(t.site, "cannot vectorise: this reduction of floats depends on every trip of the inner loop for the i before: "+
					"call Loop.Reorder, or reduce to a vec.Var first")
			}
		}
	}
}

func (r *reduction) op() op {
	return [...]op{Sum: opAdd, Min: opMin, Max: opMax, And: opAnd, Or: opOr, Xor: opXor}[r.by]
}

func (r *reduction) combine(a, b spagen.Quad) spagen.Quad { return r.kind.compute(r.op(), 0, a, b) }

// identity is the bits of the number that changes nothing. The SPU's singles have no
// infinity, so theirs are bit patterns like the integers'.
func (r *reduction) identity() uint64 {
	ones := uint64(math.MaxUint64) >> (64 - 8*r.kind.size())
	least, most := uint64(0), ones
	switch {
	case r.kind == f64:
		least, most = f64.bitsOf(math.Inf(-1)), f64.bitsOf(math.Inf(1))
	case r.kind == f32:
		least, most = ones, ones>>1
	case r.kind.isSigned():
		least, most = ones>>1+1, ones>>1
	}
	switch {
	case r.by == Min:
		return most
	case r.by == Max:
		return least
	case r.by == And:
		return ones
	case r.by == Sum && r.kind == f64:
		return 1 << 63 // adding +0 would lose the sign of -0
	}
	return 0
}

func (r *reduction) identities(f *spagen.Func) spagen.Quad {
	bits := r.identity()
	for width := 8 * r.kind.size(); width < 64; width *= 2 {
		bits |= bits << width
	}
	return f.U64x2(bits).Quad()
}

// partials is how many accumulators hide the latency of the operation.
func (r *reduction) partials() int {
	switch {
	case r.kind.isFloat() && r.by == Sum:
		return 3
	case r.by == Min, r.by == Max, r.kind.size() == 1 && r.by == Sum:
		return 2
	}
	return 1
}

// accumulate plans a reduction in lanes, which are combined after the loop.
func (p *plan) accumulate(r *reduction) {
	defer p.at(r.terms[0].site)()
	p.before = append(p.before, p.located(func(e *emitter) {
		e.partials[r] = spagen.NewAccumulator(r.identities(e.f), r.partials(), r.combine)
	}))
	p.after = append(p.after, p.located(func(e *emitter) {
		all := e.partials[r].Total()
		for bytes := quadBytes / 2; bytes >= r.kind.size(); bytes /= 2 {
			all = r.combine(all, all.Rotqbyi(bytes))
		}
		r.set(r.combine(r.get().Quad(), all))
	}))
}

// contribute plans a term of such a reduction.
func (p *plan) contribute(t *term) step {
	defer p.at(t.site)()
	value, sumsBytes := t.chosen, t.by == Sum && isWidenedByte(t.chosen)
	if sumsBytes { // sumb widens and adds them in fours
		value = value.args[0]
	}
	vectors, size := p.vectorsOf(p.bytes(value)), value.kind.size()
	p.need(vectors...)
	p.spent[t.block.depth()].even += len(vectors) * t.kind.cost(t.op()).even
	return p.located(func(e *emitter) {
		var sum spagen.Quad
		for i, v := range e.all(vectors) {
			own := noOwners()
			for b := range own[:min(quadBytes, p.lanes*size)] {
				own[b] = int8((i*quadBytes + b) / size)
			}
			if mask, needed := e.mask(own); needed {
				v = t.identities(e.f).Selb(v, mask)
			}
			if sumsBytes {
				v = v.Sumb(e.f.Quad(0))
			}
			if i > 0 {
				v = t.combine(sum, v)
			}
			sum = v
		}
		e.partials[t.reduction].Update(func(partial spagen.Quad) spagen.Quad { return t.combine(partial, sum) })
	})
}

// inOrder plans a reduction that takes one element at a time.
func (p *plan) inOrder(r *reduction) step {
	defer p.at(r.terms[0].site)()
	var elements, masks []*vector
	for trip := range p.lanes {
		for _, t := range r.terms {
			elements, masks = append(elements, p.inSlot(t.value, trip)), append(masks, p.inEveryByte(t.mask, trip))
		}
	}
	const latency = 6
	p.spent[1].even += latency * len(elements)
	return p.located(func(e *emitter) {
		total := r.get().Quad()
		for i, v := range e.all(elements) {
			next := r.combine(total, v)
			if masks[i] != nil {
				next = total.Selb(next, e.value(masks[i]))
			}
			if trip := i / len(r.terms); !e.full && trip > 0 {
				next = spagen.Select(e.active.Cgti(trip), next, total)
			}
			total = next
		}
		r.set(total)
	})
}
