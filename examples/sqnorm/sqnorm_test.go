package sqnorm

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEveryLength(t *testing.T) {
	var x []float32
	var want float32 // small whole numbers add up exactly, in any order
	for n := range uint32(140) {
		got, _ := Sqnorm(t, x, n)
		assert.Equal(t, want, got, "%d floats", n)
		got, _ = SqnormSerial(t, x, n)
		assert.Equal(t, want, got, "%d floats, serially", n)

		next := float32(n%11) - 5
		x, want = append(x, next), want+next*next
	}
}

func TestAccumulatorsPay(t *testing.T) {
	x := make([]float32, 4096)
	_, serial := SqnormSerial(t, x, 4096)
	_, split := Sqnorm(t, x, 4096)
	assert.Less(t, 3*split.Cycles, serial.Cycles)
}
