package emit_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/pipeline/mach"
)

func assemblesToItsObject(t *testing.T, m *mach.Module, o emit.Options) {
	t.Helper()
	assert.Equal(t, loaded(t, testenv.Assemble(t, assembly(t, m, o))), loaded(t, object(t, m, o)))
}

func TestEveryReferenceAssemblesToItsObject(t *testing.T) {
	for _, o := range []emit.Options{{}, {Align: 16, SingleColumn: true}, {Align: 128, FunctionSections: true}} {
		assemblesToItsObject(t, references(), o)
	}
}

func TestRandomInstructionsAssembleToTheirObject(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	m := module()
	for i := range 20 {
		f := function(fmt.Sprint("f", i), inst(isa.NOP, 127, 0, 0))
		for len(f.Insts) < 500+i {
			word := random.Uint32()
			if i%2 == 0 {
				word &^= 0x007fe000 // keeps branches within the function
			}
			if in, ok := isa.Decode(word); ok {
				if _, err := in.Encode(); err == nil {
					f.Insts = append(f.Insts, mach.Inst{Inst: in})
				}
			}
		}
		m.Funcs = append(m.Funcs, f)
	}
	assemblesToItsObject(t, m, emit.Options{})
}

func TestUsersTextStaysText(t *testing.T) {
	const nasty = "a */ stop /* \" ; \\ é"
	loop := &mach.Loop{Name: nasty, Pipelined: true, Stages: 1}
	first := refer(isa.ILA, "two words", 0, mach.Whole)
	first.Name, first.Loop = nasty+"\nstop", loop
	f := function("größe", first, refer(isa.BRSL, "3d", 0, mach.Whole), refer(isa.ILA, "$3", 0, mach.Whole), inst(isa.BR, 0, 0, -8))
	f.Labels = []mach.Label{{Name: nasty, Index: 1}, {Name: nasty, Index: 2}, {Name: "end", Index: 5}}
	f.Section = "my code"
	m := module(f, function("nop"), function("data"), function("a"))
	m.Source = "my \"kernels\"\\k.spa"
	for _, header := range []string{
		nasty, "stop", "/* open", "/*/", "// C++", "#NO_APP", "# 1 \"x\" 9", "/* a */ stop", "\ufeff# one\r\n/* two\r\n three */",
	} {
		assemblesToItsObject(t, m, emit.Options{Header: header})
	}
}

func TestHeader(t *testing.T) {
	for header, want := range map[string]string{
		"\ufeff# one\r\n/* two */": "# one\n/* two */\n\t.file",
		"Some Studio\nAll rights":  "/*\nSome Studio\nAll rights\n*/\n\t.file",
	} {
		text := assembly(t, module(function("f")), emit.Options{Header: header})
		assert.True(t, strings.HasPrefix(text, want), text)
	}
}

func pipelined() *mach.Module {
	loop := &mach.Loop{
		Name: "loop", Pipelined: true, Cycles: 2, Unroll: 1, Stages: 3, Registers: 2, Bytes: 16,
		Bounds: mach.Bounds{Even: 2, Odd: 2, Recurrence: 2},
	}
	hint := inst(isa.HBRR, 0, 0, 4)
	hint.Hint = 16
	f := function("f", inst(isa.NOP, 0, 0, 0), hint, inst(isa.AI, 4, 4, -1), inst(isa.LQD, 5, 3, 0), inst(isa.AI, 3, 3, 16), inst(isa.BRNZ, 4, 0, -12))
	for i, stage := range []int{2, 0, 1, 2} {
		in := &f.Insts[2+i]
		in.Loop, in.Part, in.Stage = loop, mach.Kernel, stage
	}
	f.Insts[3].Name, f.Labels, f.Loops = "x", []mach.Label{{Name: "loop", Index: 2}}, []*mach.Loop{loop}
	return module(f)
}

func TestColumnsAndStages(t *testing.T) {
	text := assembly(t, pipelined(), emit.Options{})
	assert.Contains(t, text, "resmii : 2 (*)")
	assert.Contains(t, text, `	/* kernel */
.Lf.loop:
	ai $4,$4,-1                 /* +2 */            ; lqd $5,0($3)                /* +0 x */
	ai $3,$3,16                 /* +1 */            ; .L1: brnz $4,.Lf.loop            /* +2 */
	/* end of kernel */
	                                                  bi $0
`)
	assert.Contains(t, assembly(t, pipelined(), emit.Options{SingleColumn: true, IndentStages: true}), `
	    ai $4,$4,-1                 /* +2 */
	lqd $5,0($3)                /* +0 x */
	  ai $3,$3,16                 /* +1 */
`)
}
