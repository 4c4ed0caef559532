package check

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

// trace runs the reference along one path, ahead of the machine code, and lists
// the events that the machine code may or must then bring about.
type trace struct {
	*checker
	events []event
	latest map[word]int // the last load or store at each address

	oldest  int // no effect before this event is still to come
	newest  int // none from this one on has happened
	decided int // events from here on lie beyond a branch that is still to come

	when   moment
	mode   word // stands for the rounding modes
	memory word // the version that the reference has come to
	early  []earlyLoad
	polls  bool // some event is a load of a loop that may be waiting
}

// moment says which promises hold between two events.
type moment struct {
	era  int      // counts back edges, but for those of loop
	loop *ir.Loop // the pipelined loop, if any
	trip int
}

type eventKind uint8

const (
	load eventKind = iota
	store
	barrier
	float // in a function that reads or writes the status register
)

// event is one run of a load, or of an instruction with an effect.
type event struct {
	moment
	value    *ir.Value
	kind     eventKind
	done     bool
	memory   word // the version before it
	address  word // of a load or store; for a call, the source's $1
	target   word // the address, as far as other accesses care
	operands word // a tuple
	result   quad
	previous int // the event before at the same address, or -1
}

// sourceStack is the place in checker.env of what the source last put in $1.
const sourceStack = 0

func (c *checker) newTrace(events []event, era int) *trace {
	t := &trace{checker: c, events: events, latest: map[word]int{}, when: moment{era: era}, mode: c.fresh(), memory: c.fresh()}
	for i := range events {
		t.link(i)
		if events[i].done && events[i].kind != load {
			t.newest = i + 1
		}
	}
	return t
}

func (t *trace) link(i int) {
	if e := &t.events[i]; e.kind <= store {
		t.polls = t.polls || e.value.IsPolled()
		e.previous, t.latest[e.address] = t.lastAt(e.address), i
	}
}

func (t *trace) lastAt(address word) int {
	if i, ok := t.latest[address]; ok {
		return i
	}
	return -1
}

// runBlock runs the values of b, whose phis are set.
func (t *trace) runBlock(b *ir.Block) {
	t.steps += len(b.Values) + 1
	for _, v := range b.Values {
		switch v.Kind {
		case ir.Inst:
			t.env[v.ID] = t.runInst(v)
		case ir.Copy:
			t.env[v.ID] = t.env[v.Args[0].ID]
		case ir.Call:
			t.env[v.ID] = t.runCall(v)
		case ir.Result:
			t.env[v.ID] = t.returned(&t.env[v.Args[0].ID], v.Reg)
		case ir.Entry:
			t.env[v.ID] = t.tableAt(t.env[v.Args[0].ID][0], t.env[v.Args[1].ID][0])
		case ir.MoveStack:
			t.env[sourceStack] = t.env[v.Args[0].ID]
		default:
		}
	}
}

// jump sets the phis of to, all at once.
func (t *trace) jump(from, to *ir.Block) {
	if era := t.eraAfter(from, to); era != t.when.era {
		t.when.era, t.memory = era, t.fresh()
	}
	t.setPhis(to, t.incoming(from, to))
}

func (t *trace) eraAfter(from, to *ir.Block) int {
	if t.rank[to.ID] <= t.rank[from.ID] {
		return t.when.era + 1
	}
	return t.when.era
}

func (t *trace) incoming(from, to *ir.Block) []quad {
	edge, quads := to.PredIndex(from), make([]quad, len(to.Phis))
	for i, phi := range to.Phis {
		quads[i] = t.env[phi.Args[edge].ID]
	}
	return quads
}

func (t *trace) setPhis(b *ir.Block, quads []quad) {
	for i, phi := range b.Phis {
		t.env[phi.ID] = quads[i]
	}
}

func (t *trace) runInst(v *ir.Value) quad {
	o := operation{isData: !t.steers[v.ID]}
	t.begin(&o, v.Op, v.Imm, v.Ref)
	for i, f := range v.Op.Reads() {
		o.set(f, &t.env[v.Args[i].ID])
	}
	e := event{value: v, kind: t.kindOf(v.Op)}
	switch {
	case t.isPure(v.Op):
		return t.compute(&o)
	case e.kind <= store:
		e.address, e.target = t.addressOf(&o), o.b[0]
		for i, a := range addressArgs(v) {
			if i == 0 || v.Op.ImmKind() != isa.NoImm {
				e.target = t.add(e.target, t.env[a.ID][0])
			}
		}
	}
	e.operands = t.operandsOf(&o)
	return t.record(&e)
}

func (c *checker) isPure(op isa.Op) bool { return op.Pure() && (!c.status || !op.Float()) }

func (c *checker) kindOf(op isa.Op) eventKind {
	switch {
	case op.IsLoad():
		return load
	case op.IsStore():
		return store
	case op.Float():
		return float
	}
	return barrier
}

// addressOf is where a load or store points, before its low bits are dropped.
func (c *checker) addressOf(o *operation) word {
	address := c.add(o.a[0], o.b[0])
	switch o.op.ImmKind() {
	case isa.ImmRel:
		address = c.add(address, c.loadOffset)
	case isa.ImmAbs:
		if address.isConstant() {
			address.k &= isa.QuadAddressMask
		}
	default:
	}
	return address.withConstant(address.k % isa.LocalStoreSize)
}

// operandsOf is a tuple of all that an event depends on, but for its address.
func (c *checker) operandsOf(o *operation) word {
	n := node{kind: tuple, op: o.op}
	switch {
	case o.op.IsLoad():
		return zero
	case o.op.IsStore():
		return c.pack(&o.c)
	case o.op.IsHalt(), o.op.IsChannel():
		n.args = [4]word{o.a[0], o.b[0], o.c[0]}
	default:
		n.args = [4]word{c.pack(&o.a), c.pack(&o.b), c.pack(&o.c)}
	}
	return c.atom(&n, 3)
}

func (t *trace) runCall(v *ir.Value) quad {
	var o operation
	if t.begin(&o, v.Op, 0, v.Ref); v.Ref == nil {
		o.a = t.env[v.Args[len(v.Regs)].ID]
	}
	e := event{value: v, kind: barrier, address: t.env[sourceStack][0], operands: t.calleeOf(&o)}
	for _, a := range v.Args[:len(v.Regs)] {
		e.operands = t.pair(e.operands, t.pack(&t.env[a.ID]))
	}
	return t.record(&e)
}

func (c *checker) calleeOf(o *operation) word {
	return c.atom(&node{kind: tuple, op: o.op, args: [4]word{o.a[0], o.b[0]}}, 2)
}

// returned is register r as a call left it.
func (c *checker) returned(call *quad, r isa.Reg) quad {
	return c.derive(c.pair(call[0], constant(uint32(r))))
}

// derive is four words that depend on key alone.
func (t *terms) derive(key word) (q quad) {
	for i := range q {
		q[i] = t.pair(key, constant(uint32(i)))
	}
	return q
}

// record lists an event, and gives its result.
func (t *trace) record(e *event) quad {
	if e.moment, e.memory = t.when, t.memory; e.kind == store || e.kind == barrier || e.value.IsPolled() {
		t.memory = t.fresh()
	}
	t.events = append(t.events, *e)
	i := len(t.events) - 1
	t.link(i)
	switch e = &t.events[i]; e.kind {
	case store:
	case load:
		e.result = t.loadResult(i)
	case float:
		e.result = t.derive(t.pair(t.mode, e.operands))
	default:
		if e.result = t.freshQuad(); usesStatus(e.value) {
			t.mode = e.result[0]
		}
	}
	return e.result
}
