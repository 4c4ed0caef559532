package spa_test

import (
	"fmt"
	"log"
	"os"

	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/spagen/spa"
)

func ExampleParse() {
	unit, diagnostics := spa.Parse("fill.spa", []byte(`
.cfunc void fill(qword* p, qword value, int count)
loop:
    stqd    value, 0(p)
    ai      p, p, STEP
    ai      count, count, -1
    brnz    count, loop
.endfunc`), spa.Options{Defines: []spa.Define{{Text: "STEP=16"}}})
	if err := diagnostics.Err(); err != nil {
		log.Fatal(err)
	}
	code, diagnostics := pipeline.Compile(unit.Module, pipeline.Options{})
	if err := diagnostics.Err(); err != nil {
		log.Fatal(err)
	}
	fmt.Println(code.Funcs[0].Name, code.Funcs[0].Loops[0].Name)
	// Output: fill loop
}

func ExampleUnit_Explain() {
	unit, diagnostics := spa.Parse("bump.spa", []byte(`.macro Bump(x)
    ai x, x, 512
.endmacro
.cfunc void f(int n)
    Bump(n)
.endfunc`), spa.Options{})
	if err := unit.Explain(os.Stdout, diagnostics); err != nil {
		log.Fatal(err)
	}
	// Output:
	// bump.spa:2:14: error: the immediate of ai is 512, outside the range -512..511
	//     ai x, x, 512
	//              ^
	// 	in macro Bump from bump.spa:5:5
}
