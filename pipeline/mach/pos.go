package mach

import "fmt"

// Pos is a place in the user's source. Line and Col count from 1; 0 is unknown.
type Pos struct {
	File      string
	Line, Col int32
}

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
