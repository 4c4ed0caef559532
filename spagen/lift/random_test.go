package lift_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/spagen/lift"
)

var (
	programs  = flag.Int("programs", 20, "how many random programs of machine code to lift")
	firstSeed = flag.Int("seed", 0, "the seed of the first")
)

// An author writes machine code by hand, and keeps to the ABI only when it suits. $9 points
// to memory, $10 is the fuel that loops use up, and $11 holds addresses for a moment.
type author struct {
	*rand.Rand
	strings.Builder
	regs   []int
	habits []habit
	n      int // the function in hand
	names  int
}

// A habit is how a function treats the stack.
type habit struct {
	frameless bool // it makes no calls, and keeps its slots below $1
	argument  int  // unless 0, the offset from its $1 at which it takes a value, and gives one back
	split     bool // symbols stand inside it
}

const frameBytes = 160

func (a *author) put(format string, args ...any) { fmt.Fprintf(a, format+"\n", args...) }

func (a *author) reg() int { return a.regs[a.IntN(len(a.regs))] }

// at is the offset from $1 of a place in the frame, whether or not that is opened.
func (a *author) at(offset int) int {
	if a.habits[a.n].frameless {
		return offset - frameBytes
	}
	return offset
}

func (a *author) slot() int { return a.at(32 + 16*a.IntN(4)) }

func (a *author) program() {
	a.habits = make([]habit, 1+a.IntN(4))
	for n := range a.habits {
		a.habits[n] = habit{frameless: a.IntN(4) == 0, split: a.IntN(8) == 0}
		if n > 0 && a.IntN(6) == 0 {
			a.habits[n].argument = []int{-256, 32, 48}[a.IntN(3)]
		}
	}
	for a.n = range a.habits {
		a.function(a.habits[a.n])
	}
	a.put(".data\n.align 4\n.global second\nfirst: .word 1\nsecond: .word 2, 3, 4\n.Lthird: .word 5, 6, 7, 8")
}

func (a *author) function(h habit) {
	calls, saved := a.n+1 < len(a.habits) && !h.frameless && a.IntN(4) > 0, []int{80, 81, 127}[:a.IntN(4)]
	a.regs = append([]int{3, 4, 5, 6, 7, 74}, saved...)
	if a.IntN(4) == 0 {
		a.regs = append(a.regs, []int{2, 75, 79, 100}[a.IntN(4)])
	}
	a.put(".align 3\n.global f%d\n.type f%[1]d,@function\nf%[1]d:", a.n)
	if h.argument != 0 {
		a.put("lqd $4, %d($1)", h.argument)
	}
	for i, r := range saved {
		a.put("stqd $%d, %d($1)", r, -16*(i+1))
	}
	if !h.frameless {
		a.put("stqd $0, 16($1)\nstqd $1, %d($1)\nai $1, $1, %[1]d", -frameBytes)
	}
	for offset := 32; offset < 96; offset += 16 {
		a.put("stqd $%d, %d($1)", 3+a.IntN(4), a.at(offset))
	}
	for _, r := range saved {
		a.put("il $%d, %d", r, a.IntN(100))
	}
	blocks, array := 1+a.IntN(6), a.IntN(3) == 0
	for b := range blocks {
		a.label(b, h)
		for range a.IntN(8) {
			a.statement(array)
		}
		if calls && a.IntN(2) == 0 {
			a.call(a.n + 1 + a.IntN(len(a.habits)-a.n-1))
		}
		a.branch(b, blocks)
	}
	if a.label(blocks, h); !h.frameless {
		a.put("%s\nlqd $0, 16($1)", []string{"ai $1, $1, 160", "lqd $1, 0($1)"}[a.IntN(2)])
	}
	for i, r := range saved {
		a.put("lqd $%d, %d($1)", r, -16*(i+1))
	}
	if h.argument != 0 {
		a.put("stqd $3, %d($1)", h.argument)
	}
	if a.n+1 < len(a.habits) && a.habits[a.n+1].argument == 0 && a.IntN(3) == 0 {
		a.put("andi $11, $%d, 1\nbiz $11, $0\n%s", a.reg()%80|3, []string{fmt.Sprint("br f", a.n+1), ""}[a.IntN(2)])
		return
	}
	a.put("bi $0")
}

