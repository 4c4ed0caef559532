package pipeline_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/sim"
)

// Each loop waits for the word at flag to become 1, and then returns the word at data, which
// is 42 by then. The list at moving holds zeros.
var waitingLoops = map[string]string{
	"a plain flag": `
wait:	lqd [f] t, 0(flag); brz t, wait
	lqd [d] x, 0(data)`,
	"data read in every trip": `
wait:	lqd [f] t, 0(flag); lqd [d] x, 0(data); brz t, wait`,
	"data that takes long to use": `
wait:	lqd [f] t, 0(flag); lqd [d] x, 0(data); cuflt x, x, 0; fm x, x, one; fm x, x, one; cfltu x, x, 0; brz t, wait`,
	"a flag that sets the exit's variable": `
	il u, 0
wait:	lqd [f] t, 0(flag); brz t, skip; il u, 1; lqd [d] x, 0(data)
skip:	brz u, wait`,
	"a flag that guards the exit": `
	il u, 3
wait:	lqd [f] t, 0(flag); brz t, wait; ai u, u, -1; brnz u, wait
	lqd [d] x, 0(data)`,
	"a flag beside a moving load": `
wait:	lqd [f] t, 0(flag); lqd [d] x, 0(data); andi v, i, 0x70; lqx u, moving, v; ai i, i, 16; or t, t, u; brz t, wait`,
	"a flag that gives an inner loop its count": `
	il u, 0
wait:	lqd [f] t, 0(flag); brz t, none
item:	lqd [d] x, 0(data); ai u, u, 1; ai t, t, -1; brnz t, item
none:	brz u, wait`,
	"a flag that an inner loop reads": `
wait:	il u, 0; ai i, n, 0
sum:	lqd [f] t, 0(flag); or u, u, t; ai i, i, -1; brnz i, sum
	lqd [d] x, 0(data); brz u, wait`,
	"a few tries in each of many rounds": `
round:	il i, 3
try:	lqd [f] t, 0(flag); lqd [d] x, 0(data); brnz t, done; ai i, i, -1; brnz i, try
	br round
done:`,
	"data that the next round reads first": `
	ai data, data, -16
round:	lqd [d] x, 0(data); cuflt x, x, 0; cfltu x, x, 0; ai data, data, 16
wait:	lqd [f] t, 0(flag); brz t, wait
	ai n, n, -1; brnz n, round`,
	"a flag that goes through memory": `
wait:	lqd [f] t, 0(flag); lqd [d] x, 0(data); andi v, i, 0x10; ai i, i, 16; stqx [m] t, moving, v; xori v, v, 0x10; lqx [m] u, moving, v; brz u, wait`,
	"data at the top of the loop around": `
again:	andi v, i, 0; lqx [d] x, data, v; cuflt x, x, 0; fm x, x, one; cfltu x, x, 0; ai i, i, 16
wait:	lqd [f] t, 0(flag); brz t, wait
	ai n, n, -1; brnz n, again`,
	"moving data at the top of the loop around": `
	ai u, data, -16
again:	lqd [d] x, 0(u); cuflt x, x, 0; fm x, x, one; cfltu x, x, 0; ai u, u, 16
wait:	lqd [f] t, 0(flag); brz t, wait
	ai n, n, -1; brnz n, again`,
	"a wait that is usually short": `
again:	lqd [d] x, 0(data)
wait:	lqd [f] t, 0(flag); brz t, wait : $unlikely
	ai n, n, -1; brnz n, again`,
	"data that an inner loop reads before the wait": `
again:	andi i, n, 0x100; ai i, i, 20; il u, 0
sum:	lqd [d] x, 0(data); xor u, u, x; xor u, u, i; ai i, i, -1; brnz i, sum
	stqd [m] u, 0(moving)
wait:	lqd [f] t, 0(flag); brz t, wait
	ai n, n, -1; brnz n, again`,
	"a flag that picks one of many ways": `
wait:	lqd [f] t, 0(flag); andi t, t, 7; ceqi u, t, 3; brnz u, three; ceqi u, t, 2; brnz u, two; ceqi u, t, 1; brnz u, ready
	ceqi u, t, 4; brz u, wait; sync; br wait
three:	wrch 28, t; br wait
two:	wrch 28, u; br wait
ready:	lqd [d] x, 0(data)`,
	"a wait with a long limit": `
	il i, 30000
wait:	lqd [f] t, 0(flag); lqd [d] x, 0(data); brnz t, done; ai i, i, -1; brnz i, wait
done:`,
	"an address that is worked out in the loop": `
wait:	shli v, n, 20; lqx [f] t, flag, v; lqd [d] x, 0(data); brz t, wait`,
}

func TestWaitingLoopsSeeTheFlagAndThenTheData(t *testing.T) {
	const flag, data, moving = 0x10000, 0x11000, 0x12000
	for name, body := range waitingLoops {
		source := ".cfunc int f(qword* flag, qword* data, qword* moving, int n)\n.memgroup f, d, m\n.reg t, u, v, i, x, one\n" +
			"il i, 0; il x, 0; ilf32 one, 1.0\n" + body + "\nmov @result, x\n.endfunc\n"
		for level := range 4 {
			program := load(t, compile(t, source, ir.Settings{Level: level}))
			// The write lands between each pair of instructions of a trip in turn.
			for delay := 200; delay < 260; delay++ {
				m := sim.New(program, sim.Config{CycleLimit: 5000})
				require.NoError(t, m.Enter("f", splats(flag, data, moving, 2)...))
				require.NoError(t, m.RunFor(uint64(delay)))
				m.Write(data, []byte{0, 0, 0, 42})
				m.Write(flag, []byte{0, 0, 0, 1})
				result, err := m.Run()
				require.NoError(t, err, "%s at -O%d", name, level)
				require.EqualValues(t, 42, result.Value[0], "%s at -O%d, written at cycle %d", name, level, delay)
			}
		}
	}
}
