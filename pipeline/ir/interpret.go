package ir

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

// The ways in which a sound function can fail to return.
var (
	ErrStopped = errors.New("the program stopped or halted")
	ErrSteps   = errors.New("the program ran past its limit of steps")
)

// Interpreter says what a function means, by running its values one by one in
// program order. An Undef is zero, and so is a channel or special register
// unless Channel says otherwise.
type Interpreter struct {
	Regs   [isa.NumRegs]isa.Quad // arguments before Run, results after it
	Status isa.FPSCR
	Memory *[isa.LocalStoreSize]byte

	Funcs   []*Func           // those that can be called
	Symbols map[string]uint32 // the address of each symbol that is mentioned

	// Channel, if set, is given each rdch, wrch and rchcnt, and returns what is read.
	Channel func(op isa.Op, channel int32, written uint32) uint32
	// Stored, if set, is given the address of each quadword that is stored to,
	// stack arrays and scratch included. Those lie below the red zone of $1.
	Stored func(address uint32)
	// Entered, if set, is given each block before it runs.
	Entered func(*Block)
	// Steps counts the values that Run executes. It stops at MaxSteps, unless that is 0.
	Steps, MaxSteps int

	frames uint32 // bytes of stack that the running functions hold
}

// activation is one run of a function.
type activation struct {
	*Interpreter
	f               *Func
	values          []isa.Quad
	arrays, scratch uint32
}

// Run calls f with Regs, and leaves its results there.
func (in *Interpreter) Run(f *Func) error {
	in.Steps, in.frames = 0, 0
	return in.call(f)
}

func (in *Interpreter) call(f *Func) error {
	size := uint32(f.StackArrays) + RedZone
	in.frames += size
	defer func() { in.frames -= size }()
	if in.frames > isa.LocalStoreSize {
		return fmt.Errorf("%s: the stack overflowed", f.Name)
	}
	a := activation{Interpreter: in, f: f, values: make([]isa.Quad, f.NumValues())}
	a.scratch = in.Regs[StackReg][0] - RedZone - in.frames
	a.arrays = a.scratch + RedZone
	for _, v := range f.Entry().Values {
		if v.Kind == Input {
			a.values[v.ID] = in.Regs[v.Reg]
		}
	}
	return a.run()
}

func (a *activation) run() error {
	var args []isa.Quad
	for b := a.f.Entry(); ; {
		if a.Steps += len(b.Values) + 1; a.MaxSteps > 0 && a.Steps > a.MaxSteps {
			return ErrSteps
		}
		if a.Entered != nil {
			a.Entered(b)
		}
		for _, v := range b.Values {
			args = a.read(args, v.Args)
			if err := a.execute(v, args); err != nil {
				return err
			}
		}
		args = a.read(args, b.End.Args)
		var next *Block
		switch end := b.End; {
		case end.Kind == Return:
			a.pass(end.Regs, args)
			return nil
		case end.Kind == TailCall:
			return a.callOut(end, args)
		case end.Kind == Goto:
			if next = a.landing(b, args[0][0]); next == nil {
				return fmt.Errorf("%s: %s: %#x is none of its targets", a.f.Name, end.LongString(), args[0][0])
			}
		case end.Kind == Branch && !isa.Taken(end.Op, args[0]):
			next = b.Succs[1]
		default:
			next = b.Succs[0]
		}
		args = a.enter(next, next.PredIndex(b), args[:0])
		b = next
	}
}

func (a *activation) read(buffer []isa.Quad, list []*Value) []isa.Quad {
	buffer = buffer[:0]
	for _, v := range list {
		buffer = append(buffer, a.values[v.ID])
	}
	return buffer
}

// enter sets all of a block's phis at once.
func (a *activation) enter(b *Block, edge int, buffer []isa.Quad) []isa.Quad {
	for _, phi := range b.Phis {
		buffer = append(buffer, a.values[phi.Args[edge].ID])
	}
	for i, phi := range b.Phis {
		a.values[phi.ID] = buffer[i]
	}
	return buffer
}

func (a *activation) pass(regs []isa.Reg, args []isa.Quad) {
	for i, r := range regs {
		a.Regs[r] = args[i]
	}
}

func (a *activation) execute(v *Value, args []isa.Quad) (err error) {
	result := &a.values[v.ID]
	switch v.Kind {
	case Inst:
		*result, err = a.instruction(v, args)
	case Const:
		*result = v.Quad
	case Copy:
		*result = args[0]
	case Call:
		err = a.callOut(v, args)
	case Result:
		*result = a.Regs[v.Reg]
	case PC:
		*result = isa.Quad{a.Symbols[a.f.Name]} // the nearest that code without addresses has
	case StackArray:
		*result = isa.Quad{a.arrays + uint32(v.Imm)}
	case Scratch:
		*result = isa.Quad{a.scratch}
	case Label:
		*result = isa.Quad{a.addressOf(v.Imm)}
	case Table:
		*result = isa.Quad{a.addressOfTable(v.Imm)}
	case Entry:
		*result = a.entries(isa.Address(isa.LQX, 0, args, 0))
	case MoveStack:
		a.Regs[StackReg] = args[0]
	default:
	}
	return err
}

func (a *activation) callOut(v *Value, args []isa.Quad) error {
	i := slices.IndexFunc(a.Funcs, func(f *Func) bool {
		if v.Ref != nil {
			return f.Name == v.Ref.Symbol
		}
		address, known := a.Symbols[f.Name]
		return known && address == isa.Address(v.Op, 0, args[len(v.Regs):], 0)
	})
	if i < 0 {
		return fmt.Errorf("%s: %s: there is no such function", a.f.Name, v.LongString())
	}
	a.pass(v.Regs, args)
	return a.call(a.Funcs[i])
}

func (a *activation) instruction(v *Value, args []isa.Quad) (result isa.Quad, err error) {
	imm, op := v.Imm, v.Op
	if v.Ref != nil {
		address, known := a.Symbols[v.Ref.Symbol]
		if !known {
			return result, fmt.Errorf("%s: %s has no address", a.f.Name, v.Ref.Symbol)
		}
		address += uint32(v.Ref.Addend)
		imm = int32([...]uint32{mach.Whole: address, mach.High: address >> 16, mach.Low: address & 0xffff}[v.Ref.Half])
	}
	switch {
	case op.Pure():
		result = isa.Eval(op, imm, args, &a.Status)
	case op.IsLoad():
		result = isa.QuadFromBytes([16]byte(a.Memory[isa.Address(op, imm, args, 0):]))
	case op.IsStore():
		a.store(isa.Address(op, imm, args, 0), args[0])
	case op.IsChannel() && a.Channel != nil:
		var written uint32
		if op == isa.WRCH {
			written = args[0][0]
		}
		result[0] = a.Channel(op, imm, written)
	case op == isa.FSCRRD:
		result = isa.Quad(a.Status)
	case op == isa.FSCRWR:
		a.Status.Write(args[0])
	case op == isa.STOP, op == isa.STOPD, op.IsHalt() && isa.Halts(op, imm, args):
		err = ErrStopped
	}
	return result, err
}

func (a *activation) store(address uint32, q isa.Quad) {
	*(*[16]byte)(a.Memory[address:]) = q.Bytes()
	if a.Stored != nil {
		a.Stored(address)
	}
}
