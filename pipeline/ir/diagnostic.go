package ir

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spagen/spu/pipeline/mach"
)

// Pos is a place in the user's source and the way that led there. A nil *Pos is
// an unknown place.
type Pos struct{ mach.Pos }

// Plain is the place as package mach has it.
func (p *Pos) Plain() mach.Pos {
	if p == nil {
		return mach.Pos{}
	}
	return p.Pos
}

// String is file:line:col, less the parts that are unknown.
func (p *Pos) String() string { return p.Plain().String() }

// Severity says whether a Diagnostic stops the build.
type Severity string

// Only an Error stops the build; a Warning does if the user asks for that.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
	Note    Severity = "note"
)

// Diagnostic is a message about the user's source.
type Diagnostic struct {
	Pos      *Pos
	Severity Severity
	Message  string
}

// Errorf makes a Diagnostic that stops the build.
func Errorf(pos *Pos, format string, args ...any) Diagnostic {
	return Diagnostic{Pos: pos, Severity: Error, Message: fmt.Sprintf(format, args...)}
}

// Error is "file:line:col: error: message", then a line for each step of the way there.
func (d Diagnostic) Error() string {
	var s strings.Builder
	if at := d.Pos.String(); at != "" {
		s.WriteString(at + ": ")
	}
	fmt.Fprintf(&s, "%s: %s", d.Severity, d.Message)
	for _, call := range d.Pos.Plain().Way() {
		fmt.Fprintf(&s, "\n\t%v", call)
	}
	return s.String()
}

// Diagnostics is every message of a run, in order.
type Diagnostics []Diagnostic

// Error is the messages, one after another.
func (ds Diagnostics) Error() string {
	lines := make([]string, len(ds))
	for i, d := range ds {
		lines[i] = d.Error()
	}
	return strings.Join(lines, "\n")
}

// Err is ds if any of them is an Error, and nil otherwise.
func (ds Diagnostics) Err() error {
	if slices.ContainsFunc(ds, func(d Diagnostic) bool { return d.Severity == Error }) {
		return ds
	}
	return nil
}
