package check

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

// operation is an instruction with its operands, as isa.Func takes them: an
// immediate stands in b, and an RT that is read in c.
type operation struct {
	op      isa.Op
	a, b, c quad
	isData  bool // its result is no part of an address or a counter
}

func (o *operation) set(f isa.Field, q *quad) {
	switch f {
	case isa.RA:
		o.a = *q
	case isa.RB:
		o.b = *q
	default:
		o.c = *q
	}
}

// begin starts an operation that has all but its register operands.
func (c *checker) begin(o *operation, op isa.Op, imm int32, ref *mach.Ref) {
	if op.ImmKind() == isa.ImmI7 {
		imm = imm << 25 >> 25
	}
	o.op, o.a, o.b, o.c = op, splat(zero), constantQuad(op.Immediate(imm).Quad()), splat(zero)
	if ref == nil || ref.Symbol == "" {
		return
	}
	address := c.symbol(ref.Symbol).plus(uint32(ref.Addend))
	if k := op.ImmKind(); ref.Half != mach.Whole || k != isa.ImmU18 && k != isa.ImmAbs && k != isa.ImmRel {
		var quads uint32 // of a displacement, which the loss of its low bits leaves alone
		if k == isa.ImmD14 && ref.Half == mach.Whole {
			op, quads = isa.LQD, uint32(ref.Addend)&^15
		}
		address = c.atom(&node{kind: tuple, op: op, imm: uint32(ref.Half), args: [4]word{address.plus(-quads)}}, 1).plus(quads)
	}
	o.b = splat(address)
}

// registerForms gives the instruction that does the same with its immediate in a
// register.
var registerForms = [isa.NumOps]isa.Op{
	isa.AI: isa.A, isa.AHI: isa.AH, isa.SFI: isa.SF, isa.SFHI: isa.SFH,
	isa.ANDI: isa.AND, isa.ANDHI: isa.AND, isa.ANDBI: isa.AND,
	isa.ORI: isa.OR, isa.ORHI: isa.OR, isa.ORBI: isa.OR,
	isa.XORI: isa.XOR, isa.XORHI: isa.XOR, isa.XORBI: isa.XOR,
	isa.CEQI: isa.CEQ, isa.CEQHI: isa.CEQH, isa.CEQBI: isa.CEQB,
	isa.CGTI: isa.CGT, isa.CGTHI: isa.CGTH, isa.CGTBI: isa.CGTB,
	isa.CLGTI: isa.CLGT, isa.CLGTHI: isa.CLGTH, isa.CLGTBI: isa.CLGTB,
	isa.MPYI: isa.MPY, isa.MPYUI: isa.MPYU,
	isa.SHLI: isa.SHL, isa.ROTI: isa.ROT, isa.ROTMI: isa.ROTM, isa.ROTMAI: isa.ROTMA,
	isa.SHLHI: isa.SHLH, isa.ROTHI: isa.ROTH, isa.ROTHMI: isa.ROTHM, isa.ROTMAHI: isa.ROTMAH,
	isa.SHLQBII: isa.SHLQBI, isa.ROTQBII: isa.ROTQBI, isa.ROTQMBII: isa.ROTQMBI,
	isa.SHLQBYI: isa.SHLQBY, isa.ROTQBYI: isa.ROTQBY, isa.ROTQMBYI: isa.ROTQMBY,
	isa.CBD: isa.CBX, isa.CHD: isa.CHX, isa.CWD: isa.CWX, isa.CDD: isa.CDX,
}

// isCopy reports whether an instruction without a symbol gives RA as it is.
func isCopy(op isa.Op, imm int32) bool {
	switch op {
	case isa.ORI, isa.AI, isa.ROTQBYI, isa.SHLQBYI, isa.ROTQBII, isa.SHLQBII:
		return imm == 0
	default:
		return op == isa.LR
	}
}

// isLanewise reports whether each word of op's result depends on that word of its
// operands and no other.
func isLanewise(op isa.Op) bool {
	switch op.Class() {
	case isa.ClassFX2, isa.ClassFX3, isa.ClassFXB, isa.ClassFP6, isa.ClassFP7:
		return op != isa.XSWD
	default:
		return op == isa.FREST || op == isa.FRSQEST
	}
}