func (a *author) block(b int) string { return fmt.Sprintf(".L%d_%d", a.n, b) }

func (a *author) fresh() int {
	a.names++
	return a.names
}

func (a *author) label(b int, h habit) {
	if h.split && a.IntN(3) == 0 {
		a.put(".global part%d\n.type part%[1]d,@function\npart%[1]d:", a.fresh())
	}
	a.put("%s:", a.block(b))
}

func (a *author) call(n int) {
	argument := a.habits[n].argument
	if argument != 0 {
		a.put("stqd $%d, %d($1)", a.reg(), argument)
	}
	if a.IntN(4) == 0 {
		a.put("ila $11, f%d\nbisl $0, $11\nil $11, 0", n)
	} else {
		a.put("brsl $0, f%d", n)
	}
	if argument != 0 && a.IntN(2) == 0 {
		a.put("lqd $%d, %d($1)", a.reg(), argument)
	}
}

func (a *author) statement(array bool) {
	x, y, z := a.reg(), a.reg(), a.reg()
	switch a.IntN(14) {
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
			a.put("andi $11, $%d, 48\na $11, $11, $1\n%s $%d, %d($11)\nil $11, 0", y, []string{"lqd", "stqd"}[a.IntN(2)], x, a.at(32))
		}
	case 7:
		variable := []string{"first", "second", ".Lthird", "first+16", "second+12"}[a.IntN(5)]
		a.put([]string{"lqr $%d, %s", "lqa $%d, %s", "stqr $%d, %s", "stqa $%d, %s",
			"ila $11, %[2]s\nlqd $%[1]d, 0($11)\nil $11, 0", "ila $11, %[2]s\nstqd $%[1]d, 0($11)\nil $11, 0"}[a.IntN(6)], x, variable)
	default:
		a.put("%s $%d, $%d, $%d", []string{"a", "xor", "sf", "rotqby", "addx", "fm"}[a.IntN(6)], x, y, z)
	}
}

func (a *author) branch(b, blocks int) {
	later := func() string { return a.block(b + 1 + a.IntN(blocks-b)) }
	switch name := a.fresh(); a.IntN(7) {
	case 0:
		a.put("andi $11, $%d, 2\nbrz $11, %s", a.reg(), later())
	case 1, 2:
		a.put("ai $10, $10, -1\ncgti $11, $10, 0\nbrnz $11, %s", a.block(a.IntN(b+1)))
	case 3:
		a.put("il $12, %d\n.Lagain%d:", 1+a.IntN(20), name)
		for range 2 + a.IntN(12) {
			a.statement(false)
		}
		a.put("ai $12, $12, -1\nbrnz $12, .Lagain%d", name)
	case 4:
		a.put("andi $12, $%d, 4\nila $11, .Ltable%d\na $12, $12, $11\nlqd $11, 0($12)\nrotqby $11, $11, $12\nil $12, 0\nbi $11", a.reg(), name)
		a.put("%s\n.align 2\n.Ltable%d: .word .Lcase%[2]d_0, .Lcase%[2]d_1\n.text", []string{".text", ".section .rodata"}[a.IntN(2)], name)
		a.put(".Lcase%d_0: il $11, 0\nbr %s\n.Lcase%[1]d_1: il $11, 1", name, later())
	}
}

// Whatever the code does with registers, it must be passed through or else do the same.
func TestRandomMachineCode(t *testing.T) {
	data, functions, lifted := corpus.Kernel{}.Data(), 0, 0
	for seed := *firstSeed; seed < *firstSeed+*programs; seed++ {
		a := &author{Rand: rand.New(rand.NewPCG(uint64(seed), 0))}
		a.program()
		object := testenv.Assemble(t, a.String())
		options := lift.Options{Always: true}
		if seed%4 == 3 {
			options.Results = new(lift.MaxRegisters)
		}
		replacement, result := relift(t, object, options)
		for _, f := range result.Funcs {
			if functions++; f.Reason == "" {
				lifted++
			}
			require.NotContains(t, f.Reason, "internal error", "seed %d", seed)
		}
		matters := func(r isa.Reg) bool {
			return r > 0 && (options.Results == nil && !strings.Contains(a.String(), "sl $0") || r != 2 && (r < 75 || r > 79))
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
	assert.Greater(t, 3*lifted, functions)
}
