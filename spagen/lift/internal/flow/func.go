package flow

import (
	"debug/elf"
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

// A Func is the part of a section from one entry point to the next.
type Func struct {
	Place
	End    int32
	Blocks []*Block // by offset
	// IsData says that it is a table among the code, and no function at all.
	IsData bool
	// Refusal says why it must stay as it is, and is empty if it need not.
	Refusal string

	object *Object
	insts  []*Inst // by word; nil where nothing was reached
	// lost says that some of what was not reached may be code too.
	lost bool
	// runsOn says that control may pass its end, into the next function.
	runsOn bool
	tables map[Place][]Place
	cases  map[Place]bool
	frame  frame
	abi    abi
}

// A Block is a basic block.
type Block struct {
	Insts []*Inst
	Succs []*Block

	entry state // what is known of the values there; nil until a path reaches it
	live  set   // at its start
}

// An Inst is an instruction and the part that it plays.
type Inst struct {
	isa.Inst
	Place
	Role   Role
	Target *Target // what its immediate refers to
	Half   mach.Half
	Cases  []Place // where a Dispatch may go
	// Dead says that it no longer does anything.
	Dead   bool
	Unread bool // nothing reads its result
	// Vars has the variable in each register field, and Slot that of a Spill or Reload.
	Vars [4]*Var
	Slot *Var

	slot location // of the frame, if the access is known to be to one
}

// A Role is what an instruction is for. Any branch may be conditional.
type Role uint8

// The roles.
const (
	Plain    Role = iota
	Timing        // a hint or a no-op
	Copy          // of RA
	Spill         // a store to a slot that has become a variable
	Reload        // a load from one
	Aligner       // makes an insertion mask from the stack pointer, of which it needs only the alignment
	Here          // gives its own address
	Linked        // gives the address that a Here was linked at
	Distance      // takes the one from the other, as gpo does
	Call
	Jump     // to Target, in this function
	Dispatch // to one of Cases
	Return
	TailCall
	Unknown // a jump that cannot be followed
	Stuck   // stands after a call or a stop that never comes back
)

func (in *Inst) endsBlock() bool { return in.Role >= Jump }

func (in *Inst) fallsThrough() bool { return !in.endsBlock() || in.Op.IsConditional() }

func (in *Inst) leaves() bool { return in.Role == Return || in.Role == TailCall || in.Role == Unknown }

// Refuse keeps the function as it is. The first reason is the one that is given.
func (f *Func) Refuse(format string, args ...any) {
	if f.Refusal == "" {
		f.Refusal = fmt.Sprintf(format, args...)
	}
}

// refuseAt blames an instruction.
func (f *Func) refuseAt(in *Inst, format string, args ...any) {
	f.Refuse("%v at +%#x %s", in.Op, in.Offset-f.Offset, fmt.Sprintf(format, args...))
}

// Holds reports whether a place lies in the function.
func (f *Func) Holds(p Place) bool {
	return p.Section == f.Section && f.Offset <= p.Offset && p.Offset < f.End
}

// InstAt is the instruction that covers a place, if it can be reached.
func (f *Func) InstAt(p Place) *Inst {
	if !f.Holds(p) || f.insts == nil {
		return nil
	}
	return f.insts[(p.Offset-f.Offset)/4]
}

// MayBeCode reports whether the word at a place is an instruction, or might be.
func (f *Func) MayBeCode(p Place) bool { return f.lost || f.InstAt(p) != nil }

// Insts visits the instructions that can be reached, by offset.
func (f *Func) Insts(yield func(*Inst) bool) {
	for _, in := range f.insts {
		if in != nil && !yield(in) {
			return
		}
	}
}

func (f *Func) has(role Role) bool {
	return slices.ContainsFunc(f.insts, func(in *Inst) bool { return in != nil && in.Role == role })
}

// hasSymbol reports whether a symbol at the function's start is of a kind.
func (f *Func) hasSymbol(is func(*elf.Symbol) bool) bool {
	return slices.ContainsFunc(f.object.symbols[f.Place], func(i int) bool { return is(&f.object.Symbols[i]) })
}

// isSized reports whether a symbol says where the function ends, as a compiler's does.
func (f *Func) isSized() bool {
	return f.hasSymbol(func(s *elf.Symbol) bool { return s.Size > 0 && int64(s.Value+s.Size) <= int64(f.End) })
}

// follow finds all that can be known of the function by itself.
func (f *Func) follow() {
	if f.IsData = f.hasSymbol(func(s *elf.Symbol) bool { return elf.ST_TYPE(s.Info) == elf.STT_OBJECT }); f.IsData {
		f.Refuse(isData)
		return
	}
	// One more word holds what happens past the end.
	f.insts = make([]*Inst, (f.End-f.Offset+3)/4+1)
	f.tables = map[Place][]Place{}
	for work := []Place{f.Place}; len(work) > 0; work = f.resolveJumps() {
		f.trace(work)
		if f.Blocks = f.cut(); len(f.Blocks) > maxBlocks {
			f.Refuse("it has more than %d basic blocks", maxBlocks)
			f.lost, f.Blocks = true, nil
			return
		}
		f.findValues()
	}
	f.reviewValues()
	f.checkJumps()
	f.promoteSlots()
	f.summarise()
}

const isData = "it is data"

// maxBlocks keeps a function within the labels and branches that .spa allows.
const maxBlocks = 4096
