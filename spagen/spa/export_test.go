package spa

import (
	"errors"

	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/spa/internal/preprocess"
)

// ParseOffDisk is Parse for text that must not reach real files. It can include only "self".
func ParseOffDisk(text []byte, o Options) (*Unit, ir.Diagnostics) {
	main, err := preprocess.NewFile("t.spa", text)
	if err != nil {
		return &Unit{}, ir.Diagnostics{ir.Errorf(&ir.Pos{}, "%v", err)}
	}
	unit, diagnostics := parse(main, func(_, name string, _ bool) (*preprocess.File, error) {
		if name != "self" {
			return nil, errors.New("there is no such file")
		}
		return main, nil
	}, o)
	unit.Sources = []Source{Source(*main)}
	return unit, diagnostics
}
