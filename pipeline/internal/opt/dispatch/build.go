package dispatch

import (
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/cfg"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/internal/opt/ifconvert"
	"github.com/spagen/spu/pipeline/ir"
)

// writer adds instructions to the end of a block, and labels to its home.
type writer struct {
	cfg.Writer
	home *ir.Block
}

// address adds a Label or a Table. It goes at the top of its block, after what must come
// first, so that the mispredict of reading the program counter delays no hint.
func (w writer) address(kind ir.Kind, of int32) *ir.Value {
	v := w.F.NewValue(kind, w.Pos)
	v.Imm, v.Block = of, w.home
	at := slices.IndexFunc(w.home.Values, func(v *ir.Value) bool { return v.Kind != ir.Input })
	if at < 0 {
		at = len(w.home.Values)
	}
	w.home.Values = slices.Insert(w.home.Values, at, v)
	return v
}

// choose gives the address for where a branch goes: taken, or else other.
func (w writer) choose(branch, taken, other *ir.Value) *ir.Value {
	mask, nonzero := ifconvert.Mask(w.F, w.At, branch, branch.Args[0].Resolved())
	if nonzero != form.TestsZero(branch.Op) {
		return w.Inst(isa.SELB, other, taken, mask)
	}
	return w.Inst(isa.SELB, taken, other, mask)
}

// jump is a computed jump under construction.
type jump struct {
	writer
	edges    []edge
	landings []*ir.Block // one for each of the edges
}

// replace ends the root's block with a computed jump, and leaves the other tests unreachable.
func (d *dispatcher) replace(root *test) {
	b := root.block
	fork := d.forkBefore(root)
	j := &jump{writer: writer{cfg.NewWriter(d.f, b, b.End.Pos), home(d.loops, b)}}
	root.each(func(n *test) {
		if n == root {
			return
		}
		for _, v := range n.block.Values {
			b.Add(v).Speculate()
		}
		n.block.Values = nil
	})
	end := d.f.NewValue(ir.Goto, j.Pos, j.target(root))
	if fork != nil {
		raise(end.Args[0], b, fork)
	}
	text := "replaced a branch with a hinted jump"
	if tests := root.count(); tests > 1 {
		text = fmt.Sprintf("replaced %d branches with one hinted jump", tests)
	}
	d.loops.Of(b).Record(b.End, text)
	b.Open()
	b.Close(end, j.landings...)
}

// target gives the address that the tests from n down lead to.
func (j *jump) target(n *test) *ir.Value {
	if n.table != nil {
		return j.lookUp(n.table)
	}
	var sides [2]*ir.Value
	for i, below := range n.below {
		if below != nil {
			sides[i] = j.target(below)
		} else {
			sides[i] = j.address(ir.Label, j.landing(edge{n.block, n.block.Succs[i]}))
		}
	}
	return j.choose(n.block.End, sides[0], sides[1])
}

// landing gives an edge a block of its own for the jump to arrive in.
func (j *jump) landing(e edge) ir.ID {
	i := slices.IndexFunc(j.edges, e.isLike)
	if i < 0 {
		landing := j.F.NewBlock()
		cfg.PlaceBefore(j.F, e.to)
		if len(e.to.Preds) == 1 {
			landing.Label = e.to.Label
		}
		cfg.Jump(j.F, landing, e.to, j.Pos, e.to.Incoming(e.from))
		i, j.edges, j.landings = len(j.edges), append(j.edges, e), append(j.landings, landing)
	}
	return j.landings[i].ID
}

// lookUp reads an address from a new table. The index is in range whatever the value is,
// so it is safe to do so ahead of time.
func (j *jump) lookUp(t *table) *ir.Value {
	blocks := make([]ir.ID, len(t.entries))
	for i, e := range t.entries {
		blocks[i] = j.landing(e)
	}
	start := j.address(ir.Table, int32(len(j.F.Tables)))
	j.F.Tables = append(slices.Clip(j.F.Tables), blocks)
	var offset *ir.Value
	if last := int32(len(blocks) - 1); t.bounded {
		index := j.Inst(isa.SF, j.Word(t.first), t.of)
		offset = j.Inst(isa.SELB, j.InstImm(isa.SHLI, 2, index), j.Word(4*last), j.InstImm(isa.CLGTI, last, index))
	} else {
		offset = j.Inst(isa.AND, j.InstImm(isa.ROTI, int32(2-t.shift), t.of), j.Word(4*last))
	}
	entries := j.At.Add(j.F.NewValue(ir.Entry, j.Pos, start, offset))
	return j.Inst(isa.A, start, j.Inst(isa.ROTQBY, entries, j.Inst(isa.A, start, offset)))
}
