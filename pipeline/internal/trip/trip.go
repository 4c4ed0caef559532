// Package trip is one trip of a loop, in the form that the pipeliner works on.
//
// There are no phis and no blocks. An operand names a node and how many trips back
// to look, exits are nodes like any other, and a value that leaves the loop is an
// operand of its exit. So counted loops and searches are one thing, and a trip is
// cheap to copy and to try out in several shapes.
package trip

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// None is the index of no node.
const None int32 = -1

// Trip is the body of a loop whose only branches are exits.
type Trip struct {
	Loop  *ir.Loop
	Nodes []Node
	// Orders are the pairs of loads and stores that may not pass each other.
	Orders []Order
	// Closing is the last exit, and Anchor the branch at the end of the kernel: that
	// exit, or a Jump.
	Closing, Anchor int32
	// Status says that float instructions are side effects.
	Status bool
	// Renamed says that the kernel is written out more than once, so that a Bump's last
	// value is still there while the next is under way.
	Renamed bool
	// Settled says that what leaves by an exit is in the same register in every copy of the
	// kernel, so that no exit has to move it and jump.
	Settled bool

	Outside  *Outside // shared by the trip's clones
	Rewrites []mach.Rewrite
}

// Order says that To, Distance trips later, comes after From.
type Order struct{ From, To, Distance int32 }

// Role says what a node is for.
type Role uint8

// The roles.
const (
	// Plain is an instruction with nothing more to know.
	Plain Role = iota
	// Exit is a branch that may leave the loop.
	Exit
	// Bump adds Step to each word of its own last value. Its value in any trip, even
	// one before the first, follows from Before[0].
	Bump
	// Copy copies its operand, in either pipe.
	Copy
	// Guard is harmless before the first trip: scratch for a store, or what keeps an exit
	// in the loop. It copies its operand, adds up a Walk, or reads a Tally.
	Guard
	// Jump closes the kernel in place of the last exit.
	Jump
	// Hole is a slot that is kept idle for a hint, or to work out its target.
	Hole
)

// Node is an instruction.
type Node struct {
	Role Role
	Op   isa.Op
	Imm  int32
	// Args follow Op.Reads, less any that Walk stands for.
	Args []Operand
	// Before holds its value one trip before the first, two trips before, and so on,
	// as far as anything looks. A Copy that has none is its operand then too.
	Before []*ir.Value
	Step   int32
	Tally  *Tally // of a Bump, and of the Guard that reads it
	Walk   *Walk
	Rows   Rows // of a Hole
	// Outs are what an Exit gives to the phis of the block that it leaves for.
	Outs []Operand

	Source *ir.Value // what it stands for or, if Added, what it serves
	Added  bool
	Rank   int32 // its place in the source
	// Heir has the same value, for the readers that come too late for this one.
	Heir int32
}

// Rows are a range of the kernel's rows. If negative, they count back from its end.
type Rows struct{ First, Last int32 }

// Operand is the value of Node, Back trips ago. If Node is None it is Value, from
// outside the loop, or else Walk.
type Operand struct {
	Node, Back int32
	Value      *ir.Value
	Walk       *Walk
}

// Invariant is the operand that is v in every trip.
func Invariant(v *ir.Value) Operand { return Operand{Node: None, Value: v} }

// Walk is the value Start + Offset + k*step in trip k. It is worked out from
// whichever value its Carrier, a Bump of that step, happens to hold, so it ties
// nothing down in the schedule. It never changes.
type Walk struct {
	Carrier int32
	Start   *ir.Value
	Offset  int32
	// Guard, unless None, has read the Carrier for a store, and is its last operand.
	Guard int32
}

// Clone copies the trip, for changes that may not last.
func (t *Trip) Clone() *Trip {
	c := *t
	c.Nodes = append(make([]Node, 0, len(t.Nodes)+8), t.Nodes...)
	c.Orders, c.Rewrites = slices.Clip(t.Orders), slices.Clip(t.Rewrites)
	operands := make([]Operand, 0, 2*len(t.Nodes))
	clone := func(list []Operand) []Operand {
		operands = append(operands, list...)
		return slices.Clip(operands[len(operands)-len(list):])
	}
	for i := range c.Nodes {
		n := &c.Nodes[i]
		n.Args, n.Outs = clone(n.Args), clone(n.Outs)
	}
	return &c
}

// Add appends a node and returns its index.
func (t *Trip) Add(n Node) int32 {
	n.Heir = None
	t.Nodes = append(t.Nodes, n)
	return int32(len(t.Nodes) - 1)
}

// AddCopy appends an even-pipe copy of arg, for the sake of the node user.
func (t *Trip) AddCopy(arg Operand, user int32) int32 {
	if arg.Node != None {
		user = arg.Node
	}
	like := t.Nodes[user]
	return t.Add(Node{Role: Copy, Op: CopyOp(isa.Even), Args: []Operand{arg}, Source: like.Source, Added: true, Rank: like.Rank})
}

