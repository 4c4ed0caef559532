package lir

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/spagen/spu/isa"
)

// Verify reports the first way in which f breaks the rules of this package.
func (f *Func) Verify() error {
	for i, b := range f.Blocks {
		if b.Index != i {
			return fmt.Errorf("%v stands at %d", b, i)
		}
	}
	for _, b := range f.Blocks {
		for _, rule := range [...]func(*Block) error{f.verifyEdges, f.verifyInsts} {
			if err := rule(b); err != nil {
				return fmt.Errorf("%v: %w", b, err)
			}
		}
	}
	if f.Allocated {
		return nil
	}
	return f.verifySSA()
}

func (f *Func) has(b *Block) bool { return b.Index < len(f.Blocks) && f.Blocks[b.Index] == b }

func (f *Func) verifyEdges(b *Block) error {
	if b.End == nil || !b.End.Kind.Ends() {
		return errors.New("it has no terminator")
	}
	if want := [...]int{Jump: 1, Branch: 2, Goto: max(len(b.Succs), 1), TailCall: 0}[b.End.Kind]; len(b.Succs) != want {
		return fmt.Errorf("it has %d successors, not %d", len(b.Succs), want)
	}
	total := 0.0
	for _, chance := range b.Chances {
		total += chance
	}
	if len(b.Chances) != len(b.Succs) || len(b.Succs) > 0 && math.Abs(total-1) > 1e-6 {
		return fmt.Errorf("the chances of its edges are %v", b.Chances)
	}
	for _, s := range b.Succs {
		if !f.has(s) || !slices.Contains(s.Preds, b) {
			return fmt.Errorf("the edge to %v has no other end", s)
		}
		if !f.Allocated && b.End.Kind == Goto && len(s.Preds) > 1 {
			return fmt.Errorf("its target %v has another way in", s)
		}
	}
	for _, p := range b.Preds {
		if !f.has(p) || !slices.Contains(p.Succs, b) {
			return fmt.Errorf("the edge from %v has no other end", p)
		}
	}
	return nil
}

func (f *Func) verifyInsts(b *Block) error {
	for _, phi := range b.Phis {
		if f.Allocated || len(phi.Args) != len(b.Preds) {
			return fmt.Errorf("the phi of %v is out of place, or lacks an edge", phi.Dst)
		}
	}
	mayArrive := b.Index == 0
	for in := range b.All {
		switch {
		case in.Kind.Ends() != (in == b.End), in.Kind == Arrive && !mayArrive, f.Allocated && (in.Kind == Arrive || in.Kind == Undef):
			return fmt.Errorf("%v is out of place", in)
		case in.Kind == Plain && in.Area == NoArea && len(in.Args) != len(in.Op.Reads()):
			return fmt.Errorf("%v takes %d arguments", in, len(in.Op.Reads()))
		case in.Kind == Plain && in.Op.Writes() != (in.Dst != None):
			return fmt.Errorf("%v has the wrong number of results", in)
		case in.Label != nil && !f.has(in.Label):
			return fmt.Errorf("%v names a block that is gone", in)
		case f.Allocated && (in.Dst.IsVirtual() || slices.ContainsFunc(in.Args, Reg.IsVirtual)):
			return fmt.Errorf("%v has a virtual register", in)
		case f.Allocated && in.Tied() && in.Dst != in.Args[0]:
			return fmt.Errorf("%v must overwrite its first argument", in)
		}
		mayArrive = in.Kind == Call || in.Kind == Arrive
	}
	return nil
}

// verifySSA shows that each register is written once, and on every path to its readers.
func (f *Func) verifySSA() error {
	written, home := make([]bool, len(f.Virtuals)), f.homes()
	write := func(r Reg) (once bool) {
		once = r.IsVirtual() && !written[r]
		written[r] = true
		return once
	}
	for _, b := range f.Blocks {
		for _, phi := range b.Phis {
			if !write(phi.Dst) {
				return fmt.Errorf("%v: %v is written twice", b, phi.Dst)
			}
		}
		for in := range b.All {
			for _, r := range in.Args {
				if r == None || r >= isa.NumRegs && home[r] == b && !written[r] {
					return fmt.Errorf("%v: %v reads %v before it is written", b, in, r)
				}
			}
			if in.Dst != None && !write(in.Dst) {
				return fmt.Errorf("%v: %v is written twice", b, in.Dst)
			}
		}
	}
	if unwritten := f.Liveness().In[0]; len(unwritten) > 0 {
		return fmt.Errorf("some path reads %v and never writes it", unwritten[0])
	}
	return nil
}
