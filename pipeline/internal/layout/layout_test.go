package layout_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/layout"
	"github.com/spagen/spu/pipeline/internal/lir/lirtest"
	"github.com/spagen/spu/pipeline/internal/place"
	"github.com/spagen/spu/pipeline/mach"
)

func laidOut(t *testing.T, body string) *mach.Func {
	t.Helper()
	f := lirtest.Framed(t, "func f\nentry:\np = input $3\nq = input $4\n"+body)
	place.Arrange(f)
	code, err := layout.Func(f)
	require.NoError(t, err)
	return code
}

func indexOf(f *mach.Func, op isa.Op) int {
	return slices.IndexFunc(f.Insts, func(in mach.Inst) bool { return in.Op == op })
}

// pairs is so many independent pairs of an even and an odd instruction.
func pairs(n int) string {
	var s strings.Builder
	for i := range n {
		fmt.Fprintf(&s, "heqi p, -1\nstqd p, q, %d\n", 16*i)
	}
	return s.String()
}

func loopOf(body string) string {
	return "jump -> top\ntop: ; loop\nn = phi p, m\nm = ai n, -1\n" + body + "brnz m -> top, out\nout:\nreturn\n"
}

func TestLoopIsHintedOnceBeforeIt(t *testing.T) {
	f := laidOut(t, loopOf(pairs(6)))
	hint, branch := indexOf(f, isa.HBRR), indexOf(f, isa.BRNZ)
	top := branch + int(f.Insts[branch].Imm)/4
	assert.Less(t, hint, top)
	assert.Equal(t, branch, hint+int(f.Insts[hint].Hint)/4)
	assert.Equal(t, top, hint+int(f.Insts[hint].Imm)/4)
}

func TestPaddingKeepsPairsTogether(t *testing.T) {
	f := laidOut(t, loopOf(pairs(6)))
	for i, in := range f.Insts {
		if in.Op == isa.STQD {
			assert.Equal(t, 1, i%2, "a store at %d cannot pair", i)
		}
	}
}

func TestLongLoopHasBothGuardsInTheirWindows(t *testing.T) {
	f := laidOut(t, loopOf(pairs(30)))
	branch := indexOf(f, isa.BRNZ)
	var guards []int
	for i, in := range f.Insts[branch+int(f.Insts[branch].Imm)/4:] {
		if in.Op == isa.HBRP {
			guards = append(guards, i)
		}
	}
	require.GreaterOrEqual(t, len(guards), 2)
	assert.Less(t, guards[0], 6)
	assert.Less(t, guards[1], 22)
}

func TestUsesOfAChannelAreKeptApart(t *testing.T) {
	f := laidOut(t, "wrch p, 22\nwrch q, 22\nreturn\n")
	first := indexOf(f, isa.WRCH)
	assert.Equal(t, isa.WRCH, f.Insts[first+isa.ChannelRetryCycles].Op)
}

func TestTableHoldsTheDistanceToEachTarget(t *testing.T) {
	f := laidOut(t, `start = table 0
	entries = entry start, p
	target = a start, entries
	goto target -> b2, b3
b2:
	wrch p, 22
	return
b3:
	stqd p, q, 0
	return
table 0: blocks [3 2 3]
`)
	require.Equal(t, 3, f.TableWords)
	start := len(f.Code())
	for i, want := range []isa.Op{isa.STQD, isa.WRCH, isa.STQD} {
		bits, err := f.Insts[start+i].Encode()
		require.NoError(t, err)
		target := int(bits+uint32(4*start)) & isa.InstAddressMask / 4
		assert.Equal(t, want, f.Insts[target].Op)
		assert.Contains(t, f.Targets[indexOf(f, isa.BI)], target)
	}
}
