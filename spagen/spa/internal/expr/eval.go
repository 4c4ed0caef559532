package expr

import "github.com/spagen/spu/spagen/spa/internal/token"

// MaxDepth is the limit on nested parentheses and operators.
const MaxDepth = 1000

// Names gives the value of a name in an expression, or says why it has none.
type Names func(name token.Token) (Value, error)

// Eval evaluates the longest expression at the cursor.
func Eval(c *token.Cursor, names Names) (Value, error) {
	e := evaluator{c: c, names: names}
	return e.conditional(true)
}

// An evaluator parses and computes in one descent. Each step is told whether
// its value is needed: the side that &&, || or ?: passes over is only parsed.
type evaluator struct {
	c     *token.Cursor
	names Names
	depth int
}

func (e *evaluator) conditional(needed bool) (Value, error) {
	cond, err := e.binary(1, needed)
	question := e.c.Peek()
	if err != nil || !e.c.Accept("?") {
		return cond, err
	}
	if needed && cond.Kind != Int {
		return cond, question.Errorf("the condition of '?' must be an integer")
	}
	yes, err := e.nested(e.conditional, needed && cond.Int != 0)
	if err != nil {
		return yes, err
	}
	if err := e.c.Expect(":"); err != nil {
		return yes, err
	}
	no, err := e.nested(e.conditional, needed && cond.Int == 0)
	if cond.Int != 0 {
		return yes, err
	}
	return no, err
}

func (e *evaluator) binary(lowest int, needed bool) (Value, error) {
	x, err := e.unary(needed)
	for err == nil {
		op := e.c.Peek()
		if op.Kind != token.Punct || precedence(op.Text) < lowest {
			break
		}
		e.c.Take()
		settled := x.Kind == Int && (op.Text == "&&" && x.Int == 0 || op.Text == "||" && x.Int != 0)
		var y Value
		if y, err = e.binary(precedence(op.Text)+1, needed && !settled); err == nil && needed {
			x, err = applyBinary(op.Text, x, y)
			err = op.Wrap(err)
		}
	}
	return x, err
}

func (e *evaluator) unary(needed bool) (Value, error) {
	op := e.c.Peek()
	if !op.Is("-") && !op.Is("+") && !op.Is("~") && !op.Is("!") {
		return e.primary(needed)
	}
	e.c.Take()
	x, err := e.nested(e.unary, needed)
	if err != nil {
		return x, err
	}
	x, err = applyUnary(op.Text, x)
	return x, op.Wrap(err)
}

func (e *evaluator) primary(needed bool) (Value, error) {
	switch t := e.c.Peek(); {
	case t.Is("."):
		return Value{}, t.Errorf("'.' cannot be used, because instructions move; use a label")
	case e.c.Accept("("):
		v, err := e.nested(e.conditional, needed)
		if err != nil {
			return v, err
		}
		return v, e.c.Expect(")")
	case t.Kind != token.Number && t.Kind != token.Name:
		return Value{}, e.c.Expected("a number")
	case !needed:
		e.c.Take()
		return Value{}, nil
	case t.Kind == token.Name:
		return e.names(e.c.Take())
	default:
		v, err := Literal(e.c.Take().Text)
		return v, t.Wrap(err)
	}
}

func (e *evaluator) nested(step func(bool) (Value, error), needed bool) (Value, error) {
	if e.depth == MaxDepth {
		return Value{}, e.c.Peek().Errorf("this expression nests deeper than the limit of %d", MaxDepth)
	}
	e.depth++
	v, err := step(needed)
	e.depth--
	return v, err
}
