package cost_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/cost"
	"github.com/spagen/spu/pipeline/ir"
)

// graph makes a function whose block i goes to the blocks succs[i].
func graph(succs ...[]int) (*ir.Func, []*ir.Block) {
	b := ir.NewBuilder("f", nil)
	blocks := []*ir.Block{b.Block()}
	for range succs[1:] {
		blocks = append(blocks, b.Func.NewBlock())
	}
	for i, to := range succs {
		if i > 0 {
			b.Start(blocks[i])
		}
		switch len(to) {
		case 0:
			b.Return(nil)
		case 1:
			b.Jump(blocks[to[0]])
		default:
			b.Branch(isa.BRNZ, b.Input(3), blocks[to[0]], blocks[to[1]])
		}
	}
	b.Finish()
	return b.Func, blocks
}

func TestTripsFollowWhatIsStated(t *testing.T) {
	for _, c := range []struct {
		info       ir.LoopInfo
		likelyExit bool
		trips      float64
		known      bool
	}{
		{trips: 16},
		{info: ir.LoopInfo{MinTrip: 100}, trips: 100},
		{info: ir.LoopInfo{MaxTrip: 100}, trips: 16},
		{info: ir.LoopInfo{MaxTrip: 8}, trips: 8, known: true},
		{info: ir.LoopInfo{UsualTrip: 3, MaxTrip: 8}, trips: 3, known: true},
		{likelyExit: true, trips: 16.0 / 15, known: true},
	} {
		f, b := graph([]int{1}, []int{1, 2}, nil)
		if b[1].Loop = &c.info; c.likelyExit {
			b[1].Likely = b[2]
		}
		loops := f.Loops()
		trips, known := cost.Trips(loops.All[0])
		assert.InDelta(t, c.trips, trips, 1e-9)
		assert.Equal(t, c.known, known)
		p := cost.Estimate(loops)
		assert.InDelta(t, c.trips, p.Runs(b[1]), 1e-9)
		assert.InDelta(t, 1, p.Runs(b[2]), 1e-9, "a loop is left as often as it is entered")
	}
}

func TestRunsInANestWithARarePath(t *testing.T) {
	f, b := graph([]int{1}, []int{2}, []int{3, 4}, []int{4}, []int{2, 5}, []int{1, 6}, nil)
	b[2].Likely = b[4]
	loops := f.Loops()
	p := cost.Estimate(loops)
	for i, runs := range []float64{1, 16, 256, 16, 256, 16, 1} {
		assert.InDelta(t, runs, p.Runs(b[i]), 1e-9, "block %d", i)
		assert.Equal(t, i == 3, p.IsCold(b[i]), "block %d", i)
	}
	assert.InDelta(t, 16, p.Entries(loops.Of(b[2])), 1e-9)
	assert.Same(t, b[2], p.Likeliest(b[4]))
}

func TestExitsShareOneWayOut(t *testing.T) {
	f, b := graph([]int{1}, []int{3, 2}, []int{1, 4}, []int{5}, []int{5}, nil)
	assert.InDelta(t, 0.5, cost.Estimate(f.Loops()).Runs(b[3]), 0.01)
	b[1].Likely = b[2]
	p := cost.Estimate(f.Loops())
	assert.InDelta(t, 1.0/17, p.Runs(b[3]), 0.01)
	assert.InDelta(t, 1, p.Runs(b[5]), 0.01)
}

func TestAFieldOfBitsShowsItsOdds(t *testing.T) {
	for mask, chance := range map[int32]float64{1: 0.5, 0x30: 0.25, 15: 1.0 / 16, 0xff: 1.0 / 32, -16: 0.5} {
		f, b := graph([]int{1, 2}, []int{2}, nil)
		b[0].End.Args[0] = b[0].Add(f.NewInst(isa.ANDI, mask, nil, b[0].End.Args[0]))
		p := cost.Estimate(f.Loops())
		assert.InDelta(t, 1-chance, p.Runs(b[1]), 1e-9, "mask %#x", mask)
		assert.False(t, p.IsCold(b[1]), "a guess makes nothing cold")
	}
}
