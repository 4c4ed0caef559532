package flow

import (
	"slices"
	"strings"

	"github.com/spagen/spu/pipeline/ir"
)

// edges lead from a function to others.
type edges map[*Func][]*Func

// reach finds the functions that one or more edges lead to, from any of some.
func (e edges) reach(from ...*Func) map[*Func]bool {
	reached := map[*Func]bool{}
	for work := slices.Clone(from); len(work) > 0; work = work[1:] {
		for _, g := range e[work[0]] {
			if !reached[g] {
				reached[g], work = true, append(work, g)
			}
		}
	}
	return reached
}

// A graph has the calls and tail calls between the functions of an object.
type graph struct {
	// funcs ends with one that stands for a pointer, and calls all whose address is taken.
	funcs            []*Func
	callers, callees edges
	jumpers, jumps   edges // the tail calls alone
}

func (o *Object) graph() *graph {
	pointer := &Func{object: o}
	g := &graph{funcs: append(slices.Clone(o.Funcs), pointer), callers: edges{}, callees: edges{}, jumpers: edges{}, jumps: edges{}}
	add := func(from, to *Func) {
		g.callers[to], g.callees[from] = append(g.callers[to], from), append(g.callees[from], to)
	}
	for _, f := range o.Funcs {
		for in := range f.Insts {
			switch to := f.callee(in); {
			case to != nil:
				if add(f, to); in.Role == TailCall {
					g.jumpers[to], g.jumps[f] = append(g.jumpers[to], f), append(g.jumps[f], to)
				}
			case in.Target == nil && (in.Role == Call || in.Role == Unknown):
				add(f, pointer)
			}
		}
	}
	for _, ref := range o.Refs {
		switch f := o.FuncAt(ref.To); {
		case f == nil || ref.Kind != Address:
		case ref.To == f.Place:
			add(pointer, f)
		case !f.IsData && !f.lost && f.InstAt(ref.To) == nil && o.mayBeEntry(ref.To):
			pointer.abi.custom = true // for all that is known of it
		}
	}
	return g
}

// callee is the function of this object that a call or a tail call goes to, or nil.
func (f *Func) callee(in *Inst) *Func {
	if in.Role != Call && in.Role != TailCall || in.Target == nil {
		return nil
	}
	return f.object.FuncAt(in.Target.Place)
}

func (g *graph) where(is func(*Func) bool) []*Func {
	return slices.DeleteFunc(slices.Clone(g.funcs), func(f *Func) bool { return !is(f) })
}

// checkCalls refuses the functions whose calls would not work under the standard ABI,
// which is how the compiler makes them.
func (o *Object) checkCalls() {
	for _, f := range o.Funcs {
		for in := range f.Insts {
			if in.Role == Call && in.Target != nil && in.Target.Linked && strings.HasSuffix(o.Symbols[in.Target.Symbol].Name, "setjmp") {
				f.refuseAt(in, "calls setjmp, which may return twice")
			}
		}
	}
	g := o.graph()
	g.checkRegisters()
	g.checkTailCalls()
	g.checkFrames()
}

func (g *graph) checkRegisters() {
	for f := range g.callers.reach(g.where(func(f *Func) bool { return f.abi.custom })...) {
		// What it hands such a callee may have to last through its other calls.
		if f.abi.custom = true; f.has(Call) {
			f.abi.trusting = true
			f.Refuse("it calls a function with an ABI of its own")
		}
	}
	for f := range g.callees.reach(g.where(func(f *Func) bool { return f.abi.trusting })...) {
		if f.abi.trusted = true; f.has(Call) {
			f.Refuse("it makes calls, and its caller needs it to keep more registers than they must")
		}
	}
}

// checkTailCalls refuses the functions that are really one, since a frame lasts from each into the next.
func (g *graph) checkTailCalls() {
	readers := map[int32][]*Func{}
	for _, f := range g.funcs {
		for _, offset := range f.frame.inherited {
			readers[offset] = append(readers[offset], f)
		}
	}
	shares := map[*Func]bool{}
	for offset, heirs := range readers {
		for f := range g.jumpers.reach(heirs...) {
			shares[f] = shares[f] || f.frame.stored[offset]
		}
	}
	for f := range g.jumpers.reach(g.where(func(f *Func) bool { return f.lost || f.frame.escapes })...) {
		shares[f] = shares[f] || f.frame.leavesData()
	}
	below := g.where(func(f *Func) bool { return g.jumps[f] != nil && (shares[f] || f.frame.escapes) })
	open := g.where(func(f *Func) bool { return f.abi.changed.Has(ir.StackReg) })
	for _, f := range below {
		f.Refuse("it hands its frame on to the code that it jumps to")
	}
	for f := range g.jumps.reach(below...) {
		f.frame.holdsAnothers = true
	}
	for f := range g.jumps.reach(append(below, open...)...) {
		f.Refuse("it may use the frame of the code that jumps to it")
	}
}

func (g *graph) checkFrames() {
	for f := range g.callees.reach(g.where(func(f *Func) bool { return f.frame.keepsBelowCalls() })...) {
		f.Refuse("its caller keeps data below $1")
	}
	for f := range g.callees.reach(g.where(func(f *Func) bool { return f.frame.replaced })...) {
		f.Refuse("its caller may have something other than a stack in $1")
	}
	for _, f := range g.funcs {
		switch {
		case f.Refusal != "" || g.callers[f] == nil:
		case f.frame.misusesLinkSlot() || f.has(Call) && !f.frame.stored[linkSlot]:
			f.Refuse("it does not use 16($1) to save $0, so its caller may have something there")
		case f.frame.escapes && f.has(Call) && g.callees.reach(f)[f]:
			// The compiler puts its own frame below the red zone of one that stays.
			f.Refuse("it is recursive and takes the address of a local, so each level would need %d more bytes of stack", ir.RedZone)
		}
	}
	for f := range g.callers.reach(g.where(func(f *Func) bool { return f.frame.readsCallers || f.frame.misusesLinkSlot() })...) {
		f.frame.calleeReads = true
	}
}
