package pipeline_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/sim"
)

func TestHalfwordCounterIgnoresTheOtherHalf(t *testing.T) {
	for _, bump := range []string{"ahi", "ai"} {
		for _, step := range []uint32{1, 16} {
			source := fmt.Sprintf(`.cfunc qword f(int n)
				.reg trips
				il trips, 0
			loop:
				ai trips, trips, 1
				%s n, n, -%d
				brhnz n, loop
				mov @result, trips
			.endfunc`, bump, step)
			for level := 2; level <= 3; level++ {
				code := compile(t, source, ir.Settings{Level: level})
				assert.Zero(t, countOp(code.Funcs[0], isa.BRHNZ))
				for _, trips := range []uint32{1, 2, 11, 0x10000 / step} {
					assert.Equal(t, trips, call(t, code, 0x8765_0000+trips*step).Value[0], "%s at -O%d", source, level)
				}
			}
		}
	}
}

func TestPointersThatShareAStrideReachTheSameQuadwords(t *testing.T) {
	source := `.cfunc void f(qword* out, qword* in, int stride, int n)
		.reg x
	loop:
		lqd x, 16(in)
		` + lines(4, "fma x, x, x, stride") + `
		stqd x, 0(out)
		a in, in, stride
		a out, out, stride
		stqd x, -16(out)
		ai n, n, -1
		brnz n, loop
	.endfunc`
	plain, shared := compile(t, source, ir.Settings{}), compile(t, source, ir.Settings{Level: 2})
	require.Positive(t, countOp(shared.Funcs[0], isa.STQX)+countOp(shared.Funcs[0], isa.LQX))
	const out, in, size = 0x10000, 0x20004, 0x1000
	data := make([]byte, 2*size)
	for i := range data {
		data[i] = byte(i*i>>3)&0x3f | 0x20
	}
	for _, stride := range []int32{32, 40, -48} {
		var results [][]byte
		for _, program := range []*sim.Program{load(t, plain), load(t, shared)} {
			m := sim.New(program, sim.Config{})
			m.Write(in-size, data)
			_, err := m.Call("f", splats(out, in, uint32(stride), 13)...)
			require.NoError(t, err)
			results = append(results, m.Read(out-size, 2*size))
		}
		assert.Equal(t, results[0], results[1], stride)
	}
}

func TestInnerLoopOfUnknownCountIsNotSlowerAtLevel3(t *testing.T) {
	const source = `.cfunc void f(qword* p, int rows, int columns)
		.reg left
	row:
		mov left, columns
	column:
		stqd rows, 0(p)
		ai p, p, 16
		ai left, left, -1
		brnz left, column
		ai rows, rows, -1
		brnz rows, row
	.endfunc`
	cycles := func(level int) int {
		return int(call(t, compile(t, source, ir.Settings{Level: level}), 0x10000, 20, 5).Cycles)
	}
	assert.LessOrEqual(t, cycles(3), cycles(2))
	assert.Less(t, cycles(2), 20*(5*3+2*isa.MispredictCycles), "only the inner loop's exit is mispredicted")
}
