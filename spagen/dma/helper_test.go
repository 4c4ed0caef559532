package dma_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen"
)

// border is an address at which the high word changes.
const border = 5 << 32

// compile makes an object of the function f, with its twin in source order.
func compile(t *testing.T, define func(f *spagen.Func)) (o simtest.Object) {
	t.Helper()
	m := spagen.NewModule()
	define(m.Func("f"))
	var err error
	o.Code, err = m.Object()
	require.NoError(t, err)
	m.Level = 0
	o.Twin, err = m.Object()
	require.NoError(t, err)
	return o
}

func noise(n int, seed uint64) []byte {
	data := make([]byte, n)
	_, _ = rand.NewChaCha8([32]byte{byte(seed)}).Read(data)
	return data
}

// mapped is a main memory with just these bytes, by address.
func mapped(t *testing.T, regions map[uint64][]byte) simtest.Option {
	memory := new(sim.Memory)
	for addr, data := range regions {
		require.NoError(t, memory.Map(addr, data))
	}
	return simtest.Main(memory)
}

func requireFault(t *testing.T, kind sim.FaultKind, err error) sim.Fault {
	t.Helper()
	var fault *sim.Fault
	require.ErrorAs(t, err, &fault)
	require.Equal(t, kind, fault.Kind, "%v", fault)
	return *fault
}
