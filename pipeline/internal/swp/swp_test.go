package swp_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/estimate"
	"github.com/spagen/spu/pipeline/internal/opt/loopopt"
	"github.com/spagen/spu/pipeline/internal/opt/simplify"
	"github.com/spagen/spu/pipeline/internal/swp"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/spagen/spa"
)

const stackTop, dataEnd = 0x3ffd0, 0x30000

// pipeline returns a function before and after, and its first loop's report.
func pipeline(t *testing.T, source string, settings ir.Settings, registers int) (before, after *ir.Func, report *mach.Loop) {
	t.Helper()
	unit, diags := spa.Parse("k.spa", []byte(source), spa.Options{Settings: &settings})
	require.NoError(t, diags.Err(), source)
	before = unit.Module.Funcs[0]
	after = before.Clone()
	simplify.Clean(after, estimate.Target{})
	loopopt.Form(after, estimate.Target{})
	swp.Run(after, swp.Target{CPU: isa.Cell, Registers: registers, Free: min(registers, 78)})
	require.NoError(t, after.Verify(), "%s\n%s", source, after)
	for v := range after.Values {
		if v.Place.Loop != nil {
			return before, after, v.Place.Loop
		}
	}
	require.FailNow(t, "no loop", source)
	return nil, nil, nil
}

type outcome struct {
	result  isa.Quad
	stored  map[uint32]isa.Quad
	channel []uint32
}

var noise = func() (memory [isa.LocalStoreSize]byte) {
	_, _ = rand.NewChaCha8([32]byte{}).Read(memory[:])
	return memory
}()

func run(t *testing.T, f *ir.Func, memory *[isa.LocalStoreSize]byte, count uint32) outcome {
	t.Helper()
	o := outcome{stored: map[uint32]isa.Quad{}}
	in := ir.Interpreter{Memory: memory, MaxSteps: 1 << 20}
	in.Stored = func(address uint32) {
		if address < dataEnd {
			o.stored[address] = isa.Quad{}
		}
	}
	in.Channel = func(_ isa.Op, _ int32, written uint32) uint32 {
		o.channel = append(o.channel, written)
		return uint32(len(o.channel))
	}
	in.Regs[ir.StackReg] = isa.Splat(stackTop)
	for i, word := range []uint32{0x10000, 0x20004, count} {
		in.Regs[3+i] = isa.Quad{word, 0x12345 << i, 0x9abcdef << i, 77}
	}
	require.NoError(t, in.Run(f))
	o.result = in.Regs[3]
	for address := range o.stored {
		o.stored[address] = isa.QuadFromBytes([16]byte(memory[address:]))
		copy(memory[address:address+16], noise[address:])
	}
	return o
}

