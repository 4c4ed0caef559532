package mach

import (
	"fmt"
	"slices"
)

// Pos is a place in the user's source. Line and Col count from 1; 0 is unknown.
type Pos struct {
	File      string
	Line, Col int32
	// In is the call that was in progress there, if any. It tells two uses of one
	// macro or Go helper apart.
	In *Call `json:"-"`
}

// Call is one use of a macro, an included file or a Go function, while generating.
// None of them is left in the code. All positions within one use share one Call.
type Call struct {
	Kind CallKind
	Name string // of the macro or function
	At   Pos
}

// CallKind says what was called.
type CallKind uint8

// The kinds of call.
const (
	GoCall      CallKind = iota
	BodyCall             // a function literal that the builder ran as a loop's body or a branch
	LibraryCall          // a function of dma or vmath, whose code all stands at the caller's line
	MacroCall
	Inclusion
)

// String is the step that a message shows, such as "in macro Twice from a.spa:7:2".
func (c *Call) String() string { return c.Via() + " from " + c.At.String() }

// Via says what happened at At: "in macro Twice", "included" or "called".
func (c *Call) Via() string {
	switch c.Kind {
	case MacroCall:
		return "in macro " + c.Name
	case Inclusion:
		return "included"
	}
	return "called"
}

// Way lists the calls in the user's source that led to p, the innermost first.
func (p Pos) Way() (calls []*Call) {
	for c := p.In; c != nil; c = c.At.In {
		if c.Kind != LibraryCall {
			calls = append(calls, c)
		}
	}
	return calls
}

// Within reports whether c was in progress at p.
func (p Pos) Within(c *Call) bool {
	in := p.In
	for in != nil && in != c {
		in = in.At.In
	}
	return in == c
}

// Scopes lists the calls that lead from the text of f to a position in it, the
// outermost first. The calls that led to f itself, and inclusions, are left out.
func (f *Func) Scopes(p Pos) (calls []*Call) {
	for c := p.In; !f.Pos.Within(c); c = c.At.In {
		if c.Kind != Inclusion {
			calls = append(calls, c)
		}
	}
	slices.Reverse(calls)
	return calls
}

// Alone is the place without the calls that led there.
func (p Pos) Alone() Pos { return Pos{File: p.File, Line: p.Line, Col: p.Col} }

// String is file:line:col, less the parts that are unknown.
func (p Pos) String() string {
	switch {
	case p.Line == 0:
		return p.File
	case p.Col == 0:
		return fmt.Sprintf("%s:%d", p.File, p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Col)
}

// Errorf makes an error that reads like the compiler's own: "file:line:col: error: message".
func Errorf(at Pos, format string, args ...any) error {
	err := fmt.Errorf("error: "+format, args...)
	if at.File == "" {
		return err
	}
	return fmt.Errorf("%v: %w", at, err)
}

// AssertionPrefix starts the Name of the LibraryCall that holds an assertion's halt.
// The message follows it.
const AssertionPrefix = "Assert: "
