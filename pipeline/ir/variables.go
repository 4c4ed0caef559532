package ir

import (
	"slices"

	"github.com/spagen/spu/isa"
)

// Var is a mutable variable of a function under construction.
type Var struct {
	Name string
	// Physical says that the variable is the register Reg. Level 0 keeps it there.
	Physical bool
	Reg      isa.Reg
	// Initial is its value at entry, an Input; nil leaves it undefined.
	Initial *Value

	last map[ID]*Value // by block: its value at the end
}

// Usage lists the reads and writes of variables that look like mistakes.
type Usage struct {
	Uninitialised []Use // reads that no write reaches
	Partial       []Use // reads that some path reaches without a write
	Unread        []Use // writes of values that nothing reads
}

// Use is a read or write of a variable.
type Use struct {
	Var *Var
	Pos *Pos
}

// ssa holds what turns variables into values, after Braun and others, "Simple and
// efficient construction of static single assignment form". A read that its own
// block cannot answer becomes a phi. Phis get their arguments once every edge is
// known, which may make more of them, and then the needless ones are removed.
type ssa struct {
	open          []variableValue // phis without arguments
	reads, writes []variableValue
}

type variableValue struct {
	Use
	value *Value
	block *Block
}

// Get is the variable's value at this point.
func (b *Builder) Get(x *Var) *Value {
	v := b.valueAtEnd(x, b.Block())
	if v.Kind == Phi || v.Kind == Undef {
		b.reads = append(b.reads, variableValue{Use{x, b.Pos}, v, b.Block()})
	}
	return v
}

// Set gives the variable a value, which takes its name if it has none. A physical
// variable needs a value of its own: a Copy, if nothing else.
func (b *Builder) Set(x *Var, v *Value) {
	x.adopt(v, b.Block())
	b.writes = append(b.writes, variableValue{Use{x, b.Pos}, v, b.Block()})
}

func (x *Var) adopt(v *Value, in *Block) {
	if x.last == nil {
		x.last = map[ID]*Value{}
	}
	x.last[in.ID] = v
	if v.Name == "" {
		v.Name = x.Name
	}
	if x.Physical && v.Kind != Input && v.Kind != Result && v.Kind != Undef {
		v.Pinned, v.Reg = true, x.Reg
	}
}

func (b *Builder) valueAtEnd(x *Var, in *Block) *Value {
	if v := x.last[in.ID]; v != nil {
		return v
	}
	v := x.Initial
	if in != b.Func.Entry() {
		v = in.Add(b.Func.NewValue(Phi, b.Pos))
		b.open = append(b.open, variableValue{Use{x, b.Pos}, v, in})
	} else if v == nil {
		v = in.Add(b.Func.NewValue(Undef, b.Func.Pos))
	}
	x.adopt(v, in)
	return v
}

func (b *Builder) resolveReads() Usage {
	f := b.Func
	reachable := make([]bool, f.NumBlocks())
	for _, block := range f.Blocks {
		reachable[block.ID] = true
	}
	for i := 0; i < len(b.open); i++ { //nolint:intrange // the list grows
		read := b.open[i]
		b.Pos = read.Pos
		for _, p := range read.block.Preds {
			read.value.Args = append(read.value.Args, b.valueAtEnd(read.Var, p))
		}
	}
	f.RemoveTrivialPhis()
	unreachable := func(u variableValue) bool { return !reachable[u.block.ID] }
	b.reads, b.writes = slices.DeleteFunc(b.reads, unreachable), slices.DeleteFunc(b.writes, unreachable)
	return b.usage()
}

func (b *Builder) usage() Usage {
	var u Usage
	undefined := b.Func.maybeUndefined()
	for _, r := range b.reads {
		if v := r.value.Resolved(); v.Kind == Undef {
			u.Uninitialised = append(u.Uninitialised, r.Use)
		} else if undefined[v.ID] {
			u.Partial = append(u.Partial, r.Use)
		}
	}
	// A phi exists only because a read needed it, so any use counts as a read.
	read := make([]bool, b.Func.NumValues())
	for v := range b.Func.Values {
		for _, a := range v.Args {
			read[a.ID] = true
		}
	}
	for _, w := range b.writes {
		if !read[w.value.Resolved().ID] {
			u.Unread = append(u.Unread, w.Use)
		}
	}
	return u
}

// maybeUndefined marks, by ID, the phis that an Undef reaches.
func (f *Func) maybeUndefined() []bool {
	marked := make([]bool, f.NumValues())
	tainted := func(v *Value) bool { return v.Kind == Undef || marked[v.ID] }
	for changed := true; changed; {
		changed = false
		for _, b := range f.Blocks {
			for _, phi := range b.Phis {
				if !marked[phi.ID] && slices.ContainsFunc(phi.Args, tainted) {
					marked[phi.ID], changed = true, true
				}
			}
		}
	}
	return marked
}