// compute is the result of a pure operation, in a form that the instructions which
// the compiler takes for equivalent all share. It changes o.
func (t *terms) compute(o *operation) (result quad) {
	switch o.op {
	case isa.IL, isa.ILA, isa.ILH, isa.ILHU:
		return o.b
	case isa.LR:
		return o.a
	case isa.IOHL:
		o.op, o.a, o.c = isa.OR, o.c, splat(zero)
	default:
		if op := registerForms[o.op]; op != isa.Invalid {
			o.op = op
		}
	}
	t.narrow(o)
	moved := t.moveBytes(o, &result)
	if o.op == isa.SELB && t.isDestination(o.a[0]) && t.isDestination(o.b[0]) {
		// Never folded: a bi needs both its ways, even while the condition seems constant.
		result[0], moved[0] = t.atom(&node{kind: lanewise, op: o.op, args: [4]word{o.a[0], o.b[0], o.c[0]}}, 3), true
	}
	if !isLanewise(o.op) {
		t.computeWhole(o, &result, moved)
		return result
	}
	for i := range result {
		if !moved[i] {
			result[i] = t.computeLane(o, i)
		}
	}
	return result
}

// narrow drops the parts of the operands that the operation ignores, and puts those
// that commute in order.
func (t *terms) narrow(o *operation) {
	switch o.op {
	case isa.CBX, isa.CHX, isa.CWX, isa.CDX:
		o.a, o.b = splat(t.lowBits(t.add(o.a[0], o.b[0]))), splat(zero)
	case isa.ROTQBY:
		o.b = splat(t.lowBits(o.b[0]))
	case isa.SHLQBY, isa.ROTQMBY, isa.SHLQBI, isa.ROTQBI, isa.ROTQMBI, isa.SHLQBYBI, isa.ROTQBYBI, isa.ROTQMBYBI:
		o.b = splat(o.b[0])
	case isa.FSM, isa.FSMH, isa.FSMB:
		o.a = splat(o.a[0])
	case isa.AND, isa.OR, isa.XOR:
		for i, a := range o.a {
			if b := o.b[i]; b.known() && (a.sum < b.sum || a.sum == b.sum && a.k < b.k) || a.isConstant() && !b.known() {
				o.a[i], o.b[i] = b, a
			}
		}
	default:
	}
}

func evaluate(op isa.Op, a, b, c isa.Quad) isa.Quad {
	return op.Func()(a.Bits(), b.Bits(), c.Bits(), nil).Quad()
}

func (t *terms) computeWhole(o *operation, result *quad, done [4]bool) {
	if done == [4]bool{true, true, true, true} {
		return
	}
	if !o.op.Float() && o.a.isConstant() && o.b.isConstant() && o.c.isConstant() {
		*result = constantQuad(evaluate(o.op, o.a.constants(), o.b.constants(), o.c.constants()))
		return
	}
	n := node{kind: whole, op: o.op, args: [4]word{t.pack(&o.a), t.pack(&o.b), t.pack(&o.c)}}
	for i := range result {
		if n.imm = uint32(i); !done[i] {
			result[i] = t.atom(&n, 3)
		}
	}
}

func (t *terms) computeLane(o *operation, i int) word {
	op, a, b, c := o.op, o.a[i], o.b[i], o.c[i]
	switch {
	case op == isa.A && (a.isConstant() || b.isConstant()):
		return t.add(a, b)
	case op == isa.A:
		return t.add(t.short(a, o.isData), t.short(b, o.isData))
	case op == isa.SF:
		return t.sub(t.short(b, o.isData), t.short(a, o.isData))
	case op == isa.SHL && b.isConstant():
		return t.scale(t.short(a, o.isData), 1<<(b.k%64))
	case op == isa.CEQ:
		// Never folded: an exit test must keep its shape from one trip to the next.
		return t.isZero(t.sub(a, b))
	case a.isConstant() && b.isConstant() && c.isConstant() && !op.Float():
		return constant(evaluate(op, isa.Quad{a.k}, isa.Quad{b.k}, isa.Quad{c.k})[0])
	case a == b && (op == isa.OR || op == isa.AND):
		return a
	case op == isa.XOR:
		if w, ok := t.cancelXor(a, b); ok {
			return w
		}
	}
	return t.atom(&node{kind: lanewise, op: op, args: [4]word{a, b, c}}, 3)
}

func (t *terms) isZero(w word) word { return t.atom(&node{kind: zeroMask, args: [4]word{w}}, 1) }

// cancelXor knows enough to follow the three instructions that swap two registers.
func (t *terms) cancelXor(a, b word) (word, bool) {
	switch n, ok := t.nodeOf(a, lanewise); {
	case same(a, b):
		return zero, true
	case b == zero:
		return a, true
	case !ok || n.op != isa.XOR:
	case n.args[0] == b:
		return n.args[1], true
	case n.args[1] == b:
		return n.args[0], true
	}
	return word{}, false
}
