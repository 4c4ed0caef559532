package trip_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/alias"
	"github.com/spagen/spu/pipeline/internal/trip"
	"github.com/spagen/spu/pipeline/internal/trip/testdata/triptest"
)

func TestPhisBecomeLooksBack(t *testing.T) {
	tr := triptest.Of(t, triptest.Func(t, "xor x, x, z\nmov z, y\nlqd y, 0(p)\nai p, p, 16"))
	load, xor := triptest.Find(tr, isa.LQD), triptest.Find(tr, isa.XOR)
	assert.Equal(t, []trip.Operand{{Node: xor, Back: 1}, {Node: load, Back: 2}}, tr.Nodes[xor].Args)
	assert.Len(t, tr.Nodes[load].Before, 2)
	assert.Equal(t, []trip.Operand{{Node: xor}}, tr.Nodes[tr.Closing].Outs)
	assert.Equal(t, 2, triptest.Count(tr, trip.Bump))
}

func TestExtractSaysWhyNot(t *testing.T) {
	for body, why := range map[string]string{
		"brz y, skip\nwrch 28, y\nskip:": "its body branches",
		".extern g2\nbrsl $0, g2":        "it calls a function",
	} {
		f := triptest.Func(t, body)
		_, err := trip.Extract(f, f.Loops().All[0], alias.New(f), false)
		assert.EqualError(t, err, why)
	}
}

func TestOnlyAGreatestTripCountBoundsTheCounter(t *testing.T) {
	tr := triptest.Of(t, triptest.Func(t, "stqd x, 0(q)\nai q, q, 16"))
	for most, want := range map[int][2]bool{0: {false, false}, 1000: {true, true}, 1 << 28: {true, false}} {
		tr.Loop.Header.Loop.MaxTrip = most
		assert.Equal(t, want, [2]bool{tr.IsBounded(), tr.CanCountBy(16)}, "at most %d trips", most)
	}
	early := triptest.Of(t, triptest.Func(t, "brz y, out"))
	early.Loop.Header.Loop.MaxTrip = 1000
	assert.False(t, early.IsBounded(), "the other exit may be what limits it")
}

func TestSpillKeepsTheMeaningAndCanBeUndone(t *testing.T) {
	const filler = "lqd t, 0(p)\nai p, p, 16\nclz t, t\nclz t, t\nclz t, t\nclz t, t\nstqd t, 0(q)\nai q, q, 32\n"
	for name, body := range map[string]string{
		"sums":            "a x, x, t\na y, y, t\nxor z, z, y\nstqd z, -16(q)",
		"a delay line":    "a t, y, z\nmov z, y\nmov y, t\na x, x, t",
		"an early exit":   "andi t, t, 1\nbrnz t, out\na x, x, t\nai x, x, 3",
		"an exit between": "a x, x, t\nandi t, x, 64\nbrnz t, out\na y, y, x\nstqd y, -16(q)",
	} {
		f := triptest.Func(t, ".reg t\n"+filler+body)
		source := f.Clone()
		spilled, undo := trip.Spill(f, f.Loops().All[0], 8)
		require.NoError(t, f.Verify(), name)
		assert.Equal(t, name != "an early exit", spilled > 0, name)
		for n := uint32(1); n < 6; n++ {
			want, wantStored := triptest.Run(t, source, n)
			got, gotStored := triptest.Run(t, f, n)
			assert.Equal(t, want, got, name)
			assert.Equal(t, wantStored, gotStored, name)
		}
		undo()
		assert.Equal(t, source.String(), f.String(), name)
	}
}
