package simtest_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/simtest"
)

func assemble(t *testing.T, source string) simtest.Object {
	return simtest.Object{Code: testenv.Object(t, ".global f\n.align 3\nf:\n"+source+"\n")}
}

// increment adds 1 to each word of $5 quadwords of $4, and stores them to $3.
const increment = "lqd $6,0($4); ai $6,$6,1; ai $4,$4,16; ai $5,$5,-1; stqd $6,0($3); ai $3,$3,16; brnz $5,f; bi $0"

func TestSlicesGoInAndComeBack(t *testing.T) {
	in, out := []int32{1, 2, 3, -1, 255, 6, 7, 8}, make([]int32, 8)
	r := simtest.Call(t, assemble(t, increment), "f", out, in, 2)
	assert.Equal(t, []int32{2, 3, 4, 0, 256, 7, 8, 9}, out)
	assert.Equal(t, uint64(59), r.Cycles)
}

func TestAResultNamesTheLinesThatStall(t *testing.T) {
	lines := strings.NewReplacer("lqd", ".loc 1 10; lqd", "ai $6", ".loc 1 11; ai $6", "stqd", ".loc 1 12; stqd", "ai $3", ".loc 1 13; ai $3")
	object := testenv.Assemble(t, ".file 1 \"inc.spa\"; .global f; f: "+lines.Replace(increment)+"\n")
	r := simtest.Call(t, simtest.Object{Code: object}, "f", make([]int32, 8), make([]int32, 8), 2)
	assert.Equal(t, "59 cycles, 15 instructions, 44 idle (operand 10, branch 34)\n  inc.spa:13  branch 34\n  inc.spa:11  operand 10", r.String())
	assert.Len(t, r.Lines(), 4)
}

func TestOverlappingSlicesOverlapInTheLocalStore(t *testing.T) {
	v := make([][4]uint32, 4)
	simtest.Call(t, assemble(t, increment), "f", v[1:], v, 3)
	assert.Equal(t, [][4]uint32{{}, {1, 1, 1, 1}, {2, 2, 2, 2}, {3, 3, 3, 3}}, v)
}

func TestStructsKeepTheirLayout(t *testing.T) {
	type record struct {
		id    uint32
		Flags [2]uint16
		Big   uint64
	}
	in, out := []record{{1, [2]uint16{2, 3}, 4}}, new(record)
	simtest.Call(t, assemble(t, increment), "f", out, in, 1)
	assert.Equal(t, record{2, [2]uint16{2, 4}, 1<<32 + 5}, *out)
}

func TestScalarsAndVectors(t *testing.T) {
	identity := assemble(t, "bi $0")
	check(t, identity, int8(-3))
	check(t, identity, uint16(65000))
	check(t, identity, -5)
	check(t, identity, uint64(1<<40+7))
	check(t, identity, float32(1.5))
	check(t, identity, 2.5)
	check(t, identity, true)
	check(t, identity, [8]int16{1, -2, 3, 4, 5, 6, 7, 8})
	check(t, identity, isa.Quad{1, 2, 3, 4})

	r := simtest.Call(t, identity, "f", int8(-3))
	assert.Equal(t, uint32(0xfffffffd), r.Value[0])
	assert.NotZero(t, r.Value[1], "the other words hold noise")
}

func check[T any](t *testing.T, identity simtest.Object, v T) {
	assert.Equal(t, v, simtest.Value[T](simtest.Call(t, identity, "f", v)))
}

func TestOptions(t *testing.T) {
	x := make([]byte, 5)
	assert.Equal(t, 3, simtest.Value[int](simtest.Call(t, assemble(t, "bi $0"), "f", x, simtest.Misalign(x, 3)))%128)

	seven := testenv.Object(t, ".global g\ng: rdch $3,$ch29; dfceq $4,$3,$3; bi $0\n")
	options := []simtest.Option{simtest.Link(seven), simtest.CPU(isa.PowerXCell), simtest.Prepare(func(m *sim.Machine) { m.WriteMailbox(7) })}
	assert.Equal(t, 7, simtest.Value[int](simtest.Call(t, assemble(t, "br g"), "f", options)))

	_, err := simtest.Try(assemble(t, "br f"), "f", simtest.CycleLimit(100))
	assert.ErrorContains(t, err, "still running after 100 cycles")
}

func TestMistakesInTheCall(t *testing.T) {
	identity := assemble(t, "bi $0")
	for want, arg := range map[string]any{
		"argument 1: int has no meaning":             []int{1},
		"argument 1: field P: *int32 has no meaning": []struct{ P *int32 }{},
		"argument 1: string has no meaning":          "text",
		"argument 1: 1099511627776 does not fit":     1 << 40,
		"leaves no stack in the 256 KiB local store": make([]byte, 256<<10),
		"to misalign by 4 bytes is not an argument":  simtest.Misalign([]byte{1}, 4),
	} {
		_, err := simtest.Try(identity, "f", arg)
		assert.ErrorContains(t, err, want)
	}
}

func TestRunningPastABuffer(t *testing.T) {
	object, out := assemble(t, increment), make([]int32, 4)
	_, err := simtest.Try(object, "f", out, make([]int32, 8), 2)
	assert.EqualError(t, err, "f+0x10: store out of bounds: stqd $6,0($3): "+
		"stores to the quadword at 0x210, which ends 16 bytes past the 16 bytes of argument 1")
	assert.Equal(t, make([]int32, 4), out)

	_, err = simtest.Try(object, "f", make([]int32, 7), make([]int32, 8), 2)
	assert.ErrorContains(t, err, "ends 4 bytes past the 28 bytes of argument 1")

	_, err = simtest.Try(object, "f", make([]int32, 8), make([]int32, 4), 2)
	assert.EqualError(t, err, "f+0x0: load out of bounds: lqd $6,0($4): "+
		"loads the quadword at 0x310, which ends 16 bytes past the 16 bytes of argument 2, and the value reaches a store at f+0x10")
}

func TestAResultFromPastABuffer(t *testing.T) {
	r, err := simtest.Try(assemble(t, "lqd $4,0($3); lqd $5,16($3); fsmbi $6,0x0fff; selb $3,$4,$5,$6; bi $0"), "f", []int32{9, 8, 7, 6})
	require.NoError(t, err)
	assert.Equal(t, int32(9), simtest.Value[int32](r))
	assert.Panics(t, func() { simtest.Value[[4]int32](r) })
}

func TestPromises(t *testing.T) {
	twin := func(groups string) simtest.Object {
		text := `{"func":"f","from":0,"to":28,"accesses":[{"at":0,"base":1,"groups":["in"]},{"at":16,"base":2,"groups":[` + groups + `]}]}`
		object := assemble(t, fmt.Sprintf("%s\n.section .spagen.promises\n.ascii %q", increment, text))
		object.Twin = object.Code
		return object
	}
	v := make([]int32, 8)
	simtest.Call(t, twin(`"out"`), "f", v[4:], v[:4], 1)
	simtest.Call(t, twin(`"out","in"`), "f", v, v, 2)
	assert.Equal(t, []int32{1, 1, 1, 1, 2, 2, 2, 2}, v, "the twin works on a copy")

	_, err := simtest.Try(twin(`"out"`), "f", v, v, 2)
	var broken *simtest.BrokenPromise
	require.ErrorAs(t, err, &broken)
	assert.ErrorContains(t, err, `f+0x10: this store of groups ["out"] and the load of groups ["in"] at f+0x0 both touch the quadword at 0x200`)
}
