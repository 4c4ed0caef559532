// Package steer hints the exit of a counted kernel, so that leaving an inner loop costs no
// mispredict.
//
// The kernel closes with a bi, whose address a select picks from the top and the exit. A
// second select picks the address of some passes later, for an hbr just before the bi. So
// near its branch, a hint holds nothing up, and comes into force isa.HintCycles on: in the
// pass that it was meant for. A run too short for that mispredicts, as it would have anyway.
//
// That is four even instructions and one odd in each pass. They go in slots that the
// pipeliner left idle, or in cycles added for them where trips are known to be few. This
// runs before registers are allocated, since the addresses need some.
package steer

import (
	"slices"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/ir"
)

const (
	// maxAdded is the most cycles that a pass may grow by.
	maxAdded = 2
	// addedWords is the instructions of a pass, and two for each address.
	addedWords = 5 + 2*2
	// addedRegisters is the addresses and what is made of them, and as many again so that
	// allocation has some choice.
	addedRegisters = 8
)

// Run hints the exits where that pays, in a function that may use so many registers.
func Run(f *lir.Func, registers int) {
	var live map[*lir.Loop]int
	anchors := map[*lir.Block]*lir.Inst{}
	for _, l := range f.Loops {
		if l.Parent == nil || !l.Header.Fixed() {
			continue
		}
		k := readKernel(f, l)
		if k == nil {
			continue
		}
		home := preheader(outermost(l))
		p, ok := k.bestPlan(anchors[home] == nil, home.Weight)
		if !ok {
			continue
		}
		if live == nil {
			live = countLive(f)
		}
		// Each instruction of the kernel may hold a register of its own.
		if live[l]+len(l.Header.Phis)+len(k.insts)+addedRegisters > registers {
			continue
		}
		if anchors[home] == nil {
			anchors[home] = f.NewInst(isa.BRSL, 4, f.NewVirtual(nil))
			anchors[home].Pos, home.Insts = k.exit.Pos, append(home.Insts, anchors[home])
		}
		// The two addresses stay in registers through the nest's other loops.
		for _, other := range f.Loops {
			if outermost(l).Contains(other.Header) {
				live[other] += 2
			}
		}
		out := k.closeWithExit()
		k.write(p, k.label(home, anchors[home], l.Header), k.label(home, anchors[home], out))
	}
}

// countLive counts the values that are live into each loop, its phis aside.
func countLive(f *lir.Func) map[*lir.Loop]int {
	counts, live := map[*lir.Loop]int{}, f.Liveness()
	for _, l := range f.Loops {
		counts[l] = len(live.In[l.Header.Index])
	}
	return counts
}

func outermost(l *lir.Loop) *lir.Loop {
	for l.Parent != nil {
		l = l.Parent
	}
	return l
}

func preheader(l *lir.Loop) *lir.Block {
	return l.Header.Preds[slices.IndexFunc(l.Header.Preds, func(p *lir.Block) bool { return !l.Contains(p) })]
}

// bestPlan finds the slots that save most, if any save more than they cost.
func (k *kernel) bestPlan(needsAnchor bool, anchorRuns float64) (best plan, ok bool) {
	entries := k.loop.Header.Preds[1-k.back].EdgeWeight(k.loop.Header)
	passes, most := k.loop.Header.Weight/entries, 0
	if info := k.loop.Info; info.UsualTrip > 0 || info.MaxTrip > 0 && info.MaxTrip <= ir.DefaultTrips {
		most = maxAdded
	}
	for added := 0; added <= most; added++ {
		p, fits := k.plan(int32(added))
		if !fits {
			continue
		}
		// Counts are taken to spread evenly from the least to as far above the usual one.
		least := float64(max(k.loop.Info.MinTrip, 1))
		hinted := 1 - min(max(float64(p.lead)+1-least, 0)/max(float64(2*(passes-least))+1, 1), 1)
		saved := float64(entries * (float64(hinted*(isa.MispredictCycles-1)) - float64(passes*float64(added))))
		if needsAnchor {
			saved -= float64(anchorRuns * isa.MispredictCycles)
		}
		return p, k.Policy.Pays(saved, addedWords)
	}
	return best, false
}

// label makes the address of a block, at the end of home.
func (k *kernel) label(home *lir.Block, anchor *lir.Inst, of *lir.Block) lir.Reg {
	distance := k.NewInst(isa.ILA, 0, k.NewVirtual(nil))
	address := k.NewInst(isa.A, 0, k.NewVirtual(nil), anchor.Dst, distance.Dst)
	distance.After, distance.Label, distance.Pos, address.Pos = anchor, of, anchor.Pos, anchor.Pos
	home.Insts = append(home.Insts, distance, address)
	return address.Dst
}
