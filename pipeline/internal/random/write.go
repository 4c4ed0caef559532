package random

import (
	"fmt"
	"math"

	"github.com/spagen/spu/isa"
)

// language is a front end. Variables go by name, and each is set before it is read.
type language interface {
	declare(name string, physical isa.Reg) // 0 for a virtual register
	// inst leaves its result in to. Its args follow op.Reads.
	inst(op isa.Op, imm int32, to string, args []string, groups ...string)
	constant(to string, q isa.Quad)
	move(to, from string)
	local(place int, store bool, value string, slot int)
	// call is of g, or of a function that does the same but keeps no register.
	call(custom bool, to, pointer, value string)
	tailCall(pointer, value string)
	// chooseAmong runs the arm that has the value among its own, or else the last, which has none.
	chooseAmong(value string, values [][]int, arms []func())
	choose(c condition, independent bool, then, otherwise func())
	// doWhile repeats its body for as long as the condition holds.
	doWhile(l loopOptions, body func() condition)
	while(l loopOptions, test func() condition, body func())
	// counted runs its body as often as the counter says, and walks a pointer.
	counted(l loopOptions, counter, pointer string, step int, body func())
	leave(c condition, how exit)
	// finish is where toEnd leads.
	finish()
	result(value string)
	// sharesGroupsAcrossLoops says whether different groups are independent everywhere.
	sharesGroupsAcrossLoops() bool
}

// condition holds if op, a conditional branch, is taken on a variable.
type condition struct {
	op    isa.Op
	value string
	odds  odds
}

// odds is what the source says of a condition, truly or not.
type odds int

const (
	unsaid odds = iota
	likely
	unlikely
)

type loopOptions struct {
	minTrip, maxTrip, usualTrip, unroll int
	independent                         bool
	sideEntry                           bool // a branch that is never taken leads into it, where the language allows
}

type exit int

const (
	outOfLoop exit = iota
	toNextTrip
	toEnd
	toCaller
)

// The memory that a program uses. Pointers start near the middle of their buffers.
const (
	firstBuffer = 0x18000
	bufferBytes = 0xa000
	resultsAt   = firstBuffer + buffers*bufferBytes
	resultBytes = 0x1000
	maxTravel   = 0x2800
	maxStride   = 48
	// MaxCount is the greatest count that a program may be called with.
	MaxCount   = 20
	localSlots = 3
	// Another processor answers a request among the results: it writes the reply, and then the
	// request's number as the flag.
	requestAt, flagAt, replyAt = 0xf00, 0xf10, 0xf20
)

// The immediate symbolic stands for a symbol of another object.
const (
	symbolic              = math.MinInt32
	smallName, smallValue = "small", 0x30
)

var parameters = [...]string{"p0", "p1", "p2", "results", "count", "stride"}

// writer turns statements into calls of a language.
type writer struct {
	Program
	language
	scope
	travel map[string]int // the furthest that each pointer can have gone
	names  int            // made up so far
}

// scope is what holds at a statement.
type scope struct {
	uses        modes
	group       [buffers]string
	stored      *[buffers]bool // its oneStore has been written
	depth       int            // of loops
	runs        int            // the most times that it runs
	walked      string         // the pointer that its loop walks, whose other steps last only for a trip
	conditional bool
	innermost   bool // it lies in a loop that holds no other
	mayRestart  bool // the loop's counter has had its step
}

func (p Program) write(l language) {
	w := writer{Program: p, language: l, travel: map[string]int{}}
	w.scope = scope{uses: p.modes, group: [buffers]string{"g0", "g1", "g2"}, stored: new([buffers]bool), runs: 1}
	w.begin()
	w.block(p.body)
	l.finish()
	kept := append(pointerNames(), "i0", "i1", "i2", "i3")
	for i := range p.values {
		kept = append(kept, w.value(i))
	}
	for i, name := range kept {
		if i%p.kept == 0 && (i > 9 || noise(p.values[0]+i)%3 == 0) {
			l.inst(isa.STQD, int32(16*i), "", []string{name, "results"})
		}
	}
	if p.endsInCall() {
		l.tailCall("p0", w.value(0))
	} else {
		l.result(w.value(0))
	}
}

