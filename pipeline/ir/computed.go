package ir

import (
	"cmp"
	"slices"

	"github.com/spagen/spu/isa"
)

// Case sends a Switch to Block when its operand is Value.
type Case struct {
	Value uint32
	Block *Block
}

// Switch ends the current block, and goes to the case whose value is in word 0 of x, or
// else to otherwise. The values must differ. It is a balanced tree of tests, which the
// compiler turns into selects or into one computed jump where either is quicker.
func (b *Builder) Switch(x *Value, cases []Case, otherwise *Block) {
	// Each run holds from its Value up to that of the next.
	runs := []Case{{0, otherwise}}
	add := func(c Case) {
		if runs[len(runs)-1].Value == c.Value {
			runs = runs[:len(runs)-1]
		}
		if len(runs) == 0 || runs[len(runs)-1].Block != c.Block {
			runs = append(runs, c)
		}
	}
	for _, c := range slices.SortedFunc(slices.Values(cases), func(p, q Case) int { return cmp.Compare(p.Value, q.Value) }) {
		if add(c); c.Value+1 != 0 {
			add(Case{c.Value + 1, otherwise})
		}
	}
	b.search(x, runs)
}

func (b *Builder) search(x *Value, runs []Case) {
	if len(runs) == 1 {
		b.Jump(runs[0].Block)
		return
	}
	half, below, above := len(runs)/2, b.Func.NewBlock(), b.Func.NewBlock()
	var isAbove *Value
	if last := int32(runs[half].Value - 1); isa.ImmS10.Range().Contains(int64(last)) {
		isAbove = b.Inst(isa.CLGTI, last, x)
	} else {
		isAbove = b.Inst(isa.CLGT, 0, x, b.Const(isa.Splat(uint32(last))))
	}
	b.Branch(isa.BRNZ, isAbove, above, below)
	b.Start(below)
	b.search(x, runs[:half])
	b.Start(above)
	b.search(x, runs[half:])
}

// Target is a place that a Goto may lead to. The function defines Symbol, which must be
// unique in the module, as the address for it.
type Target struct {
	Symbol string
	Block  *Block
}

// openGoto is a Goto whose edges are still to be made.
type openGoto struct {
	from    *Block
	targets []Target
}

// Goto ends the current block with a jump to the address in word 0 of a value. The
// source promises that it is the symbol of one of the targets, of which there is at
// least one.
func (b *Builder) Goto(address *Value, targets ...Target) {
	b.gotos = append(b.gotos, openGoto{b.Block(), targets})
	b.end(b.Func.NewValue(Goto, b.Pos, address))
}

// closeGotos makes the edges. A symbol has one address, so the jumps that share any
// become one, and each of its targets gets a block that nothing else leads to.
func (b *Builder) closeGotos() {
	for rest := b.gotos; len(rest) > 0; {
		var from []*Block
		targets := slices.Clone(rest[0].targets[:1])
		isKnown := func(t Target) bool { return slices.Contains(targets, t) }
		for before := -1; before != len(from); {
			before = len(from)
			rest = slices.DeleteFunc(rest, func(g openGoto) bool {
				if !slices.ContainsFunc(g.targets, isKnown) {
					return false
				}
				for _, t := range g.targets {
					if !isKnown(t) {
						targets = append(targets, t)
					}
				}
				from = append(from, g.from)
				return true
			})
		}
		b.land(b.mergeGotos(from), targets)
	}
}

// mergeGotos gives the one block that jumps for all of these.
func (b *Builder) mergeGotos(from []*Block) *Block {
	if len(from) == 1 {
		return from[0]
	}
	shared, address := b.Func.NewBlock(), &Var{}
	for _, p := range from {
		address.adopt(p.End.Args[0], p)
		p.End.Kind, p.End.Args = Jump, nil
		p.Close(p.End, shared)
	}
	b.Pos = from[0].End.Pos
	shared.Close(b.Func.NewValue(Goto, b.Pos, b.valueAtEnd(address, shared)))
	return shared
}

// isMergedJump reports whether b may stand for several jumps, and so lead where one of them cannot.
func (b *Block) isMergedJump() bool {
	return b.End.Kind == Goto && len(b.Preds) > 1 && len(b.Values) == 0
}

func (b *Builder) land(from *Block, targets []Target) {
	landings := make([]*Block, len(targets))
	for i, t := range targets {
		landings[i] = b.Func.NewBlock()
		landings[i].Symbol = t.Symbol
		landings[i].Close(b.Func.NewValue(Jump, from.End.Pos), t.Block)
		b.Func.Symbols = append(b.Func.Symbols, t.Symbol)
	}
	from.Close(from.End, landings...)
}

// IsLanding reports whether a Goto leads to b. Such a block has no other predecessor, and
// must be neither removed nor copied, since its address is a value.
func (b *Block) IsLanding() bool {
	return len(b.Preds) == 1 && b.Preds[0].End != nil && b.Preds[0].End.Kind == Goto
}

// HasGoto reports whether the loop has a computed jump, and so cannot be copied.
func (l *Loop) HasGoto() bool {
	return slices.ContainsFunc(l.Blocks, func(b *Block) bool { return b.End.Kind == Goto })
}

// The interpreter's code has no addresses, so it makes some up: one word for each block,
// and after them the tables.

func (a *activation) addressOf(b ID) uint32 { return 4 * uint32(b) }

func (a *activation) addressOfTable(n int32) uint32 {
	address := a.addressOf(ID(a.f.NumBlocks()))
	for _, t := range a.f.Tables[:n] {
		address += 4 * uint32(len(t))
	}
	return address
}

// entries is the quadword of the tables that holds an address.
func (a *activation) entries(address uint32) (q isa.Quad) {
	for n, table := range a.f.Tables {
		start := a.addressOfTable(int32(n))
		for i, b := range table {
			if at := start + 4*uint32(i); at&^15 == address {
				q[at%16/4] = a.addressOf(b) - start
			}
		}
	}
	return q
}

// landing is the successor of b at an address, or nil.
func (a *activation) landing(b *Block, address uint32) *Block {
	for _, s := range b.Succs {
		at, known := a.addressOf(s.ID), true
		if s.Symbol != "" {
			at, known = a.Symbols[s.Symbol]
		}
		if known && at == address&isa.InstAddressMask {
			return s
		}
	}
	return nil
}
