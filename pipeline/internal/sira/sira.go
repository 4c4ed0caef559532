// Package sira limits a loop's need for registers before it is scheduled, after
// Touati and Eisenbeis, "Early periodic register allocation on ILP processors".
//
// Each value hands its register on to one other, some trips later, and edges from
// the readers of the first to the writer of the second keep the two apart. Any
// schedule that heeds these edges needs no more registers than the sum of those
// distances, whichever scheduler finds it.
//
// SIRALINA chooses the heirs in two steps: a schedule with short lifetimes, and
// then the assignment of least total distance under that schedule. The first is the
// caller's. The second needs no general solver, because the cost of a pair depends
// only on whether the heir is born before or after the donor dies in the kernel:
// matching deaths with births in row order is optimal. Shifting that matching spends
// the spare registers evenly, so that every edge gets some slack.
package sira

import (
	"cmp"
	"slices"

	"github.com/spagen/spu/pipeline/internal/modulo"
)

// Edges keep the values to so many registers, and allow the given schedule. They
// are nil if that schedule needs more.
func Edges(values []modulo.Value, s modulo.Schedule, interval int32, registers int) []modulo.Edge {
	if len(values) == 0 || slices.Max(modulo.Pressure(values, s, interval)) > registers {
		return nil
	}
	type event struct {
		value      int
		stage, row int32
	}
	births, deaths := make([]event, len(values)), make([]event, len(values))
	spare := registers // at the top of the kernel
	for i, v := range values {
		start, end := s[v.Writer], v.End(s, interval)
		births[i] = event{i, modulo.Stage(start, interval), modulo.Row(start, interval)}
		deaths[i] = event{i, modulo.Stage(end, interval), modulo.Row(end, interval)}
		spare -= int(deaths[i].stage - births[i].stage)
	}
	for _, events := range [...][]event{births, deaths} {
		slices.SortStableFunc(events, func(a, b event) int { return cmp.Compare(a.row, b.row) })
	}
	var edges []modulo.Edge
	for i, death := range deaths {
		birth, passes := births[(i+spare)%len(values)], int32((i+spare)/len(values))
		distance := death.stage + passes - birth.stage
		for _, r := range values[death.value].Reads {
			edges = append(edges, modulo.Edge{From: r.Node, To: values[birth.value].Writer, Distance: distance - r.Distance})
		}
	}
	return edges
}
