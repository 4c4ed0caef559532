package sim_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
)

// exit ends a thread with the status in $3.
const exit = "wrch $ch28,$3; stop 0x102; "

func program(t *testing.T, source string, config sim.Config) *sim.Machine {
	return sim.New(load(t, ".global _start; _start: "+source), config)
}

func started(t *testing.T, source string, config sim.Config) *sim.Machine {
	m := program(t, source, config)
	require.NoError(t, m.Start())
	return m
}

// event gives a word to the kernel, with 7 as the event's second.
func event(word int) string { return write("ch28", 7) + write("ch30", word) }

func receive(queue, code int) string { return write("ch28", queue) + fmt.Sprintf("stop %d; ", code) }

func TestEachHostHasItsOwnRules(t *testing.T) {
	const ok = "exit status 5"
	for source, want := range map[string][3]string{
		"il $3,5; " + exit:                    {ok, ok, "no exit on Linux"},
		"stop 0x2005":                         {"fatal in a PS3 thread", ok, ok},
		"stop 0x102":                          {"must first put its status", "code 0x102", "code 0x102"},
		"stop 0x100; il $3,5; " + exit:        {ok, "code 0x100", "code 0x100"},
		"wrch $ch28,$3; stop 0x100":           {"yields with 0x0 left", "code 0x100", "code 0x100"},
		"wrch $ch28,$3; " + exit:              {"the PPU cannot read", "waits on SPU_WrOutMbox", "waits on SPU_WrOutMbox"},
		"wrch $ch30,$3; stop 0x2005":          {"must first put the second word", ok, ok},
		event(0x7f<<24+1<<25) + "stop 0x2005": {"is no call of the PS3's kernel", ok, ok},
		event(1<<24) + "rdch $3,$ch29; stop":  {"a zero word", "waits on SPU_RdInMbox", "waits on SPU_RdInMbox"},
	} {
		for i, host := range []isa.Host{isa.PS3Thread, isa.RawSPU, isa.Linux} {
			r, err := started(t, source, sim.Config{Host: host}).Run()
			if err == nil {
				err = fmt.Errorf("exit status %d", r.ExitStatus)
			}
			assert.ErrorContains(t, err, want[i], "%s on %s", source, host)
		}
	}
}

func TestEachHostHasItsOwnStart(t *testing.T) {
	m := program(t, "stop", sim.Config{CPU: isa.PowerXCell})
	assert.ErrorContains(t, m.Start(1, 2, 3, 4), "Linux passes 3 arguments at most")
	require.NoError(t, m.Start(1, 2, 3))
	assert.Equal(t, []isa.Quad{{0, 3}, {0, isa.RawWindows}}, []isa.Quad{m.Reg(5), m.Reg(6)})
	assert.NotZero(t, started(t, "stop", sim.Config{Host: isa.RawSPU}).Reg(3))
	assert.ErrorContains(t, program(t, "stop", sim.Config{Host: "ps4"}).Start(), `"ps4" is no host`)

	m = program(t, "lqr $3,v; ai $3,$3,1; stqr $3,v; "+exit+".data; v: .long 1,0,0,0", sim.Config{})
	for range 2 {
		require.NoError(t, m.Start())
		r, err := m.Run()
		require.NoError(t, err)
		assert.Equal(t, uint32(2), r.ExitStatus, "each start copies the image in")
	}
	m = program(t, exit, sim.Config{})
	m.Write(sim.DefaultBase, []byte{1})
	assert.ErrorContains(t, m.Start(), "write after Start")
}

func TestThePPUOfAThreadHasNoMoreThanARealOne(t *testing.T) {
	for want, misuse := range map[string]func(*sim.Machine){
		"cannot read a thread's outbound": func(m *sim.Machine) { m.ReadMailbox() },
		"outbound mailboxes: send events": func(m *sim.Machine) { m.ReadInterruptMailbox() },
		"a fifth word of mail":            func(m *sim.Machine) { m.WriteMailbox(1) },
	} {
		m := started(t, "rdch $3,$SPU_RdSigNotify1", sim.Config{})
		assert.ErrorContains(t, sim.RunAll(func() error { misuse(m); return nil }, m), want)
	}
	m := started(t, "rdch $3,$SPU_RdSigNotify1; "+exit, sim.Config{})
	m.Signal1(1)
	m.Signal1(4)
	r, err := m.Run()
	require.NoError(t, err)
	assert.Equal(t, uint32(4), r.ExitStatus, "a signal overwrites")
}

