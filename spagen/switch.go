package spagen

import (
	"maps"
	"math"
	"slices"

	"github.com/spagen/spu/pipeline/ir"
)

// SwitchCase is an arm of a [Func.Switch]. [Case], [Cases] and [Default] make one.
type SwitchCase struct {
	values    []int
	isDefault bool
	body      func()
}

// Case runs body if the operand of the Switch has the value.
func Case(value int, body func()) SwitchCase { return Cases([]int{value}, body) }

// Cases runs body if the operand of the Switch has any of the values.
func Cases(values []int, body func()) SwitchCase { return SwitchCase{values: values, body: body} }

// Default runs body if no case has the operand's value.
func Default(body func()) SwitchCase { return SwitchCase{isDefault: true, body: body} }

// Selector is what a [Func.Switch] can choose by.
type Selector interface {
	Value
	valueRange() (least, most int64)
}

func (I32) valueRange() (least, most int64) { return math.MinInt32, math.MaxInt32 }
func (U32) valueRange() (least, most int64) { return 0, math.MaxUint32 }

// Switch runs the one case that has the value of x, an [I32] or a [U32], or else the
// [Default] if there is one. No case falls into the next. The compiler makes selects of
// short arms, one hinted jump through a table where the values lie close together, and
// otherwise a tree of tests.
func (f *Func) Switch(x Selector, cases ...SwitchCase) {
	pos := f.enter().b.Pos
	if !f.given("operand", x != nil) {
		return
	}
	least, most := x.valueRange()
	arms, join := make([]*ir.Block, len(cases)), f.ir.NewBlock()
	otherwise, seen := join, map[int]bool{}
	var edges []ir.Case
	for i, c := range cases {
		if arms[i] = f.ir.NewBlock(); c.isDefault {
			if otherwise != join {
				f.errorf("a Switch can have only one Default")
			}
			otherwise = arms[i]
		}
		for _, value := range c.values {
			switch {
			case int64(value) < least || int64(value) > most:
				f.errorf("case %d is out of range: the operand is from %d to %d", value, least, most)
			case seen[value]:
				f.errorf("case %d is given twice", value)
			default:
				seen[value], edges = true, append(edges, ir.Case{Value: uint32(value), Block: arms[i]})
			}
		}
	}
	f.b.Switch(f.use(x.register()), edges, otherwise)
	for i, c := range cases {
		f.b.Start(arms[i])
		f.nest("case", c.body)
		f.b.Pos = pos
		f.b.Jump(join)
	}
	f.b.Start(join)
}

// LabelSymbol names the address of a label, for [Func.GotoAddress] to jump to. Data may
// hold it like any other symbol's. The name must be the module's only one.
func (f *Func) LabelSymbol(l *Label, name string) Symbol {
	if f.enter().isLabel(l) {
		if l.symbol != "" {
			f.errorf("label %s already has the symbol %s", l.block.Label, l.symbol)
		}
		f.m.define(name)
		l.symbol = name
	}
	return f.m.Extern(name)
}

// GotoAddress jumps to an address, which must be that of the [Func.LabelSymbol] of one of
// the labels. It is for tables of addresses in data; [Func.Switch] needs none, and keeps
// the code independent of its position.
//
// Jumps that share a label become one jump, which counts as leading to all their labels.
func (f *Func) GotoAddress(address U32, labels ...*Label) {
	f.enter()
	var targets []ir.Target
	for _, l := range labels {
		switch {
		case !f.reaches(l):
		case l.symbol == "":
			f.errorf("label %s has no address: give it one with LabelSymbol", l.block.Label)
		default:
			targets = append(targets, ir.Target{Symbol: l.symbol, Block: l.block})
		}
	}
	if f.given("label", len(labels) > 0) && targets != nil {
		f.b.Goto(f.use(address.reg), targets...)
		f.joinJumps(labels)
	}
}

// jumpSet is the jumps by address that share labels, and so become one.
type jumpSet struct {
	labels map[*Label]bool
	from   map[*scope]bool
}

// joinJumps adds the jump that has just been made to its set, which must not lead into a branch or loop.
func (f *Func) joinJumps(labels []*Label) {
	set := jumpSet{map[*Label]bool{}, map[*scope]bool{f.scope: true}}
	for _, l := range labels {
		if l != nil && l.scope != nil {
			set.labels[l] = true
		}
	}
	f.jumps = slices.DeleteFunc(f.jumps, func(other jumpSet) bool {
		shares := slices.ContainsFunc(labels, func(l *Label) bool { return other.labels[l] })
		if shares {
			maps.Copy(set.labels, other.labels)
			maps.Copy(set.from, other.from)
		}
		return shares
	})
	f.jumps = append(f.jumps, set)
	for _, l := range f.labels {
		for from := range set.from {
			if set.labels[l] && len(set.from) > 1 && !l.scope.encloses(from) {
				f.errorf("this jump shares a label with another, and only one of them can reach label %s: give each a label of its own", l.block.Label)
			}
		}
	}
}
