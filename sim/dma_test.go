package sim_test

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/sim"
)

const (
	put, get                 = 0x20, 0x40
	barrier, fence, list     = 1, 2, 4
	queueBarrier             = 0xc0
	getllar, putllc, putlluc = 0xd0, 0xb4, 0xb0

	mainAddr = 0x10000 // of the first slice added to a memory
)

func write(channel string, value int) string {
	return fmt.Sprintf("ilhu $70,%d; iohl $70,%d; wrch $%s,$70; ", value>>16, value&0xffff, channel)
}

func dma(command, lsa, ea, size, tag int) string {
	return write("MFC_LSA", lsa) + write("MFC_EAH", 0) + write("MFC_EAL", ea) + write("MFC_Size", size) +
		write("MFC_TagID", tag) + write("MFC_Cmd", command)
}

func wait(tag int) string {
	return write("MFC_WrTagMask", 1<<tag) + write("MFC_WrTagUpdate", 2) + "rdch $71,$MFC_RdTagStat; "
}

// withMain returns a machine whose main memory has 32 KiB of counting bytes at mainAddr.
func withMain(t *testing.T, source string, config sim.Config) (*sim.Machine, []byte) {
	m, main := sim.New(load(t, source), config), make([]byte, 32<<10)
	for i := range main {
		main[i] = byte(i % 251)
	}
	require.Equal(t, uint64(mainAddr), m.Main().Add(main))
	return m, main
}

func TestDMATakesTheConsolesTime(t *testing.T) {
	p := load(t, "wrch $MFC_LSA,$3; wrch $MFC_EAL,$4; wrch $MFC_Size,$5; wrch $MFC_Cmd,$6; "+wait(0)+"bi $0")
	for _, row := range testenv.Table(t, "spu/vectors/dma-timing.tsv") {
		m, offset := sim.New(p, sim.Config{}), uint32(row.Number(t, "offset"))
		m.Main().Add(make([]byte, 32<<10))
		command := map[string]uint32{"get": get, "put": put}[row["command"]]
		result := call(t, m, isa.Quad{0x1000 + offset}, isa.Quad{mainAddr + offset}, isa.Quad{uint32(row.Number(t, "bytes"))}, isa.Quad{command})
		assert.InEpsilon(t, row.Number(t, "ticks_32_runs")*sim.TickCycles/32, result.Cycles-result.Stalls[sim.StallBranch], 0.1, row)
	}
}

func TestGetAndPut(t *testing.T) {
	m, main := withMain(t, dma(get, 0x1000, mainAddr+32, 48, 3)+dma(put|fence, 0x1004, mainAddr+0x104, 4, 3)+wait(3)+"bi $0", sim.Config{})
	call(t, m)
	assert.Equal(t, main[32:80], m.Read(0x1000, 48))
	assert.Equal(t, []byte{8, 36, 37, 38, 39, 13}, main[0x103:0x109])
}

func elements(words ...uint32) []byte {
	b, _ := binary.Append(nil, binary.BigEndian, words)
	return b
}

func TestListsStallAndGoOn(t *testing.T) {
	m, main := withMain(t, dma(get|list, 0x1000, 0x800, 24, 5)+`rdch $3,$MFC_RdListStallStat; lqa $4,0x1010
		lqa $5,0x810; ai $5,$5,16; stqa $5,0x810; stqa $4,0x2000; `+
		dma(put|fence, 0x1020, mainAddr+0x1000, 16, 5)+write("MFC_WrListStallAck", 5)+wait(5)+"bi $0", sim.Config{})
	m.Write(0x800, elements(16, mainAddr+64, 1<<31|2, mainAddr+6, 0, mainAddr+16))
	assert.Equal(t, uint32(1<<5), call(t, m).Value[0])
	assert.Equal(t, main[64:80], m.Read(0x1000, 16))
	assert.Equal(t, []byte{0, 6, 7, 0}, m.Read(0x2005, 4))
	assert.Equal(t, main[32:48], m.Read(0x1020, 16), "the element was changed during the stall")
	assert.Equal(t, main[32:48], main[0x1000:0x1010], "the fence held the put back")
}