func TestEventsToThePPU(t *testing.T) {
	const answer = "rdch $%d,$ch29; "
	m := started(t, event(9<<24|0x123456)+fmt.Sprintf(answer, 10)+event(isa.EventThrown|9<<24|2)+event(isa.EventThrown|9<<24|3)+
		event(9<<24)+fmt.Sprintf(answer, 11)+event(8<<24)+fmt.Sprintf(answer, 12)+exit, sim.Config{})
	queue := &sim.PPUQueue{Size: 2}
	require.NoError(t, m.Connect(9, queue))
	assert.ErrorContains(t, m.Connect(9, queue), "already connected")
	assert.ErrorContains(t, m.Connect(64, queue), "no port 64")
	_, err := m.Run()
	require.NoError(t, err)
	assert.Equal(t, []uint32{0, isa.StatusBusy, isa.StatusNotConnected}, []uint32{m.Reg(10)[0], m.Reg(11)[0], m.Reg(12)[0]})
	var events []sim.UserEvent
	for e, ok := queue.TryReceive(); ok; e, ok = queue.TryReceive() {
		events = append(events, e)
	}
	assert.Equal(t, []sim.UserEvent{{Port: 9, Data0: 0x123456, Data1: 7}, {Port: 9, Data0: 2, Data1: 7}}, events)

	m = started(t, event(9<<24), sim.Config{})
	m.WriteMailbox(1)
	_, err = m.Run()
	assert.ErrorContains(t, err, "1 words of mail unread")
}

func group(t *testing.T, host isa.Host, sources ...string) *sim.Group {
	var machines []*sim.Machine
	config := sim.Config{Host: host, Main: new(sim.Memory)}
	for _, source := range sources {
		machines = append(machines, program(t, source, config))
	}
	g, err := sim.NewGroup(machines...)
	require.NoError(t, err)
	for _, m := range machines {
		require.NoError(t, m.Start())
	}
	return g
}

func TestAThreadThatWaitsForAnEventSuspendsItsGroup(t *testing.T) {
	g := group(t, isa.PS3Thread,
		receive(5, isa.StopPollEvent)+"rdch $10,$ch29; "+receive(6, isa.StopReceiveEvent)+"rdch $11,$ch29; "+
			receive(5, isa.StopReceiveEvent)+"rdch $12,$ch29; rdch $13,$ch29; rdch $14,$ch29; rdch $3,$ch29; "+exit,
		"il $9,500; 1: ai $9,$9,-1; brnz $9,1b; "+event(isa.EventThrown|2<<24)+exit)
	in, out := new(sim.SPUQueue), new(sim.PPUQueue)
	m := g.Machines[0]
	require.NoError(t, m.Bind(5, in))
	require.NoError(t, g.Machines[1].Connect(2, out))
	_, err := g.Receive(out)
	assert.ErrorContains(t, err, "waits for an event that nothing sends, and its whole group with it")

	assert.True(t, in.Send(1, 2, 3))
	e, err := g.Receive(out)
	require.NoError(t, err)
	assert.Equal(t, sim.UserEvent{Thread: 1, Port: 2, Data1: 7}, e)
	assert.Equal(t, []uint32{isa.StatusBusy, isa.StatusInvalid, 0, 1, 2, 3},
		[]uint32{m.Reg(10)[0], m.Reg(11)[0], m.Reg(12)[0], m.Reg(13)[0], m.Reg(14)[0], m.Result().ExitStatus})
	_, err = g.Receive(out)
	assert.ErrorContains(t, err, "every thread has ended")
}

func TestAGroupExitEndsEveryThread(t *testing.T) {
	ending, err := group(t, isa.PS3Thread, "br f", "rdch $3,$ch29", write("ch28", 9)+"stop 0x101").Join()
	require.NoError(t, err)
	assert.Equal(t, sim.Ending{GroupExit: true, Status: 9}, ending)
}

