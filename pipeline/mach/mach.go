// Package mach is the result of compilation as plain data: machine
// instructions, data and loop reports. It is all that package emit sees.
package mach

import (
	"fmt"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/codemap"
)

// Module is the content of one object file.
type Module struct {
	Source string // the file that it was written in, never an absolute path
	CPU    *isa.Model
	Funcs  []*Func
	Data   []*Data

	Linkage []Linkage
}

// Func is a function, ready to encode. Its first instruction must land on a
// multiple of 8 bytes.
type Func struct {
	Name      string
	Pos       Pos
	Local     bool       // hidden from the linker
	Section   string     // empty for .text
	Signature *Signature // nil for a custom ABI
	Insts     []Inst
	// TableWords is how many of the last Insts are the entries of jump tables, and never run.
	TableWords int
	Targets    map[int][]int // by the index of a computed jump: where it may lead
	Symbols    []Label       // local ones, which a Ref can name
	Labels     []Label
	Vars       []Var
	Unwind     []Unwind
	Loops      []*Loop
	Nest       *Nest // the cycles of its paths and loops
	Registers  int   // how many it writes or reads
	Stack      int   // bytes that it uses below the caller's $1
	Contract

	mapCarrier
}

type mapCarrier = codemap.Carrier

// Code is the instructions that can run.
func (f *Func) Code() []Inst { return f.Insts[:len(f.Insts)-f.TableWords] }

// Bytes is the size of the function's code and of the constants that it loads.
func (f *Func) Bytes() int {
	constants := map[isa.Quad]bool{}
	for i := range f.Insts {
		if q := f.Insts[i].Const; q != nil {
			constants[*q] = true
		}
	}
	return 4*len(f.Insts) + 16*len(constants)
}

// Inst is an instruction with what is known of its origin. A branch or hint
// within the function holds its final displacement and has no Ref.
type Inst struct {
	isa.Inst
	Ref    Ref       // a symbol that the linker puts in the immediate
	Const  *isa.Quad // for lqr: the constant, which emit pools
	Pos    Pos
	Name   string   // the source's name for the result
	Loop   *Loop    // the innermost loop that it belongs to, prolog and epilog included
	Part   LoopPart // where in that loop
	Stage  int      // its pipeline stage
	Origin int32    // the IR value that it implements, as a hint to the checker; 0 if none
	Trip   int32    // in a pipelined kernel, the trip that it works on, as a hint to the checker
}

// Staged reports whether the instruction does the work of some Stage of a pipelined loop.
func (in *Inst) Staged() bool {
	return in.Loop != nil && in.Loop.Pipelined && in.Op != isa.NOP && in.Op != isa.LNOP
}

// LoopPart says where an instruction lies in a loop's code.
type LoopPart uint8

// The parts of a loop. One that is not pipelined has only a Kernel.
const (
	Outside LoopPart = iota
	Prolog
	Kernel
	Epilog
)

// String is what a listing says where the part starts.
func (p LoopPart) String() string {
	return [...]string{"end of kernel", "prolog", "kernel", "epilog"}[p]
}

// Parts maps the index where each part of a loop starts to that part. Prologs and
// epilogs mingle with other code, so Outside starts only after a kernel.
func (f *Func) Parts() map[int]LoopPart {
	parts, last := map[int]LoopPart{}, &Inst{}
	for i := range f.Insts {
		in := &f.Insts[i]
		if (in.Loop != last.Loop || in.Part != last.Part) && (in.Part != Outside || last.Part == Kernel) {
			parts[i], last = in.Part, in
		}
	}
	return parts
}

// Label names the instruction at Index, for listings.
type Label struct {
	Name  string
	Index int
}

// Ref is a symbol's address, or a part of it. The zero Ref refers to nothing.
// A symbol that the module does not define is external.
type Ref struct {
	Symbol string
	Addend int32
	Half   Half
}

// String is the reference as assembly writes it, such as "table+16@h".
func (r Ref) String() string {
	text := r.Symbol
	if r.Addend != 0 {
		text += fmt.Sprintf("%+d", r.Addend)
	}
	return text + [...]string{High: "@h", Low: "@l"}[r.Half]
}

// Half selects 16 bits of an address.
type Half uint8

// The whole address, x@h and x@l.
const (
	Whole Half = iota
	High
	Low
)

// Var is a source variable and the registers that hold it.
type Var struct {
	Name   string
	Pos    Pos // of its declaration; [Func.Scopes] gives its scope
	Type   Type
	Param  bool
	Ranges []VarRange
}

// VarRange says that Reg holds the variable whenever the next instruction to
// run has an index in [From, To).
type VarRange struct {
	From, To int
	Reg      isa.Reg
}

// Unwind is the state of the frame from the instruction at Index up to the
// next entry. The state at entry is the zero Unwind.
type Unwind struct {
	Index int
	Frame int32 // the caller's $1 less the current one
	Saved []Saved
}

// Saved says where the caller's value of Reg is.
type Saved struct {
	Reg    isa.Reg
	InReg  bool    // it is in Holder, not in memory
	Holder isa.Reg // see InReg
	Offset int32   // from the caller's $1
}
