package syntax

import (
	"iter"
	"maps"
	"strconv"
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/spa/internal/token"
)

// A scope holds the registers and memory groups declared in a function, or outside them.
type scope struct {
	regs   map[string]*Reg
	groups map[string]*ir.Group
	// lenient is set after a bad heading, whose parameters would all seem undeclared.
	lenient bool
}

func newScope() scope { return scope{regs: map[string]*Reg{}, groups: map[string]*ir.Group{}} }

func (s *scope) declare(name string) *Reg {
	s.regs[name] = &Reg{Name: name, Var: &ir.Var{Name: name}}
	return s.regs[name]
}

func (s *scope) registerNames() iter.Seq[string] {
	return func(yield func(string) bool) {
		for name := range s.regs {
			if !yield(token.Written(name)) {
				return
			}
		}
	}
}

func (p *Parser) scope() *scope {
	if p.fn != nil {
		return &p.fn.scope
	}
	return &p.outer
}

func (p *Parser) declareRegisters(token.Token) error {
	var declared []*Reg
	err := p.List(func() error {
		reg, err := p.declareRegister()
		declared = append(declared, reg)
		return err
	})
	if err != nil || !p.Accept(":") {
		return err
	}
	if !strings.EqualFold(p.Peek().Text, "readoptional") {
		return p.Expected("readoptional")
	}
	p.Take()
	for _, reg := range declared {
		reg.ReadOptional = true
	}
	return nil
}

func (p *Parser) declareRegister() (*Reg, error) {
	name, err := p.declaration("the name of a register")
	if err != nil {
		return nil, err
	}
	earlier := p.scope().regs[name.Text]
	reg := p.scope().declare(name.Text)
	if p.Accept("=") {
		// The function's own variable takes the place of this one at the first use.
		reg.Var.Physical = true
		reg.Var.Reg, err = p.physical()
	}
	if err != nil || earlier == nil {
		return reg, err
	}
	p.scope().regs[name.Text] = earlier
	if earlier.Var.Physical != reg.Var.Physical || earlier.Var.Reg != reg.Var.Reg {
		return nil, name.Errorf("'%s' is already declared as another register", token.Written(name.Text))
	}
	p.Log.Notef(name.Pos(), "'%s' is already declared, and stays the same register", token.Written(name.Text))
	return earlier, nil
}

// physical parses a physical register or an alias of one.
func (p *Parser) physical() (isa.Reg, error) {
	t := p.Peek()
	if reg := p.lookup(t.Text); t.Kind == token.Name && reg != nil && reg.Var.Physical {
		p.Take()
		return reg.Var.Reg, nil
	}
	if t.Kind != token.Dollar {
		return 0, p.Expected("a physical register, such as $3")
	}
	switch name := strings.ToLower(p.Take().Text[1:]); name {
	case "lr", "rp":
		return ir.LinkReg, nil
	case "sp":
		return ir.StackReg, nil
	case "fp":
		return isa.NumRegs - 1, nil
	default:
		n, err := strconv.ParseUint(name, 10, 7)
		if err != nil {
			return 0, t.Errorf("there is no register %s: the range is $0..$127", t.Text)
		}
		return isa.Reg(n), nil
	}
}

// lookup finds a declared register. Each function has its own copy of one declared outside.
func (p *Parser) lookup(name string) *Reg {
	s := p.scope()
	if reg := s.regs[name]; reg != nil {
		return reg
	}
	outer := p.outer.regs[name]
	if outer == nil {
		return nil
	}
	s.regs[name] = &Reg{Name: name, Var: new(*outer.Var), ReadOptional: outer.ReadOptional}
	return s.regs[name]
}

// register parses an instruction's register operand.
func (p *Parser) register() (Operand, error) {
	t := p.Peek()
	var o Operand
	if t.Origin == p.Line[0].Origin {
		o.Line, o.Col = t.Line, t.Col
	}
	if p.verbatim != nil {
		r, err := p.physical()
		o.Reg = &Reg{Var: &ir.Var{Physical: true, Reg: r}}
		return o, err
	}
	switch t.Kind {
	case token.Dollar:
		r, err := p.physical()
		o.Reg = &Reg{Name: r.String(), Var: p.fn.PhysicalVar(r)}
		return o, err
	case token.Name:
		if o.Reg = p.lookup(p.Take().Text); o.Reg == nil {
			o.Reg = p.undeclared(t)
		} else if o.Var.Physical {
			o.Var = p.fn.PhysicalVar(o.Var.Reg)
		}
		return o, nil
	default:
		return o, p.Expected("a register")
	}
}

// undeclared reports a name, and returns a register for the statement to go on with.
func (p *Parser) undeclared(t token.Token) *Reg {
	switch {
	case p.fn.lenient:
	case t.Text == resultName:
		p.Log.Error(t.Errorf("%s has no %s: only a .cfunc that does not return void has", p.fn.Name, resultName))
	default:
		hint := p.Log.Suggest(t.Text, p.fn.registerNames(), p.outer.registerNames())
		if hint == "" {
			hint = "; declare it with .reg"
		}
		p.Log.Error(t.Errorf("unknown register '%s'%s", t.Text, hint))
	}
	return &Reg{Name: t.Text, Var: &ir.Var{}}
}

func (p *Parser) declareGroups(token.Token) error {
	return p.List(func() error {
		name, err := p.declaration("the name of a memory group")
		if err == nil && p.group(name.Text) == nil {
			p.scope().groups[name.Text] = &ir.Group{Name: name.Text}
		}
		return err
	})
}

func (p *Parser) group(name string) *ir.Group {
	if g := p.scope().groups[name]; g != nil {
		return g
	}
	return p.outer.groups[name]
}

// groups parses the [a, b] that may follow a mnemonic.
func (p *Parser) groups(s *Stmt) error {
	open := p.Peek()
	if !p.Accept("[") {
		return nil
	}
	err := p.List(func() error {
		name, err := p.Name("the name of a memory group")
		g := p.group(name.Text)
		if err == nil && g == nil {
			return name.Errorf("unknown memory group '%s'%s", name.Text, p.Log.Suggest(name.Text, maps.Keys(p.fn.groups), maps.Keys(p.outer.groups)))
		}
		s.Groups = append(s.Groups, g)
		return err
	})
	switch {
	case err != nil:
		return err
	case !s.Op.IsLoad() && !s.Op.IsStore():
		return open.Errorf("only loads and stores take a memory group")
	case s.Op.IsStore() && len(s.Groups) > 1:
		return open.Errorf("a store takes at most one memory group")
	case len(s.Groups) > 2:
		return open.Errorf("a load takes at most two memory groups")
	}
	return p.Expect("]")
}