func TestTheQueueHolds16(t *testing.T) {
	var source string
	for i := range 17 {
		source += dma(get, 0x1000+i*0x1000, mainAddr, 0x1000, i)
	}
	m, _ := withMain(t, source+".rept 6; nop; .endr; rchcnt $3,$MFC_Cmd; bi $0", sim.Config{})
	result := call(t, m)
	assert.Zero(t, result.Value[0])
	assert.Greater(t, result.Stalls[sim.StallChannel], uint64(500))
}

func TestWaitingForAnyTag(t *testing.T) {
	m, _ := withMain(t, dma(get, 0x1000, mainAddr, 16, 1)+dma(get, 0x2000, mainAddr, 0x4000, 2)+write("MFC_WrTagMask", 6)+
		write("MFC_WrTagUpdate", 0)+"rdch $3,$MFC_RdTagStat; "+write("MFC_WrTagUpdate", 1)+"rdch $4,$MFC_RdTagStat; bi $0", sim.Config{})
	assert.Zero(t, call(t, m).Value[0])
	assert.Equal(t, uint32(2), m.Reg(4)[0])
}

func TestCodeThatIsOverwrittenRunsAsWritten(t *testing.T) {
	const patched = ".align 4; p: ai $3,$3,1; bi $2; nop; nop; .align 4; q: ai $3,$3,100; bi $2; nop; nop"
	m := sim.New(load(t, "brsl $2,p; lqr $4,q; stqr $4,p; sync; brsl $2,p; bi $0; "+patched), sim.Config{})
	assert.Equal(t, uint32(101), call(t, m, isa.Quad{}).Value[0])

	m, main := withMain(t, "brsl $2,p; "+dma(get, 0x400, mainAddr, 16, 0)+wait(0)+"sync; brsl $2,p; bi $0; .org 0x300; "+patched, sim.Config{})
	copy(main, m.Read(0x410, 16))
	assert.Equal(t, uint32(101), call(t, m, isa.Quad{}).Value[0])
}

func TestDMAFaults(t *testing.T) {
	fill, drain := dma(get, 0x1000, mainAddr, 32, 1), dma(put, 0x1000, mainAddr, 32, 1)
	const use, idle = "lqa $3,0x1010; stqa $3,0x2000; ", "il $9,2000; 1: ai $9,$9,-1; brnz $9,1b; "
	for source, want := range map[string]string{
		dma(get, 0x1000, mainAddr, 24, 0):         "the size is 24",
		dma(get, 0x1000, mainAddr, 3, 0):          "the size is 3",
		dma(get, 0x1000, mainAddr, 16400, 0):      "the size is 16400",
		dma(get, 0x1008, mainAddr+8, 16, 0):       "aligned to 16",
		dma(get, 0x1004, mainAddr+8, 4, 0):        "differ in their low four bits",
		dma(get, 0x1000, mainAddr, 16, 32):        "the tag is 32",
		dma(0x47, 0x1000, mainAddr, 16, 0):        "0x47 is no MFC command",
		dma(put, 0x1000, mainAddr+0x7ff0, 32, 0):  "main memory has no 32 bytes at 0x17ff0",
		dma(get|list, 0x1000, 0x804, 8, 0):        "must be multiples of 8",
		fill + idle + use:                         "loads from 0x1010, in the buffer of the get at f+0x44, before a wait for its tag 1, and the value reaches a store",
		fill + wait(2) + use:                      "before a wait for its tag 1",
		fill + "stqa $3,0x1000; ":                 "stores to 0x1000, in the buffer of the get",
		fill + "bra 0x1000; ":                     "runs code in the buffer of the get",
		drain + "stqa $1,0x1000; ":                "stores to 0x1000, in the buffer of the put",
		drain + dma(get, 0x1010, 0x11000, 16, 1):  "the transfer of 0x1010-0x1020 overlaps the buffer of the put",
		drain + dma(get, 0x3000, mainAddr, 16, 2): "the transfer at main address 0x10000 overlaps",

		fill + wait(1) + use:     "",
		fill + "lqa $3,0x1010; ": "",
		drain + use:              "",
		drain + dma(get|fence, 0x1010, 0x11000, 16, 1):                                           "",
		drain + dma(get|barrier, 0x3000, 0x11000, 16, 1) + dma(get, 0x1000, mainAddr, 16, 1):     "",
		fill + dma(queueBarrier, 0, 0, 0, 2) + dma(put, 0x1000, mainAddr, 16, 3) + wait(3) + use: "",
	} {
		m, _ := withMain(t, source+"bi $0", sim.Config{})
		if _, err := m.Call("f"); want == "" {
			assert.NoError(t, err, source)
		} else {
			assert.ErrorContains(t, err, want, source)
		}
	}
	m, _ := withMain(t, fill+use+"bi $0", sim.Config{RacyDMA: true})
	call(t, m)
}

