// Package syntax parses preprocessed statements into functions and data, with
// every name resolved and every operand checked.
package syntax

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// A File is all that a source file defines.
type File struct {
	Funcs   []*Func
	Data    []*mach.Data
	Linkage []mach.Linkage
}

// A Func is a .func or a .cfunc.
type Func struct {
	Name     string
	Pos, End *ir.Pos
	Settings ir.Settings
	Section  string
	Local    bool
	Ordered  bool // it promises nothing about memory but by its groups
	Body     []*Stmt
	Labels   []*Label // in the order of the body

	Signature *mach.Signature // nil for a .func
	Params    []*Reg
	Result    *Reg // nil for void

	Inputs, Outputs ir.RegSet
	// Physical has the variable of each physical register that an instruction names.
	Physical [isa.NumRegs]*ir.Var
}

// PhysicalVar returns the variable of register r, and counts r as named.
func (f *Func) PhysicalVar(r isa.Reg) *ir.Var {
	if f.Physical[r] == nil {
		f.Physical[r] = &ir.Var{Name: r.String(), Physical: true, Reg: r}
	}
	return f.Physical[r]
}

// A Reg is a name for a register. The aliases of a physical one share its Var.
type Reg struct {
	Name         string
	Var          *ir.Var
	ReadOptional bool
}

// An Operand is a register where an instruction names it.
type Operand struct {
	*Reg
	Line, Col int32 // 0 if it is not in the instruction's own text
}

// A Label marks the place before Body[Index].
type Label struct {
	Name  string
	Pos   *ir.Pos // nil until it is defined
	Index int
	// IsCase says that a computed jump lists it. Symbol then stands for its address.
	IsCase bool
	Symbol string
}

// A Stmt is an instruction or a pseudo-instruction, in the terms of ir.Value.
type Stmt struct {
	Kind ir.Kind
	Op   isa.Op
	Pos  *ir.Pos
	Dst  *Reg
	Args []Operand

	Imm    int32
	Ref    *mach.Ref
	Quad   isa.Quad
	Groups []*ir.Group
	Target *Label
	Cases  []*Label // of a computed jump
	Annotations

	Inspection *ir.Inspection
}
