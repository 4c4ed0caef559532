package regalloc

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/abi"
)

func TestOccupancyAgreesWithATableOfPoints(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	const points = 80
	for size := range point(50) {
		whole := span{10, 11 + size}
		tree, table := newOccupancy(whole), make([]abi.Set, points)
		for range 60 {
			from := r.Int32N(points)
			s, reg := span{from, from + r.Int32N(min(points-from, 20))}, abi.Of(isa.Reg(r.IntN(isa.NumRegs)))
			var want abi.Set
			for p := max(s.from, whole.from); p < min(s.to, whole.to); p++ {
				want, table[p] = want.Or(table[p]), table[p].Or(reg)
			}
			require.Equal(t, want, tree.taken(s), "%v of %v", s, whole)
			tree.take(reg, s)
		}
	}
}
