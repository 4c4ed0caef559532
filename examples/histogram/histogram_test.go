package histogram

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAgainstGo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, n := range []int{0, 4, 8, 12, 16, 20, 4000} {
		text, want := make([]byte, n), make([]uint32, 256)
		for i := range text {
			text[i] = byte(random.IntN(256) >> random.IntN(9)) // often the same bin twice
			want[text[i]]++
		}
		one, four := make([]uint32, 256), make([]uint32, 256)
		slow, fast := HistogramX1(t, one, text, int32(n)), HistogramX4(t, four, text, int32(n/4))
		assert.Equal(t, want, one, "%d bytes", n)
		assert.Equal(t, want, four, "%d bytes in four tables", n)
		if n > 1000 {
			assert.Less(t, fast.Cycles, slow.Cycles)
		}
	}
}
