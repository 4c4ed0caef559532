package listsched_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/internal/lir"
	"github.com/spagen/spu/pipeline/internal/lir/lirtest"
	"github.com/spagen/spu/pipeline/internal/listsched"
)

func scheduled(t *testing.T, body string) *lir.Func {
	t.Helper()
	f := lirtest.Selected(t, "func f\nentry:\np = input $3\nq = input $4\n"+body)
	listsched.Virtual(f, abi.Registers(f.Source, 0))
	assert.NoError(t, f.Verify())
	return f
}

func TestLongestChainStartsFirst(t *testing.T) {
	f := scheduled(t, "a = ai p, 1\nx = fm q, q\ny = fm x, x\nreturn $3=a, $4=y\n")
	assert.Equal(t, "fm ai fm bi", lirtest.Ops(f.Blocks[0]))
}

func TestLoadPassesOnlyAStoreThatItCannotMeet(t *testing.T) {
	for base, want := range map[string]string{"p": "fm lqd fa stqd bi", "q": "fm stqd lqd fa bi"} {
		f := scheduled(t, "x = fm q, q\nstqd x, p, 0\ny = lqd "+base+", 32\nz = fa y, y\nreturn $3=z\n")
		assert.Equal(t, want, lirtest.Ops(f.Blocks[0]), base)
	}
}

// The fa has the longer chain, and would go first if its operand were taken to be ready.
func TestBlockStartsWithWhatIsInFlight(t *testing.T) {
	f := scheduled(t, `x = fm p, p
	n = ai q, 0
	brz p -> out, next
next:
	y = fa x, x
	z = xori n, 1
	return $3=y, $4=z
out:
	return $3=p, $4=q
`)
	assert.NotEmpty(t, f.Blocks[0].InFlight)
	assert.Equal(t, "xori fa bi", lirtest.Ops(f.Blocks[1]))
}

func TestKernelLeavesResultsInFlightOnlyIfItsExitIsHinted(t *testing.T) {
	for closing, want := range map[isa.Op]string{isa.BRNZ: "fa xori bi", isa.BI: "xori fa bi"} {
		f := lirtest.Selected(t, `func f
entry:
	p = input $3
	jump -> top
top: ; loop, kernel
	n = phi p, m
	m = ai n, -1
	x = fm n, n
	brnz m -> top, out
out:
	y = fa x, x
	z = xori p, 1
	return $3=y, $4=z
`)
		f.Blocks[1].End.Op = closing
		listsched.Virtual(f, abi.Registers(f.Source, 0))
		assert.Equal(t, want, lirtest.Ops(f.Blocks[2]))
	}
}
