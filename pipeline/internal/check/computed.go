package check

import (
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// The reference gives no meaning to the address of a block but that a Goto to it arrives
// there. So any address will do, provided that every label, table and symbol agrees on it,
// and that the code at it is proved to be the block. The compiler's map supplies them.

// checkAddresses shows that the tables and the symbols agree with the map.
func (c *checker) checkAddresses(f *mach.Func) error {
	if len(f.Map.Tables) != len(c.Tables) {
		return fmt.Errorf("there are %d jump tables, not %d", len(f.Map.Tables), len(c.Tables))
	}
	for n, table := range c.Tables {
		start := int(f.Map.Tables[n])
		for i, b := range table {
			if start < 0 || start+i >= len(f.Insts) || int(b) >= len(c.blocks) {
				return fmt.Errorf("jump table %d is out of place", n)
			}
			in := &f.Insts[start+i]
			bits, err := in.Encode()
			if err != nil || in.Ref.Symbol != "" || in.Const != nil || (bits+uint32(4*start))&isa.InstAddressMask != uint32(4*c.blocks[b]) {
				return fmt.Errorf("entry %d of jump table %d does not lead to b%d", i, n, b)
			}
		}
	}
	for _, b := range c.Blocks {
		if b.Symbol != "" && !slices.Contains(f.Symbols, mach.Label{Name: b.Symbol, Index: c.startOf(b)}) {
			return fmt.Errorf("the symbol %s is not at %v", b.Symbol, b)
		}
	}
	c.tables = f.Map.Tables
	return nil
}

// addressInCode is the value of a Label or a Table.
func (c *checker) addressInCode(v *ir.Value) quad {
	starts := c.tables
	if v.Kind == ir.Label {
		starts = c.blocks
	}
	return quad{c.loadedAt.plus(uint32(4 * starts[v.Imm])), c.fresh(), c.fresh(), c.fresh()}
}

// isAddressInCode reports whether w is the Label or Table that hint names. Addresses wrap.
func (c *checker) isAddressInCode(w word, hint ir.ID) bool {
	return (c.originIs(hint, ir.Label) || c.originIs(hint, ir.Table)) &&
		w.sum == c.env[hint][0].sum && (w.k-c.env[hint][0].k)%isa.LocalStoreSize == 0
}

// tableAt is the quadword at the sum of two words, in memory that never changes.
func (t *terms) tableAt(base, index word) quad { return t.derive(t.pair(t.add(base, index), zero)) }

// jumpAmong checks the bi at m.pc against b's Goto, and follows it to every target.
func (m *machine) jumpAmong(b *ir.Block) error {
	in := &m.code[m.pc]
	if in.Op != isa.BI || !same(m.cells[in.RA][0], m.env[b.End.Args[0].ID][0]) {
		return m.fail(m.pc, "the source has %s here", describe(b.End))
	}
	for _, to := range b.Succs {
		if m.startOf(to) < 0 {
			return m.fail(m.pc, "its target %v has no address", to)
		}
		m.goOn(m.startOf(to), b, to)
	}
	return nil
}

// leavesAs reports whether the instruction at m.pc goes where a Return or TailCall does.
func (m *machine) leavesAs(end *ir.Value) bool {
	in := &m.code[m.pc]
	switch {
	case end.Kind == ir.Return:
		return !in.Op.DisablesInterrupts() && !in.Op.EnablesInterrupts() && (in.Op == isa.BI || isConditionalReturn(in.Op)) &&
			m.cells[in.RA][0] == m.entry[ir.LinkReg][0]
	case in.Op != end.Op, !slices.Contains(end.Regs, ir.LinkReg) && m.cells[ir.LinkReg][0] != m.entry[ir.LinkReg][0]:
		return false
	case end.Ref != nil:
		return m.hints[m.pc].Ref == *end.Ref
	}
	return same(m.cells[in.RA][0], m.env[end.Args[len(end.Regs)].ID][0])
}

// shareJumps finds the copies of each Goto whose block is nothing but its bi. Two such
// instructions that read one register do the same, so a copy counts as a jump to the block.
// Paths then join there: with n arms that each end in a copy, there are 2n edges and not n*n.
func (c *checker) shareJumps() {
	c.sharedJumps = map[int]int{}
	first := map[int32]int{} // by origin, where its paths join
	for pc := range c.code {
		if c.code[pc].Op != isa.BI || !c.originIs(c.hints[pc].Origin, ir.Goto) {
			continue
		}
		origin := c.hints[pc].Origin
		start, known := first[origin]
		if !known {
			b := c.origin(origin).Block
			if start = c.startOf(b); start < 0 && len(b.Values) == 0 { // nothing but copies is left
				start, c.starts[place{pc, b}], c.startsBlock[pc] = pc, true, true
			}
			first[origin] = start
		}
		at := start
		for at >= 0 && at < len(c.code) && c.code[at].Op.OnlyTimes() {
			at++
		}
		if at >= 0 && at < len(c.code) && at != pc && c.code[at] == c.code[pc] {
			c.sharedJumps[pc] = start
		}
	}
}
