package corpus_test

import (
	"fmt"
	"log"

	"github.com/spagen/spu/examples/corpus"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
)

func Example() {
	k := corpus.All()[0]
	build, err := k.Compile(ir.Settings{Level: 2}, pipeline.Options{})
	if err != nil {
		log.Fatal(err)
	}
	figures, err := k.Measure(build.Object, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(k.Name, "is right:", k.Check([]int{1, 2, 3}, build.Object) == nil)
	fmt.Println("It beats its bound:", figures.Cycles < k.Peers["bound"])
	// Output:
	// alphablend is right: true
	// It beats its bound: true
}
