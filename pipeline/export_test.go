package pipeline

import (
	"github.com/spagen/spu/pipeline/internal/abi"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// CompileFunc returns a function's code and the reference that it was checked against.
func CompileFunc(f *ir.Func, o Options) (*mach.Func, *ir.Func, error) {
	u := unit{Options: &o, source: f, file: abi.Registers(f, o.Registers)}
	err := u.compileAt(f.Settings.Level)
	return u.code, u.reference, err
}
