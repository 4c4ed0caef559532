package ir

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
)

// Verify reports the first way in which f breaks the rules of this package. It
// holds between passes: every block is reachable and every ReplaceWith resolved.
func (f *Func) Verify() error {
	c := verifier{Func: f, blocks: make([]*Block, f.NumBlocks()), defs: make([]definition, f.NumValues())}
	for _, step := range []func() error{c.index, c.edges, c.values} {
		if err := step(); err != nil {
			return fmt.Errorf("%s: %w", f.Name, err)
		}
	}
	return nil
}

type verifier struct {
	*Func
	blocks []*Block
	defs   []definition
	dom    *Dominators
	exit   *Value // the first return seen
}

type definition struct {
	value *Value
	index int // in its block
}

func (c *verifier) index() error {
	if len(c.Blocks) == 0 {
		return errors.New("there is no entry block")
	}
	for _, b := range c.Blocks {
		if c.blocks[b.ID] != nil {
			return fmt.Errorf("%v is listed twice", b)
		}
		if b.End == nil {
			return fmt.Errorf("%v has no terminator", b)
		}
		c.blocks[b.ID] = b
		i := 0
		for v := range b.All {
			switch {
			case c.defs[v.ID].value != nil:
				return fmt.Errorf("%v is defined twice", v)
			case v.Block != b:
				return fmt.Errorf("%v stands in %v but says %v", v, b, v.Block)
			case (v.Kind == Phi) != (i < len(b.Phis)), v.Kind.Ends() != (v == b.End), v.Kind == replaced:
				return fmt.Errorf("%v: a %v is out of place in %v", v, v.Kind, b)
			}
			c.defs[v.ID] = definition{v, i}
			i++
		}
	}
	return nil
}

func (c *verifier) edges() error {
	if len(c.Entry().Preds) > 0 {
		return errors.New("the entry block has a predecessor")
	}
	for _, b := range c.Blocks {
		if err := c.edgesOf(b); err != nil {
			return fmt.Errorf("%v: %w", b, err)
		}
	}
	if n := len(c.Blocks) - len(c.ReversePostorder()); n > 0 {
		return fmt.Errorf("%d of its blocks cannot be reached", n)
	}
	c.dom = c.Dominators()
	return nil
}

func (c *verifier) edgesOf(b *Block) error {
	if want := [...]int{Jump: 1, Branch: 2, Goto: max(len(b.Succs), 1), TailCall: 0}[b.End.Kind]; len(b.Succs) != want {
		return fmt.Errorf("a %v has %d successors", b.End.Kind, len(b.Succs))
	}
	if len(b.Succs) == 2 && b.Succs[0] == b.Succs[1] {
		return errors.New("both successors are the same")
	}
	if b.Likely != nil && !slices.Contains(b.Succs, b.Likely) {
		return fmt.Errorf("its likely successor %v is none", b.Likely)
	}
	if b.Symbol != "" && !b.IsLanding() {
		return errors.New("it has a symbol, but no computed jump leads to it")
	}
	for _, s := range b.Succs {
		if b.End.Kind == Goto && len(s.Preds) != 1 {
			return fmt.Errorf("its target %v has another way in", s)
		}
		if c.blocks[s.ID] != s || s.PredIndex(b) < 0 {
			return fmt.Errorf("the edge to %v has no other end", s)
		}
	}
	for i, p := range b.Preds {
		if c.blocks[p.ID] != p || !slices.Contains(p.Succs, b) || b.PredIndex(p) != i {
			return fmt.Errorf("the edge from %v has no other end", p)
		}
	}
	return nil
}

func (c *verifier) values() error {
	for v := range c.Values {
		for _, rule := range [...]func(*Value) error{c.arity, c.arguments, c.operation} {
			if err := rule(v); err != nil {
				return fmt.Errorf("%v: %s: %w", v.Block, v.LongString(), err)
			}
		}
	}
	return nil
}

