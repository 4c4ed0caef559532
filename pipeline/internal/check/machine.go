package check

import (
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// machine runs the final instructions along the path of a trace.
type machine struct {
	*trace
	pc    int
	cells []quad // the registers, the targets of hints, and then the frame's slots
}

// decode gives the instructions as the processor will see them.
func decode(f *mach.Func, cpu *isa.Model) ([]isa.Inst, error) {
	code := make([]isa.Inst, len(f.Insts))
	for i := range code {
		bits, err := f.Insts[i].Encode()
		if err != nil {
			return nil, fmt.Errorf("instruction %d: %w", i, err)
		}
		if code[i], _ = isa.Decode(bits); !cpu.Supports(code[i].Op) {
			return nil, fmt.Errorf("instruction %d: the processor has no %v", i, code[i].Op)
		}
	}
	return code, nil
}

// fail is an error at instruction pc.
func (c *checker) fail(pc int, format string, args ...any) error {
	return fmt.Errorf("instruction %d, %v: %s", pc, c.code[pc], fmt.Sprintf(format, args...))
}

// successor is the instruction that always follows the one at pc, or false at a
// conditional branch or a return.
func (c *checker) successor(pc int) (int, bool) {
	if start, isCopy := c.sharedJumps[pc]; isCopy {
		return start, true
	}
	switch op := c.code[pc].Op; {
	case op == isa.BR && c.hints[pc].Ref.Symbol == "":
		return c.target(pc), true
	case op.IsBranch() && !op.IsCall():
		return pc, false
	}
	return pc + 1, true
}

// scan follows the code from pc until stop is true or there is no one successor.
func (c *checker) scan(pc int, stop func(pc int) (bool, error)) (int, error) {
	for range len(c.code) + 1 {
		if pc >= len(c.code) {
			return pc, fmt.Errorf("control leaves the function at instruction %d", pc)
		}
		if done, err := stop(pc); done || err != nil {
			return pc, err
		}
		next, ok := c.successor(pc)
		if !ok {
			return pc, nil
		}
		pc = next
	}
	return pc, fmt.Errorf("instruction %d is in a loop that the source lacks", pc)
}

// execute runs the instruction at pc, unless it is a jump, a branch or a return.
// It gives the cell that it wrote, if any, and the one that it copied there, if any.
func (m *machine) execute(pc int) (move, error) {
	m.pc = pc
	m.steps++
	in, hint := &m.code[pc], &m.hints[pc]
	written := move{int(in.RT), none}
	if in.Op.IsBranch() {
		if err := m.heedHint(); err != nil {
			return written, err
		}
	}
	switch {
	case in.Op == isa.HBR:
		m.giveHint()
		return move{none, none}, nil
	case in.Op.OnlyTimes(), in.Op.IsBranch() && !in.Op.IsCall():
		return move{none, none}, nil
	case isCopy(in.Op, in.Imm) && hint.Ref.Symbol == "":
		m.cells[in.RT] = m.cells[in.RA]
		return move{int(in.RT), int(in.RA)}, nil
	case in.Op == isa.LQR && hint.Const != nil:
		m.cells[in.RT] = constantQuad(*hint.Const)
		return written, nil
	case in.Op == isa.LQX && m.originIs(hint.Origin, ir.Entry):
		m.cells[in.RT] = m.tableAt(m.cells[in.RA][0], m.cells[in.RB][0])
		return written, nil
	case in.Op == isa.BRSL && hint.Ref.Symbol == "" && in.Imm == 4:
		m.cells[in.RT] = m.link(hint.Origin)
		return written, nil
	}
	if in.Op == isa.XOR && hint.Origin == 0 {
		// Three of these swap two registers, and an unknown word of one must not spoil the other.
		m.nameUnknown(&m.cells[in.RA])
		m.nameUnknown(&m.cells[in.RB])
	}
	o := operation{isData: m.origin(hint.Origin) != nil && !m.steers[hint.Origin]}
	m.begin(&o, in.Op, in.Imm, &hint.Ref)
	for _, f := range in.Op.Reads() {
		o.set(f, &m.cells[in.Reg(f)])
	}
	if hint.Origin == 0 {
		if w, ok := m.lookUp(&o); ok {
			m.cells[in.RT] = quad{w}
			return written, nil
		}
	}
	switch {
	case m.isPure(in.Op):
		m.cells[in.RT] = m.settle(m.compute(&o), hint.Origin)
		return written, nil
	case in.Op.IsLoad():
		return m.load(&o), nil
	case in.Op.IsStore():
		return m.store(&o)
	case in.Op.IsCall():
		return written, m.call(&o)
	case !in.Op.Writes():
		written.to = none
	}
	return written, m.effect(&o)
}

// nameUnknown makes a variable of each word of q that is not known.
func (t *terms) nameUnknown(q *quad) {
	for i, w := range q {
		if !w.known() {
			q[i] = t.fresh()
		}
	}
}

// move says which cells an instruction wrote and copied.
type move struct{ to, from int }

const none = -1

// link is what a call to the next instruction leaves in its register.
func (m *machine) link(hint ir.ID) quad {
	if m.originIs(hint, ir.PC) {
		return m.env[hint]
	}
	return quad{m.loadedAt.plus(uint32(4*m.pc + 4)), zero, zero, zero}
}

// settle takes a result for the PICOffset, Label or Table that hint names, if word 0 is right: the
// reference leaves the others open.
func (m *machine) settle(q quad, hint ir.ID) quad {
	if q[0] == m.loadOffset && m.originIs(hint, ir.PICOffset) || m.isAddressInCode(q[0], hint) {
		return m.env[hint]
	}
	return q
}

// load never fails: loading does no harm, and using a wrong value will.
func (m *machine) load(o *operation) move {
	rt, address := int(m.code[m.pc].RT), m.addressOf(o)
	if e := m.findAccess(load, address, zero, m.hints[m.pc].Origin); e != nil {
		m.cells[rt] = e.result
		m.claim(e)
	} else if slot := m.slotAt(address); slot != none && slot < len(m.cells) {
		m.cells[rt] = m.cells[slot]
		return move{rt, slot}
	} else {
		m.cells[rt] = m.loadEarly(address, m.hints[m.pc].Origin)
	}
	return move{rt, none}
}

func (m *machine) store(o *operation) (move, error) {
	address := m.addressOf(o)
	if e := m.findAccess(store, address, m.operandsOf(o), m.hints[m.pc].Origin); e != nil {
		m.claim(e)
		return move{none, none}, nil
	}
	if offset, ok := m.frameOffset(address); ok {
		slot, err := m.spill(offset, &o.c)
		return move{slot, int(m.code[m.pc].RT)}, err
	}
	return move{}, m.fail(m.pc, "%s", m.whyNoStore(address, m.operandsOf(o)))
}

func (m *machine) whyNoStore(address, data word) string {
	why := "the source has no store to this address here"
	for i := m.lastAt(address); i >= 0; i = m.events[i].previous {
		switch e := &m.events[i]; {
		case !e.isPending():
		case e.operands != data:
			why = "it stores another value than " + describe(e.value)
		default:
			return "it is too early for " + describe(e.value)
		}
	}
	return why
}

func (m *machine) effect(o *operation) error {
	in, operands := &m.code[m.pc], m.operandsOf(o)
	e := m.findEffect(func(e *event) bool { return e.operands == operands })
	if e == nil && m.Settings.StackCheck && m.isStackCheck(o) {
		return nil
	}
	if e == nil {
		return m.fail(m.pc, "the source does not do this here, with these operands")
	}
	if in.Op.Writes() {
		m.cells[in.RT] = e.result
	}
	return nil
}

func (m *machine) call(o *operation) error {
	e := m.findEffect(func(e *event) bool {
		operands := m.calleeOf(o)
		for _, r := range e.value.Regs {
			operands = m.pair(operands, m.pack(&m.cells[r]))
		}
		return e.operands == operands
	})
	if e == nil || m.code[m.pc].RT != ir.LinkReg {
		return m.fail(m.pc, "the source does not make this call here, with these arguments")
	}
	if err := m.yieldStack(e.address); err != nil {
		return err
	}
	clobbered := m.ClobberedBy(e.value)
	for r := range isa.Reg(m.registers) {
		if clobbered.Has(r) {
			m.cells[r] = quad{}
		}
	}
	for _, r := range m.results[e.value] {
		m.cells[r] = m.returned(&e.result, r)
	}
	return nil
}

// leave checks the return at m.pc against the reference's.
func (m *machine) leave(ret *ir.Value) error {
	if !m.leavesAs(ret) {
		return m.fail(m.pc, "the source returns to its caller, or leaves for another function, here")
	}
	want := slices.Clone(m.entry)
	want[ir.StackReg] = m.env[sourceStack]
	checked := m.Keep
	checked.Add(ir.StackReg)
	for i, r := range ret.Regs {
		want[r] = m.env[ret.Args[i].ID]
		checked.Add(r)
	}
	for r := range isa.Reg(m.registers) {
		if checked.Has(r) && m.cells[r] != want[r] {
			return m.fail(m.pc, "the caller gets a wrong %v", r)
		}
	}
	return m.caughtUp()
}

func isConditionalReturn(op isa.Op) bool { return op.IsConditional() && op.ImmKind() == isa.NoImm }

// caughtUp checks that every effect of the trace has happened.
func (m *machine) caughtUp() error {
	if i := m.firstPending(); i < len(m.events) {
		return m.fail(m.pc, "by now the source has run %s", describe(m.events[i].value))
	}
	return nil
}

func describe(v *ir.Value) string {
	if at := v.Pos.String(); at != "" {
		return fmt.Sprintf("`%s` of %s", v.LongString(), at)
	}
	return "`" + v.LongString() + "`"
}
