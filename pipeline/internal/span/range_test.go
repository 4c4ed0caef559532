package span

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"
)

func (r Range) holds(w uint32) bool {
	return int64(w-uint32(r.Lo)) <= r.Hi-r.Lo && uint64(w)%(1<<r.Zeros) == 0
}

// around makes a range that holds a word, and often passes through an overflow.
func around(r *rand.Rand, w uint32) Range {
	reach := func() int64 { return r.Int64N(1 << r.IntN(33)) }
	exact := exactly(int64(w))
	return Range{exact.Lo - reach(), exact.Hi + reach(), r.IntN(exact.Zeros + 1)}.capped()
}

func edgyWord(r *rand.Rand) uint32 {
	return (r.Uint32N(2)<<31 + r.Uint32N(64) - 32) << r.IntN(5)
}

func TestRangesHoldWhatWordsDo(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 20000 {
		x, y, k := edgyWord(r), edgyWord(r), int32(edgyWord(r))
		a, b, also := around(r, x), around(r, y), around(r, x)
		for name, ok := range map[string]bool{
			"plus":     a.plus(b).holds(x + y),
			"times":    a.times(k).holds(x * uint32(k)),
			"union":    a.union(b).holds(x) && a.union(b).holds(y),
			"within":   a.within(also).holds(x),
			"outside":  Range{Lo: a.Lo, Hi: a.Hi}.holds(y) || a.outside().holds(y),
			"excludes": !a.excludes(also),
			"signed":   a.Numbers(true).Lo <= int64(int32(x)) && int64(int32(x)) <= a.Numbers(true).Hi,
			"unsigned": a.Numbers(false).Lo <= int64(x) && int64(x) <= a.Numbers(false).Hi,
		} {
			if !ok {
				t.Fatalf("%s: %#x in %v and %v, %#x in %v, factor %d", name, x, a, also, y, b, k)
			}
		}
	}
}

func TestATestNarrowsARange(t *testing.T) {
	nonzero := exactly(0).outside()
	require.Equal(t, Range{16, 112, 4}, Range{0, 112, 4}.within(nonzero))
	require.True(t, Range{Lo: 1, Hi: 8}.excludes(exactly(0)))
}