func TestAGroupReachesItsLocalStoresAndSignals(t *testing.T) {
	for host, base := range map[isa.Host]int{isa.PS3Thread: isa.ThreadWindows, isa.RawSPU: isa.RawWindows} {
		second := base + isa.WindowBytes
		g := group(t, host,
			"il $3,11; stqa $3,0x1000; "+dma(put, 0x1000, second+0x2000, 16, 0)+dma(0xa0|fence, 0x100c, second+isa.Signal2Offset, 4, 0)+wait(0)+exit,
			"rdch $4,$SPU_RdSigNotify2; "+dma(get, 0x3000, base+0x1000, 16, 0)+wait(0)+"lqa $5,0x2000; lqa $6,0x3000; a $3,$4,$5; a $3,$3,$6; "+exit)
		_, err := g.Join()
		require.NoError(t, err)
		assert.Equal(t, uint32(33), g.Machines[1].Result().ExitStatus)
	}
	for ea, want := range map[int]string{isa.WindowBytes: "main memory has no", 0x54000: "neither in the local store of SPU 0"} {
		_, err := group(t, isa.PS3Thread, dma(put, 0x1000, isa.ThreadWindows+ea, 16, 0)+exit).Join()
		assert.ErrorContains(t, err, want)
	}
	_, err := sim.NewGroup(program(t, exit, sim.Config{}), program(t, exit, sim.Config{}))
	assert.ErrorContains(t, err, "one Config.Main")
	one := program(t, exit, sim.Config{})
	_, err = sim.NewGroup(one, one)
	assert.ErrorContains(t, err, "machine 1 is in the group twice")
}

func TestTypedSlicesInMainMemory(t *testing.T) {
	type record struct {
		Kind  uint8
		Count uint32
		Sum   float64
	}
	m := sim.New(load(t, dma(get, 0x1000, mainAddr+16, 16, 0)+dma(put|fence, 0x1000, mainAddr, 16, 0)+wait(0)+"lqa $3,0x1000; bi $0"), sim.Config{})
	records, err := sim.Place(m.Main(), make([]record, 2))
	require.NoError(t, err)
	records.Set(1, record{1, 2, 1.5})
	assert.Equal(t, isa.Quad{1 << 24, 2, 0x3ff80000, 0}, call(t, m).Value)
	assert.Equal(t, []record{records.At(1), {1, 2, 1.5}}, records.Values())
	_, err = sim.Place(m.Main(), []int{1})
	assert.ErrorContains(t, err, "numbers of a fixed size")
}

func TestRunGoesOnAfterAHalt(t *testing.T) {
	m := started(t, "heqi $3,0; il $3,4; "+exit, sim.Config{})
	_, err := m.Run()
	assert.ErrorContains(t, err, "halts")
	r, err := m.Run()
	require.NoError(t, err)
	assert.Equal(t, uint32(4), r.ExitStatus)
}

// The texts are what glibc prints.
func TestDoublesPrintAsInC(t *testing.T) {
	for _, c := range []struct {
		format string
		x      float64
		want   string
	}{
		{"%06f|", math.Inf(1), "   inf|"}, {"%-+6.2G|", math.Inf(1), "+INF  |"}, {"% e", math.Inf(-1), "-inf"}, {"%F", math.NaN(), "NAN"},
		{"%g", 100000, "100000"}, {"%g", 1e6, "1e+06"}, {"%g", 0.00001234, "1.234e-05"}, {"%.0g", 25, "2e+01"}, {"%#g", 1, "1.00000"},
		{"%.f", 2.5, "2"}, {"%e", 0, "0.000000e+00"}, {"%08.2f", -1.5, "-0001.50"}, {"%g", 1234567.0, "1.23457e+06"},
	} {
		var out strings.Builder
		bits := math.Float64bits(c.x)
		_, err := started(t, fmt.Sprintf("ila $3,v; wrch $ch28,$3; %s"+exit+".data; v: .long s,0,0,0, %d,%d,0,0; s: .string %q",
			write("ch30", 1<<24), bits>>32, uint32(bits), c.format), sim.Config{Stdout: &out}).Run()
		require.NoError(t, err)
		assert.Equal(t, c.want, out.String(), c.format)
	}
}