func (*verifier) arity(v *Value) error {
	want := 0
	switch v.Kind {
	case Inst:
		want = len(v.Op.Reads())
	case Copy, Result, MoveStack, Branch, Goto:
		want = 1
	case Entry:
		want = 2
	case Probe:
		want = len(v.Args)
	case Phi:
		want = len(v.Block.Preds)
	case Call, TailCall:
		want = len(v.Regs) + len(v.Op.Reads())
	case Return:
		want = len(v.Regs)
	default:
	}
	if len(v.Args) != want {
		return fmt.Errorf("it takes %d arguments", want)
	}
	return nil
}

func (c *verifier) arguments(v *Value) error {
	for i, a := range v.Args {
		if a == nil || int(a.ID) >= len(c.defs) || c.defs[a.ID].value != a {
			return fmt.Errorf("%v is not in the function", a)
		}
		if v.Kind == Result && a.Kind != Call || v.Kind != Result && !a.HasResult() {
			return fmt.Errorf("%v has no such result", a)
		}
		at, early := v.Block, a.Block == v.Block && c.defs[a.ID].index >= c.defs[v.ID].index
		if v.Kind == Phi {
			at, early = at.Preds[i], false
		}
		if early || !c.dom.Dominates(a.Block, at) {
			return fmt.Errorf("%v does not dominate this use", a)
		}
	}
	return nil
}

func (c *verifier) operation(v *Value) error {
	switch v.Kind {
	case Inst:
		return verifyInst(v)
	case Input:
		return demand(v.Block == c.Entry(), "an input must stand in the entry block")
	case Call:
		return demand(v.Op.IsCall() && (v.Ref == nil) == (len(v.Op.Reads()) > 0), "a call needs one target")
	case TailCall:
		return demand(v.Ref == nil && v.Op == isa.BI || v.Ref != nil && (v.Op == isa.BR || v.Op == isa.BRA), "a tail call needs one target")
	case Label:
		return demand(c.isLanding(v.Imm), "no computed jump leads to its block")
	case Table:
		strays := func(b ID) bool { return !c.isLanding(b) }
		return demand(v.Imm >= 0 && int(v.Imm) < len(c.Tables) && !slices.ContainsFunc(c.Tables[v.Imm], strays),
			"a table must list blocks that a computed jump leads to")
	case Result:
		return demand(c.followsCall(v), "a result must follow its call")
	case StackArray:
		return demand(c.HasStack && v.Imm >= 0 && v.Imm <= c.StackArrays, "it lies outside the function's arrays")
	case Scratch:
		return demand(c.HasStack, "scratch needs a stack")
	case Branch:
		return demand(v.Op.IsConditional() && v.Op.ImmKind() == isa.ImmRel, "it is no conditional branch")
	case Return:
		if c.exit == nil {
			c.exit = v
		}
		return demand(slices.Equal(v.Regs, c.exit.Regs) && !slices.ContainsFunc(v.Regs, c.Keep.Has),
			"every return must name the same registers, and none that is kept")
	default:
		return nil
	}
}

func (c *verifier) isLanding(b ID) bool {
	return b > 0 && int(b) < len(c.blocks) && c.blocks[b] != nil && c.blocks[b].IsLanding()
}

func verifyInst(v *Value) error {
	if v.Op == isa.Invalid || v.Op >= isa.NumOps || v.Op.IsBranch() {
		return errors.New("this instruction cannot stand inside a block")
	}
	if k := v.Op.ImmKind(); k != isa.NoImm && v.Ref == nil && !k.Range().Contains(int64(v.Imm)) {
		return errors.New("the immediate is out of range")
	}
	return demand(v.Access == nil || v.IsAccess(), "only loads and stores carry promises")
}

func (c *verifier) followsCall(v *Value) bool {
	i := c.defs[v.ID].index - len(v.Block.Phis)
	if i == 0 {
		return false
	}
	before := v.Block.Values[i-1]
	return before == v.Args[0] || before.Kind == Result && before.Args[0] == v.Args[0]
}

func demand(ok bool, rule string) error {
	if ok {
		return nil
	}
	return errors.New(rule)
}
