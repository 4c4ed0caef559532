package pipeline_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/sim"
)

var waiters = flag.Uint64("waiters", 16, "how many random nests with a waiting loop to run")

// waiter writes a nest that logs what it reads of some data, and that waits for a flag in
// one place. All that it reads before the wait is old, and all after it must be new.
type waiter struct {
	*rand.Rand
	strings.Builder
	labels int
}

func (w *waiter) pick(choices ...string) string { return choices[w.IntN(len(choices))] }

func (w *waiter) label() string {
	w.labels++
	return fmt.Sprint("l", w.labels)
}

func (w *waiter) read() string {
	return w.pick("lqd [d] x, 0(data)", "lqd [d] x, 0(at); ai at, at, 16", "lqd [d] x, 0(at); lqd [d] u, 16(at); a x, x, u; ai at, at, 16") +
		w.pick("", "; shli x, x, 1; mpyi x, x, 3") + "\n"
}

// block writes some statements, of which one holds the wait if waits says so.
func (w *waiter) block(depth int, waits bool) {
	n := 1 + w.IntN(3)
	for i, where := 0, w.IntN(n); i < n; i++ {
		switch here, label := waits && i == where, w.label(); {
		case depth > 0 && w.IntN(3) > 0:
			fmt.Fprintf(w, "%s\n%s:\n", strings.ReplaceAll(w.pick("il #, 2", "ai #, n, 0", "andi #, n, 3; ai #, #, 1"), "#", fmt.Sprint("i", depth)), label)
			w.block(depth-1, here)
			fmt.Fprintf(w, "ai i%d, i%[1]d, -1; brnz i%[1]d, %s\n", depth, label)
		case here:
			fmt.Fprintf(w, "il u, 0\n%s: lqd [f] t, 0(flag)\n%s%s, %[1]s %[4]s\n", label, w.pick("", "lqd [d] x, 0(data)\n"),
				w.pick("brz t", "or u, u, t; brz u", "brz t, "+label+"_; il u, 1\n"+label+"_: brz u"), w.pick("", "", ": $unlikely", ": $usualtrip<2>"))
			w.WriteString("a sum, sum, x\n")
		case w.IntN(3) == 0:
			fmt.Fprintf(w, "andi t, at, %s; brnz t, %s\n%s%[2]s: a sum, sum, x\n", w.pick("16", "0x70"), label, w.read())
		default:
			w.WriteString(w.read() + w.pick("a sum, sum, x\n", "stqd [m] x, 0(log); ai log, log, 16\n"))
		}
	}
}

func TestRandomNestsAroundAWait(t *testing.T) {
	const flag, data, log, size = 0x10000, 0x11000, 0x20000, 0x4000
	for seed := range *waiters {
		w := waiter{Rand: rand.New(rand.NewPCG(seed, 7))}
		w.block(1+w.IntN(3), true)
		source := ".cfunc int f(qword* flag, qword* data, qword* log, int n)\n.memgroup f, d, m\n.reg t, u, x, at, sum, i1, i2, i3\n" +
			"il sum, 0; il x, 0; mov at, data\n" + w.String() + "mov @result, sum\n.endfunc\n"
		var want string
		for level := range 4 {
			program := load(t, compile(t, source, ir.Settings{Level: level}))
			for delay := uint64(20000); delay < 20012; delay += 3 {
				m := sim.New(program, sim.Config{CycleLimit: 100000})
				require.NoError(t, m.Enter("f", splats(flag, data, log, 3)...))
				require.NoError(t, m.RunFor(delay))
				m.Write(data, []byte(strings.Repeat("\x00\x00\x00\x2a", size/4)))
				m.Write(flag, []byte{0, 0, 0, 1})
				result, err := m.Run()
				require.NoError(t, err, "seed %d at -O%d:\n%s", seed, level, source)
				got := fmt.Sprint(result.Value[0]) + string(m.Read(log, size))
				if want == "" {
					want = got
				}
				require.True(t, got == want, "seed %d at -O%d saw old data:\n%s", seed, level, source)
			}
		}
	}
}
