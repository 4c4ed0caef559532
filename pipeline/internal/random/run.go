package random

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/spagen"
)

const (
	memoryEnd     = resultsAt + resultBytes
	maxSteps      = 4_000_000
	cyclesPerStep = 60 // far more than spills and missed branches cost
)

// Counts lists what the program may be called with: every small count, and the greatest.
func (p Program) Counts() []int {
	counts := []int{13, MaxCount}
	for n := p.minCount; n <= 9; n++ {
		counts = append(counts, n)
	}
	slices.Sort(counts)
	return counts
}

// arguments have noise in every word but the first.
func arguments(count int) []isa.Quad {
	args := make([]isa.Quad, len(parameters))
	for i := range args {
		args[i] = noisyQuad(8*count + i)
		skew := pick(int(noise(count+i)>>8), 0, 0, 4, 9)
		args[i][0] = uint32(firstBuffer + i*bufferBytes + bufferBytes/2 + skew)
	}
	args[3][0], args[4][0], args[5][0] = resultsAt, uint32(count), uint32(pick(count, 16, maxStride, -16, 20, 0))
	return args
}

// startingMemory is noise, of which half the words are floats of a modest size.
var startingMemory = sync.OnceValue(func() []byte {
	memory := make([]byte, 0, memoryEnd-firstBuffer)
	for n := 0; len(memory) < cap(memory); n++ {
		q := noisyQuad(n)
		for i, w := range q {
			q[i] = pick(int(w>>8), w, w&0x81ffffff|0x3e000000)
		}
		bytes := q.Bytes()
		memory = append(memory, bytes[:]...)
	}
	clear(memory[resultsAt+requestAt-firstBuffer:])
	return memory
})

// outcome is all that a caller can see of a call.
type outcome struct {
	result   isa.Quad
	stored   []uint32 // quadwords outside the stack, in order of address
	contents []isa.Quad
	channel  []uint32 // what was written to it
	requests int      // that the other processor answered
	steps    int      // in the interpreter
}

// Compare calls f with each count, in the simulator and in the interpreter, and says
// how the two first differ.
func Compare(source *ir.Module, code *mach.Module, counts []int) error {
	object, err := emit.Object(code, emit.Options{NoDebug: true})
	if err != nil {
		return err
	}
	program, err := link(object)
	if err != nil {
		return err
	}
	memory := new([isa.LocalStoreSize]byte)
	for _, count := range counts {
		want, err := interpret(source, program, memory, count)
		if err != nil {
			return fmt.Errorf("count %d, in the interpreter: %w", count, err)
		}
		got, err := simulate(program, count, uint64(cyclesPerStep*want.steps+2*answerCycles*want.requests+1000))
		if err == nil {
			err = got.differs(&want)
		}
		if err != nil {
			return fmt.Errorf("count %d: %w", count, err)
		}
	}
	return nil
}

// linked is an object that defines the symbol small, so that only the linker knows its value.
var linked = sync.OnceValues(func() ([]byte, error) {
	m := spagen.NewModule()
	m.Absolute(smallName, smallValue)
	return m.Object()
})

func link(object []byte) (*sim.Program, error) {
	other, err := linked()
	if err != nil {
		return nil, err
	}
	program, err := sim.Linker{Base: sim.DefaultBase}.Link(sim.File{Name: "f", Data: object}, sim.File{Name: smallName, Data: other})
	if err == nil && program.End() > firstBuffer {
		return nil, ErrTooLarge
	}
	return program, err
}

// ErrTooLarge says that the code would overlap the buffers.
var ErrTooLarge = errors.New("the code is too large to run")

// answerCycles is how often the other processor looks for a request: long enough for
// a pipelined loop to reach its steady state, and a prime.
const answerCycles = 149

// answer is the reply to a request, which is also the flag, and whether one is waiting.
func answer(request, flag []byte) (reply [16]byte, isWaiting bool) {
	n := binary.BigEndian.Uint32(request)
	return noisyQuad(int(n)).Bytes(), n != binary.BigEndian.Uint32(flag)
}

