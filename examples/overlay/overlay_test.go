package overlay

import (
	"math/bits"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/spagen"
)

func reference(x uint32, stage int) uint32 {
	for round := range rounds {
		if round == rounds/2 && stage+1 < stages {
			x = reference(x, stage+1)
		}
		addend, rotation := key(stage, round)
		x = bits.RotateLeft32(x^x>>15+uint32(addend), rotation)
	}
	return x
}

func run(t *testing.T, file []byte, arg uint32) (sim.Result, error) {
	program, err := sim.Load(file)
	require.NoError(t, err)
	spu := sim.New(program, sim.Config{})
	require.NoError(t, spu.Start(uint64(arg)))
	return spu.Run()
}

func TestMoreCodeThanTheLocalStoreHolds(t *testing.T) {
	testenv.Binutil(t, "ld")
	m := spagen.NewModule()
	Hash(m)
	code, err := m.Compile()
	require.NoError(t, err)
	files, err := emit.Render(code, emit.Paths{Object: "hash.o", LDScript: "hash.ld"}, emit.Options{})
	require.NoError(t, err)
	file := testenv.Link(t, [][]byte{files[0].Data}, "-T", testenv.TempFile(t, files[1].Path, files[1].Data))

	bytes := 0
	for _, f := range code.Funcs {
		bytes += 4 * len(f.Insts)
	}
	assert.Greater(t, bytes, isa.LocalStoreSize)
	for _, arg := range []uint32{0, 1, 0xdeadbeef} {
		r, err := run(t, file, arg)
		require.NoError(t, err)
		assert.Equal(t, reference(arg, 0), r.ExitStatus)
		t.Logf("%d bytes of code: %d cycles, %d of them waiting for overlays", bytes, r.Cycles, r.Stalls[sim.StallChannel])
	}

	for _, file := range testenv.WithoutWaits(t, file, "__ovly_load") {
		_, err := run(t, file, 1)
		var fault *sim.Fault
		require.ErrorAs(t, err, &fault)
		assert.Equal(t, sim.DMAInFlight, fault.Kind, "%v", fault)
	}
}
