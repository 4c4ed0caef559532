package vec

import (
	"fmt"
	"slices"

	"github.com/spagen/spu/spagen"
)

// array is a pointer that the loop goes through.
type array struct {
	pointer spagen.Value // as given, which tells arrays apart
	bytes   spagen.Ptr[spagen.U8]
	kind    kind

	// For single elements.
	load  func(at spagen.Ptr[spagen.U8]) spagen.Value
	store func(at spagen.Ptr[spagen.U8], preferredSlot spagen.Quad)

	first, firstStore *access
}

// access is a load or a store.
type access struct {
	Index   // whose block is the one that the access is in
	array   *array
	value   *node
	index   *node // in place of Index, for Gather and Scatter
	guard   *guard
	mask    *node // of a store, where its guard holds; nil if that is always
	isStore bool
	site    spagen.Site
	written int // its place among the accesses
}

// Load is p[at]. The pointer must be a multiple of the size of T.
func Load[T Element](p spagen.Ptr[T], at Index) Expr[T] {
	value := &node{op: opGiven, kind: kindOf[T]()}
	if a := record(p, at, value, false); a != nil {
		value.block, value.arm, value.site = a.block, a.guard, a.site
		a.block.nodes++
	}
	return Expr[T]{value}
}

// Store is p[at] = value. The pointer must be a multiple of the size of T.
func Store[T Element](p spagen.Ptr[T], at Index, value Expr[T]) { record(p, at, value.node(), true) }

func record[T Element](p spagen.Ptr[T], at Index, value *node, isStore bool) *access {
	if at.block == nil {
		p.Func().Module().Errorf("an index is used before it is made: this is the zero value of its Go type")
		value.op = opConst
		return nil
	}
	l := at.block.loop
	a := newAccess(l, p, at, isStore)
	if a.value = l.use(value); isStore && a.guard != nil {
		l.absorb(a)
		a.mask = a.guard.mask(a.array.kind)
	}
	if most := localStoreBytes / a.array.kind.size(); min(at.i, at.j, at.c) < -most || max(at.i, at.j, at.c) > most {
		l.errorf("index %s reaches past the local store", at)
	}
	l.accesses = append(l.accesses, a)
	l.add(a)
	return a
}

func newAccess[T Element](l *Loop, p spagen.Ptr[T], at Index, isStore bool) *access {
	switch {
	case p == spagen.Ptr[T]{}:
		l.errorf("a pointer is used before it is made: this is the zero value of its Go type")
	case p.Func() != l.f:
		p.Func().Module().Errorf("an index is used outside the loop at %s, which made it", at.block.site)
		l.failed = true
	default:
		l.sees(at.block, "an index")
	}
	at.block = l.current
	l.written++
	a := &access{Index: at, array: arrayOf(l, p), guard: l.guard, isStore: isStore, site: l.here(), written: l.written}
	if a.array.first == nil {
		a.array.first = a
	}
	if isStore && a.array.firstStore == nil {
		a.array.firstStore = a
	}
	return a
}

func arrayOf[T Element](l *Loop, p spagen.Ptr[T]) *array {
	if i := slices.IndexFunc(l.arrays, func(a *array) bool { return a.pointer == spagen.Value(p) }); i >= 0 {
		return l.arrays[i]
	}
	a := &array{
		pointer: p, bytes: spagen.Cast[spagen.U8](p), kind: kindOf[T](),
		load:  func(at spagen.Ptr[spagen.U8]) spagen.Value { return spagen.Cast[T](at).Load(0) },
		store: func(at spagen.Ptr[spagen.U8], q spagen.Quad) { spagen.Cast[T](at).Store(0, spagen.As[T](q)) },
	}
	l.arrays = append(l.arrays, a)
	return a
}

// isApartFrom reports whether memory groups promise that two arrays do not overlap.
func (a *array) isApartFrom(b *array) bool {
	x, y := a.bytes.Groups(), b.bytes.Groups()
	return len(x) > 0 && len(y) > 0 && !slices.ContainsFunc(x, func(g spagen.Group) bool { return slices.Contains(y, g) })
}

// lowest is the least index that the first of so many trips reach, with j at 0.
func (x Index) lowest(lanes int) int { return x.c + min(0, x.i*(lanes-1)) }

func (a *access) String() string {
	switch {
	case a.index != nil && a.isStore:
		return "Scatter"
	case a.index != nil:
		return "Gather"
	case a.isStore:
		return fmt.Sprintf("store to [%s]", a.Index)
	}
	return fmt.Sprintf("load of [%s]", a.Index)
}
