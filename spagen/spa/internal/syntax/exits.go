package syntax

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/spa/internal/token"
)

// Returns, tail calls and computed jumps. A return is a branch to a label before .endfunc.
// The other two have no condition of their own: with one, they are a branch to a stub that
// stands after the function's last statement.

// returnLabel is that label. No label of the source starts like it.
const returnLabel = "@"

// A branch is a statement and a label that it names.
type branch struct {
	*Stmt
	target token.Token
}

// indirect parses where a branch through a register goes.
func (p *Parser) indirect(s *Stmt) error {
	at := p.Peek()
	address, err := p.register()
	if err != nil {
		return err
	}
	switch isLink := address.Var.Physical && address.Var.Reg == ir.LinkReg; {
	case isLink:
		s.Target = p.fn.label(returnLabel)
		if !p.Accept(":") || p.Done() {
			return nil
		}
		return p.annotations(s)
	case !p.Accept(":"):
		return at.Errorf("say where this can go: list the labels after a colon, or write ': $tailcall'")
	case strings.EqualFold(p.Peek().Text, "$tailcall"):
		p.Take()
		p.fn.leave(s, Stmt{Kind: ir.TailCall, Op: isa.BI, Args: []Operand{address}})
		return nil
	}
	jump := p.fn.leave(s, Stmt{Kind: ir.Goto, Args: []Operand{address}})
	return p.List(func() error {
		if !isLabelName(p.Peek()) {
			return p.Expected("a label, or $tailcall")
		}
		l := p.fn.label(p.Peek().Text)
		if p.fn.branches = append(p.fn.branches, branch{jump, p.Take()}); !slices.Contains(jump.Cases, l) {
			jump.Cases, l.IsCase = append(jump.Cases, l), true
		}
		return nil
	})
}

// leave makes a jump or a branch do what exit does, and returns the statement that then does it.
func (f *function) leave(s *Stmt, exit Stmt) *Stmt {
	if exit.Pos = s.Pos; s.Kind == ir.Jump {
		*s = exit
		return s
	}
	exit.Pos = new(*s.Pos) // a statement is known by its position
	s.Target = &Label{Name: returnLabel + strconv.Itoa(len(f.stubs)), Pos: s.Pos}
	f.stubs = append(f.stubs, stub{s.Target, &exit})
	return &exit
}

type stub struct {
	label *Label
	exit  *Stmt
}

// closeBranches ends a function. A branch to what is no label of it is a tail call.
func (p *Parser) closeBranches(f *function) {
	returns := f.labels[returnLabel] != nil
	maps.DeleteFunc(f.labels, func(name string, l *Label) bool { return l.Pos == nil && name != returnLabel })
	for _, b := range f.branches {
		if f.labels[b.target.Text] != nil {
			continue
		}
		missing := b.target.Errorf("function %s has no label '%s'%s", f.Name, b.target.Text, p.Log.Suggest(b.target.Text, maps.Keys(f.labels)))
		if b.Kind == ir.Goto {
			p.Log.Error(missing)
			continue
		}
		call := Stmt{Kind: ir.TailCall, Op: isa.BR, Ref: &mach.Ref{Symbol: b.target.Text}}
		if b.Op == isa.BRA {
			call.Op = isa.BRA
		}
		f.leave(b.Stmt, call)
		p.symbols.uses = append(p.symbols.uses, symbolUse{name: b.target.Text, ref: call.Ref, at: b.target.Loc, undeclared: missing})
	}
	// A return goes where $0 pointed at entry, so one that the source meant to go elsewhere is an error.
	for _, s := range f.Body {
		if returns && s.Dst != nil && s.Dst.Var == f.Physical[ir.LinkReg] && !s.MayRestore() {
			p.Log.Error(ir.Errorf(s.Pos, "%s returns through $0, and so must not put another address there", f.Name))
		}
	}
	if f.stubs != nil {
		f.Body = append(f.Body, &Stmt{Kind: ir.Jump, Op: isa.BR, Pos: new(*f.End), Target: f.label(returnLabel)})
	}
	for _, s := range f.stubs {
		s.label.Index, f.Labels, f.Body = len(f.Body), append(f.Labels, s.label), append(f.Body, s.exit)
	}
	if l := f.labels[returnLabel]; l != nil {
		l.Pos, l.Index, f.Labels = f.End, len(f.Body), append(f.Labels, l)
	}
}

// A codeLabel is a label that a computed jump lists, and that so has an address.
type codeLabel struct {
	*Label
	again bool // another function has one of the name
}

// noteLabels lets the file's data, and the function's own instructions, name its labels.
func (p *Parser) noteLabels(f *function) {
	t := &p.symbols
	for _, l := range f.Labels {
		if l.IsCase {
			l.Symbol = f.Name + "." + l.Name
			t.labels[l.Name] = codeLabel{l, t.labels[l.Name].Label != nil}
		}
	}
	for i := f.firstUse; i < len(t.uses); i++ {
		t.uses[i].label = f.labels[t.uses[i].name]
	}
}

// resolveLabel turns the use of a label into one of its symbol.
func (t *symbolTable) resolveLabel(use *symbolUse) error {
	l := codeLabel{Label: use.label}
	if l.Label == nil {
		l = t.labels[use.name]
	}
	switch {
	case !l.IsCase:
		return use.at.Errorf("'%s' labels code, which moves: only a branch can name it, unless a bi lists it", use.name)
	case l.again:
		return use.at.Errorf("several functions have a label '%s': give each its own name", use.name)
	case use.ref.Addend != 0 || use.called:
		return use.at.Errorf("'%s' labels code, which moves: only its own address can be taken", use.name)
	}
	use.ref.Symbol = l.Symbol
	return nil
}