// randomLoop writes a loop over two pointers, whose accesses all share a group.
func randomLoop(r *rand.Rand) string {
	pick := func(list ...string) string { return list[r.IntN(len(list))] }
	regs := []string{"a", "b", "c", "d", "e", "f", "g", "h"}[:2+r.IntN(7)]
	reg := func() string { return pick(regs...) }
	groups := [...][2]string{{"[m]", "[m]"}, {"[m]", "[n]"}, {"[m]", "[n]"}}[r.IntN(3)]
	access := func(op string) string {
		i := r.IntN(2)
		return fmt.Sprintf("%s %s %s, %d(%s)", op, groups[i], reg(), 16*(r.IntN(6)-2), [...]string{"p", "q"}[i])
	}
	step := pick("16", "32", "-16", "4", "48")
	body := []string{"ai p, p, " + step, "ai q, q, " + pick(step, step, "64"), "ai count, count, -1"}
	for range 2 + r.IntN(24) {
		switch k := r.IntN(40); {
		case k < 8:
			body = append(body, access("lqd"))
		case k < 13:
			body = append(body, access("stqd"))
		case k < 16:
			body = append(body, fmt.Sprintf("mov %s, %s", reg(), pick(reg(), reg(), reg(), "p", "mask")))
		case k < 19:
			body = append(body, fmt.Sprintf("%s %s, %s, %s, mask", pick("shufb", "selb"), reg(), reg(), reg()))
		case k < 21:
			body = append(body, fmt.Sprintf("shufb %s, %s, %s, blend", reg(), reg(), reg()))
		case k < 23:
			body = append(body, fmt.Sprintf("%s %s, %s, 8", pick("roti", "shli", "rothi", "rotqbyi"), reg(), reg()))
		case k == 23 && r.IntN(2) == 0:
			body = append(body, fmt.Sprintf("andi test, %s, 15\n%s test, done", reg(), pick("brz", "brhz")))
		case k == 24 && r.IntN(4) == 0:
			body = append(body, pick("wrch $ch28, ", "wrch $ch30, ")+reg())
		default:
			op := pick("a", "xor", "fm", "fa", "mpyu", "mpyhhau", "addx", "a", "fm", "rotqby", pick("dfma", "sf", "sf", "sf"))
			body = append(body, fmt.Sprintf("%s %s, %s, %s", op, reg(), reg(), reg()))
		}
	}
	r.Shuffle(len(body), func(i, j int) { body[i], body[j] = body[j], body[i] })
	if r.IntN(2) == 0 {
		// With nothing carried from trip to trip, the prolog can go.
		body = slices.DeleteFunc(body, func(line string) bool {
			return strings.HasPrefix(line, "stqd [m]") || strings.HasPrefix(line, "lqd [n]")
		})
		for i, name := range regs {
			body = slices.Insert(body, 0, fmt.Sprintf("lqd [m] %s, %d(p)", name, 16*i))
		}
	}
	var s strings.Builder
	fmt.Fprintf(&s, ".cfunc qword f(qword* p, qword* q, int count)\n.reg test, mask, blend, %s\n.memgroup m, n\n", strings.Join(regs, ", "))
	s.WriteString("il128 mask, 0xff00ff00_0000ffff_00ff00ff_ffffff00\nil128 blend, \"AbCd\"\n")
	for i, name := range regs {
		fmt.Fprintf(&s, "lqd %s, %d(q)\n", name, 0x1000+16*i)
	}
	loop := pick("loop:\n%s\nbrnz count, loop\n", "loop:\n%s\nbrnz count, loop\n", "loop:\nbrz count, done\n%s\nbr loop\n",
		"loop:\n%s\ncgti test, count, 0\nbrnz test, loop\n")
	fmt.Fprintf(&s, loop, strings.Join(body, "\n"))
	fmt.Fprintf(&s, "done:\nxor @result, %s, %s\n.endfunc\n", pick(reg(), "mask", "p"), pick(reg(), "mask", "mask", "q", "count"))
	return s.String()
}

var loops = flag.Uint64("loops", 300, "how many random loops to pipeline")

func TestRandomLoopsKeepTheirMeaning(t *testing.T) {
	memory := noise
	seen := map[string]int{}
	for seed := range *loops {
		r := rand.New(rand.NewPCG(seed, 0))
		source := randomLoop(r)
		settings := [...]ir.Settings{{Level: 2}, {Level: 2}, {Level: 1}, {Level: 2, NoIMS: true}, {Level: 2, NoIMS: true, NoSMS: true}}[seed%5]
		before, after, report := pipeline(t, source, settings, [...]int{126, 126, 14}[seed%3])
		for count := uint32(1); count <= uint32(report.Stages+2*report.Copies+1); count++ {
			require.Equal(t, run(t, before, &memory, count), run(t, after, &memory, count), "seed %d, %d trips\n%s\n%s", seed, count, source, after)
		}
		for kind, is := range map[string]bool{
			"pipelined": report.Pipelined, "optimal": report.Optimal, "unrolled": report.Copies > 1, "prolog": report.PrologStages > 0,
			"epilog": report.EpilogStages > 0, "ghosts": report.ExtraTests > 0,
			"guards": slices.ContainsFunc(report.Rewrites, func(r mach.Rewrite) bool { return strings.Contains(r.Text, "scratch") }),
		} {
			if is {
				seen[kind]++
			}
		}
	}
	t.Log(seen)
	require.Len(t, seen, 7, "every kind of code should come up")
}
