package token

import (
	"errors"

	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// An Origin is one reading of a file, or one expansion of a macro written in it.
type Origin struct {
	File string
	In   *mach.Call // the include or the call; nil for the main file
}

// Loc is where a token starts. Col counts bytes from 1.
type Loc struct {
	Origin    *Origin
	Line, Col int32
}

// Pos returns the place with the macro calls and includes that led there.
func (l Loc) Pos() *ir.Pos {
	if l.Origin == nil {
		return nil
	}
	return &ir.Pos{Pos: mach.Pos{File: l.Origin.File, Line: l.Line, Col: l.Col, In: l.Origin.In}}
}

// Errorf returns an error at this place.
func (l Loc) Errorf(format string, args ...any) error { return ir.Errorf(l.Pos(), format, args...) }

// Wrap gives this place to an error. It returns nil for nil.
func (l Loc) Wrap(err error) error {
	if err == nil {
		return nil
	}
	return l.Errorf("%v", err)
}

// Limitf returns an error at this place after which nothing more is read.
func (l Loc) Limitf(format string, args ...any) error {
	return errors.Join(l.Errorf(format, args...), errStop)
}

var errStop = errors.New("a limit was passed")
