package pipeline_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/sim"
)

// Local addresses wrap, so a walk may travel any distance. This one's counter, if it ran
// in bytes, would come round to zero after 10 trips.
func TestLongWalkKeepsItsCount(t *testing.T) {
	const step, trips = 1 << 17, 1<<15 + 10
	for _, work := range []int{1, 4, 9} {
		text := fmt.Sprintf(".cfunc int f(qword* p, int n)\n.reg x, step\nil @result, 0\nil32 step, %d\nloop:\nlqd x, 0(p)\n", step) +
			lines(work, "clz x, x") + "a @result, @result, x\na p, p, step\nai n, n, -1\nbrnz n, loop\n.endfunc\n"
		want := call(t, compile(t, text, ir.Settings{}), 0x10000, trips).Value
		for level := 1; level <= 3; level++ {
			assert.Equal(t, want, call(t, compile(t, text, ir.Settings{Level: level}), 0x10000, trips).Value, "level %d:\n%s", level, text)
		}
	}
}

// A count of 0 means 2^32 trips, and no test that runs for a trip before the first may
// take it for the end.
func TestGhostTripsNeverEndALoop(t *testing.T) {
	for work := 1; work < 8; work++ {
		text := ".cfunc void f(qword* p, qword* q, int n)\n.reg x\nloop:\nlqd x, 0(p)\n" + lines(work, "fm x, x, x") +
			"stqd x, 0(q)\nai p, p, 16\nai q, q, 16\nai n, n, -1\nbrnz n, loop\n.endfunc\n"
		program := load(t, compile(t, text, ir.Settings{Level: 2}))
		for _, n := range []int32{0, -1, -2, -3} {
			_, err := sim.New(program, sim.Config{CycleLimit: 2000}).Call("f", splats(0x10000, 0x20000, uint32(n))...)
			assert.ErrorContains(t, err, "cycles", "count %d:\n%s", n, text)
		}
	}
}
