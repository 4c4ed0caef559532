package sim

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"

	"github.com/spagen/spu/isa"
)

// A program that is started runs under the rules of one host. A function that is
// called could be part of any program, so unless it names a host it may use the
// services of all three: then Machine.host is empty.

// maxSegments is the most that the PS3's kernel takes in a thread's image.
const maxSegments = 32

// Host returns the host whose rules [Machine.Start] applies.
func (m *Machine) Host() isa.Host {
	if m.config.CPU == isa.PowerXCell {
		return cmp.Or(m.namedHost(), isa.Linux)
	}
	return cmp.Or(m.namedHost(), isa.PS3Thread)
}

func (m *Machine) namedHost() isa.Host { return cmp.Or(m.config.Host, m.program.host) }

// Start prepares to run the program from its entry point, as its [Machine.Host] would.
//
//   - A PS3 thread takes four arguments, and a fresh copy of its image.
//   - A raw SPU takes none, and its registers hold noise.
//   - On Linux they are the context's handle, argp and envp. The address of the
//     local store follows them.
func (m *Machine) Start(args ...uint64) error {
	host := m.Host()
	if err := m.checkStart(host, len(args)); err != nil {
		return err
	}
	clear(m.regs[:])
	switch host {
	case isa.PS3Thread:
		m.Write(m.program.start, m.program.contents())
		m.outbox = mailbox{}
	case isa.RawSPU:
		m.fillWithNoise(0)
	case isa.Linux:
		m.regs[firstArg+3].value.Hi = isa.RawWindows + uint64(m.number)*isa.WindowBytes
		m.setOverlayImage()
	}
	m.begin(m.program.entry, StackTop)
	m.host = host
	for i, arg := range args {
		m.regs[firstArg+i].value.Hi = arg
	}
	return nil
}

func (m *Machine) checkStart(host isa.Host, args int) error {
	p, most := m.program, host.Arguments()
	switch err := host.Check(m.config.CPU); {
	case err != nil:
		return err
	case !p.hasEntry:
		return errors.New("the program has no entry point: it is no executable, and defines no _start")
	case args > most:
		return fmt.Errorf("%s passes %d arguments at most, not %d", host.Describe(), most, args)
	case host != isa.PS3Thread:
	case p.segments > maxSegments:
		return fmt.Errorf("the image has %d segments, and a PS3 thread may have %d: a generator's -exe links any number of overlays", p.segments, maxSegments)
	case m.now == 0 && m.state == finished && !bytes.HasPrefix(m.local[p.start:], p.contents()):
		return errors.New("a PS3 thread's image is copied in as it starts, which undoes earlier writes: write after Start")
	}
	if p.wantsImage && args < most {
		return fmt.Errorf("the program has overlays, so argument %d must be the address of its executable: pass Machine.Image()", most)
	}
	return nil
}

// readHost reads what the objects say of their start-up code.
func (p *Program) readHost(units ...*unit) error {
	for _, u := range units {
		for word := range strings.FieldsSeq(string(u.Section(isa.HostSection))) {
			switch host := isa.Host(word); {
			case word == isa.WantsImage:
				p.wantsImage = p.file != nil
			case p.host != "" && p.host != host:
				return fmt.Errorf("%s: code for the host %q is linked with code for %q", u.name, host, p.host)
			default:
				p.host = host
			}
		}
	}
	return nil
}

// contents is the program's part of the local store, as it is loaded.
func (p *Program) contents() []byte {
	contents := make([]byte, p.end-p.start)
	copy(contents, p.image)
	return contents
}

// Host returns the host that the program's objects name, if they do.
func (p *Program) Host() isa.Host { return p.host }

// WantsImage reports whether the program loads overlays, and has start-up code that
// must be given [Machine.Image] for that: as the last argument, or on a raw SPU as
// the first word of mail.
func (p *Program) WantsImage() bool { return p.wantsImage }

// Image returns the address of the executable's file in main memory, where a PPU
// program would have embedded it. The first call puts it there.
func (m *Machine) Image() uint64 {
	mem := m.config.Main
	if mem.images == nil {
		mem.images = map[*Program]uint64{}
	}
	if _, placed := mem.images[m.program]; !placed {
		// The last transfer of an overlay ends on a whole quadword.
		mem.images[m.program] = mem.Add(append(bytes.Clone(m.program.file), make([]byte, 16)...))
	}
	return mem.images[m.program]
}

// setOverlayImage does for an overlay manager what libspe2 does, and what the
// start-up code has done by the time that a function is called.
func (m *Machine) setOverlayImage() {
	if slot, ok := m.program.symbols[isa.OverlayImage]; ok && m.program.file != nil {
		m.Write(slot, binary.BigEndian.AppendUint64(nil, m.Image()))
	}
}

// stopDebugger is the code of stopd.
const stopDebugger = 0x3fff

func (m *Machine) stop(code uint32) {
	switch {
	case (m.host == isa.PS3Thread || m.host == "") && m.callKernel(code):
	case m.host != isa.PS3Thread && code&^0xff == isa.StopExit:
		m.exit(code & 0xff)
	case m.host == isa.RawSPU && code == isa.StopThreadExit && m.outbox.full:
		status, _ := m.outbox.take() // code that was written for a thread ends this way
		m.exit(status)
	default:
		fault := m.newFault(m.pc, Stopped, "stops with code %#x", code)
		switch fault.Code = code; {
		case code == 0:
			fault.Message += ": a zero word, which is probably not code"
		case code&^0xff == isa.StopExit:
			fault.Message += ", which is an exit on Linux or a raw SPU, and fatal in a PS3 thread: end it with spu_thread_exit"
		case code == isa.StopThreadExit:
			fault.Message += ", which ends a PS3 thread, and is no exit on " + m.host.Describe()
		}
		m.raise(fault)
	}
}

func (m *Machine) exit(status uint32) {
	m.exitStatus = status
	m.halt(finished)
}
