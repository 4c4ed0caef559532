package token

import "strings"

// A Cursor reads a statement from left to right.
type Cursor struct {
	Line Line
	Next int // the index of the first token not yet taken
}

// Peek returns the next token and leaves it in place.
func (c *Cursor) Peek() Token { return c.Line.At(c.Next) }

// Done reports whether every token has been taken.
func (c *Cursor) Done() bool { return c.Next >= len(c.Line) }

// Take returns the next token and moves past it.
func (c *Cursor) Take() Token {
	t := c.Peek()
	c.Next = min(c.Next+1, len(c.Line))
	return t
}

// Accept takes the next token if it is the given operator or separator.
func (c *Cursor) Accept(punct string) bool {
	if c.Done() || !c.Line[c.Next].Is(punct) {
		return false
	}
	c.Next++
	return true
}

// Expect takes the given operator or separator.
func (c *Cursor) Expect(punct string) error {
	if c.Accept(punct) {
		return nil
	}
	return c.Expected("'" + punct + "'")
}

// Name takes a name; what says what it should name.
func (c *Cursor) Name(what string) (Token, error) {
	if c.Peek().Kind != Name {
		return Token{}, c.Expected(what)
	}
	return c.Take(), nil
}

// List calls item for each element of a comma-separated list.
func (c *Cursor) List(item func() error) error {
	for {
		if err := item(); err != nil {
			return err
		}
		if !c.Accept(",") {
			return nil
		}
	}
}

// Split takes the rest of a parenthesised list, and returns its elements. Commas
// between one of the opening signs and one of the closing ones do not separate them.
func (c *Cursor) Split(opening, closing string) ([]Line, error) {
	var list []Line
	for start, depth := c.Next, 0; !c.Done(); {
		switch t := c.Take(); {
		case t.Kind != Punct:
		case strings.Trim(t.Text, opening) == "":
			depth += len(t.Text)
		case depth > 0 && strings.Trim(t.Text, closing) == "":
			depth = max(depth-len(t.Text), 0)
		case depth == 0 && t.Is(","):
			list, start = append(list, c.Line[start:c.Next-1]), c.Next
		case t.Is(")") && list == nil && start == c.Next-1:
			return nil, nil
		case t.Is(")"):
			return append(list, c.Line[start:c.Next-1]), nil
		}
	}
	return nil, c.Expected("')'")
}

// Finish checks that nothing is left of the statement.
func (c *Cursor) Finish() error {
	if c.Done() {
		return nil
	}
	return c.Expected("the end of the line")
}

// Expected returns the error for finding the next token instead of what.
func (c *Cursor) Expected(what string) error {
	t := c.Peek()
	if t.Kind == Illegal {
		return t.Errorf("%s", whyIllegal(t.Text))
	}
	return t.Errorf("expected %s, found %s", what, t.Describe())
}
