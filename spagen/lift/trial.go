package lift

import (
	"encoding/binary"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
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

	trialCount  = 128
	trialCycles = 500_000 // several times what the longest of the benchmark kernels takes
	loopTrips   = 8       // a run in which nothing repeats so often has missed the loops
)

// A trial is one way to make up the input.
type trial struct {
	memory func() []byte
	// toEnd makes the registers that are no pointers point past the first buffer's data.
	toEnd bool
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
	either := filled(func(uint32) uint32 { return 2 * trialCount })
	return [][]trial{{{memory: noise}, {memory: floats}}, {{memory: either}}, {{memory: floats, toEnd: true}}}
}

// keepFaster refuses the functions that some trial finds slower, or that hardly gain.
func (l *lifter) keepFaster(unchanged, changed *build) {
	programs, base := l.loadBoth(unchanged, changed)
	rounds := trials()
	for _, f := range l.Funcs {
		if f.Refusal != "" {
			continue
		}
		name, outcome, slower := changed.Names[f], l.results[f], false
		code := changed.code.Funcs[slices.IndexFunc(changed.code.Funcs, func(g *mach.Func) bool { return g.Name == name })]
		for i := 0; programs != nil && i < len(rounds) && outcome.Before == 0; i++ {
			for _, t := range rounds[i] {
				before, repeats := l.run(t, f, programs[0], base, name, int(f.End-f.Offset))
				if before == 0 || len(code.Loops) > 0 && repeats < loopTrips {
					continue
				}
				if after, _ := l.run(t, f, programs[1], base, name, 4*len(code.Insts)); after > 0 {
					outcome.Before, outcome.After, slower = outcome.Before+before, outcome.After+after, slower || after > before
				}
			}
		}
		switch {
		case outcome.Before == 0 && !slices.ContainsFunc(code.Loops, gainsByPipelining):
			f.Refuse("no trial call could time it, and it has no loop that pipelining clearly helps")
		case slower && outcome.After < outcome.Before:
			f.Refuse("it would get slower on some data")
		case 100*outcome.After > 98*outcome.Before:
			f.Refuse("it would not get faster: %s", outcome.comparison())
		}
	}
}

// gainsByPipelining reports whether a loop runs so much faster than its trips one after
// another that the original cannot have overlapped them.
func gainsByPipelining(l *mach.Loop) bool { return l.Pipelined && 3*l.Cycles <= 2*l.Linear }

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

// run returns the cycles of the function's own instructions, or 0 if it does not return,
// and the most times that any of them ran.
func (l *lifter) run(t trial, f *flow.Func, p *sim.Program, base uint32, name string, bytes int) (cycles uint64, repeats int) {
	m := sim.New(p, sim.Config{CPU: l.CPU, CycleLimit: trialCycles, CustomABI: true})
	m.Write(0, t.memory()[:base])
	put(m, stub, isa.Inst{Op: isa.BI})
	if m.Enter(name) != nil {
		return 0, 0
	}
	l.setRegisters(m, t, f, base)
	start, runs := m.PC(), map[uint32]int{}
	for now := uint64(0); !m.Done(); {
		pc := m.PC()
		if runs[pc]++; runs[pc] == 1 {
			skipChannel(m, pc)
		}
		if m.Step() != nil {
			return 0, 0
		}
		then := now
		if now = m.Result().Cycles; pc-start < uint32(bytes) {
			cycles, repeats = cycles+now-then, max(repeats, runs[pc])
		}
	}
	return cycles, repeats
}

func (l *lifter) setRegisters(m *sim.Machine, t trial, f *flow.Func, base uint32) {
	var pointers []isa.Reg
	for _, v := range l.lifted[f].Entry {
		switch {
		case v.IsSlot || v.Reg <= ir.StackReg:
		case v.IsPointer:
			pointers = append(pointers, v.Reg)
		case t.toEnd:
			m.SetReg(v.Reg, isa.Splat(firstBuffer+16*trialCount))
		default:
			m.SetReg(v.Reg, isa.Splat(trialCount))
		}
	}
	for i, r := range pointers {
		m.SetReg(r, isa.Splat(firstBuffer+(base-firstBuffer)/uint32(len(pointers))&^127*uint32(i)))
	}
}

// skipChannel makes a channel instruction one of the same pipe that does not wait.
func skipChannel(m *sim.Machine, pc uint32) {
	switch in, _ := isa.Decode(binary.BigEndian.Uint32(m.Read(pc, 4))); {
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