// endsInCall is false where the function has a frame of its own to close.
func (p Program) endsInCall() bool { return p.tail && (!contains(p.body, local) || p.local >= inData) }

func (p Program) calls() bool { return p.endsInCall() || contains(p.body, call) }

// HasCustomABI reports whether the program may call a function with an ABI of its own.
func (p Program) HasCustomABI() bool { return p.custom && contains(p.body, call) }

func pointerNames() []string { return []string{"p0", "p1", "p2", "q0", "q1", "q2"} }

func (w *writer) begin() {
	for _, name := range [...]string{"q0", "q1", "q2", "i0", "i1", "i2", "i3", "t", "u", "ring", "near", "asked"} {
		w.declare(name, 0)
	}
	w.constant("ring", isa.Quad{})
	w.constant("asked", isa.Quad{})
	for b := 1; w.unpromised && b < buffers; b++ {
		w.inst(isa.ANDI, int32(b), "u", []string{"count"})
		w.inst(isa.CEQI, 0, "u", []string{"u"})
		w.inst(isa.AI, pick[int32](w.values[b]/8, 0, 0, 16, -16, 48, 100, -200, 320), "t", []string{"p0"})
		w.inst(isa.SELB, 0, pointerNames()[b], []string{pointerNames()[b], "t", "u"})
	}
	for b := range buffers {
		w.declare(fmt.Sprint("last", b), 0)
		w.inst(isa.AI, 64, fmt.Sprint("last", b), []string{fmt.Sprint("p", b)})
		w.inst(isa.AI, pick[int32](w.values[b], 0, 16, -16, 4, 32, -40), fmt.Sprint("q", b), []string{fmt.Sprint("p", b)})
	}
	for depth := range maxNesting {
		w.constant(fmt.Sprint("i", depth), isa.Quad{})
	}
	calls := w.calls()
	for i, n := range w.values {
		name, physical := w.value(i), isa.Reg(0)
		if w.physical > 0 && i%w.physical == 0 && i < 24 && !calls {
			physical = isa.Reg(9 + i)
		}
		switch w.declare(name, physical); n % 8 {
		case 0, 1:
			w.constant(name, isa.Quad{})
		case 2:
			w.constant(name, anyConstant(n/8))
		default:
			w.inst(isa.LQD, int32(16*i), name, []string{"results"})
		}
	}
	if contains(w.body, local) {
		for slot := range localSlots {
			w.language.local(w.Program.local, true, w.value(slot), slot)
		}
	}
}

func (w *writer) value(n int) string { return fmt.Sprint("v", n%len(w.values)) }

// operand is mostly a value, and now and then a counter or a pointer.
func (w *writer) operand(n int) string {
	if n%24 == 0 {
		return pick(n/24, append(pointerNames(), "i0", "i0", "i1", "count")...)
	}
	return w.value(n / 24)
}

func (w *writer) block(block []statement) {
	for i := range block {
		w.statement(&block[i])
	}
}

