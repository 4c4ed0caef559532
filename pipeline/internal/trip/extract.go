package trip

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/ir"
)

// maxBack bounds how many trips back an operand looks; a copy carries it further.
const maxBack = 8

// Extract reads an innermost loop in loop form. Its error says, in the user's
// terms, why the loop has no such trip.
func Extract(f *ir.Func, loop *ir.Loop, oracle *alias.Oracle, status bool) (*Trip, error) {
	if !loop.IsChain() {
		return nil, errors.New("its body branches")
	}
	x := extractor{
		Trip:     &Trip{Loop: loop, Closing: None, Status: status, Outside: &Outside{f: f, Analysis: &oracle.Analysis}},
		operands: map[*ir.Value]Operand{},
	}
	if err := x.addNodes(); err != nil {
		return nil, err
	}
	for i := range int32(len(x.Nodes)) {
		x.link(i)
	}
	x.findBumps()
	x.untie()
	x.addOrders(oracle)
	x.chainPolls()
	return x.Trip, nil
}

// Leaves is where an Exit leaves for, and taken says that it does so when its
// branch is taken.
func (t *Trip) Leaves(exit *Node) (block *ir.Block, taken bool) {
	succs := exit.Source.Block.Succs
	if t.Loop.Contains(succs[0]) {
		return succs[1], false
	}
	return succs[0], true
}

type extractor struct {
	*Trip
	operands map[*ir.Value]Operand
}

func (x *extractor) addNodes() error {
	add := func(role Role, v *ir.Value) int32 {
		n := x.Add(Node{Role: role, Op: v.Op, Imm: v.Imm, Source: v, Rank: int32(len(x.Nodes))})
		x.operands[v] = Operand{Node: n}
		return n
	}
	for _, b := range x.Loop.Blocks {
		for _, v := range b.Values {
			switch {
			case v.Kind == ir.Call:
				return errors.New("it calls a function")
			case v.Kind == ir.MoveStack:
				return errors.New("it moves the stack pointer")
			case v.Kind == ir.Inst && v.Op.Class() == isa.ClassBR:
				return fmt.Errorf("it holds a %s", v.Op)
			case v.Kind == ir.Inst || v.Kind == ir.Copy && v.Op != isa.Invalid:
				add(Plain, v)
			case v.Kind != ir.Copy:
				return errors.New("it reads the program counter")
			}
		}
		if b.End.Kind == ir.Branch {
			x.Closing = add(Exit, b.End)
		}
	}
	if x.Closing == None {
		return errors.New("it never ends")
	}
	x.Anchor = x.Closing
	return nil
}

func (x *extractor) link(n int32) {
	v := x.Nodes[n].Source
	args := make([]Operand, len(v.Args))
	for i, a := range v.Args {
		args[i] = x.operand(a)
	}
	x.Nodes[n].Args = args
	if x.Nodes[n].Role == Exit {
		block, _ := x.Leaves(&x.Nodes[n])
		for _, phi := range block.Phis {
			out := x.operand(phi.Args[block.PredIndex(v.Block)])
			x.Nodes[n].Outs = append(x.Nodes[n].Outs, out)
		}
	}
}

func (x *extractor) operand(v *ir.Value) Operand {
	if o, ok := x.operands[v]; ok {
		return o
	}
	switch {
	case !x.Loop.Contains(v.Block):
		return Invariant(v)
	case v.Kind == ir.Phi && v.Block == x.Loop.Header:
		return x.carried(v)
	}
	return x.operand(v.Args[0])
}

// carried makes a phi a look back at the node that feeds it. Where that node cannot
// start with the phi's first value, or there is none, a copy stands in.
func (x *extractor) carried(phi *ir.Value) Operand {
	header := x.Loop.Header
	first, next := phi.Args[header.PredIndex(x.Loop.Preheader())], phi.Args[header.PredIndex(x.Loop.Latch())]
	if !x.returnsTo(phi, next) {
		from := x.operand(next)
		if from.Node != None && from.Back < maxBack && x.startWith(from, first) {
			from.Back++
			x.operands[phi] = from
			return from
		}
	}
	c := x.Add(Node{Role: Copy, Op: CopyOp(isa.Even), Before: []*ir.Value{first}, Source: phi, Added: true, Rank: x.Nodes[x.Closing].Rank})
	x.operands[phi] = Operand{Node: c, Back: 1}
	arg := x.operand(next)
	x.Nodes[c].Args = []Operand{arg}
	return x.operands[phi]
}

