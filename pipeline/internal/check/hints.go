package check

import "github.com/spagen/spu/isa"

// A branch hint changes no result, but a false one costs a mispredict each time, and no
// test of results would notice. So each hint must name a branch, and be true of it. The
// target of an hbr is a value, and waits in a cell of its own until the branch comes.

// readHints checks the hints whose targets are fixed, and gives the branches of the
// others their cells.
func (c *checker) readHints() error {
	for pc := range c.code {
		in := &c.code[pc]
		if !in.Op.IsHint() {
			continue
		}
		at := pc + int(in.Hint)/4
		if at < 0 || at >= len(c.code) || !c.code[at].Op.IsBranch() {
			return c.fail(pc, "it names no branch")
		}
		switch indirect := c.code[at].Op.ImmKind() == isa.NoImm; {
		case indirect && in.Op == isa.HBR:
			if _, seen := c.hintCells[at]; !seen {
				c.hintCells[at] = c.registers + len(c.hintCells)
			}
		case indirect: // a guess among its targets
		case !c.sameTarget(pc, at):
			return c.fail(pc, "its branch goes elsewhere")
		}
	}
	return nil
}

func (c *checker) sameTarget(hint, branch int) bool {
	switch kind, ref := c.code[hint].Op.ImmKind(), c.hints[hint].Ref; {
	case ref != c.hints[branch].Ref, kind == isa.NoImm:
		return false
	case ref.Symbol != "":
		return true
	case kind == isa.ImmRel:
		return c.code[branch].Op.ImmKind() == kind && c.target(hint) == c.target(branch)
	default:
		return c.code[branch].Op.ImmKind() == kind && c.code[hint].Imm == c.code[branch].Imm
	}
}

// giveHint runs the hbr at m.pc. One that is too near its branch serves a later pass, and
// is not held to this one.
func (m *machine) giveHint() {
	if in := &m.code[m.pc]; in.Hint < 0 || in.Hint >= 4*isa.HintMinInsts {
		m.cells[m.hintCells[m.pc+int(in.Hint)/4]][0] = m.cells[in.RA][0]
	}
}

// heedHint checks the branch at m.pc against the hbr that it has been given, if any.
func (m *machine) heedHint() error {
	cell, ok := m.hintCells[m.pc]
	if !ok {
		return nil
	}
	hinted := m.cells[cell][0]
	if m.cells[cell] = (quad{}); hinted.known() && hinted != m.cells[m.code[m.pc].RA][0] {
		return m.fail(m.pc, "its hint has another target")
	}
	return nil
}
