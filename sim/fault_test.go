package sim_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
)

// confined calls source with $3 pointing at a buffer of 32 bytes.
func confined(t *testing.T, source string) (*sim.Machine, error) {
	m := sim.New(load(t, source+"; bi $0"), sim.Config{CycleLimit: 1e6})
	m.Main().Add(make([]byte, 64))
	m.Confine(sim.Buffer{Name: "x", Addr: 0x1000, Size: 32})
	_, err := m.Call("f", isa.Quad{0x1000})
	return m, err
}

func TestFaults(t *testing.T) {
	for source, want := range map[string]string{
		".long 0x00800000":                      "f+0x0: invalid instruction: 0x00800000 is no instruction",
		"dfceq $3,$3,$3":                        "the cell processor has no dfceq",
		"heqi $4,0":                             "f+0x0: halt: heqi $4,0: halts",
		"stop 7":                                "stops with code 0x7",
		"bra 0x2000":                            "0x02000: stop: stop: stops with code 0x0: a zero word",
		"br f":                                  "still running after 1000000 cycles",
		"nop; il $90,0":                         "f+0x4: lost register: il $90,0: $90 must be kept",
		"ai $1,$1,-32":                          "$1 must be kept",
		"ai $1,$1,-512; br f":                   "f+0x0: stack overflow: ai $1,$1,-512",
		"stqd $3,-1600($1); ai $1,$1,-16; br f": "f+0x0: stack overflow: stqd",
		"stqd $3,32($3)":                        "ends 16 bytes past the 32 bytes of x",
		"stqd $3,-16($3)":                       "starts 16 bytes before x",
		"stqd $3,-2016($1)":                     "store out of bounds",
		dma(get, 0x1010, mainAddr, 32, 0):       "the transfer reaches the quadword at 0x1020, which ends 16 bytes past the 32 bytes of x",
		"stqr $3,f":                             "in the program's code or read-only data",
		"wrch $ch28,$3; wrch $ch28,$3":          "f+0x4: blocked forever: wrch $ch28,$3: waits on SPU_WrOutMbox",
		"rdch $3,$MFC_RdTagStat":                "waits on MFC_RdTagStat",
	} {
		_, err := confined(t, source)
		var fault *sim.Fault
		require.ErrorAs(t, err, &fault, source)
		assert.ErrorContains(t, err, want)
	}
}

func TestAStrayLoadIsAFaultOnlyIfItMatters(t *testing.T) {
	// $4 is the buffer's last quadword and $5 the one after it. Each case leaves its result in $6.
	for source, matters := range map[string]bool{
		"il $6,0":                           false,
		"ai $6,$5,1":                        true,
		"fm $6,$5,$4":                       true,
		"ceqbi $6,$5,77":                    true,
		"andi $6,$5,0":                      false,
		"lqx $6,$3,$5":                      true,
		"il $7,0; selb $6,$4,$5,$7":         false,
		"fsmbi $7,1; selb $6,$4,$5,$7":      true,
		"ila $7,0x10203; shufb $6,$4,$5,$7": false,
		"ila $7,0x10213; shufb $6,$4,$5,$7": true,
		"shufb $6,$4,$4,$5":                 true,
		"rotqmbyi $6,$5,-16":                false,
		"rotqby $6,$4,$5":                   true,
		"rotqmbyi $7,$5,-4; a $7,$7,$4; rotqby $6,$4,$7":              false,
		"rotqmbyi $7,$5,-4; fa $7,$7,$4; rotqmbyi $6,$7,-12":          false,
		"rotqmbyi $7,$5,-3; a $7,$7,$4; rotqmbyi $6,$7,-15":           true,
		"shli $7,$5,16; mpyu $6,$7,$4":                                false,
		"stqd $5,-16($1); lqd $6,-16($1)":                             true,
		"stqd $5,-16($1); stqd $4,-16($1); lqd $6,-16($1)":            false,
		"xor $7,$4,$5; xor $6,$7,$5":                                  false,
		"xor $7,$4,$5; xor $6,$7,$4":                                  true,
		"shlhi $7,$5,8; ah $7,$7,$4; andhi $6,$7,255":                 false,
		"andhi $7,$5,255; ah $7,$7,$4; ahi $7,$7,9; andhi $6,$7,-256": true,
		"shlhi $7,$5,8; mpyu $7,$7,$4; andi $6,$7,255":                false,
		"hbr 1f,$5; 1: il $6,0":                                       false,
		"brz $5,1f; 1:":                                               true,
		"shli $7,$5,16; brhz $7,1f; 1:":                               false,
		"ori $7,$5,1; brz $7,1f; 1: ceqi $6,$7,0":                     false,
		"ori $7,$5,-512; clz $6,$7":                                   false,
		"stqx $4,$3,$5":                                               true,
		"wrch $ch28,$5":                                               true,
	} {
		_, err := confined(t, "lqd $4,16($3); ai $4,$4,3; lqd $5,32($3); "+source+"; stqd $6,0($3)")
		if matters {
			assert.ErrorContains(t, err, "f+0x8: load out of bounds: lqd $5,32($3)", source)
		} else {
			assert.NoError(t, err, source)
		}
	}
}

func TestStoredListsEachCallsQuadwords(t *testing.T) {
	m, err := confined(t, "stqd $3,-16($1); stqd $3,16($3); stqd $3,0($3); stqd $3,16($3); stqr $3,v; .pushsection .bss; v: .space 16; .popsection")
	require.NoError(t, err)
	want := []uint32{0x120, 0x1000, 0x1010, sim.StackTop - 16}
	assert.Equal(t, want, m.Stored())
	call(t, m, isa.Quad{0x1000})
	assert.Equal(t, want, m.Stored())
}

func TestArgumentsOverflowOntoTheStack(t *testing.T) {
	args := make([]isa.Quad, 74)
	for i := range args {
		args[i][0] = uint32(i)
	}
	m := sim.New(load(t, "lqd $3,48($1); bi $0"), sim.Config{})
	assert.Equal(t, []uint32{73, 71}, []uint32{call(t, m, args...).Value[0], m.Reg(74)[0]})
}

func TestSteppingAndPausingChangeNoCycle(t *testing.T) {
	source := "hbrr 2f,1f; 1: " + strings.Repeat("mpy $4,$4,$4; lqd $5,0($1); ", 20) + dma(get, 0x1000, mainAddr, 128, 0) + wait(0) + "ai $3,$3,-1; 2: brnz $3,1b; bi $0"
	m, _ := withMain(t, source, sim.Config{})
	want := call(t, m, isa.Quad{5})
	for _, advance := range []func(*sim.Machine) error{(*sim.Machine).Step, func(m *sim.Machine) error { return m.RunFor(37) }} {
		m, _ := withMain(t, source, sim.Config{})
		require.NoError(t, m.Enter("f", isa.Quad{5}))
		for !m.Done() {
			require.NoError(t, advance(m))
		}
		assert.Equal(t, want, m.Result())
	}
}

func TestRunningAllocatesNothing(t *testing.T) {
	m := sim.New(load(t, "1: lqd $4,0($1); fma $4,$4,$4,$4; dfa $5,$4,$4; stqd $4,-16($1); ai $3,$3,-1; brnz $3,1b; bi $0"), sim.Config{})
	assert.Zero(t, testing.AllocsPerRun(3, func() { _, _ = m.Call("f", isa.Quad{1000}) }))
}