// returnsTo reports whether v is phi after some trips with no node in between.
func (x *extractor) returnsTo(phi, v *ir.Value) bool {
	latch := x.Loop.Header.PredIndex(x.Loop.Latch())
	for laps := 0; v != phi && laps <= len(x.Loop.Header.Phis); {
		if _, known := x.operands[v]; known || !x.Loop.Contains(v.Block) {
			return false
		}
		if v.Kind == ir.Phi && v.Block == x.Loop.Header {
			v, laps = v.Args[latch], laps+1
		} else {
			v = v.Args[0]
		}
	}
	return v == phi
}

// startWith makes first the value one trip before from, unless that is another.
func (x *extractor) startWith(from Operand, first *ir.Value) bool {
	n := &x.Nodes[from.Node]
	if len(n.Before) == int(from.Back) {
		n.Before = append(n.Before, first)
	}
	return n.Before[from.Back] == first
}

func (x *extractor) findBumps() {
	for i := range x.Nodes {
		n := &x.Nodes[i]
		self := slices.Index(n.Args, Operand{Node: int32(i), Back: 1})
		if n.Role != Plain || self < 0 || len(n.Before) != 1 || n.Source.Ref != nil {
			continue
		}
		if n.Op == isa.AI {
			n.Role, n.Step = Bump, n.Imm
		}
		if n.Op == isa.A {
			if by := n.Args[1-self].Value; by != nil && by.Kind == ir.Const && by.Quad == isa.Splat(by.Quad[0]) {
				n.Role, n.Step = Bump, int32(by.Quad[0])
			}
		}
	}
}

// untie gives a copy to each instruction that overwrites a register which it cannot
// have: one from outside, a Bump's, another such instruction's, or its own of
// several trips back.
func (x *extractor) untie() {
	taken := make([]bool, len(x.Nodes))
	for i := range int32(len(x.Nodes)) {
		if !x.Nodes[i].Op.Tied() {
			continue
		}
		arg := x.Nodes[i].Args[0]
		if arg.Node == None || taken[arg.Node] || x.Nodes[arg.Node].Role == Bump || x.tiedRing(i) > 1 {
			c := x.AddCopy(arg, i)
			x.Nodes[i].Args[0] = Operand{Node: c}
		} else {
			taken[arg.Node] = true
		}
	}
}

// tiedRing is the trips that it takes the register of n to come back to n, or 0.
func (x *extractor) tiedRing(n int32) (trips int32) {
	for m, steps := n, 0; m != None && x.Nodes[m].Op.Tied() && steps < len(x.Nodes); steps++ {
		arg := x.Nodes[m].Args[0]
		if m, trips = arg.Node, trips+arg.Back; m == n {
			return trips
		}
	}
	return 0
}

func (x *extractor) addOrders(oracle *alias.Oracle) {
	var (
		accesses []*ir.Value
		nodes    []int32
	)
	for i, n := range x.Nodes {
		if n.Op.IsLoad() || n.Op.IsStore() {
			accesses, nodes = append(accesses, n.Source), append(nodes, int32(i))
		}
	}
	for _, o := range oracle.Orders(accesses, x.Loop) {
		x.Orders = append(x.Orders, Order{nodes[o.From], nodes[o.To], int32(o.Distance)})
	}
}

// chainPolls keeps the loads of a loop that may be waiting in their order, from trip to
// trip too. Otherwise data could be read before the flag that says it is ready.
func (x *extractor) chainPolls() {
	var loads []int32
	polls := false
	for i, n := range x.Nodes {
		if n.Op.IsLoad() {
			loads, polls = append(loads, int32(i)), polls || n.Source.IsPolled()
		}
	}
	if !polls || len(loads) < 2 {
		return
	}
	for i, n := range loads {
		x.Orders = append(x.Orders, Order{n, loads[(i+1)%len(loads)], int32((i + 1) / len(loads))})
	}
}
