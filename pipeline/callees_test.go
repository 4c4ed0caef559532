package pipeline_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/ir"
)

func TestCallClobbersWhatItsCalleeWrites(t *testing.T) {
	const keeper = ".cfunc int f(int keep)\nbrsl $lr, helper\nmov @result, keep\n.endfunc\n"
	for name, source := range map[string]string{
		"a saved register": keeper + ".func helper\n.input $3\n.output $3, $80\nil $80, 0\n.endfunc\n",
		"through another":  keeper + ".func helper\n.input $1\nbrsl $lr, inner\n.endfunc\n.func inner\n.output $80-$81\nil $80, 0\nil $81, 0\n.endfunc\n",
		"by a second name": keeper + ".equiv helper, inner\n.func inner\n.output $80\nil $80, 0\n.endfunc\n",
		"passed by a second name": ".cfunc int f(int x)\nmov $75, x\nbrsl $lr, helper\n.endfunc\n.equiv helper, inner\n" +
			".func inner\n.input $75\n.output $3\nmov $3, $75\n.endfunc\n",
		"in a cycle": keeper + ".func helper\n.input $1, $3\n.output $80\nil $80, 0\nbrz $3, done\nil $3, 0\nbrsl $lr, helper\ndone:\n.endfunc\n",
		"an argument in $90": ".cfunc int f(int x)\nmov $3, x\nbrsl $lr, g\n.endfunc\n" +
			".func g\n.input $1, $3\n.output $3\nai $90, $3, -2\nbrsl $lr, helper\nmov $3, $91\n.endfunc\n.func helper\n.input $90\n.output $91\nai $91, $90, 2\n.endfunc\n",
		"an untouched $75": ".cfunc int f(int x)\nmov $75, x\nbrsl $lr, helper\nmov @result, $75\n.endfunc\n.func helper\n.input $75\n.output $75\n.endfunc\n",
	} {
		for level := range 4 {
			assert.Equal(t, uint32(42), call(t, compile(t, source, ir.Settings{Level: level}), 42).Value[0], "%s at level %d", name, level)
		}
	}
}

func TestCallerSavesOnlyWhatItsCalleeWrites(t *testing.T) {
	source := ".cfunc void f()\nbrsl $lr, helper\n.endfunc\n.func helper\n.output $100\nil $100, 0\n.endfunc\n"
	// $0, the back chain and $100.
	assert.Equal(t, 3, countOp(compile(t, source, ir.Settings{Level: 2}).Funcs[0], isa.STQD))
}

func TestAWeakCalleeMayWriteAllThatItsABIAllows(t *testing.T) {
	source := ".weak helper\n.cfunc void f()\nbrsl $lr, helper\n.endfunc\n.func helper\n.input $82-$127\n.output $82-$127\n.endfunc\n"
	// $0, the back chain, $80 and $81.
	assert.Equal(t, 4, countOp(compile(t, source, ir.Settings{Level: 2}).Funcs[0], isa.STQD))
}
