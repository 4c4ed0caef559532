// Package sites keeps what a watcher of a machine has found out about each instruction.
// Finding it takes a search of the debug information, which is far too slow for every cycle.
package sites

import (
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
)

// A Table has a T for each instruction that has run. Overlays put several at one address.
type Table[T any] struct {
	machine  *sim.Machine
	describe func(sim.Location, isa.Inst) *T
	all      map[key]*T
	byPC     []entry[T] // those that are in the local store now
}

type key struct {
	sim.Location
	inst isa.Inst
}

type entry[T any] struct {
	inst isa.Inst
	site *T
}

// New makes a table, which calls describe once for each instruction.
func New[T any](m *sim.Machine, describe func(sim.Location, isa.Inst) *T) *Table[T] {
	t := &Table[T]{m, describe, map[key]*T{}, make([]entry[T], isa.LocalStoreSize/4)}
	m.WatchTransfers(func(transfer sim.Transfer) {
		if transfer.Get { // it may bring another overlay
			clear(t.byPC[transfer.Local/4 : min(transfer.Local+transfer.Size, isa.LocalStoreSize)/4])
		}
	})
	return t
}

// Of gives the T of an event's instruction.
func (t *Table[T]) Of(e *sim.Event) *T {
	at := &t.byPC[e.PC/4]
	if at.site == nil || at.inst != e.Inst {
		k := key{t.machine.Locate(e.PC), e.Inst}
		if t.all[k] == nil {
			t.all[k] = t.describe(k.Location, e.Inst)
		}
		*at = entry[T]{e.Inst, t.all[k]}
	}
	return at.site
}
