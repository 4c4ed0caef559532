package random

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen"
)

// A scalar program's three buffers lie in this much memory from firstBuffer.
const scalarBytes = buffers * 0x5000

// goMachine is the state of a scalar program as Go runs it.
type goMachine struct {
	args       [buffers + 3]uint32
	memory     []byte
	stored     []uint32
	channel    []uint32
	value      uint32
	strayed    bool // an access came too near the end of memory
	brokeCount bool // a loop made fewer or more trips than it promised
}

func (m *goMachine) bytes(at, size uint32) []byte {
	const margin = 32
	if at -= firstBuffer; at < margin || at > scalarBytes-margin {
		m.strayed, at = true, 0
	}
	return m.memory[at : at+size]
}

func (m *goMachine) load(at, size uint32) (x uint32) {
	for _, b := range m.bytes(at, size) {
		x = x<<8 | uint32(b)
	}
	return x
}

func (m *goMachine) store(at, size, x uint32) {
	to := m.bytes(at, size)
	for i := range slices.Backward(to) {
		to[i], x = byte(x), x>>8
	}
	m.stored = append(m.stored, at&^15, (at+size-1)&^15)
}

// scalarArguments lets the buffers overlap in half the calls of a program that promises nothing,
// and in a few of the others.
func (p Program) scalarArguments(count int) (args [buffers + 3]uint32) {
	n := p.values[0] + count
	for i := range buffers {
		args[i] = uint32(firstBuffer + scalarBytes*(2*i+1)/(2*buffers))
		if odds := more(n, i) % 16; i > 0 && (odds < 6 && p.unpromised || odds == 0) {
			args[i] = args[0] + uint32(16*pick(more(n, 3+i), 0, 0, 1, -1, 2, 5, -9, 16, 33))
		}
	}
	args[buffers], args[buffers+1], args[buffers+2] = uint32(count), uint32(pick(more(n, 6), 4, 0, 16, 20, -4, -32, 64, 8)), noise(n)
	return args
}

// buildScalar gives the program as the builder makes it, and as a function on the machine.
func (p Program) buildScalar() (*ir.Module, *goMachine, action, error) {
	m, w := spagen.NewModule(), &scalarWriter{Program: p, goMachine: &goMachine{}}
	run := w.write(m)
	source, mistakes := m.IR()
	return source, w.goMachine, run, mistakes.Err()
}

// runScalar compiles a scalar program, and compares the code with Go at a few counts.
func (t Trial) runScalar() error {
	source, g, run, err := t.buildScalar()
	if err != nil {
		return err
	}
	object, err := compile(source, t.Settings, t.Options)
	if err != nil {
		return err
	}
	program, err := link(object)
	if err != nil {
		return err
	}
	twin := sync.OnceValues(func() ([]byte, error) { return compile(source, ir.Settings{}, pipeline.Options{}) })
	start, n := startingMemory()[:scalarBytes], t.values[0]
	for _, count := range [...]int{n % 2, 2 + n/2%2, 4 + n/4%2, 6 + n/8%4, maxScalarCount - n/32%6} {
		*g = goMachine{args: t.scalarArguments(count), memory: append(g.memory[:0], start...)}
		if run(); g.strayed {
			continue
		}
		var wrong error
		if !g.brokeCount {
			wrong = g.compare(program, start)
		}
		if wrong == nil && !g.brokeCount && !t.guessesCounts() {
			continue
		}
		object, err := twin()
		if err == nil {
			err = g.askTwin(object, start, wrong)
		}
		if err != nil {
			return fmt.Errorf("arguments %#x: %w", g.args, err)
		}
	}
	return nil
}

func compile(source *ir.Module, settings ir.Settings, o pipeline.Options) ([]byte, error) {
	for _, f := range source.Funcs {
		f.Settings = settings
	}
	code, diagnostics := pipeline.Compile(source, o)
	if err := diagnostics.Err(); err != nil {
		return nil, err
	}
	return emit.Object(code, emit.Options{NoDebug: true})
}

func (g *goMachine) compare(program *sim.Program, start []byte) error {
	const cycleLimit = 20_000_000
	got, want := outcome{}, outcome{result: isa.Quad{g.value}, channel: g.channel}
	m := sim.New(program, sim.Config{CycleLimit: cycleLimit, Channel: got.listen})
	m.Write(firstBuffer, start)
	args := make([]isa.Quad, len(g.args))
	for i, a := range g.args {
		args[i] = noisyQuad(i)
		args[i][0] = a
	}
	result, err := m.Call("f", args...)
	if err != nil {
		return err
	}
	got.result[0] = result.Value[0]
	got.record(m.Stored(), func(address uint32) []byte { return m.Read(address, 16) })
	slices.Sort(g.stored)
	want.record(slices.Compact(g.stored), func(address uint32) []byte { return g.memory[address-firstBuffer:] })
	return got.differs(&want)
}

// askTwin excuses a wrong result if the twin finds a broken promise, so it must know of every
// order that the compiler gives up. It must also agree with Go on whether a count was broken.
func (g *goMachine) askTwin(twin, start []byte, wrong error) error {
	memory, args := slices.Clone(start), g.args
	_, err := simtest.Try(simtest.Object{Code: twin, Twin: twin}, "f",
		memory[args[0]-firstBuffer:], memory[args[1]-firstBuffer:], memory[args[2]-firstBuffer:], args[3], args[4], args[5], memory)
	if _, isBroken := errors.AsType[*simtest.BrokenPromise](err); isBroken {
		return nil
	}
	fault, isFault := errors.AsType[*sim.Fault](err)
	if found := isFault && fault.Kind == simtest.BrokenCount; found != g.brokeCount {
		return errors.Join(fmt.Errorf("a count is broken in Go: %t, and in the twin: %t", g.brokeCount, found), err)
	}
	return wrong
}
