package spagen

import (
	"slices"

	"github.com/spagen/spu/pipeline/ir"
)

// Include makes the functions and data of another front end part of the module, such
// as those that spa.ParseFile gives. So an executable can have kernels from .spa files.
// Reach them through [Module.Extern]. They keep their own settings, and all their names,
// local ones too, must differ from the module's.
func (m *Module) Include(other *ir.Module) {
	if other == nil {
		m.Errorf("the module to include is nil")
		return
	}
	m.included = append(m.included, other)
}

func (m *Module) addIncluded(program *ir.Module) {
	program.Data, program.Linkage = slices.Clip(program.Data), slices.Clip(program.Linkage)
	for _, other := range m.included {
		for _, d := range other.Data {
			d = new(*d)
			d.Follows += len(program.Funcs)
			program.Data = append(program.Data, d)
		}
		program.Funcs, program.Linkage = append(program.Funcs, other.Funcs...), append(program.Linkage, other.Linkage...)
	}
}
