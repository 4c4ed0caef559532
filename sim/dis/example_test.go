package dis_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/spagen/spu/sim/dis"
	"github.com/spagen/spu/spagen"
)

func ExampleDisassemble() {
	m := spagen.NewModule()
	f := m.Func("twice")
	x := spagen.Param[spagen.F32x4](f, "x")
	f.Return(x.Fa(x))
	object, err := m.Object()
	if err != nil {
		log.Fatal(err)
	}
	text, err := dis.Disassemble(object)
	if err != nil {
		log.Fatal(err)
	}
	_, code, _ := strings.Cut(string(text), "twice:\n")
	for _, line := range strings.Split(code, "\n")[:2] {
		fmt.Println(strings.Join(strings.Fields(line), " "))
	}
	// Output:
	// fa $3,$3,$3 # 00000: 5880c183
	// bi $0 # 00004: 35000000
}
