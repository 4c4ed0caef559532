package lift_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/spagen/lift"
)

var programs = flag.Int("programs", 20, "how many random programs of machine code to lift")

// An author writes machine code by hand, and keeps to the ABI only when it suits. $9 points
// to memory, $10 is the fuel that loops use up, and $11 holds addresses for a moment.
type author struct {
	*rand.Rand
	strings.Builder
	regs  []int
	frame int
}

func (a *author) put(format string, args ...any) { fmt.Fprintf(a, format+"\n", args...) }

func (a *author) reg() int { return a.regs[a.IntN(len(a.regs))] }

func (a *author) slot() int { return 32 + 16*a.IntN(4) }

func (a *author) function(n, functions int) {
	calls, saved := n+1 < functions && a.IntN(4) > 0, []int{80, 81, 127}[:a.IntN(4)]
	a.regs, a.frame = append([]int{3, 4, 5, 6, 7, 74}, saved...), 160
	if a.IntN(4) == 0 {
		a.regs = append(a.regs, []int{2, 75, 79, 100}[a.IntN(4)])
	}
	a.put(".global f%d\n.verbatim\nf%[1]d:\nstqd $0, 16($1)", n)
	for i, r := range saved {
		a.put("stqd $%d, %d($1)", r, -16*(i+1))
	}
	a.put("stqd $1, %d($1)\nai $1, $1, %[1]d", -a.frame)
	for offset := 32; offset < 96; offset += 16 {
		a.put("stqd $%d, %d($1)", 3+a.IntN(4), offset)
	}
	for _, r := range saved {
		a.put("il $%d, %d", r, a.IntN(100))
	}
	blocks, array := 1+a.IntN(6), a.IntN(3) == 0
	for b := range blocks {
		a.put(".L%d:", b)
		for range a.IntN(8) {
			a.statement(array)
		}
		if calls && a.IntN(2) == 0 {
			a.put("brsl $0, f%d", n+1+a.IntN(functions-n-1))
		}
		a.branch(b, blocks)
	}
	a.put(".L%d:\n%s\nlqd $0, 16($1)", blocks, []string{"ai $1, $1, 160", "lqd $1, 0($1)"}[a.IntN(2)])
	for i, r := range saved {
		a.put("lqd $%d, %d($1)", r, -16*(i+1))
	}
	if n+1 < functions && a.IntN(3) == 0 {
		a.put("andi $11, $%d, 1\nbiz $11, $0\nbr f%d", a.reg()%80|3, n+1)
	}
	a.put("bi $0\n.endverbatim")
}

func (a *author) statement(array bool) {
	x, y, z := a.reg(), a.reg(), a.reg()
	switch a.IntN(12) {
	case 0:
		a.put("stqd $%d, %d($1)", x, a.slot())
	case 1:
		a.put("lqd $%d, %d($1)", x, a.slot())
	case 2:
		a.put("stqd $%d, %d($9)", x, 16*a.IntN(4))
	case 3:
		a.put("lqd $%d, %d($9)\nai $9, $9, %d", x, 16*a.IntN(4), 16*a.IntN(3))
	case 4:
		a.put("ori $%d, $%d, 0", x, y)
	case 5:
		a.put("cwd $%d, %d($1)", x, 4*a.IntN(4))
	case 6:
		if array {
			a.put("andi $11, $%d, 48\na $11, $11, $1\n%s $%d, 32($11)\nil $11, 0", y, []string{"lqd", "stqd"}[a.IntN(2)], x)
		}
	default:
		a.put("%s $%d, $%d, $%d", []string{"a", "xor", "sf", "rotqby", "addx", "fm"}[a.IntN(6)], x, y, z)
	}
}

func (a *author) branch(b, blocks int) {
	later := func() int { return b + 1 + a.IntN(blocks-b) }
	switch a.IntN(6) {
	case 0:
		a.put("andi $11, $%d, 2\nbrz $11, .L%d", a.reg(), later())
	case 1, 2:
		a.put("ai $10, $10, -1\ncgti $11, $10, 0\nbrnz $11, .L%d", a.IntN(b+1))
	case 3:
		a.put("il $12, %d\n.Lagain%d:", 1+a.IntN(20), b)
		for range 2 + a.IntN(12) {
			a.statement(false)
		}
		a.put("ai $12, $12, -1\nbrnz $12, .Lagain%d", b)
	}
}

// Whatever the code does with registers, it must be passed through or else do the same.
func TestRandomMachineCode(t *testing.T) {
	data, functions, lifted := corpus.Kernel{}.Data(), 0, 0
	for seed := range *programs {
		a := &author{Rand: rand.New(rand.NewPCG(uint64(seed), 0))}
		count := 1 + a.IntN(4)
		for n := range count {
			a.function(n, count)
		}
		object, err := emit.Object(compile(t, []byte(a.String())), emit.Options{})
		require.NoError(t, err)
		replacement, result := relift(t, object, lift.Options{Always: true})
		for _, f := range result.Funcs {
			if functions++; f.Reason == "" {
				lifted++
			}
			require.NotContains(t, f.Reason, "internal error", "seed %d", seed)
		}
		matters := func(r isa.Reg) bool {
			return r > 0 && (!strings.Contains(a.String(), "brsl") || r != 2 && (r < 75 || r > 79))
		}
		for fuel := range uint32(3) {
			args := []isa.Quad{isa.Splat(fuel), {7, 8, 9, fuel}, {1 << fuel}, {0x3f800000}, {5}, {6}, {corpus.In, 1, 2, 3}, isa.Splat(5 * fuel)}
			want, err := call(load(t, object), "f0", data, args)
			require.NoError(t, err, "seed %d", seed)
			got, err := call(load(t, replacement), "f0", data, args)
			require.NoError(t, err, "seed %d", seed)
			require.NoError(t, got.diff(&want, matters), "seed %d\n%s\n%s", seed, a, result.Text)
		}
	}
	t.Logf("%d of %d functions were lifted", lifted, functions)
	assert.Greater(t, 2*lifted, functions)
}
