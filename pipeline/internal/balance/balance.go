// Package balance evens out the two pipes, by choosing between instructions that
// give the same bits: shufb for a mask or a shift by whole bytes, or the reverse,
// and either pipe's copy.
package balance

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/trip"
)

// A move is a node and its form in the other pipe.
type move struct {
	node int32
	form swap
	cost int
}

// Fit moves the fewest instructions that let both pipes fit the interval, and reports
// whether they do. Copies go first, then what shares a new constant with the most
// others. Nodes that are tight, being on a recurrence, go last if that slows them.
// With copiesOnly the source's own instructions stay as they are.
func Fit(t *trip.Trip, cpu *isa.Model, interval int32, tight []bool, copiesOnly bool) bool {
	load := t.Load(cpu)
	full := isa.Even
	if load[isa.Odd] > load[isa.Even] {
		full = isa.Odd
	}
	excess := int(load[full] - interval)
	if excess <= 0 || load[isa.Even]+load[isa.Odd] > 2*interval {
		return excess <= 0
	}
	moves := movesFrom(t, full, copiesOnly)
	if len(moves) < excess {
		return false
	}
	for i, m := range moves {
		if int(m.node) < len(tight) && tight[m.node] && cpu.Latency(m.form.op) > cpu.Latency(t.Nodes[m.node].Op) {
			moves[i].cost += 1 << 20
		}
	}
	slices.SortStableFunc(moves, func(a, b move) int { return cmp.Compare(a.cost, b.cost) })
	for _, m := range moves[:excess] {
		apply(t, m)
	}
	return true
}

// Bound is the least interval that Fit can reach.
func Bound(t *trip.Trip, cpu *isa.Model, copiesOnly bool) int32 {
	load := t.Load(cpu)
	return max(
		(load[isa.Even]+load[isa.Odd]+1)/2,
		load[isa.Even]-int32(len(movesFrom(t, isa.Even, copiesOnly))),
		load[isa.Odd]-int32(len(movesFrom(t, isa.Odd, copiesOnly))),
	)
}

// Hasten gives each of the nodes its other form if that is quicker, and reports
// whether any has changed.
func Hasten(t *trip.Trip, cpu *isa.Model, nodes []int32) (changed bool) {
	for _, n := range nodes {
		if f, ok := otherForm(&t.Nodes[n]); ok && cpu.Latency(f.op) < cpu.Latency(t.Nodes[n].Op) {
			apply(t, move{node: n, form: f})
			changed = true
		}
	}
	return changed
}

func movesFrom(t *trip.Trip, pipe isa.Pipe, copiesOnly bool) []move {
	var moves []move
	type share struct{ first, count int }
	shares := map[isa.Quad]share{}
	for i := range t.Nodes {
		n := &t.Nodes[i]
		if n.Op.Pipe() != pipe || copiesOnly && !n.IsCopy() {
			continue
		}
		f, ok := otherForm(n)
		if !ok {
			continue
		}
		if f.constant != nil {
			s := shares[*f.constant]
			shares[*f.constant] = share{cmp.Or(s.first, len(moves)+1), s.count + 1}
		}
		moves = append(moves, move{node: int32(i), form: f})
	}
	for i, m := range moves {
		switch {
		case m.form.constant != nil:
			s := shares[*m.form.constant]
			moves[i].cost = (1<<10)/s.count<<8 + min(s.first, 255)
		case !t.Nodes[m.node].IsCopy():
			moves[i].cost = 1
		}
	}
	return moves
}

func apply(t *trip.Trip, m move) {
	n := &t.Nodes[m.node]
	if !n.IsCopy() {
		t.Note(n.Source, fmt.Sprintf("%s became %s, in the %s pipe", n.Op, m.form.op, m.form.op.Pipe()))
	}
	n.Op, n.Imm, n.Args = m.form.op, m.form.imm, m.form.args
	if m.form.constant != nil {
		n.Args = append(n.Args, trip.Invariant(t.Outside.Const(*m.form.constant)))
	}
}
