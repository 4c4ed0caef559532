package lift_test

import (
	"fmt"
	"log"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/spagen/lift"
	"github.com/spagen/spu/spagen/spa"
)

func ExampleObject() {
	// This stands in for an object from GCC.
	unit, _ := spa.Parse("old.spa", []byte(`
.global sum
.verbatim
sum:    stqd    $80, -16($1)
        il      $80, 0
.Ltop:  lqd     $2, 0($3)
        ai      $3, $3, 16
        ai      $4, $4, -1
        fa      $80, $80, $2
        brnz    $4, .Ltop
        ori     $3, $80, 0
        lqd     $80, -16($1)
        bi      $0
.endverbatim`), spa.Options{})
	code, _ := pipeline.Compile(unit.Module, pipeline.Options{})
	object, _ := emit.Object(code, emit.Options{})

	result, err := lift.Object(object, lift.Options{Name: "sum.o", Results: new(1), Always: true})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s", result.Text)
	// Output:
	// // Lifted from sum.o by spagen lift.
	// .global sum
	//
	// .section ".text", "ax"
	//
	// // sum is lifted, and was not timed.
	// .func sum
	//     .input  $1, $3-$4, $80-$127
	//     .output $1, $3, $80-$127
	//     .ordered
	//     .reg    p3=$3, v4=$4, v3=$3
	//     .reg    v80, v2
	//     il      v80, 0
	// loop_8:
	//     lqd     v2, 0(p3)
	//     ai      p3, p3, 16
	//     ai      v4, v4, -1
	//     fa      v80, v80, v2
	//     brnz    v4, loop_8
	//     mov     v3, v80
	// .endfunc
}
