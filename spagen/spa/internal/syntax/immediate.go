package syntax

import (
	"math"
	"strconv"
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/spa/internal/expr"
	"github.com/spagen/spu/spagen/spa/internal/token"
)

const (
	minInt32  = math.MinInt32
	maxInt32  = math.MaxInt32
	maxUint32 = math.MaxUint32
)

// expression parses a number, or a label with an offset.
func (p *Parser) expression() (expr.Value, error) {
	if t := p.Peek(); t.Kind == token.Dollar {
		return expr.Value{}, t.Errorf("expected a number, found the register %s", t.Text)
	}
	return expr.Eval(&p.Cursor, func(name token.Token) (expr.Value, error) {
		if p.lookup(name.Text) != nil && !p.symbols.declared(name.Text) && !p.takesLabel() {
			return expr.Value{}, name.Errorf("expected a number, found the register '%s'", token.Written(name.Text))
		}
		return expr.Value{Kind: expr.Address, Label: name.Text}, nil
	})
}

// takesLabel reports whether the statement is one in which a name is likelier a
// label, perhaps one that is still to come, than a register of the same name.
func (p *Parser) takesLabel() bool {
	op, _ := isa.Lookup(p.Line[0].Text)
	kind := op.ImmKind()
	return p.fn == nil || kind == isa.ImmRel || kind == isa.ImmAbs || kind == isa.ImmU18
}

// integer parses an expression whose value must lie in a range.
func (p *Parser) integer(what string, lowest, highest int64) (int64, error) {
	start := p.Peek()
	v, err := p.expression()
	if err != nil {
		return 0, err
	}
	return p.inRange(start, v, what, lowest, highest)
}

func (p *Parser) inRange(at token.Token, v expr.Value, what string, lowest, highest int64) (int64, error) {
	switch {
	case v.Kind == expr.Address:
		return 0, p.undefined(at, v.Label)
	case v.IsFloat():
		return 0, at.Errorf("%s must be an integer, not a float", what)
	case v.Int < lowest || v.Int > highest:
		return 0, at.Errorf("%s is %d, outside the range %d..%d", what, v.Int, lowest, highest)
	}
	return v.Int, nil
}

func (p *Parser) undefined(at token.Token, name string) error {
	return at.Errorf("the symbol '%s' is not defined%s", name, p.Log.Suggest(name, p.Symbols))
}

// float parses an expression and returns the bits of the nearest float.
func (p *Parser) float() (uint32, error) {
	start := p.Peek()
	v, err := p.expression()
	if err != nil {
		return 0, err
	}
	if v.Kind == expr.Address {
		return 0, p.undefined(start, v.Label)
	}
	v, err = v.Convert(expr.Single)
	return math.Float32bits(float32(v.Float)), start.Wrap(err)
}

// quad parses the operand of il128 or .quad.
func (p *Parser) quad() (isa.Quad, error) {
	t, after := p.Peek(), p.Line.At(p.Next+1)
	if t.Kind == token.String || t.Kind == token.Number && expr.IsHex(t.Text) && (after.Kind == token.End || after.Is(",")) {
		return expr.Quad(p.Take())
	}
	n, err := p.integer("a quadword", math.MinInt64, math.MaxInt64)
	sign := uint32(n >> 63)
	return isa.Quad{sign, sign, uint32(n >> 32), uint32(n)}, err
}

func (p *Parser) immediate(s *Stmt, kind isa.ImmKind) error {
	start := p.Peek()
	if kind == isa.ImmChannel || kind == isa.ImmSPR {
		if start.Kind == token.Name || start.Kind == token.Dollar {
			return p.numbered(s, kind, p.Take())
		}
	}
	v, err := p.expression()
	if err != nil {
		return err
	}
	half := p.half()
	switch {
	case v.Kind == expr.Address && kind.Reloc() != isa.RelocNONE:
		if half != mach.Whole && kind != isa.ImmX16 && kind != isa.ImmS16 {
			return start.Errorf("@h and @l of a label need a 16-bit immediate, as in ilhu and iohl")
		}
		if s.Ref, err = p.reference(start, v, s.Kind == ir.Call); err == nil {
			s.Ref.Half = half
		}
		return err
	case v.Kind == expr.Int && (kind == isa.ImmRel || s.Kind == ir.Call):
		return start.Errorf("%v needs a label, not a number, because instructions move", s.Op)
	case half == mach.High:
		v.Int = v.Int >> 16 & 0xffff
	case half == mach.Low:
		v.Int &= 0xffff
	case v.Int > maxInt32 && v.Int <= maxUint32:
		v.Int = int64(int32(v.Int)) // 0xfffffff0 is -16
	}
	return p.setImmediate(s, kind, start, v)
}

func (p *Parser) setImmediate(s *Stmt, kind isa.ImmKind, at token.Token, v expr.Value) error {
	if legal := kind.Range(); v.Kind != expr.Int || !legal.Contains(v.Int) {
		_, err := p.inRange(at, v, "the immediate of "+s.Op.String(), int64(legal.Min), int64(legal.Max))
		return err
	}
	s.Imm = int32(v.Int)
	if sane := kind.WarnRange(); !sane.Contains(v.Int) {
		p.Log.Notef(at.Pos(), "the immediate of %v is %d, outside its useful range %d..%d", s.Op, s.Imm, sane.Min, sane.Max)
	}
	if s.Imm &= -kind.Align(); kind == isa.ImmD14 && int64(s.Imm) != v.Int {
		p.Log.Notef(at.Pos(), "the offset %d is not a multiple of 16, and becomes %d", v.Int, s.Imm)
	}
	return nil
}

// half parses an optional @h or @l.
func (p *Parser) half() mach.Half {
	switch p.Peek().Text {
	case "@h", "@H":
		p.Take()
		return mach.High
	case "@l", "@L":
		p.Take()
		return mach.Low
	}
	return mach.Whole
}

// numbered parses the name of a channel or of a special register.
func (p *Parser) numbered(s *Stmt, kind isa.ImmKind, t token.Token) error {
	name, prefix := strings.TrimPrefix(strings.ToLower(t.Text), "$"), "sp"
	if kind == isa.ImmChannel {
		var known bool
		if s.Imm, known = isa.LookupChannel(name); known {
			return nil
		}
		prefix = "ch"
	}
	n, err := strconv.ParseUint(strings.TrimPrefix(name, prefix), 10, 7)
	switch s.Imm = int32(n); {
	case err == nil:
		return nil
	case kind == isa.ImmSPR:
		return t.Errorf("unknown special register '%s': the range is $sp0..$sp127", t.Text)
	}
	hint := p.Log.Suggest(strings.TrimPrefix(t.Text, "$"), channelNames)
	if hint == "" {
		hint = ": use a name such as MFC_Cmd, or $ch0..$ch127"
	}
	return t.Errorf("unknown channel '%s'%s", t.Text, hint)
}

func channelNames(yield func(string) bool) {
	for ch := range isa.ImmChannel.Range().Max {
		if name := isa.ChannelName(ch); name != "" && !yield(name) {
			return
		}
	}
}
