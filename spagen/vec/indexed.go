package vec

import (
	"math/bits"
	"slices"

	"github.com/spagen/spu/spagen"
)

// Gather is p[index], for an index that is computed, or loaded from memory. The loop must not
// write to p's array. In a trip that an [Loop.If] leaves out, the index may be anything.
func Gather[T Element, I Integer](l *Loop, p spagen.Ptr[T], index Expr[I]) Expr[T] {
	a := recordIndexed(l, p, index.node(), nil)
	if a == nil {
		return Expr[T]{constant(kindOf[T](), 0)}
	}
	n := apply(opGather, a.index).as(kindOf[T]())
	n.array, n.block, n.arm = a.array, a.block, a.guard
	return Expr[T]{n}
}

// Scatter is p[index] = value, for an index that is computed, or loaded from memory. Elements are
// stored one by one, in the scalar loop's order. The loop must reach p's array in no other way,
// and the call cannot be in an inner loop that is not unrolled.
func Scatter[T Element, I Integer](l *Loop, p spagen.Ptr[T], index Expr[I], value Expr[T]) {
	recordIndexed(l, p, index.node(), value.node())
}

func recordIndexed[T Element](l *Loop, p spagen.Ptr[T], index, stored *node) *access {
	if l == nil {
		p.Func().Module().Errorf("the Loop is nil")
		return nil
	}
	if !l.sees(l.outer, "the Loop") {
		return nil
	}
	a := newAccess(l, p, Index{block: l.outer}, stored != nil)
	if a.index = convert(l.use(index), i32); a.isStore {
		a.value, a.mask = l.use(stored), a.guard.mask(i32)
	} else {
		a.index = a.guard.choose(a.index, constant(i32, 0))
	}
	l.indexed = append(l.indexed, a)
	return a
}

// checkIndexed refuses what depends on indices that are not known, and so cannot be shown safe.
func (l *Loop) checkIndexed() {
	for _, a := range l.indexed {
		if a.isStore && a.block.isInner() {
			l.errorAt(a.site, "cannot vectorise: this %s is in an inner loop, whose trips for several i would be mixed", a)
		}
		others := slices.Concat(l.accesses, l.indexed)
		i := slices.IndexFunc(others, func(b *access) bool {
			return b.array == a.array && (a.isStore && b.index == nil || !a.isStore && b.isStore)
		})
		if i >= 0 {
			l.errorAt(a.site, "cannot vectorise: this %s may touch the same element as the %s at %s, in a trip nearby: "+
				"use a loop of the builder", a, others[i], others[i].site)
		}
	}
}

// lookUp plans a node of opGather. A vector of indices serves four trips, or two of doubles.
// Lanes past the last trip read element 0, so that no load strays into another array.
func (p *plan) lookUp(n *node) (picks []pick) {
	defer p.at(n.site)()
	size, indices := n.kind.size(), p.bytes(n.args[0])
	trips := min(quadBytes/i32.size(), quadBytes/size, p.lanes)
	for first := 0; first < p.lanes; first += trips {
		own := noOwners()
		for b := range trips * i32.size() {
			own[b] = int8(first + b/i32.size())
		}
		v := p.add(&vector{
			args: p.vectorsOf(indices[first*i32.size():][:trips*i32.size()]), depth: n.block.depth(), cost: slots{5, 2*trips + 2},
			emit: func(e *emitter, args []spagen.Quad) spagen.Quad {
				index := args[0]
				if active, needed := e.mask(own); needed && !e.full {
					index = index.And(active)
				}
				return gatherElements(n.array.bytes, size, spagen.As[spagen.I32x4](index)).Quad()
			},
		})
		picks = append(picks, bytesOf([]*vector{v}, trips*size)...)
	}
	return picks
}

func gatherElements(p spagen.Ptr[spagen.U8], size int, index spagen.I32x4) spagen.Value {
	switch size {
	case 1:
		return spagen.Gather(p, index)
	case 2:
		return spagen.Gather(spagen.Cast[spagen.U16](p), index)
	case 4:
		return spagen.Gather(spagen.Cast[spagen.U32](p), index)
	}
	return spagen.Gather(spagen.Cast[spagen.U64](p), index)
}

// storeIndexed plans every Scatter of the loop, trip by trip.
func (p *plan) storeIndexed() (steps []step) {
	for trip := range p.lanes {
		for _, a := range p.indexed {
			if !a.isStore {
				continue
			}
			restore := p.at(a.site)
			index, size := p.inSlot(a.index, trip), a.array.kind.size()
			steps = append(steps, p.storeOne(a, trip, func(e *emitter) spagen.Ptr[spagen.U8] {
				offset := spagen.As[spagen.I32](e.value(index)).ShiftLeft(bits.TrailingZeros(uint(size)))
				return withEdges(a.array.bytes, e.written).AddBytes(offset)
			}))
			restore()
		}
	}
	return steps
}
