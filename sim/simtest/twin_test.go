package simtest_test

import (
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/sim"
	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/spa"
)

// translate compiles f(p, n), which returns an int if its body sets one.
func translate(t *testing.T, level int, body string) []byte {
	t.Helper()
	result := "void"
	if strings.Contains(body, "@result") {
		result = "int"
	}
	text := ".data\n.align 4\ntable: .word 0, 0, 0, 0\n.text\n.cfunc " + result + " f(qword* p, int n)\n.reg x, y\n" + body + "\n.endfunc\n"
	unit, diagnostics := spa.Parse("k.spa", []byte(text), spa.Options{Settings: &ir.Settings{Level: level}})
	require.NoError(t, diagnostics.Err())
	code, diagnostics := pipeline.Compile(unit.Module, pipeline.Options{})
	require.NoError(t, diagnostics.Err())
	object, err := emit.Object(code, emit.Options{})
	require.NoError(t, err)
	return object
}

func TestACallFailsWhereItDiffersFromItsTwin(t *testing.T) {
	const put = "; stqd x, 0(p); wrch MFC_LSA, p; il y, 0; wrch MFC_EAH, y; wrch MFC_TagID, y; il y, 4096; wrch MFC_EAL, y; " +
		"il y, 16; wrch MFC_Size, y; il y, 32; wrch MFC_Cmd, y; il y, 1; wrch MFC_WrTagMask, y; il y, 2; wrch MFC_WrTagUpdate, y; " +
		"rdch y, MFC_RdTagStat; stqd y, 0(p)"
	for use, want := range map[string]string{
		"; mov @result, x":        "the word at byte 0 of the result is 0x00000001, but 0x00000002",
		"; stqd x, 16(p)":         "the word at byte 16 of argument 1 is 0x00000001, but 0x00000002",
		"; stqr x, table":         "the word at byte 0 of table",
		"; wrch SPU_WrOutMbox, x": "channel operation 1 is wrch of 0x1 on channel 28, but wrch of 0x2",
		put:                       "the word at byte 0 of main memory at 0x1000",
		"; ai x, x, -1; brz x, end; wrch SPU_WrOutMbox, x; end:": "channel operation 1 is nothing",
	} {
		object := simtest.Object{Code: translate(t, 2, "il x, 1"+use), Twin: translate(t, 0, "il x, 2"+use)}
		buffer := make([]int32, 8)
		_, err := simtest.Try(object, "f", buffer, 0, simtest.InMain(make([]int32, 4), 4096))
		var difference *simtest.Difference
		require.ErrorAs(t, err, &difference, use)
		assert.ErrorContains(t, err, want)
		assert.Equal(t, make([]int32, 8), buffer)
	}
}

func TestWhatTheSourceLeavesOpenIsNotCompared(t *testing.T) {
	// The twin is longer and slower, and keeps other values in its registers.
	const ballast = "il y, 100; wait: ai y, y, -1; brnz y, wait; ai x, n, 1; ai x, x, 1; ai x, x, 1; ai x, x, 1\n"
	for name, body := range map[string]string{
		"a void function's $3":     "ai p, p, 16",
		"an address":               "ila x, table; stqd x, 0(p); wrch MFC_LSA, x; mov @result, x",
		"a function of an address": "ila x, table; mpyi x, x, 77; roti x, x, 13; stqd x, 0(p)",
		"the time":                 "rdch x, SPU_RdDec; stqd x, 0(p); mov @result, x",
		"an unwritten register":    ".reg z : readoptional\nbrz n, skip; il z, 1; skip: stqd z, 0(p)",
	} {
		object := simtest.Object{Code: translate(t, 2, body), Twin: translate(t, 0, ballast+body)}
		_, err := simtest.Try(object, "f", make([]int32, 4), 0)
		assert.NoError(t, err, name)
	}
}

func TestUnwrittenStackHoldsNoise(t *testing.T) {
	object := simtest.Object{Code: translate(t, 2, "lqd @result, -64($1)"), Twin: translate(t, 0, "lqd @result, -96($1)")}
	assert.NotZero(t, simtest.Value[int32](simtest.Call(t, object, "f", nil, 0)))
}

func TestALooseAddressIsPromisedOnlyAcrossTrips(t *testing.T) {
	const ring = "il y, 0; loop: lqx x, p, y; a x, x, n; stqx x, p, y; ai y, y, 16; andi y, y, 48; ai n, n, -1; brnz n, loop"
	object := simtest.Object{Code: translate(t, 2, ring), Twin: translate(t, 0, ring)}
	simtest.Call(t, object, "f", make([]int32, 16), 4)
	_, err := simtest.Try(object, "f", make([]int32, 16), 5)
	var broken *simtest.BrokenPromise
	assert.ErrorAs(t, err, &broken)
}

func TestObjectsOfTheFirstReleaseAreStillChecked(t *testing.T) {
	code, err := os.ReadFile("testdata/first.o")
	require.NoError(t, err)
	twin, err := os.ReadFile("testdata/first-twin.o")
	require.NoError(t, err)
	object, in := simtest.Object{Code: code, Twin: twin}, []int32{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}
	assert.Equal(t, int32(9), simtest.Value[int32](simtest.Call(t, object, "copy", make([]int32, 12), in, 3)))
	_, err = simtest.Try(object, "copy", in[4:], in, 2)
	var broken *simtest.BrokenPromise
	assert.ErrorAs(t, err, &broken)
}

func TestAMisalignedVectorPointerIsAFault(t *testing.T) {
	var object simtest.Object
	for level, code := range map[int]*[]byte{0: &object.Twin, 2: &object.Code} {
		m := spagen.NewModule()
		m.Level = level
		f := m.Func("f")
		out, in := spagen.PtrParam[spagen.F32x4](f, "out"), spagen.PtrParam[spagen.F32x4](f, "in")
		stride := spagen.Param[spagen.I32](f, "stride")
		f.Loop(f.I32(2), func(l *spagen.Loop) { out.WalkBytes(l, stride).Store(0, in.Walk(l, 1).LoadUnaligned(0)) })
		var err error
		*code, err = m.Object()
		require.NoError(t, err)
	}
	isMisaligned := func(_ simtest.Result, err error) bool {
		fault, is := errors.AsType[*sim.Fault](err)
		return is && fault.Kind == simtest.Misaligned
	}
	out, in := make([]float32, 16), make([]float32, 16)
	simtest.Call(t, object, "f", out, in, 16, simtest.Misalign(in, 4))
	assert.True(t, isMisaligned(simtest.Try(object, "f", out, in, 16, simtest.Misalign(out, 4))))
	assert.True(t, isMisaligned(simtest.Try(object, "f", out, in, 20)))
	assert.True(t, isMisaligned(simtest.Try(simtest.Object{Code: object.Code}, "f", out, in, 16, simtest.Misalign(out, 4))), "with no twin")
}
