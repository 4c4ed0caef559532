package syntax

import (
	"slices"
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/spa/internal/token"
)

// IsMnemonic reports whether name is an instruction or a pseudo-instruction.
func IsMnemonic(name string) bool {
	_, ok := isa.Lookup(name)
	return ok || slices.Contains(pseudoMnemonics(), strings.ToLower(name))
}

func mnemonics(yield func(string) bool) {
	for op := isa.Invalid + 1; op < isa.NumOps; op++ {
		if !yield(op.String()) {
			return
		}
	}
}

func (p *Parser) instruction(mnemonic token.Token) error {
	op, native := isa.Lookup(mnemonic.Text)
	switch {
	case !native && !IsMnemonic(mnemonic.Text):
		hint := p.Log.Suggest(mnemonic.Text, mnemonics, slices.Values(pseudoMnemonics()), p.Macros)
		return mnemonic.Errorf("unknown instruction or macro '%s'%s", mnemonic.Text, hint)
	case p.verbatim != nil && native:
		return p.assemble(mnemonic, op)
	case p.verbatim != nil:
		return mnemonic.Errorf("%s is a pseudo-instruction, and .verbatim takes only the SPU's own", mnemonic.Text)
	case p.fn == nil:
		return mnemonic.Errorf("an instruction must be in a function, between .func or .cfunc and .endfunc")
	}
	if err := p.countInstruction(mnemonic); err != nil {
		return err
	}
	if native && op.OnlyTimes() {
		p.Log.Notef(mnemonic.Pos(), "%v is dropped: the assembler places hints and no-ops itself", op)
		p.skip()
		return nil
	}
	s := &Stmt{Kind: ir.Inst, Op: op, Pos: mnemonic.Pos()}
	p.fn.Body = append(p.fn.Body, s)
	if err := p.groups(s); err != nil {
		return err
	}
	switch {
	case !native || op == isa.LR:
		return p.pseudo(s, strings.ToLower(mnemonic.Text))
	case op.IsBranch():
		return p.branch(s)
	default:
		return p.operands(s)
	}
}

// fields parses what the instruction table lists for s.Op, and returns the registers by field.
func (p *Parser) fields(s *Stmt) (regs [4]Operand, err error) {
	list, given := s.Op.Operands(), p.countOperands()
	if len(list) > 0 && list[0].Optional && given == len(list)-1 {
		list = list[1:]
	}
	if given != len(list) {
		return regs, p.wrongCount(given, describe(s.Op.Operands())...)
	}
	for i, o := range list {
		if i > 0 {
			err = p.Expect(",")
		}
		if err == nil {
			regs[o.Field], err = p.operand(s, o, regs[o.Field])
		}
		if err != nil {
			break
		}
	}
	return regs, err
}

func (p *Parser) operands(s *Stmt) error {
	regs, err := p.fields(s)
	if err != nil {
		return err
	}
	if s.Op.Writes() {
		s.Dst = regs[isa.RT].Reg
	}
	s.Args = make([]Operand, len(s.Op.Reads()))
	for i, field := range s.Op.Reads() {
		s.Args[i] = regs[field]
	}
	return nil
}

// operand parses one operand, and returns its register or, if it has none, keep.
func (p *Parser) operand(s *Stmt, o isa.Operand, keep Operand) (Operand, error) {
	if o.Imm == isa.NoImm {
		return p.register()
	}
	if taken, err := p.verbatimTarget(o.Imm); taken {
		return keep, err
	}
	if o.Indexed && p.Line.At(p.Next+2).Is(")") && p.Next+3 == len(p.Line) && p.Peek().Is("(") {
		return keep, p.Peek().Errorf("the offset is missing: write 0(%s)", p.Line[p.Next+1].Text)
	}
	if err := p.immediate(s, o.Imm); err != nil || !o.Indexed {
		return keep, err
	}
	if err := p.Expect("("); err != nil {
		return keep, err
	}
	base, err := p.register()
	if err != nil {
		return keep, err
	}
	return base, p.Expect(")")
}

func (p *Parser) countOperands() int {
	if p.Done() {
		return 0
	}
	n := 1
	for _, t := range p.Line[p.Next:] {
		if t.Is(",") {
			n++
		}
	}
	return n
}

// wrongCount explains a statement with too many operands or too few. A missing
// comma or a stray character is the likelier mistake, if there is one.
func (p *Parser) wrongCount(given int, want ...string) error {
	for i := p.Next; i < len(p.Line); i++ {
		if t := p.Line[i]; t.Kind == token.Illegal || i > p.Next && isWord(t) && isWord(p.Line[i-1]) && t.Text[0] != '@' {
			p.Next = i
			return p.Expected("','")
		}
	}
	name := strings.ToLower(p.Line[0].Text)
	return p.Line[0].Errorf("%s takes %s, not %d: %s", name, token.Count(len(want), "operand"), given, strings.TrimSpace(name+" "+strings.Join(want, ", ")))
}

func isWord(t token.Token) bool { return t.Kind != token.Punct }

func describe(list []isa.Operand) []string {
	words := make([]string, len(list))
	for i, o := range list {
		switch {
		case o.Indexed:
			words[i] = "offset(ra)"
		case o.Imm == isa.NoImm:
			words[i] = o.Field.String()
		case o.Imm == isa.ImmRel || o.Imm == isa.ImmAbs:
			words[i] = "label"
		case o.Imm == isa.ImmChannel:
			words[i] = "channel"
		default:
			words[i] = "value"
		}
	}
	return words
}
