package spagen

import (
	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/emit/gobind"
	"github.com/spagen/spu/pipeline/mach"
)

func (m *Module) bindings(code *mach.Module, pkg string) ([]byte, error) {
	object, err := emit.Object(code, emit.Options{})
	if err != nil {
		return nil, err
	}
	twin, err := m.sourceOrder()
	if err != nil {
		return nil, err
	}
	return gobind.Generate(code, gobind.Options{Package: pkg, Object: object, Twin: twin})
}
