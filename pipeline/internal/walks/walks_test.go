package walks_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/internal/trip/testdata/triptest"
	"github.com/spagen/spu/pipeline/internal/walks"
)

const copying = "lqd y, 0(p)\nstqd y, 0(q)\nai p, p, 16\nai q, q, 16"

func TestEachMergeSavesABump(t *testing.T) {
	plan := walks.NewPlan(triptest.Of(t, triptest.Func(t, copying)))
	all, beforeCounter := plan.Merges()
	assert.Equal(t, [2]int{2, 1}, [2]int{all, beforeCounter})
	for merges := range all + 1 {
		tr := plan.Apply(merges)
		assert.Equal(t, 3-merges, triptest.Count(tr, trip.Bump))
		for _, op := range []isa.Op{isa.LQD, isa.STQD} {
			carrier := tr.Nodes[triptest.Find(tr, op)].Walk.Carrier
			assert.EqualValues(t, 16, tr.Nodes[carrier].Step)
		}
	}
}

func TestCounterRunsInBytesOnlyIfItCannotWrap(t *testing.T) {
	for most, tallied := range map[int]bool{0: true, 1 << 30: true, 1 << 20: false} {
		tr := triptest.Of(t, triptest.Func(t, copying))
		tr.Loop.Header.Loop.MaxTrip = most
		assert.Equal(t, tallied, walks.NewPlan(tr).EndsInTally(2), "at most %d trips", most)
	}
}

func TestBusyCarrierIsSplit(t *testing.T) {
	tr := walks.NewPlan(triptest.Of(t, triptest.Func(t, "stqd x, 0(q)\nstqd x, 16(q)\nstqd x, 32(q)\nai q, q, 48"))).Apply(0)
	walks.Split(tr, isa.Cell, 5)
	assert.Equal(t, 2, triptest.Count(tr, trip.Bump))
	walks.Split(tr, isa.Cell, 4)
	assert.Equal(t, 3, triptest.Count(tr, trip.Bump), "three stores do not fit between two results of one bump")
}
