package sim_test

import (
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/sim"
)

func TestMailboxes(t *testing.T) {
	m := sim.New(load(t, "1: rdch $3,$SPU_RdInMbox; a $4,$3,$3; wrch $SPU_WrOutMbox,$4; brnz $3,1b; bi $0"), sim.Config{})
	require.NoError(t, m.Enter("f"))
	unsent, received := []uint32{7, 6, 5, 4, 3, 2, 0}, []uint32(nil)
	require.NoError(t, sim.RunAll(func() error {
		for len(unsent) > 0 && m.WriteMailbox(unsent[0]) {
			unsent = unsent[1:]
		}
		if word, ok := m.ReadMailbox(); ok {
			received = append(received, word)
		}
		return nil
	}, m))
	assert.Equal(t, []uint32{14, 12, 10, 8, 6, 4, 0}, received)

	require.NoError(t, m.Enter("f"))
	assert.ErrorContains(t, sim.RunAll(nil, m), "SPU 0: f+0x0: blocked forever: rdch $3,$ch29: waits on SPU_RdInMbox")
}

func TestSignalsAndTheInterruptMailbox(t *testing.T) {
	m := sim.New(load(t, "rdch $3,$SPU_RdSigNotify2; rchcnt $4,$SPU_RdSigNotify1; wrch $SPU_WrOutIntrMbox,$3; rdch $5,$MFC_LSA; bi $0"), sim.Config{OrSignals: [2]bool{1: true}})
	m.Signal1(8)
	m.Signal2(1)
	m.Signal2(4)
	call(t, m)
	word, _ := m.ReadInterruptMailbox()
	assert.Equal(t, []uint32{5, 1, 0}, []uint32{word, m.Reg(4)[0], m.Reg(5)[0]})
}

func TestTheDecrementer(t *testing.T) {
	m := sim.New(load(t, write("SPU_WrEventMask", 0x20)+write("SPU_WrDec", 100)+"rdch $3,$SPU_RdEventStat; rdch $4,$SPU_RdDec; "+
		"wrch $SPU_WrEventAck,$3; rchcnt $5,$SPU_RdEventStat; bi $0"), sim.Config{})
	result := call(t, m)
	assert.InDelta(t, 101*sim.TickCycles, result.Stalls[sim.StallChannel], sim.TickCycles)
	assert.Equal(t, []uint32{0x20, math.MaxUint32, 0}, []uint32{result.Value[0], m.Reg(4)[0], m.Reg(5)[0]})
}

func TestInterrupts(t *testing.T) {
	const handler = "rdch $20,$SPU_RdEventStat; wrch $SPU_WrEventAck,$20; rdch $21,$SPU_RdMachStat; ai $3,$3,1; irete\n.global f\nf: "
	enable := write("SPU_WrEventMask", 0x20) + write("SPU_WrDec", 10) + "ila $9,1f; bie $9; 1: "
	start := func(body string) *sim.Machine {
		p, err := sim.Linker{}.Link(sim.File{Name: "a.o", Data: testenv.Object(t, handler+enable+body+"; bi $0\n")})
		require.NoError(t, err)
		return sim.New(p, sim.Config{CycleLimit: 10000})
	}
	m := start("brz $3,1b; rdch $4,$SPU_RdMachStat")
	result := call(t, m, isa.Quad{})
	assert.InDelta(t, 11*sim.TickCycles, result.Cycles, 150)
	assert.Equal(t, []uint32{1, 1, 0}, []uint32{result.Value[0], m.Reg(4)[0], m.Reg(21)[0]})

	m = start("rdch $4,$SPU_RdInMbox")
	result, err := m.Call("f", isa.Quad{})
	assert.ErrorContains(t, err, "waits on SPU_RdInMbox")
	assert.Equal(t, uint32(1), result.Value[0], "an interrupt breaks into a blocked channel")
}

func TestAThreadPrintsAndExits(t *testing.T) {
	p, err := sim.Load(testenv.Object(t, `
		.global _start
	_start:	stqr $3,args+16; ila $5,args; wrch $SPU_WrOutMbox,$5; dsync; ilhu $5,0x100; wrch $SPU_WrOutIntrMbox,$5
		rdch $5,$SPU_RdInMbox; rdch $6,$SPU_RdInMbox; stop 0x100; wrch $SPU_WrOutMbox,$6; stop 0x102
		.data
		.align 4
	args:	.long format,0,0,0,  0,0,0,0,  -5,0,0,0,  name,0,0,0,  0x3ff80000,0,0,0,  0x3ff80000,0,0,0,  4,0,0,0,  255,0,0,0,  33,0,0,0
	format:	.string "%llx %+4d %-5s|%.2f %g %0*X%c 100%%\n"
	name:	.string "spu"`))
	require.NoError(t, err)
	var out strings.Builder
	m := sim.New(p, sim.Config{Stdout: &out})
	require.NoError(t, m.Start(0x1234567890))
	result, err := m.Run()
	require.NoError(t, err)
	assert.Equal(t, "1234567890   -5 spu  |1.50 1.5 00FF! 100%\n", out.String())
	assert.Equal(t, uint32(out.Len()), result.ExitStatus)
}
