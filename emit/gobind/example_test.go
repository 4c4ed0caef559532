package gobind_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/emit/gobind"
	"github.com/spagen/spu/spagen"
)

func ExampleGenerate() {
	m := spagen.NewModule()
	f := m.Func("twice")
	x := spagen.Param[spagen.F32x4](f, "x")
	f.Return(x.Fa(x))
	code, err := m.Compile()
	if err != nil {
		log.Fatal(err)
	}
	object, err := emit.Object(code, emit.Options{})
	if err != nil {
		log.Fatal(err)
	}
	text, err := gobind.Generate(code, gobind.Options{Package: "kernels", Object: object})
	if err != nil {
		log.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		if strings.HasPrefix(line, "func ") {
			fmt.Print(line)
		}
	}
	// Output:
	// func Twice(t testing.TB, x [4]float32, options ...simtest.Option) ([4]float32, simtest.Result) {
}