// AddBump appends an induction variable that starts as start.
func (t *Trip) AddBump(start *ir.Value, step int32, source *ir.Value) int32 {
	n := Node{Role: Bump, Op: isa.AI, Imm: step, Step: step, Before: []*ir.Value{start}, Source: source, Added: true}
	n.Args = []Operand{{Node: int32(len(t.Nodes)), Back: 1}}
	if !isa.ImmS10.Range().Contains(int64(step)) {
		n.Op, n.Imm, n.Args = isa.A, 0, append(n.Args, Invariant(t.Outside.Const(isa.Splat(uint32(step)))))
	}
	return t.Add(n)
}

// Settle sets Settled. A result that takes a whole interval cannot keep to one register, so
// a copy of it leaves.
func (t *Trip) Settle(cpu *isa.Model, interval int32) {
	t.Settled = true
	copies := map[Operand]int32{}
	for i := range int32(len(t.Nodes)) {
		for j, out := range t.Nodes[i].Outs {
			if out.Node == None || cpu.Latency(t.Nodes[out.Node].Op) < int(interval) {
				continue
			}
			if _, made := copies[out]; !made {
				copies[out] = t.AddCopy(out, i)
			}
			t.Nodes[i].Outs[j] = Operand{Node: copies[out]}
		}
	}
}

// AddHole keeps a slot idle in one of the rows.
func (t *Trip) AddHole(pipe isa.Pipe, rows Rows) {
	closing, op := t.Nodes[t.Closing], [...]isa.Op{isa.Even: isa.NOP, isa.Odd: isa.LNOP}[pipe]
	t.Add(Node{Role: Hole, Op: op, Rows: rows, Source: closing.Source, Added: true, Rank: closing.Rank})
}

// AddTwin appends a node that computes again what node n does.
func (t *Trip) AddTwin(n int32) int32 {
	node := t.Nodes[n]
	node.Args = slices.Clone(node.Args)
	twin := t.Add(node)
	for i, a := range node.Args {
		if a.Node == n {
			node.Args[i].Node = twin
		}
	}
	for _, o := range t.Orders {
		if o.From == n {
			t.Orders = append(t.Orders, Order{twin, o.To, o.Distance})
		} else if o.To == n {
			t.Orders = append(t.Orders, Order{o.From, twin, o.Distance})
		}
	}
	return twin
}

// Note records a rewrite for the report.
func (t *Trip) Note(at *ir.Value, text string) {
	t.Rewrites = append(t.Rewrites, mach.Rewrite{Pos: at.Pos.Plain(), Text: text})
}

// CopyOp is the instruction that copies, with an immediate of zero, in a pipe.
func CopyOp(pipe isa.Pipe) isa.Op { return [...]isa.Op{isa.Even: isa.ORI, isa.Odd: isa.SHLQBYI}[pipe] }

// Operands visits the node's Args and Outs.
func (n *Node) Operands(yield func(*Operand) bool) {
	for _, list := range [...][]Operand{n.Args, n.Outs} {
		for i := range list {
			if !yield(&list[i]) {
				return
			}
		}
	}
}

// IsCopy reports whether the node is a copy, which either pipe can make.
func (n *Node) IsCopy() bool {
	return n.Role == Copy || n.Role == Guard && n.Op != isa.A && n.Tally == nil
}

// ReadsCarrier reports whether the node itself reads the Carrier of a Walk.
func (n *Node) ReadsCarrier() bool { return n.Walk != nil && n.Walk.Guard == None }

// HasEffect reports whether the node may run only when the source says.
func (t *Trip) HasEffect(n *Node) bool {
	return n.Role == Plain && !n.Added && n.Source.HasEffect(t.Status)
}

// HasOneExit reports whether Closing is the only exit.
func (t *Trip) HasOneExit() bool {
	return !slices.ContainsFunc(t.Nodes[:t.Closing], func(n Node) bool { return n.Role == Exit })
}

// CanRunEarly reports whether the node does no harm in the ghost trips that come
// before the first, when the kernel is entered with its later stages empty.
func (t *Trip) CanRunEarly(n *Node) bool {
	switch {
	case n.Role == Bump:
		return true
	case n.Role == Exit:
		return t.IsBounded() || t.guarded(n.Args[0])
	case n.Walk != nil && n.Walk.Guard != None:
		return true
	}
	return n.Role != Guard && len(n.Before) == 0 && !t.HasEffect(n) && (n.Added || !n.Source.IsPolled())
}

func (t *Trip) guarded(a Operand) bool {
	for a.Node != None && t.Nodes[a.Node].Role == Copy && len(t.Nodes[a.Node].Before) == 0 {
		a = t.Nodes[a.Node].Args[0]
	}
	return a.Node != None && t.Nodes[a.Node].Role == Guard
}

// Load counts the cycles for which a trip keeps each pipe busy.
func (t *Trip) Load(cpu *isa.Model) (load [2]int32) {
	for i := range t.Nodes {
		op := t.Nodes[i].Op
		load[op.Pipe()]++
		if blocked := int32(cpu.Blocks(op)); blocked > 0 {
			load[op.Pipe()] += blocked
			load[1-op.Pipe()] += blocked + 1
		}
	}
	return load
}
