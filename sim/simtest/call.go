package simtest

import (
	"bytes"
	"cmp"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/internal/byteorder"
)

const (
	bufferAlign = 128
	bufferGap   = 128 // bytes of noise, at least, on each side of a buffer
	leastStack  = 64
)

// A call is a function and its arguments, which can be run on any program.
type call struct {
	function  string
	registers []isa.Quad // of buffers, only the noise
	buffers   []buffer
	floor     uint32 // where buffers may start: the same for the code and its twin

	config  sim.Config
	others  [][]byte
	prepare []func(*sim.Machine)
	skews   []skew
	inMain  []mainSlice

	observers   []observer
	sourceOrder bool
	isHopeless  func() bool // unless nil, whether a run need not go on
}

// A buffer is the memory behind a slice or a pointer.
type buffer struct {
	name     string
	register int
	host     uintptr // its address in Go
	memory   []byte  // not a copy
	layout   byteorder.Layout
}

func newCall(function string, args []any) (*call, error) {
	c, number := &call{function: function}, 0
	for _, arg := range args {
		switch arg := arg.(type) {
		case Option:
			arg(c)
		case []Option:
			for _, option := range arg {
				option(c)
			}
		default:
			number++
			name := fmt.Sprint("argument ", number)
			if err := c.add(name, reflect.ValueOf(arg)); err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
		}
	}
	return c, cmp.Or(c.checkSkews(), c.mapMain())
}

func (c *call) add(name string, v reflect.Value) error {
	switch kind := v.Kind(); {
	case kind == reflect.Invalid || kind == reflect.Pointer && v.IsNil():
		v = reflect.ValueOf(uint32(0))
	case kind == reflect.Slice || kind == reflect.Pointer:
		layout, err := byteorder.Of(v.Type().Elem())
		c.buffers = append(c.buffers, buffer{name, len(c.registers), v.Pointer(), byteorder.Memory(v), layout})
		c.registers = append(c.registers, noise(len(c.registers)))
		return err
	}
	registers, err := toRegisters(v, noise(len(c.registers)))
	c.registers = append(c.registers, registers...)
	return err
}

// noise returns bits that depend only on the seed.
func noise(seed int) isa.Quad {
	random := rand.NewPCG(uint64(seed), 1)
	return isa.Bits{Hi: random.Uint64(), Lo: random.Uint64()}.Quad()
}

func (c *call) link(object []byte, base uint32) (*sim.Program, error) {
	var files []sim.File
	for i, data := range append([][]byte{object}, c.others...) {
		files = append(files, sim.File{Name: fmt.Sprint("object ", i+1), Data: data})
	}
	return sim.Linker{Base: base}.Link(files...)
}

// stackNoise is what the stack holds before it is written. Any part of it will do.
var stackNoise = sync.OnceValue(func() []byte {
	data := make([]byte, isa.LocalStoreSize+16*variants)
	_, _ = rand.NewChaCha8([32]byte{}).Read(data) // it cannot fail
	return data
})

// scrambleStack fills the free local store below top with one of several noises.
func (c *call) scrambleStack(m *sim.Machine, top uint32, variant int) {
	if _, end := c.place(); end < uint64(top) {
		m.Write(uint32(end), stackNoise()[16*variant:][end:top])
	}
}

// place lays the buffers out from the floor. Those that overlap in Go form a group,
// and keep their distances. It also returns the end of the last gap.
func (c *call) place() (placed []sim.Buffer, end uint64) {
	order := make([]int, len(c.buffers))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(c.buffers[i].host, c.buffers[j].host) })
	var groups [][]int
	var hostEnd uintptr
	for _, i := range order {
		b := c.buffers[i]
		if len(groups) == 0 || b.host >= hostEnd {
			groups = append(groups, nil)
		}
		groups[len(groups)-1], hostEnd = append(groups[len(groups)-1], i), max(hostEnd, b.host+uintptr(len(b.memory)))
	}
	// Go's addresses differ from run to run, and the order of the arguments does not.
	slices.SortFunc(groups, func(a, b []int) int { return cmp.Compare(slices.Min(a), slices.Min(b)) })

	placed, end = make([]sim.Buffer, len(c.buffers)), uint64(c.floor)+bufferGap
	for _, group := range groups {
		base, first := (end+bufferAlign-1)&^(bufferAlign-1)+c.skew(group), c.buffers[group[0]].host
		for _, i := range group {
			b := c.buffers[i]
			addr := base + uint64(b.host-first)
			placed[i] = sim.Buffer{Name: b.name, Addr: uint32(addr), Size: uint32(len(b.memory))}
			end = max(end, addr+uint64(len(b.memory))+bufferGap)
		}
	}
	return placed, end
}

// skew returns the offset from alignment at which a group starts.
func (c *call) skew(group []int) uint64 {
	for _, s := range c.skews {
		if slices.ContainsFunc(group, func(i int) bool { return c.buffers[i].host == s.host }) {
			return uint64(s.bytes-uint32(s.host-c.buffers[group[0]].host)) % bufferAlign
		}
	}
	return 0
}

// run makes the call. Adjust, unless nil, has the machine just before the caller's own preparations.
func (c *call) run(program *sim.Program, config sim.Config, adjust func(*sim.Machine)) (r Result, err error) {
	placed, end := c.place()
	if end+leastStack > sim.StackTop {
		return r, fmt.Errorf("%s: the program and its buffers take %d bytes, which leaves no stack in the %d KiB local store",
			c.function, end, isa.LocalStoreSize>>10)
	}
	m, registers := sim.New(program, config), slices.Clone(c.registers)
	c.scrambleStack(m, sim.StackTop, 0)
	// Noise next to a buffer shows a store that changes the rest of its quadword.
	for i, b := range placed {
		edge := noise(-i - 1).Bytes()
		m.Write(b.Addr-16, edge[:])
		m.Write(b.Addr+b.Size, edge[:])
	}
	for i, b := range c.buffers {
		m.Write(placed[i].Addr, b.layout.Swapped(b.memory))
		registers[b.register][0] = placed[i].Addr
	}
	m.Confine(placed...)
	if err := m.Enter(c.function, registers...); err != nil {
		return r, err
	}
	if adjust != nil {
		adjust(m)
	}
	for _, prepare := range c.prepare {
		prepare(m)
	}
	r.Machine, r.Buffers = m, placed
	r.Result, err = c.finish(m)
	return r, err
}

func (c *call) finish(m *sim.Machine) (_ sim.Result, err error) {
	if c.isHopeless == nil {
		return m.Run()
	}
	const cyclesAtATime = 1 << 16
	for err == nil && !m.Done() && !c.isHopeless() {
		err = m.RunFor(cyclesAtATime)
	}
	return m.Result(), err
}

func (c *call) copyBack(r Result) {
	for i, b := range c.buffers {
		update(b.memory, b.layout.Swapped(r.Machine.Read(r.Buffers[i].Addr, len(b.memory))))
	}
	for _, s := range c.inMain {
		update(byteorder.Memory(s.value), s.layout.Swapped(s.mapped))
	}
}

// update leaves alone what has not changed, so that parallel tests can share their inputs.
func update(memory, now []byte) {
	if !bytes.Equal(now, memory) {
		copy(memory, now)
	}
}
