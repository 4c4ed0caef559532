package overlay

import (
	"bytes"
	"debug/elf"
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
	require.NoError(t, spu.Start(uint64(arg), 0, 0, spu.Image()))
	return spu.Run()
}

func TestMoreCodeThanTheLocalStoreHolds(t *testing.T) {
	m := spagen.NewModule()
	Hash(m)
	code, err := m.Compile()
	require.NoError(t, err)
	file, err := emit.Executable(code, emit.Options{})
	require.NoError(t, err)

	size := 0
	for _, f := range code.Funcs {
		size += 4 * len(f.Insts)
	}
	assert.Greater(t, size, isa.LocalStoreSize)
	for _, arg := range []uint32{0, 1, 0xdeadbeef} {
		r, err := run(t, file, arg)
		require.NoError(t, err)
		assert.Equal(t, reference(arg, 0), r.ExitStatus)
		t.Logf("%d bytes of code: %d cycles, %d of them waiting for overlays", size, r.Cycles, r.Stalls[sim.StallChannel])
	}

	// The PS3's kernel takes 32 segments of whole quadwords, which do not overlap.
	image, err := elf.NewFile(bytes.NewReader(file))
	require.NoError(t, err)
	require.Len(t, image.Progs, 2)
	assert.LessOrEqual(t, image.Progs[0].Vaddr+image.Progs[0].Memsz, image.Progs[1].Vaddr)
	for _, segment := range image.Progs {
		assert.Equal(t, elf.PT_LOAD, segment.Type)
		assert.Zero(t, (segment.Off|segment.Vaddr|segment.Filesz|segment.Memsz)%16)
	}

	for _, file := range testenv.WithoutWaits(t, file, isa.OverlayManager) {
		_, err := run(t, file, 1)
		var fault *sim.Fault
		require.ErrorAs(t, err, &fault)
		assert.Equal(t, sim.DMAInFlight, fault.Kind, "%v", fault)
	}
}
