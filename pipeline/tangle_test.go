package pipeline_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/internal/random"
	"github.com/spagen/spu/pipeline/ir"
)

var tangles = flag.Uint64("tangles", 150, "how many random flow graphs to allocate")

// tangle writes a function whose blocks jump to one another at random, so that most
// of its cycles are no loops, and which keeps its values going round in copies.
func tangle(r *rand.Rand, values int, stack bool) string {
	var s strings.Builder
	line := func(format string, args ...any) { fmt.Fprintf(&s, format+"\n", args...) }
	v := func() string { return fmt.Sprint("v", r.IntN(values)) }
	if stack {
		line(".cfunc qword g(qword x, qword y)\nsf @result, x, y\nil $9, 9\n.endfunc")
		line(".func f\n.input $1, $3-$8, $80-$127\n.output $1, $3, $80-$127")
	} else {
		line(".func f\n.input $3-$8, $%d-$127\n.output $3, $%[1]d-$127", max(9, values+6))
	}
	line(".reg p, fuel, t\n.memgroup m\nmov p, $6\nmov fuel, $7")
	for i := range values {
		line(".reg v%d", i)
		line([...]string{"lqd [m] v%d, %d(p)", "lqd [m] v%d, %d(p)", "il v%d, %d", "il32 v%d, 0x7654%04x"}[r.IntN(4)], i, 16*i)
	}
	blocks := 1 + r.IntN(8)
	for b := range blocks {
		line("b%d:", b)
		for range r.IntN(8) {
			switch k := r.IntN(16); {
			case k < 4:
				line("mov t, %[1]s\nmov %[1]s, %[2]s\nmov %[2]s, t", v(), v())
			case k < 6:
				line("mov %s, %s", v(), v())
			case k == 6:
				line("stqd [m] %s, %d(p)", v(), 16*r.IntN(8))
			case k == 7 && stack:
				line("mov $3, %s\nmov $4, %s\nbrsl $0, g\nmov %s, $3", v(), v(), v())
			default:
				line("%s %s, %s, %s", [...]string{"a", "xor", "addx", "mpyhhau", "rotqby"}[r.IntN(5)], v(), v(), v())
			}
		}
		switch to := r.IntN(blocks); {
		case r.IntN(4) == 0:
		case to <= b:
			line("ai fuel, fuel, -1\ncgti t, fuel, 0\nbrnz t, b%d", to)
		default:
			line("andi t, %s, 4\nbrz t, b%d", v(), to)
		}
	}
	for i := range values {
		line("stqd [m] v%d, %d(p)", i, 16*i)
	}
	line("mov $3, fuel\n.endfunc")
	return s.String()
}

func TestTangledFlowGraphsKeepTheirMeaning(t *testing.T) {
	for seed := range *tangles {
		r := rand.New(rand.NewPCG(seed, 1))
		stack, options := seed%4 != 0, pipeline.Options{Verify: true}
		if stack {
			options.Registers = [...]int{6, 7, 9, 12, 20, 84, 0}[r.IntN(7)]
		}
		text := tangle(r, 2+r.IntN([...]int{6, 20, 60}[r.IntN(3)]), stack)
		source := parse(t, text, ir.Settings{Level: r.IntN(4)})
		code, diagnostics := pipeline.Compile(source, options)
		require.NoError(t, diagnostics.Err(), "seed %d\n%s", seed, text)
		require.NoError(t, random.Compare(source, code, []int{1, 3, 9}), "seed %d\n%s", seed, text)
	}
}
