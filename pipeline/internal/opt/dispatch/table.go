package dispatch

import (
	"math"
	"math/bits"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/ir"
)

// table says where a tree of tests on one value leads, for each index. The index is either
// a field of word 0 or, if bounded, that word less first: then the last entry is for all
// that lie beyond the others.
type table struct {
	of      *ir.Value
	entries []edge
	shift   int
	first   int32
	bounded bool
}

const (
	// maxEntries is enough for a switch on a byte.
	maxEntries = 256
	// entriesPerTest bounds how sparse a table may be. A test is two or three words.
	entriesPerTest = 8
	// maxSteps is the most instructions between a test and the value that it depends on.
	maxSteps = 4
)

// findTable looks for the value that decides most tests from n down. If a table can stand
// for those, it gives n that table, and cuts off the other tests.
func (d *dispatcher) findTable(n *test) bool {
	var x *ir.Value
	tests := maxSelects
	for _, v := range n.steps {
		if count := n.decidedBy(v).count(); count > tests {
			x, tests = v, count
		}
	}
	if x == nil {
		return false
	}
	tree, most := n.decidedBy(x), min(maxEntries, entriesPerTest*tests)
	if tree.table = d.byField(tree, x, most); tree.table == nil {
		tree.table = byRange(tree, x, most)
	}
	if tree.table != nil {
		*n = *tree
	}
	return tree.table != nil
}

// decidedBy is a copy of the tree, as far as its tests depend on x alone.
func (n *test) decidedBy(x *ir.Value) *test {
	if n == nil || !slices.Contains(n.steps, x) {
		return nil
	}
	c := *n
	c.below = [2]*test{n.below[0].decidedBy(x), n.below[1].decidedBy(x)}
	return &c
}

// steps lists v and the values before it, as long as word 0 of each follows from word 0
// of the next and from constants.
func steps(v *ir.Value) []*ir.Value {
	list := []*ir.Value{v}
	for len(list) <= maxSteps && v.Kind == ir.Inst && v.Ref == nil && v.Op.Pure() && isIntegerStep(v.Op) {
		variables := slices.DeleteFunc(slices.Clone(v.Args), func(a *ir.Value) bool { return a.Kind == ir.Const })
		if len(variables) != 1 {
			break
		}
		v = variables[0]
		list = append(list, v)
	}
	return list
}

// isIntegerStep is the simple arithmetic, logic and shifts among the ops of form.IsWordwise.
func isIntegerStep(op isa.Op) bool {
	return (op.Class() == isa.ClassFX2 || op.Class() == isa.ClassFX3) && op != isa.XSWD && !op.Float()
}

// evaluate is v, given word 0 of x, which is among its steps.
func evaluate(v, x *ir.Value, word uint32) isa.Quad {
	switch {
	case v == x:
		return isa.Splat(word)
	case v.Kind == ir.Const:
		return v.Quad
	}
	var args [3]isa.Quad
	for i, a := range v.Args {
		args[i] = evaluate(a, x, word)
	}
	return isa.Eval(v.Op, v.Imm, args[:len(v.Args)], new(isa.FPSCR))
}

// follow is the way out of the tree, given word 0 of x.
func (n *test) follow(x *ir.Value, word uint32) edge {
	side, end := 1, n.block.End
	if isa.Taken(end.Op, evaluate(end.Args[0], x, word)) {
		side = 0
	}
	if n.below[side] == nil {
		return edge{n.block, n.block.Succs[side]}
	}
	return n.below[side].follow(x, word)
}

// reader is the instruction by which a test reads x, or nil if its branch does.
func (n *test) reader(x *ir.Value) *ir.Value {
	if i := slices.Index(n.steps, x); i > 0 {
		return n.steps[i-1]
	}
	return nil
}

// constantOf is word 0 of the constant operand of a form that has two.
func constantOf(f form.Form) uint32 {
	if f.Args[0].IsConst() {
		return f.Args[0].Quad[0]
	}
	return f.Args[1].Quad[0]
}

// byField makes the table of tests that depend on a few neighbouring bits of x.
func (d *dispatcher) byField(n *test, x *ir.Value, most int) *table {
	var read uint32
	n.each(func(t *test) {
		if r := t.reader(x); r != nil && form.Of(r).Op == isa.AND {
			read |= constantOf(form.Of(r))
		} else {
			read = math.MaxUint32
		}
	})
	known := d.factsOf(x)
	read &= known.Low[0] ^ known.High[0]
	shift := bits.TrailingZeros32(read) % 32
	size := uint64(1) << bits.Len32(read>>shift)
	if size > uint64(most) {
		return nil
	}
	t := &table{of: x, shift: shift}
	for i := range uint32(size) {
		t.entries = append(t.entries, n.follow(x, known.Low[0]|i<<shift&known.High[0]))
	}
	return t
}

// byRange makes the table of tests that compare x with constants which lie close together.
func byRange(n *test, x *ir.Value, most int) *table {
	low, high, compares := int64(math.MaxInt32), int64(math.MinInt32), true
	n.each(func(t *test) {
		var with int32
		if r := t.reader(x); r == nil {
			compares = compares && !form.TestsHalf(t.block.End.Op)
		} else if f := form.Of(r); f.Op == isa.CEQ || f.Op == isa.CGT || f.Op == isa.CLGT {
			with = int32(constantOf(f))
		} else {
			compares = false
		}
		low, high = min(low, int64(with)), max(high, int64(with))
	})
	if !compares || high-low >= int64(most) {
		return nil
	}
	// Beyond the constants, a compare can change only where a signed or unsigned word wraps.
	beyond := n.follow(x, uint32(high+1))
	for _, w := range [...]int64{low - 1, math.MinInt32, -1, 0, math.MaxInt32} {
		if (w < low || w > high) && !n.follow(x, uint32(w)).isLike(beyond) {
			return nil
		}
	}
	t := &table{of: x, first: int32(low), bounded: true}
	for w := low; w <= high+1; w++ {
		t.entries = append(t.entries, n.follow(x, uint32(w)))
	}
	return t
}

// isLike reports whether two edges lead to one block with the same values.
func (e edge) isLike(other edge) bool {
	return e.to == other.to && slices.Equal(e.to.Incoming(e.from), other.to.Incoming(other.from))
}
