package deps

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/modulo"
	"github.com/spagen/spu/pipeline/internal/trip"
)

// The row after an FP7 instruction is lost to FP6. So where fewer rows can be spared
// than there are FP7s, those must follow each other. Placed one by one, they seldom do.

// NeedsBands reports whether that is so at an interval.
func NeedsBands(t *trip.Trip, cpu *isa.Model, interval int32) bool {
	slow, spare := floats(t, cpu, int(interval))
	return 0 < spare && spare < len(slow)
}

// floats lists the FP7 nodes, and counts the rows that hold neither them nor FP6. It
// finds none in a trip that is for Grid.
func floats(t *trip.Trip, cpu *isa.Model, interval int) (slow []int, spare int) {
	for i := range t.Nodes {
		switch op := t.Nodes[i].Op; {
		case cpu.Blocks(op) > 0:
			return nil, 0
		case op.Pipe() == isa.Even && cpu.Gap(op, isa.FA) > 1:
			slow = append(slow, i)
		case op.Class() == isa.ClassFP6:
			interval--
		}
	}
	return slow, interval - len(slow)
}

// Bands confines the FP7 instructions to as many runs of rows as can be spared, spread
// evenly.
func (g *Graph) Bands(reserved []modulo.Resources) {
	if !NeedsBands(g.trip, g.cpu, int32(len(reserved))) {
		return
	}
	for row := range reserved {
		reserved[row] |= blockStart
	}
	slow, runs := floats(g.trip, g.cpu, len(reserved))
	others := len(reserved) - len(slow)
	for i, n := range slow {
		row, uses := i+i*runs/len(slow)*others/runs, g.Nodes[n].Uses
		reserved[row] = reserved[row]&^blockStart | floatUnit
		reserved[row+1] |= floatUnit
		uses[0], uses[1] = uses[0]|blockStart, uses[1]&^floatUnit
	}
}
