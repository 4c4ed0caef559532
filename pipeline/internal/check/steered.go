package check

import "github.com/spagen/spu/isa"

// A kernel may close with a bi whose address comes from the odd pipe: a shift by the counter
// looks up a number of bytes in a constant, and a rotate by those picks one of four addresses.
// The shift reads five bits, so this is the source's exit only if the count stays under 32.

// shiftCounts is how many counts a shift by bytes tells apart.
const shiftCounts = 32

// lookUp is word 0 of such a shift or rotate, which the reference has nothing to match. It is
// never folded: a bi needs both its ways, even while the count seems constant.
func (t *terms) lookUp(o *operation) (w word, ok bool) {
	_, afterShift := t.nodeOf(o.b[0], lookedUp)
	if o.op == isa.SHLQBY && o.a.isConstant() || o.op == isa.ROTQBY && afterShift {
		return t.atom(&node{kind: lookedUp, op: o.op, args: [4]word{t.pack(&o.a), o.b[0]}}, 2), true
	}
	return w, false
}

// lookedUpBranch reads an address that goes one way for a single count, and another way for
// all the rest. The branch tests only the low bits of its value.
func (c *checker) lookedUpBranch(address word) (b branch, ok bool) {
	rotate, ok := c.nodeOf(address, lookedUp)
	shift, shifted := c.nodeOf(rotate.args[1], lookedUp)
	if !ok || !shifted || rotate.op != isa.ROTQBY || shift.op != isa.SHLQBY {
		return b, false
	}
	addresses, table := c.node(rotate.args[0].sum), c.node(shift.args[0].sum)
	if addresses.kind != tuple || table.kind != tuple || !(*quad)(&table.args).isConstant() {
		return b, false
	}
	b.otherwise, ok = c.destination(addresses.args[0])
	leaving := 0
	for count := range uint32(shiftCounts) {
		bytes := evaluate(isa.SHLQBY, (*quad)(&table.args).constants(), isa.Quad{count}, isa.Quad{})[0] % 16
		to, known := c.destination(addresses.args[bytes/4])
		if ok = ok && known && bytes%4 == 0; to != b.otherwise {
			b.test, b.taken, leaving = test{shift.args[1].plus(-count), true}, to, leaving+1
		}
	}
	return b, ok && leaving == 1
}

// branchHere reads the branch at r.pc, which in a pipelined loop may be looked up.
func (r *loopRun) branchHere() (branch, error) {
	in := &r.code[r.pc]
	b, ok := r.lookedUpBranch(r.cells[in.RA][0])
	switch {
	case in.Op != isa.BI || !ok:
		return r.machine.branchHere()
	case b.value.isConstant():
		b.value.k %= shiftCounts
	case !r.isSmallCount(b.value):
		return b, r.fail(r.pc, "its count may be %d or more", shiftCounts)
	}
	return b, nil
}

// isSmallCount reports whether got counts the trips that are left down to zero, from under
// shiftCounts. It may do so for a trip before the first.
func (r *loopRun) isSmallCount(got word) bool {
	n, early, ok := r.ratio(got, r.nextTest().value)
	return ok && r.stepOfMultiple(n) == -1 && early >= 0 && int64(r.loop.Header.Loop.MaxTrip)+int64(early) <= shiftCounts
}
