package ir

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"github.com/spagen/spu/pipeline/mach"
)

// Inspection is what a Probe does with its arguments: it prints or it asserts.
type Inspection struct {
	// Assert says to halt with the message Text if word 0 of the one argument is zero.
	// Otherwise Text is the format as written.
	Assert bool
	Text   string
	Fields []Field // one for each argument of a print
	Tail   string  // what is printed after the last
}

// Field says how to print one value, and what comes before it.
type Field struct {
	Before string
	Layout string // the flags, width and precision
	Verb   byte   // v, d, u, x, X, o, c or f
	Type   mach.Type
}

const conversion = `^%([-+ #0]*(?:[1-9][0-9]?)?(?:\.[0-9])?)([a-zA-Z%])`

// NewPrint checks a format against the types of its values. A nil type is that of an
// untyped register, which is then taken for what its verb suggests.
func NewPrint(format string, types []*mach.Type) (*Inspection, error) {
	if strings.Contains(format, "\x00") {
		return nil, errors.New("a format cannot hold a zero byte")
	}
	p, pattern := &Inspection{Text: format}, regexp.MustCompile(conversion)
	for rest := format; ; {
		i := strings.IndexByte(rest, '%')
		if i < 0 {
			p.Tail += rest
			break
		}
		match := pattern.FindStringSubmatch(rest[i:])
		if match == nil {
			return nil, fmt.Errorf("the format has a bad conversion at %.8q: write %%, any flags, a width up to 99, a precision up to .9, and a verb", rest[i:])
		}
		p.Tail, rest = p.Tail+rest[:i], rest[i+len(match[0]):]
		if match[2] == "%" {
			p.Tail += "%"
			continue
		}
		p.Fields, p.Tail = append(p.Fields, Field{Before: p.Tail, Layout: match[1], Verb: match[2][0]}), ""
	}
	if len(p.Fields) != len(types) {
		return nil, fmt.Errorf("the format prints %d values, and is given %d", len(p.Fields), len(types))
	}
	for i, t := range types {
		if err := p.Fields[i].setType(t); err != nil {
			return nil, fmt.Errorf("value %d: %w", i+1, err)
		}
	}
	return p, nil
}

func (f *Field) setType(t *mach.Type) error {
	switch {
	case t != nil:
		f.Type = *t
	case f.Verb == 'd':
		f.Type.Elem = mach.Int32
	case f.Verb == 'f':
		f.Type.Elem = mach.Float32
	case f.Verb != 'v':
		f.Type.Elem = mach.Uint32
	}
	float := !f.Type.Pointer && (f.Type.Elem == mach.Float32 || f.Type.Elem == mach.Float64)
	switch {
	case !strings.Contains("vduxXocf", string(f.Verb)):
		return fmt.Errorf("there is no %%%c: use %%v, %%d, %%u, %%x, %%X, %%o, %%c or %%f, with no size, since the type gives that", f.Verb)
	case f.Verb == 'f' && !float:
		return errors.New("%f needs floats")
	case float && !strings.Contains("vfxX", string(f.Verb)):
		return fmt.Errorf("%%%c needs integers: use %%f, or %%x for the bits", f.Verb)
	}
	return nil
}

// Probe adds a print or an assertion.
func (b *Builder) Probe(what *Inspection, args ...*Value) {
	b.Emit(Probe, args...).Inspection = what
}
