package cache

import (
	"encoding/binary"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/simtest"
)

const (
	entries  = 1 << 20 // 4 MiB
	accesses = 10_000
)

type table struct {
	want   []uint32
	bytes  []byte
	addr   uint64
	memory simtest.Option
}

func newTable() table {
	tb, memory := table{want: make([]uint32, entries)}, new(sim.Memory)
	for i := range tb.want {
		tb.want[i] = uint32(i) * 0x9e3779b9
	}
	tb.bytes = encode(tb.want)
	tb.addr, tb.memory = memory.Add(tb.bytes), simtest.Main(memory)
	return tb
}

func encode(words []uint32) []byte {
	bytes, _ := binary.Append(nil, binary.BigEndian, words)
	return bytes
}

// indices picks at random: so many in a hundred from all of the table, and the rest
// from 32 KiB of it.
func indices(anywhere int) []uint32 {
	random, picks := rand.New(rand.NewPCG(1, 2)), make([]uint32, accesses)
	for i := range picks {
		if picks[i] = random.Uint32N(entries); random.IntN(100) >= anywhere {
			picks[i] = entries/2 + picks[i]%(8<<10)
		}
	}
	return picks
}

func hitRate(t *testing.T, r simtest.Result) float64 {
	misses, err := r.Machine.Call("misses")
	require.NoError(t, err)
	return 1 - float64(misses.Value[0])/accesses
}

func TestRandomReadsAndUpdates(t *testing.T) {
	tb := newTable()
	for anywhere, leastHitRate := range map[int]float64{100: 0.01, 10: 0.75} {
		picks := indices(anywhere)
		var want uint32
		for _, i := range picks {
			want += tb.want[i]
		}
		got, reads := Sum(t, tb.addr, picks, accesses, tb.memory)
		assert.Equal(t, want, got)

		for i := 0; i < accesses; i += 2 {
			tb.want[picks[i+1]] += tb.want[picks[i]]
		}
		updates := AddPairs(t, tb.addr, picks, accesses/2, tb.memory)
		assert.True(t, assert.ObjectsAreEqual(encode(tb.want), tb.bytes), "the table is wrong")

		rate := hitRate(t, reads)
		assert.Greater(t, rate, leastHitRate)
		t.Logf("%d%% anywhere: %.1f%% hits; %d cycles a read, %d a read and an update",
			anywhere, 100*rate, reads.Cycles/accesses, updates.Cycles/(accesses/2))
	}
}

func TestCyclesOfAHit(t *testing.T) {
	const n = 1000
	tb, same := newTable(), make([]uint32, 4*n)
	_, short := Sum(t, tb.addr, same, n, tb.memory)
	_, long := Sum(t, tb.addr, same, 2*n, tb.memory)
	read := (long.Cycles - short.Cycles) / n
	pair := (AddPairs(t, tb.addr, same, 2*n, tb.memory).Cycles - AddPairs(t, tb.addr, same, n, tb.memory).Cycles) / n
	t.Logf("hits, with the loop and its indices: %d cycles a read, %d a read and an update", read, pair)
	assert.Less(t, read, uint64(100), "a miss takes over 550")
}

func TestARemovedWaitIsCaught(t *testing.T) {
	tb := newTable()
	for _, object := range testenv.WithoutWaits(t, objectOfSum.Code, "cache.miss") {
		_, err := simtest.Try(simtest.Object{Code: object}, "add_pairs", tb.addr, []uint32{1, 1000}, 1, tb.memory)
		var fault *sim.Fault
		require.ErrorAs(t, err, &fault)
		assert.Equal(t, sim.DMAInFlight, fault.Kind, "%v", fault)
	}
}
