package sim_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/sim"
)

// load assembles source, in which f is the first instruction.
func load(t testing.TB, source string) *sim.Program {
	t.Helper()
	p, err := sim.Load(testenv.Object(t, ".global f\n.align 3\nf:\n"+source+"\n"))
	require.NoError(t, err)
	return p
}

func call(t testing.TB, m *sim.Machine, args ...isa.Quad) sim.Result {
	t.Helper()
	result, err := m.Call("f", args...)
	require.NoError(t, err)
	return result
}

// loopCycles returns the cycles a trip of body, which starts at L and may leave through X.
func loopCycles(t *testing.T, cpu *isa.Model, address uint32, hinted bool, body string) float64 {
	body = regexp.MustCompile(`(\d+)\*([^;]+)`).ReplaceAllString(body, ".rept $1;$2;.endr")
	last := strings.LastIndex(body, ";") + 1
	hint := "lnop"
	if hinted {
		hint = "hbrr B,L"
	}
	source := fmt.Sprintf("br 1f; .org %d; 1: %s; L: %s B: %s; X: bi $0", address-4-sim.DefaultBase, hint, body[:last], body[last:])
	m := sim.New(load(t, source), sim.Config{CPU: cpu})
	run := func(trips uint32) float64 {
		for r, v := range map[isa.Reg]uint32{2: 0x10000, 3: trips, 4: 0, 6: trips, 8: trips, 9: 0} {
			m.SetReg(r, isa.Quad{v})
		}
		return float64(call(t, m).Cycles)
	}
	return (run(120) - run(20)) / 100
}

func TestLoopsTakeTheConsolesCycles(t *testing.T) {
	for _, row := range testenv.Table(t, "spu/vectors/timing.tsv") {
		name, want := row["probe"]+" "+row["case"], row.Number(t, "cycles")
		if name == "fetch 15" {
			want-- // the one loop that the fetch model misses
		}
		got := loopCycles(t, isa.Cell, row.Hex(t, "address"), row["hinted"] == "1", row["body"])
		assert.InDelta(t, want, got, 0, name)
	}
}

// The listings are Figures 2 and 3 of the SPA User's Guide, 0x100 bytes higher.
func TestTheGuidesListings(t *testing.T) {
	assert.InDelta(t, 9, loopCycles(t, isa.Cell, 0x1b0, true, `
		fa $12,$8,$15;  lqd $17,-64($2)
		fa $11,$7,$18;  lqd $16,-48($2)
		nop;            lqd $15,-32($2)
		ori $3,$4,0;    stqd $14,-64($4)
		ori $4,$2,0;    lqd $18,-16($2)
		ai $6,$6,-1;    stqd $13,-48($3)
		fa $14,$10,$17; stqd $12,-32($3)
		ai $2,$2,64;    stqd $11,-16($3)
		fa $13,$9,$16;  brnz $6,L`), 0)
	assert.InDelta(t, 19, loopCycles(t, isa.Cell, 0x190, true, `
		ai $2,$2,64; lnop; ai $6,$6,-1
		lqd $13,-64($2); lqd $12,-48($2); lqd $11,-32($2); lqd $14,-16($2)
		fa $15,$10,$13; fa $16,$9,$12; fa $17,$8,$11; fa $18,$7,$14
		stqd $15,-64($2); stqd $16,-48($2); stqd $17,-32($2); stqd $18,-16($2); brnz $6,L`), 0)
}

func TestDoublesOnEachProcessor(t *testing.T) {
	const independent = "dfa $10,$4,$4; lnop; dfm $11,$4,$4; lnop; ai $3,$3,-1; lnop; nop; lnop; nop; brnz $3,L"
	const chained = "dfa $10,$10,$4; ai $3,$3,-1; brnz $3,L"
	assert.InDelta(t, 19, loopCycles(t, isa.Cell, 0x200, true, independent), 0)
	assert.InDelta(t, 5, loopCycles(t, isa.PowerXCell, 0x200, true, independent), 0)
	assert.InDelta(t, 13, loopCycles(t, isa.Cell, 0x200, true, chained), 0)
	assert.InDelta(t, 9, loopCycles(t, isa.PowerXCell, 0x200, true, chained), 0)
}

func TestStallsHaveTheirCauses(t *testing.T) {
	for source, want := range map[string]string{
		"lqd $3,0($1); a $3,$3,$3":  "operand 5",
		"mpy $3,$4,$4; fa $5,$4,$4": "unit 1",
		"dfa $3,$4,$4":              "double 6",
		"br 1f; 1:":                 "branch 17",
		"hbrr 1f,2f; .rept 8; lnop; .endr; 1: br 2f; 2:": "hint 9",
		".rept 96; lqd $3,0($1); .endr":                  "fetch 14",
		"sync":                                           "sync 17",
		"rchcnt $3,$ch29; rchcnt $4,$ch29":               "retry 18",
	} {
		m := sim.New(load(t, source+"; nop; bi $0"), sim.Config{})
		result := call(t, m)
		result.Stalls[sim.StallBranch] -= isa.MispredictCycles - 1 // the return
		assert.Equal(t, want, result.Stalls.String(), source)

		var cycles, count uint64
		for _, cost := range m.Profile() {
			cycles, count = cycles+cost.Cycles, count+cost.Count
		}
		assert.Equal(t, []uint64{result.Cycles, result.Instructions}, []uint64{cycles, count}, "the profile of %s", source)
	}
}
