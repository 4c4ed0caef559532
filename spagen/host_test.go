package spagen_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/dma"
)

// steps is a program that calls three functions of about 2400 bytes, the second in a loop.
func steps() *spagen.Module {
	m := spagen.NewModule()
	dma.Program(m, func(f *spagen.Func, args [4]spagen.U64) spagen.I32 {
		x := spagen.NewVar(args[0].Low32())
		for i, trips := range []int32{1, 100, 1} {
			g := m.Func(fmt.Sprint("step", i))
			y := spagen.Param[spagen.U32](g, "y")
			for range 200 {
				y = y.Xor(y.ShiftRight(3)).Ai(i + 1)
			}
			g.Return(y)
			f.Loop(f.I32(trips), func(*spagen.Loop) { x.Set(spagen.Result[spagen.U32](f.Call(g, x.Get()))) })
		}
		return x.Get().Signed()
	})
	return m
}

func TestThePartitionFlag(t *testing.T) {
	status, stdout, stderr := generate(steps(), t.TempDir(), "-partition 4500")
	assert.Zero(t, status, stderr)
	assert.Regexp(t, `(?m)^overlay auto1\.part\d: .*step2`, stdout)
	assert.NotContains(t, stdout, "_start")

	_, stdout, _ = generate(steps(), t.TempDir(), "-partition 0x4000")
	assert.NotContains(t, stdout, "overlay", "it all fits")

	status, _, stderr = generate(steps(), t.TempDir(), "-partition 2000")
	assert.Equal(t, 1, status)
	assert.Regexp(t, `^\w+\.go: error: the code cannot be partitioned into 2000 bytes.*\n$`, stderr)

	status, _, stderr = generate(steps(), t.TempDir(), "-partition 0")
	assert.Equal(t, 2, status)
	assert.Contains(t, stderr, "use 1 to 262144 bytes")
}