func simulate(program *sim.Program, count int, cycleLimit uint64) (o outcome, err error) {
	m := sim.New(program, sim.Config{CycleLimit: cycleLimit, Channel: o.listen})
	m.Write(firstBuffer, startingMemory())
	for err = m.Enter("f", arguments(count)...); err == nil && !m.Done(); {
		err = m.RunFor(answerCycles)
		request := m.Read(resultsAt+requestAt, 32)
		if reply, isWaiting := answer(request, request[flagAt-requestAt:]); isWaiting && err == nil && !m.Done() {
			m.Write(resultsAt+replyAt, reply[:])
			m.Write(resultsAt+flagAt, request[:4])
		}
	}
	result := m.Result()
	o.result = result.Value
	o.record(m.Stored(), func(address uint32) []byte { return m.Read(address, 16) })
	return o, err
}

func (o *outcome) listen(use sim.ChannelUse) {
	if use.Op == isa.WRCH {
		o.channel = append(o.channel, use.Value)
	}
}

func interpret(source *ir.Module, program *sim.Program, memory *[isa.LocalStoreSize]byte, count int) (o outcome, err error) {
	var stored []uint32
	in := ir.Interpreter{
		Memory: memory, Funcs: source.Funcs, Symbols: map[string]uint32{smallName: smallValue}, MaxSteps: maxSteps,
		Stored: func(address uint32) { stored = append(stored, address) },
		Channel: func(op isa.Op, _ int32, written uint32) uint32 {
			if op == isa.WRCH {
				o.channel = append(o.channel, written)
			}
			if len(o.channel) == 0 {
				return 0
			}
			return o.channel[len(o.channel)-1]
		},
	}
	blocks, mail := 0, memory[resultsAt:]
	in.Entered = func(*ir.Block) {
		if blocks++; blocks%3 != 0 || [4]byte(mail[requestAt:]) == [4]byte(mail[flagAt:]) {
			return
		}
		reply, _ := answer(mail[requestAt:], mail[flagAt:])
		copy(mail[replyAt:], reply[:])
		copy(mail[flagAt:], mail[requestAt:][:4])
		o.requests++
	}
	for _, name := range [...]string{"table", "h"} {
		in.Symbols[name], _ = program.Symbol(name)
	}
	for _, f := range source.Funcs {
		for i, name := range f.Symbols {
			in.Symbols[name] = 4 * uint32(i) // labels need only differ
		}
	}
	copy(memory[firstBuffer:], startingMemory())
	copy(in.Regs[ir.FirstArg:], arguments(count))
	in.Regs[ir.StackReg][0] = sim.StackTop
	err = in.Run(source.Funcs[slices.IndexFunc(source.Funcs, func(f *ir.Func) bool { return f.Name == "f" })])
	o.result, o.steps = in.Regs[ir.FirstArg], in.Steps
	slices.Sort(stored)
	o.record(slices.Compact(stored), func(address uint32) []byte { return memory[address:] })
	return o, err
}

func (o *outcome) record(stored []uint32, read func(address uint32) []byte) {
	for _, address := range stored {
		if address < memoryEnd {
			o.stored, o.contents = append(o.stored, address), append(o.contents, isa.QuadFromBytes([16]byte(read(address))))
		}
	}
}

func (o *outcome) differs(want *outcome) error {
	if !slices.Equal(o.stored, want.stored) {
		return fmt.Errorf("it stores to %x, and the source to %x", o.stored, want.stored)
	}
	for i, q := range o.contents {
		if q != want.contents[i] {
			return fmt.Errorf("it leaves %v at %#x, and the source %v", q, o.stored[i], want.contents[i])
		}
	}
	if !slices.Equal(o.channel, want.channel) {
		return fmt.Errorf("it sends %x, and the source %x", o.channel, want.channel)
	}
	if o.result != want.result {
		return fmt.Errorf("it returns %v, and the source %v", o.result, want.result)
	}
	return nil
}
