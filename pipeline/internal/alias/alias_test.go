package alias

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

func TestMeetingFindsTheFirstTripThatCanShareAQuadword(t *testing.T) {
	for _, step := range []int32{0, 1, -4, 16, -16, 17, 48, -200, 2048, 0x8000, isa.LocalStoreSize + 16} {
		for gap := int32(-3000); gap <= 3000; gap++ {
			want := 1
			for ; want < Far; want++ {
				if d := (gap + int32(want)*step) << 14 >> 14; d > -16 && d < 16 {
					break
				}
			}
			if got := meeting(gap, step); got != want {
				require.Equal(t, want, got, "gap %d, step %d", gap, step)
			}
		}
	}
}

// randomLoop accesses memory through two walking pointers, a fixed one and a loaded one.
func randomLoop(r *rand.Rand, count int) (*ir.Func, []*ir.Value) {
	b := ir.NewBuilder("f", nil)
	walkers := []*ir.Var{{Initial: b.Input(3)}, {Initial: b.Input(4)}}
	body, done := b.Func.NewBlock(), b.Func.NewBlock()
	b.Start(body)
	pointers := []*ir.Value{b.Input(5), b.Inst(isa.ROTI, 1, b.Get(walkers[0]))}
	for _, w := range walkers {
		pointers = append(pointers, b.Get(w))
		b.Set(w, b.Inst(isa.AI, 4*r.Int32N(12), b.Get(w)))
	}
	groups := [][]*ir.Group{nil, {{Name: "a"}}, {{Name: "b"}}}
	var accesses []*ir.Value
	for range count {
		offset, p := 16*r.Int32N(8), pointers[r.IntN(len(pointers))]
		v := b.Inst(isa.LQD, offset, p)
		if r.IntN(2) == 0 {
			v = b.Inst(isa.STQD, offset, v, p)
		}
		v.Access.Groups, accesses = groups[r.IntN(len(groups))], append(accesses, v)
	}
	b.Branch(isa.BRNZ, b.Get(walkers[0]), body, done)
	b.Start(done)
	b.Return(nil)
	b.FinishText()
	return b.Func, accesses
}

func TestOrdersImplyEveryPairsOrder(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for _, count := range []int{2, 5, 10, 20, 40, 200} {
		f, accesses := randomLoop(r, count)
		o, loop := New(f), f.Loops().All[0]
		least := make([][]int, count)
		for i := range least {
			least[i] = slices.Repeat([]int{Far}, count)
		}
		for _, e := range o.Orders(accesses, loop) {
			least[e.From][e.To] = min(least[e.From][e.To], e.Distance)
		}
		for via := range least {
			for i := range least {
				for j := range least {
					least[i][j] = min(least[i][j], least[i][via]+least[via][j])
				}
			}
		}
		for i, a := range accesses {
			for j, b := range accesses {
				if i < j && o.Ordered(a, b) {
					require.Zero(t, least[i][j])
				} else if i != j {
					require.LessOrEqual(t, least[i][j], o.Distance(a, b, loop))
				}
			}
		}
	}
}

func TestPartnersOfALongLoopLeaveNoOrderOut(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	f, accesses := randomLoop(r, fewSites+50)
	for _, v := range accesses {
		v.Imm = 16 * (r.Int32N(1000) - 500)
	}
	sites, promises := New(f).survey(accesses, f.Loops().All[0])
	x := newPartners(sites, promises)
	for j, b := range sites {
		found := x.before(j)
		for i, a := range sites[:j] {
			if forward, backward := promises.distances(a, b); (a.store || b.store) && min(forward, backward) < Far {
				require.Contains(t, found, i)
			}
		}
	}
}
