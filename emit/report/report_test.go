package report_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit/report"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/mach"
)

func at(line int32) mach.Pos { return mach.Pos{File: "k.spa", Line: line, Col: 1} }

func moduleOf(loops ...*mach.Loop) *mach.Module {
	return &mach.Module{Source: "k.spa", CPU: isa.Cell, Funcs: []*mach.Func{{Name: "f", Loops: loops}}}
}

// guideLoop has the figures of the loop whose feedback SPA's guide explains.
func guideLoop() *mach.Loop {
	bounds := mach.Bounds{Even: 17, Odd: 27, Recurrence: 2, Classes: []mach.ClassUse{
		{Class: isa.ClassFX2, Count: 15}, {Class: isa.ClassFX3, Count: 2},
		{Class: isa.ClassLS, Pipe: isa.Odd, Count: 18}, {Class: isa.ClassSHUF, Pipe: isa.Odd, Count: 8}, {Class: isa.ClassBR, Pipe: isa.Odd, Count: 1},
	}}
	return &mach.Loop{
		Name: "loop", Pos: at(9), Pipelined: true, Cycles: 27, Unroll: 1, Stages: 3, Registers: 30, Bytes: 252, Linear: 38,
		Written: mach.Bounds{Even: 15, Odd: 29, Recurrence: 15}, Bounds: bounds, PrologStages: 1, MinTrip: 1,
		Attempts: []mach.Attempt{{Scheduler: "sms-bu", Interval: 27}, {Scheduler: "ims", Interval: 27, Stages: 3}},
		Rewrites: []mach.Rewrite{{Pos: at(12), Text: "shufb became selb"}},
		Advice:   []mach.Advice{{Kind: mach.FullPipe, Text: "the odd pipe is full", Gain: 3, Steps: []mach.Step{{Pos: at(14), Text: "rotqbyi"}}}},
		Ops:      []mach.LoopOp{{Op: isa.LQD}},
	}
}

func ExampleVerbose() {
	if err := report.Verbose(os.Stdout, moduleOf(guideLoop())); err != nil {
		fmt.Println(err)
	}
	// Output:
	// k.spa:9: f/loop: 27 cycles a trip, bound 27 (odd pipe), 3 stages, 30 registers, 252 bytes
	// loop stats:
	//     resmii : 27 (*)   (resource constrained)
	//     recmii : 2        (recurrence constrained)
	// resource usage:
	//     even pipe : 17 inst. (63% use)
	//         FX[15] WS[2]
	//     odd pipe : 27 inst. (100% use) (*)
	//         LS[18] SH[8] BR[1]
	// misc:
	//     linear schedule = 38 cycles (for information only)
	//     before rewrites: even pipe 15, odd pipe 29, recurrence 15
	// software pipelining:
	//     schedule failed for sms-bu@27
	//     valid schedule for ims@27 (pipelined, 3 iterations in parallel)
	//     best pipelined schedule = 27 cycles (pipelined, 3 iterations in parallel)
	// software pipelining adjustments:
	//     collapsed epilog stage 1/2
	//     collapsed epilog stage 2/2
	//     collapsed prolog stage 1/2
	//     couldn't collapse prolog stage 2/2
	//     not generating non-pipelined loop since trip count >=1
	// rewrites:
	//     k.spa:12: shufb became selb
	// advice:
	//     the odd pipe is full (3 cycles at stake)
	//         k.spa:14: rotqbyi
}

func TestSummary(t *testing.T) {
	var text strings.Builder
	require.NoError(t, report.Summary(&text, moduleOf(
		&mach.Loop{Pos: at(3), Pipelined: true, Cycles: 17, Unroll: 2, Stages: 1, Registers: 1, Bytes: 8, Bounds: mach.Bounds{Even: 15, Odd: 15}},
		&mach.Loop{Pos: at(5), Reason: "it calls", Cycles: 10, Unroll: 1, Registers: 2, Bytes: 8, Bounds: mach.Bounds{Even: 6, Recurrence: 6}},
		&mach.Loop{Name: "search", Reason: "it branches", Registers: 2, Bytes: 8},
	)))
	assert.Equal(t, `k.spa:3: f: 8.5 cycles a trip (17 for 2 trips), bound 7.5 (both pipes), 1 stage, 1 register, 8 bytes
k.spa:5: f: 10 cycles a trip, bound 6 (even pipe and recurrence), not pipelined (it calls), 2 registers, 8 bytes
f/search: cycles depend on the data, not pipelined (it branches), 2 registers, 8 bytes
`, text.String())
}

func TestJSONNamesInstructionsAndPipes(t *testing.T) {
	text, err := report.JSON(moduleOf(guideLoop()))
	require.NoError(t, err)
	var data struct {
		CPU   string
		Funcs []struct {
			Loops []struct {
				Cycles int
				Bounds struct {
					Classes []struct{ Class, Pipe string }
				}
				Ops []struct{ Op string }
			}
		}
	}
	require.NoError(t, json.Unmarshal(text, &data))
	assert.Equal(t, "{cell [{[{27 {[{FX2 even} {FX3 even} {LS odd} {SHUF odd} {BR odd}]} [{lqd}]}]}]}", fmt.Sprint(data))
}
