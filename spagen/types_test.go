package spagen_test

import (
	"fmt"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spagen/spu/isa/testenv"
)

func TestWrongTypesDoNotCompile(t *testing.T) {
	pairs := [][2]string{ // what is right, and what is not
		{"floats.Fa(floats)", "ints.Fa(ints)"},
		{"ints.A(ints)", "floats.A(floats)"},
		{"floats.Add(As[F32x4](ints))", "floats.Add(ints)"},
		{"ints.Csflt(0)", "F32x4(ints)"},
		{"ints.Cgt(ints)", "ints.Clgt(ints)"},
		{"ints.Add(n.Splat())", "ints.Add(n)"},
		{"As[I32](ints)", "As[I32x4](n)"},
		{"floats.Selb(floats, ints.Ceqi(0))", "floats.Selb(floats, bytes.Ceqbi(0))"},
		{`floats.Shufb(floats, f.Shuffle("AAAA"))`, "floats.Shufb(floats, ints)"},
		{"f.If(ints.Ceqi(0).Any(), nil)", "f.If(ints.Ceqi(0), nil)"},
		{"f.Loop(n, nil)", "f.Loop(ints, nil)"},
		{"p.Load(0).Fa(floats)", "p.Load(0).A(ints)"},
		{"Cast[I32x4](p)", "Ptr[I32x4](p)"},
		{"f.U8x16(255)", "f.U8x16(256)"},
	}
	source := `package p; import . "github.com/spagen/spu/spagen"; func _(f *Func, floats F32x4, ints I32x4, bytes U8x16, n I32, p Ptr[F32x4]) {`
	for _, pair := range pairs {
		source += fmt.Sprintf("\n_ = %s\n_ = %s", pair[0], pair[1])
	}
	output, _ := exec.Command("go", "build", "-gcflags=-e", testenv.TempFile(t, "p.go", []byte(source+"}"))).CombinedOutput()
	for i, pair := range pairs {
		assert.False(t, strings.Contains(string(output), fmt.Sprintf("p.go:%d:", 2+2*i)), "%s does not compile:\n%s", pair[0], output)
		assert.True(t, strings.Contains(string(output), fmt.Sprintf("p.go:%d:", 3+2*i)), "%s compiles", pair[1])
	}
}