func TestAtomicsAcrossSixMachines(t *testing.T) {
	p := load(t, "1: "+dma(getllar, 0x1000, mainAddr, 128, 0)+"rdch $4,$MFC_RdAtomicStat; lqa $5,0x1000; ai $5,$5,1; stqa $5,0x1000; "+
		dma(putllc, 0x1000, mainAddr, 128, 0)+"rdch $4,$MFC_RdAtomicStat; a $6,$6,$4; brnz $4,1b; ai $3,$3,-1; brnz $3,1b; bi $0")
	main, line := new(sim.Memory), make([]byte, 128)
	main.Add(line)
	var machines []*sim.Machine
	for range 6 {
		m := sim.New(p, sim.Config{Main: main})
		require.NoError(t, m.Enter("f", isa.Quad{20}))
		machines = append(machines, m)
	}
	require.NoError(t, sim.RunAll(nil, machines...))
	assert.Equal(t, uint32(120), binary.BigEndian.Uint32(line))
	assert.NotZero(t, machines[5].Reg(6)[0], "some attempts must have failed")
}

func TestThePPUsStoreLosesAReservation(t *testing.T) {
	m, main := withMain(t, write("SPU_WrEventMask", 0x400)+dma(getllar, 0x1000, mainAddr, 128, 0)+
		"rdch $4,$MFC_RdAtomicStat; rdch $3,$SPU_RdEventStat; "+dma(putlluc, 0x2000, mainAddr, 128, 0)+"rdch $5,$MFC_RdAtomicStat; bi $0", sim.Config{})
	_, err := m.Call("f")
	assert.ErrorContains(t, err, "waits on SPU_RdEventStat")
	main[100]++
	result, err := m.Run()
	require.NoError(t, err)
	assert.Equal(t, []uint32{0x400, 4, 2}, []uint32{result.Value[0], m.Reg(4)[0], m.Reg(5)[0]})
	assert.True(t, bytes.Equal(main[:128], make([]byte, 128)))
}

func TestMachinesShareMainMemorysBandwidth(t *testing.T) {
	p, main := load(t, "1: "+dma(get, 0x1000, mainAddr, 0x4000, 0)+wait(0)+"ai $3,$3,-1; brnz $3,1b; bi $0"), new(sim.Memory)
	main.Add(make([]byte, 0x4000))
	cycles := func(n int) (longest uint64) {
		machines := make([]*sim.Machine, n)
		for i := range machines {
			machines[i] = sim.New(p, sim.Config{Main: main})
			require.NoError(t, machines[i].Enter("f", isa.Quad{10}))
		}
		require.NoError(t, sim.RunAll(nil, machines...))
		return machines[n-1].Result().Cycles
	}
	assert.Equal(t, call(t, sim.New(p, sim.Config{Main: main}), isa.Quad{10}).Cycles, cycles(1))
	assert.InEpsilon(t, 6*10*0x4000/8, cycles(6), 0.05, "8 bytes a cycle")
}
