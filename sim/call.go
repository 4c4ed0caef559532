package sim

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/spagen/spu/isa"
)

// StackTop is the value of $1 on entry to a function, unless arguments overflow onto the stack.
const StackTop = stackBase - 32

const (
	stackBase     = 0x3fff0 // holds a null back chain
	redZone       = 2000    // bytes below $1 that a function may use
	returnAddress = 0x3ff80 // a branch there ends a call

	regLink    = 0
	regStack   = 1
	firstArg   = 3
	numArgs    = 72
	firstSaved = 80

	never = math.MaxUint64 >> 1 // a cycle that no run reaches
)

type state uint8

const (
	finished state = iota
	running
	blocked // on a channel that only the PPU can unblock
	faulted
)

// An activity is one call, or one thread.
type activity struct {
	state        state
	fault        *Fault
	isCall       bool
	host         isa.Host // whose rules apply
	began        uint64
	callers      []uint32
	stackAtCalls []uint32
	instructions uint64
	stalls       Stalls
	exitStatus   uint32
	kept         [1 + isa.NumRegs - firstSaved]isa.Bits // $1, then the callee-saved registers
}

// A Result is the outcome of a call or a thread, so far.
type Result struct {
	Value        isa.Quad // $3
	ExitStatus   uint32   // of a thread
	Cycles       uint64   // up to the cycle in which the caller's next instruction can issue
	Instructions uint64
	Stalls       Stalls
}

// Result returns the outcome of the last call or thread.
func (m *Machine) Result() Result {
	return Result{m.Reg(firstArg), m.exitStatus, m.now - m.began, m.instructions, m.stalls}
}

// Call runs a function to its return. It is [Machine.Enter], then [Machine.Run].
func (m *Machine) Call(name string, args ...isa.Quad) (Result, error) {
	if err := m.Enter(name, args...); err != nil {
		return Result{}, err
	}
	return m.Run()
}

// Enter prepares a call under the standard ABI. It sets $0 and $1, and puts
// args in $3 and on. Other registers and the local store stay as they are.
func (m *Machine) Enter(name string, args ...isa.Quad) error {
	entry, ok := m.program.Symbol(name)
	if !ok {
		return fmt.Errorf("the program has no function %q, only %.300s", name, cmp.Or(strings.Join(m.program.Functions(), ", "), "data"))
	}
	if stub, ok := m.program.Symbol(name + isa.StubSuffix); ok {
		entry = stub // which loads its overlay
	} else if m.isAbsent(name, entry) {
		return fmt.Errorf("%s is in an overlay that is not loaded, and has no stub to load it: call it in the object instead", name)
	}
	overflow := args[min(len(args), numArgs):]
	if int(m.program.end)+16*len(overflow) > returnAddress {
		return errors.New("the program leaves no room for a stack")
	}
	m.begin(entry, StackTop-16*uint32(len(overflow)))
	m.isCall, m.host = true, m.namedHost()
	m.setOverlayImage()
	m.SetReg(regLink, isa.Quad{returnAddress})
	for i, arg := range args[:len(args)-len(overflow)] {
		m.SetReg(isa.Reg(firstArg+i), arg)
	}
	for i, arg := range overflow {
		b := arg.Bytes()
		m.Write(uint32(stackBase-16*(len(overflow)-i)), b[:])
	}
	chain := isa.Quad{stackBase}.Bytes()
	m.Write(m.regs[regStack].value.Word(), chain[:])
	for i := range m.kept {
		m.kept[i] = m.regs[keptRegister(i)].value
	}
	return nil
}

func keptRegister(i int) isa.Reg {
	if i == 0 {
		return regStack
	}
	return isa.Reg(firstSaved + i - 1)
}

func (m *Machine) begin(entry, stack uint32) {
	m.activity = activity{state: running, began: m.now}
	m.pc, m.leads, m.hints = entry&isa.InstAddressMask, 0, hintQueue{}
	m.fetch.restart(m.pc)
	for r := range m.regs {
		m.regs[r].ready = 0
	}
	room := stack - m.stackLimit
	m.SetReg(regStack, isa.Quad{stack, room, room, room})
	m.group.ending = Ending{}
	m.stopReceiving()
	m.clearProfile()
	m.clearStored()
}

// Run goes on until the function returns or the thread exits. Any other end is
// a [*Fault]. After a [Blocked], [Stopped] or [Halted] one, the machine can run on.
func (m *Machine) Run() (Result, error) {
	m.advance(never)
	return m.Result(), m.err()
}

// RunFor is like [Machine.Run], but pauses once the given number of cycles has passed.
func (m *Machine) RunFor(cycles uint64) error {
	until := m.now + min(cycles, never-m.now)
	if m.advance(until); m.state == blocked && m.nextChange() != never {
		m.await(until, StallChannel)
		m.state = running
	}
	return m.err()
}

// Step runs one instruction, unless the machine is [Machine.Done].
func (m *Machine) Step() error {
	m.advance(0)
	return m.err()
}

// Done reports whether the function has returned or the thread has exited.
func (m *Machine) Done() bool { return m.state == finished }

func (m *Machine) err() error {
	switch m.state {
	case blocked:
		return m.blockage()
	case faulted:
		return m.fault
	}
	return nil
}

func (m *Machine) blockage() *Fault {
	if sleeper := m.group.sleeper(); sleeper != nil {
		return sleeper.newFault(sleeper.pc-4, Blocked, "waits for an event that nothing sends, and its whole group with it")
	}
	channel := m.current().imm
	if channel == isa.ChWrOutMbox && m.host == isa.PS3Thread {
		return m.newFault(m.pc, Blocked, "waits behind %#x in the outbound mailbox, which the PPU cannot read from a thread: send an event", m.outbox.value)
	}
	return m.newFault(m.pc, Blocked, "waits on %s, and nothing will ever unblock it", channelName(channel))
}

// advance runs at least one instruction, and on to the given cycle.
func (m *Machine) advance(until uint64) {
	if m.state == blocked || m.state == faulted && (m.fault.Kind == Stopped || m.fault.Kind == Halted) {
		m.state = running
	}
	if m.group.sleeper() != nil {
		m.catchUp()
		m.halt(blocked)
	}
	limit := m.began + min(m.config.CycleLimit, never-m.began)
	for m.state == running {
		if m.now >= limit {
			m.fail(CycleLimit, "still running after %d cycles", m.config.CycleLimit)
			return
		}
		if m.nextInterrupt() <= m.now {
			m.interrupt()
		}
		m.patience, m.horizon = cmp.Or(until, never), min(until, limit, m.nextInterrupt())
		if m.run(); m.state == blocked && m.receiving == nil && m.nextInterrupt() <= m.now {
			m.state = running
		} else if m.now >= until {
			return
		}
	}
}

// halt makes the core look up after the current instruction, in a new state.
func (m *Machine) halt(s state) {
	if m.state == running {
		m.state = s
	}
	m.horizon = 0
}

// returned ends a call.
func (m *Machine) returned() {
	for i, before := range m.kept {
		if r := keptRegister(i); m.regs[r].value != before && !m.config.CustomABI {
			m.raise(m.newFault(m.regs[r].writer, LostRegister, "%v must be kept for the caller, but was %v on entry and is %v on return", r, before.Quad(), m.Reg(r)))
		}
	}
	m.halt(finished)
}
