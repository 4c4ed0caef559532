package simtest

import (
	"bytes"
	"cmp"
	"debug/elf"
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/internal/elfread"
)

// twinSlowness is how many times the caller's cycle limit the twin may take. That limit is
// meant for scheduled code; this one only has to stop a twin that never ends.
const twinSlowness = 256

// A twin is the source of a call in its own order, which says what the call must do.
type twin struct {
	*call
	object  []byte
	file    *elfread.File
	program *sim.Program
	main    *sim.Memory // as it was before any run

	result    [2]int // the bytes of $3 that the function returns
	undefined bool   // a function that ran reads a register that it may not have written
	want      outcome
}

func (c *call) linkTwin(object []byte) (t *twin, err error) {
	// It may run again after the results have been copied back.
	own := *c
	own.buffers = slices.Clone(c.buffers)
	for i, b := range own.buffers {
		own.buffers[i].memory = bytes.Clone(b.memory)
	}
	t = &twin{call: &own, object: object, main: cmp.Or(c.config.Main, new(sim.Memory)).Clone()}
	if t.program, err = c.link(object, sim.DefaultBase); err == nil {
		t.file, err = elfread.Parse(object)
	}
	if err != nil {
		return nil, fmt.Errorf("the twin: %w", err)
	}
	t.floor = max(c.floor, t.program.End())
	return t, nil
}

// watch runs the twin, on copies of all memory, and checks what the source promised.
// It stops soon after a promise is broken, since the run may then never end.
func (t *twin) watch() (cycles uint64, err error) {
	unread, err := readRecords(t.file, t.program)
	if err != nil {
		return 0, fmt.Errorf("the twin: %w", err)
	}
	w, config := newWatcher(t, unread), t.ownConfig()
	if len(unread) > 0 {
		config.Trace = w.see
	}
	t.isHopeless = func() bool { return w.failure != nil }
	defer func() { t.isHopeless = nil }()
	var r Result
	if t.want, r, err = t.observe(t.program, config, func(m *sim.Machine) { w.machine = m }); err == nil && w.last.IsBranch() { // it returned, and did not exit
		w.keepFrames(0)
	}
	return r.Cycles, cmp.Or(w.failure, err)
}

func (t *twin) ownConfig() sim.Config {
	config := t.config
	config.Main = t.main.Clone()
	config.CycleLimit = min(config.CycleLimit, 1<<40) * twinSlowness
	return config
}

// observe runs the twin or the code, and records all that the caller can see of it.
func (t *twin) observe(program *sim.Program, config sim.Config, adjust func(*sim.Machine)) (o outcome, r Result, err error) {
	config.Channel = func(use sim.ChannelUse) { o.channels = append(o.channels, use) }
	if r, err = t.run(program, config, adjust); err != nil {
		return o, r, err
	}
	result := r.Value.Bytes()
	o.value, o.end = r.Value, program.End()
	o.areas = []area{{"the result", result[t.result[0]:t.result[1]]}}
	for _, b := range r.Buffers {
		o.areas = append(o.areas, area{b.Name, r.Machine.Read(b.Addr, int(b.Size))})
	}
	for i := range t.file.Symbols {
		sym := &t.file.Symbols[i]
		if home := t.file.Home(sym); home != nil && home.Writable() && elf.ST_TYPE(sym.Info) == elf.STT_OBJECT {
			o.areas = append(o.areas, area{name: sym.Name})
			if at, ok := program.Symbol(sym.Name); ok {
				o.areas[len(o.areas)-1].data = r.Machine.Read(at, int(min(sym.Size, isa.LocalStoreSize)))
			}
		}
	}
	for at, data := range t.main.Regions {
		o.areas = append(o.areas, area{fmt.Sprintf("main memory at %#x", at), r.Machine.Main().Bytes(at, len(data))})
	}
	return o, r, nil
}

// variants is how often the twin runs again to see what the source leaves open. One bit
// that hangs on noise is mistaken for defined once in 2^variants times.
const variants = 12

// vary runs the twin with all that the source does not define changed: the addresses of
// its code, data and stack, and what the stack and the unused registers hold.
func (t *twin) vary(n int) (outcome, error) {
	// Buffers stay where they are, so the program moves down.
	shift := 16 * uint32(1+n%7)
	program, err := t.link(t.object, sim.DefaultBase-2*shift)
	if err != nil {
		return outcome{}, err
	}
	config := t.ownConfig()
	config.CustomABI = true // since $1 moves after the call has begun
	o, _, err := t.observe(program, config, func(m *sim.Machine) {
		for r := range isa.Reg(isa.NumRegs) {
			if r == 2 || int(r) >= int(resultRegister)+len(t.registers) {
				m.SetReg(r, noise(n<<8+int(r)+1<<16))
			}
		}
		const stackRegister, passed = 1, 72
		stack := m.Reg(stackRegister)
		t.scrambleStack(m, stack[0], n+1)
		if len(t.registers) <= passed {
			stack[0] -= shift
			m.SetReg(stackRegister, stack)
		}
	})
	return o, err
}
