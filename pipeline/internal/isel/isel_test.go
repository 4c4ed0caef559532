package isel_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spagen/spu/pipeline/internal/lir/lirtest"
)

func TestConstantsTakeTheirCheapestForm(t *testing.T) {
	for constant, want := range map[string]string{
		"5":                                "il bi",
		"12345678123456781234567812345678": "ilhu iohl bi",
		"ff000000000000000000000000000000": "fsmbi bi",
		"00000001000000020000000300000004": "lqr bi",
	} {
		f := lirtest.Selected(t, "func f\nentry:\nc = const "+constant+"\nreturn $3=c\n")
		assert.Equal(t, want, lirtest.Ops(f.Blocks[0]), constant)
	}
}

func TestLabelsOfABlockShareOneReadOfTheProgramCounter(t *testing.T) {
	f := lirtest.Selected(t, `func f
entry:
	m = input $3
	x = label left
	y = label right
	z = selb x, y, m
	goto z -> left, right
left:
	return
right:
	return
`)
	assert.Equal(t, "brsl ila a ila a selb bi", lirtest.Ops(f.Blocks[0]))
	assert.Equal(t, []float64{0.5, 0.5}, f.Blocks[0].Chances)
}
