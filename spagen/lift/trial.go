package lift

import (
	"encoding/binary"
	"math/rand/v2"
	"sync"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/spagen/lift/internal/flow"
)

// Whether a function gets faster is found by calling the old code and the new in the
// simulator, on the same made-up input. No model of either is needed, so unrolled and
// hand-scheduled loops, nests and tests for overlap all count for what they cost.
//
// Each register that the function uses as a pointer gets a buffer of its own, and every
// other one a count. Functions of other objects return at once, and channels never wait.

// The local store of a trial, from the bottom: buffers, the program, a function that
// only returns, and the stack.
const (
	firstBuffer = 0x2000
	stub        = 0x3b000

	longCount   = 128
	trialCycles = 500_000 // several times what the longest of the benchmark kernels takes
)

// A trial is one way to make up the input.
type trial struct {
	memory func() []byte
	// toEnd makes the registers that are no pointers point past the first buffer's data.
	toEnd bool
	count uint32
}

func filled(word func(noise uint32) uint32) func() []byte {
	return sync.OnceValue(func() []byte {
		noise, memory := rand.New(rand.NewPCG(1, 2)), make([]byte, 0, stub)
		for len(memory) < stub {
			memory = binary.BigEndian.AppendUint32(memory, word(noise.Uint32()))
		}
		return memory
	})
}

// trials come in rounds. A round is run if no call of those before it was of use.
func trials() [][]trial {
	noise := filled(func(n uint32) uint32 { return n })
	floats := filled(func(n uint32) uint32 { return n&0x81ffffff | 0x3e000000 })
	// This number will do for a count and for a pointer, so it gets through a struct of both.
	either := filled(func(uint32) uint32 { return 2 * longCount })
	return [][]trial{
		{{memory: noise, count: longCount}, {memory: floats, count: longCount}},
		{{memory: either, count: longCount}},
		{{memory: floats, count: longCount, toEnd: true}},
	}
}

// loadBoth links the two builds at one address. It gives nil if they leave no room for a trial.
func (l *lifter) loadBoth(builds ...*build) (programs []*sim.Program, base uint32) {
	isCalled := map[int]bool{}
	for _, f := range l.Funcs {
		for in := range f.Insts {
			if in.Target != nil && in.Op.IsBranch() {
				isCalled[in.Target.Symbol] = true
			}
		}
	}
	address := func(symbol int) uint64 {
		if isCalled[symbol] {
			return stub
		}
		return firstBuffer / 2
	}
	base = stub
	for _, b := range builds {
		p, err := link(b.object, l.Object, 0, address)
		if err != nil || p.End() > stub-4*firstBuffer {
			return nil, 0
		}
		base = min(base, (stub-p.End())&^(firstBuffer-1))
	}
	for _, b := range builds {
		p, err := link(b.object, l.Object, base, address)
		if err != nil {
			return nil, 0
		}
		programs = append(programs, p)
	}
	return programs, base
}

// A timing is what one call did. It is zero if the call did not return.
type timing struct {
	cycles uint64 // of the function's own instructions
	// repeats is the most times that any of them ran, and quadwords their loads and stores for each buffer.
	repeats, quadwords int
}

// run calls a function, whose code has so many bytes in that program.
func (l *lifter) run(t trial, f *flow.Func, p *sim.Program, base uint32, name string, bytes int) (own timing) {
	m := sim.New(p, sim.Config{CPU: l.CPU, CycleLimit: trialCycles, CustomABI: true})
	m.Write(0, t.memory()[:base])
	put(m, stub, isa.Inst{Op: isa.BI})
	if m.Enter(name) != nil {
		return timing{}
	}
	spacing := l.setRegisters(m, t, f, base)
	start, runs, bufferOf := m.PC(), map[uint32]int{}, map[uint32]uint32{}
	for now, last := uint64(0), start; !m.Done(); {
		pc := m.PC()
		isOwn := pc-start < uint32(bytes)
		if !isOwn && last-start < uint32(bytes) && !instAt(m, last).Op.IsCall() {
			break // a tail call
		}
		last = pc
		if runs[pc]++; runs[pc] == 1 {
			in := instAt(m, pc)
			if at := pointerOf(m, in); isOwn && firstBuffer <= at && at < base {
				bufferOf[pc] = (at - firstBuffer + spacing/2) / spacing
			}
			skipChannel(m, pc, in)
		}
		if m.Step() != nil {
			return timing{}
		}
		then := now
		if now = m.Result().Cycles; isOwn {
			own.cycles, own.repeats = own.cycles+now-then, max(own.repeats, runs[pc])
		}
	}
	buffers := map[uint32]bool{}
	for pc, buffer := range bufferOf {
		own.quadwords, buffers[buffer] = own.quadwords+runs[pc], true
	}
	own.quadwords /= max(len(buffers), 1)
	return own
}

func instAt(m *sim.Machine, pc uint32) isa.Inst {
	in, _ := isa.Decode(binary.BigEndian.Uint32(m.Read(pc, 4)))
	return in
}

// pointerOf is what the registers add to the address of a load or store, or else 0.
func pointerOf(m *sim.Machine, in isa.Inst) uint32 {
	switch in.Op {
	case isa.LQD, isa.STQD:
		return m.Reg(in.RA)[0]
	case isa.LQX, isa.STQX:
		return m.Reg(in.RA)[0] + m.Reg(in.RB)[0]
	}
	return 0
}

// setRegisters returns the distance from each buffer to the next.
func (l *lifter) setRegisters(m *sim.Machine, t trial, f *flow.Func, base uint32) (spacing uint32) {
	var pointers []isa.Reg
	for _, v := range l.lifted[f].Entry {
		switch {
		case v.IsSlot || v.Reg <= ir.StackReg:
		case v.IsPointer:
			pointers = append(pointers, v.Reg)
		case t.toEnd:
			m.SetReg(v.Reg, isa.Splat(firstBuffer+16*t.count))
		default:
			m.SetReg(v.Reg, isa.Splat(t.count))
		}
	}
	spacing = (base - firstBuffer) / uint32(max(len(pointers), 1)) &^ 127
	for i, r := range pointers {
		m.SetReg(r, isa.Splat(firstBuffer+spacing*uint32(i)))
	}
	return spacing
}

// skipChannel makes a channel instruction one of the same pipe that does not wait.
func skipChannel(m *sim.Machine, pc uint32, in isa.Inst) {
	switch {
	case in.Op == isa.WRCH:
		put(m, pc, isa.Inst{Op: isa.LNOP})
	case in.Op.IsChannel():
		put(m, pc, isa.Inst{Op: isa.FSMBI, RT: in.RT, Imm: 0x1111})
	}
}

func put(m *sim.Machine, at uint32, in isa.Inst) {
	word, _ := in.Encode()
	m.Write(at, binary.BigEndian.AppendUint32(nil, word))
}