func (w *writer) statement(s *statement) {
	switch n := s.n; s.kind {
	case compute:
		op := pick(n[0], anyOp(n[0]/2), pick(n[0]/2, commonOps[:]...))
		w.compute(op, immediate(op, n[1]), w.value(n[2]), w.operand(n[3]), w.operand(n[4]), w.operand(n[5]))
	case moveBytes:
		w.shuffle(n)
	case load, store:
		w.access(s.kind == store, n)
	case bump:
		w.bump(n)
	case constant:
		w.constant(w.value(n[0]), anyConstant(n[1]))
	case rotate:
		w.rotate(n)
	case sweep:
		for i := range w.values {
			w.compute(pick(n[0], isa.A, isa.XOR, isa.FA), 0, w.value(i), w.value(i), w.value(i+1+n[1]%5), "")
		}
	case local:
		w.language.local(w.Program.local, n[0]%2 == 0, w.value(n[1]), n[2]%localSlots)
	case branch:
		w.branch(s)
	case loop:
		w.loop(s)
	case leave:
		w.exit(n)
	case call:
		w.call(w.custom && n[3]%3 != 0, w.value(n[0]), pick(n[1], pointerNames()...), w.operand(n[2]))
	case choice:
		w.choice(s)
	case wait:
		w.wait(n)
	case effect:
		w.effect(n)
	}
}

// compute reads as many of the operands as op needs.
func (w *writer) compute(op isa.Op, imm int32, to string, operands ...string) {
	if op.ImmKind() == isa.NoImm {
		imm = 0
	}
	w.inst(op, imm, to, operands[:len(op.Reads())])
}

// shuffle moves bytes once or twice, as a chain, or as a step of a transposition does.
func (w *writer) shuffle(n [8]int) {
	ops := []isa.Op{isa.SHUFB, isa.SHUFB, isa.SHUFB, isa.SELB, isa.AND, isa.ANDC, isa.OR}
	to, a, b := w.value(n[1]), w.operand(n[2]), w.operand(n[2+n[3]%2])
	switch n[5] % 5 {
	case 0:
		w.moveBytes(pick(n[0], ops...), "u", a, b, n[4])
		w.moveBytes(pick(n[6], ops...), to, "u", pick(n[3]/2, "u", a, w.operand(n[6])), n[7])
	case 1:
		for i, pattern := range pick(n[4], [2]string{"AaCc", "BbDd"}, [2]string{"ABab", "CDcd"}, [2]string{"AaBb", "CcDd"}, [2]string{"AaCcEeGg", "BbDdFfHh"}) {
			control, _ := isa.ParseShuffle(pattern)
			w.constant("t", control)
			w.compute(isa.SHUFB, 0, pick(i, "u", to), a, b, "t")
		}
		w.move(w.value(n[1]+1), "u")
	default:
		w.moveBytes(pick(n[0], ops...), to, a, b, n[4])
	}
}

func (w *writer) moveBytes(op isa.Op, to, a, b string, n int) {
	if op == isa.SHUFB {
		w.constant("t", shuffleControl(n))
	} else {
		w.constant("t", byteMask(n))
	}
	if len(op.Reads()) == 2 {
		b = "t"
	}
	w.compute(op, 0, to, a, b, "t")
}

// rotate hands values down a line of variables, which it may close into a ring.
func (w *writer) rotate(n [8]int) {
	length := min(1+n[1]%4, len(w.values)-1)
	w.move("t", w.value(n[0]))
	for i := range length {
		w.move(w.value(n[0]+i), w.value(n[0]+i+1))
	}
	if n[2]%2 == 0 {
		w.move(w.value(n[0]+length), "t")
	}
}

func (w *writer) effect(n [8]int) {
	switch n[0] % 8 {
	case 0, 1, 2:
		w.inst(isa.WRCH, writeTagMask, "", []string{w.operand(n[1])})
	case 3, 4:
		w.inst(isa.RDCH, readTagMask, w.value(n[1]), nil)
	case 5:
		w.inst(isa.HEQI, 0, "", []string{"count"})
	case 6:
		w.inst(isa.DSYNC, 0, "", nil)
	default:
		if n[1]%2 == 0 {
			w.inst(isa.FSCRRD, 0, w.value(n[2]), nil)
		} else {
			w.inst(isa.FSCRWR, 0, "", []string{w.value(n[2])})
		}
	}
}

// A pair of channels that gives back what it was given.
const (
	readTagMask  = 12
	writeTagMask = 22
)
