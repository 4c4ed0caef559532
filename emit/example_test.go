package emit_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/spagen/spa"
)

func ExampleRender() {
	unit, _ := spa.Parse("twice.spa", []byte(".cfunc int twice(int n)\na @result, n, n\n.endfunc"), spa.Options{})
	code, _ := pipeline.Compile(unit.Module, pipeline.Options{})

	files, err := emit.Render(code, emit.Paths{Object: "twice.o", CHeader: "twice.h"}, emit.Options{})
	if err != nil {
		log.Fatal(err)
	}
	// emit.Write(files, "twice.spa") would save both.
	for line := range strings.Lines(string(files[1].Data)) {
		if strings.HasSuffix(line, ");\n") {
			fmt.Print(files[1].Path, ": ", line)
		}
	}
	// Output: twice.h: int twice(int n);
}
