package report

import (
	"encoding/json"

	"github.com/spagen/spu/pipeline/mach"
)

// JSON returns the data behind the reports: an object with Source, CPU and Funcs.
// Each function has Name, Pos, Bytes, Registers, Stack, Loops and Nest. The last
// two have the fields of [mach.Loop] and [mach.Nest].
func JSON(m *mach.Module) ([]byte, error) {
	type function struct {
		Name                    string
		Pos                     mach.Pos
		Bytes, Registers, Stack int
		Loops                   []*mach.Loop
		Nest                    *mach.Nest
	}
	funcs := make([]function, len(m.Funcs))
	for i, f := range m.Funcs {
		funcs[i] = function{f.Name, f.Pos, f.Bytes(), f.Registers, f.Stack, append([]*mach.Loop{}, f.Loops...), f.Nest}
	}
	text, err := json.MarshalIndent(struct {
		Source, CPU string
		Funcs       []function
	}{m.Source, m.CPU.Name, funcs}, "", "\t")
	return append(text, '\n'), err
}
