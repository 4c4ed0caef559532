package frame_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spagen/spu/pipeline/internal/lir/lirtest"
)

func TestOnlyAFunctionThatCallsOrOutgrowsTheRedZoneMovesTheStack(t *testing.T) {
	const array = "a = stackarray 0\nstqd x, a, 0\nreturn\n"
	for _, c := range []struct {
		arrays, body string
		step         int32
		ops          string
	}{
		{"64", array, 0, "stqd bi"},
		{"4000", array, 4032, "il a sf stqd stqd lqd bi"},
		{"0", "c = call.brsl g\nreturn\n", 32, "stqd stqd ai brsl lqd ai bi"},
		{"0", "c = call.brsl g\ntailcall.br h\n", 32, "stqd stqd ai brsl lqd ai br"},
		{"0", "tailcall.br h\n", 0, "br"},
	} {
		f := lirtest.Framed(t, "func f ; stack "+c.arrays+"\nentry:\nx = input $3\n"+c.body)
		assert.Equal(t, c.step, f.Frame.Step, c.body)
		assert.Equal(t, c.ops, lirtest.Ops(f.Blocks[0]), c.body)
	}
}
