package spa_test

import (
	"io"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/spagen/spa"
	"github.com/spagen/spu/spagen/spa/togo"
)

func seed(f *testing.F) {
	eachRule(f, func(_, source string) { f.Add([]byte(source)) })
	f.Add([]byte(".ifndef ONCE\n.set ONCE, 1\n.include <self>\n.include \"self\"\n.else\n.data\n.byte ONCE\n.endif"))
}

func explain(t *testing.T, unit *spa.Unit, diagnostics ir.Diagnostics) {
	for _, d := range diagnostics {
		require.NotNil(t, d.Pos, d.Message)
	}
	require.NoError(t, unit.Explain(io.Discard, diagnostics))
}

// Any text is preprocessed or refused, and what parses does so again from its preprocessed form.
func FuzzPreprocess(f *testing.F) {
	seed(f)
	f.Fuzz(func(t *testing.T, text []byte) {
		listed, diagnostics := spa.ParseOffDisk(text, spa.Options{KeepPreprocessed: true, PreprocessOnly: true})
		explain(t, listed, diagnostics)
		if diagnostics.Err() != nil {
			return
		}
		if unit, _ := spa.ParseOffDisk(text, spa.Options{}); unit.Module != nil {
			again, diagnostics := spa.ParseOffDisk(listed.Preprocessed, spa.Options{})
			require.NoError(t, diagnostics.Err())
			require.Equal(t, dump(unit.Module), dump(again.Module))
		}
	})
}

// Any text gives sound SSA or an error with a position.
func FuzzParse(f *testing.F) {
	seed(f)
	f.Fuzz(func(t *testing.T, text []byte) {
		unit, diagnostics := spa.ParseOffDisk(text, spa.Options{})
		explain(t, unit, diagnostics)
		require.Equal(t, diagnostics.Err() == nil, unit.Module != nil)
		if unit.Module != nil {
			for _, f := range unit.Module.Funcs {
				require.NoError(t, f.Verify())
			}
		}
	})
}

// Whatever parses is translated, and compiled or refused for a fault of its own.
func FuzzCompile(f *testing.F) {
	eachRule(f, func(_, source string) { f.Add([]byte(source), uint8(2)) })
	for seed := range uint64(8) {
		f.Add([]byte(maze(seed)), uint8(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte, level uint8) {
		unit, _ := spa.ParseOffDisk(text, spa.Options{Settings: &ir.Settings{Level: int(level % 4)}})
		if unit.Module == nil {
			return
		}
		_, err := togo.Generate(unit)
		require.NoError(t, err)
		_, diagnostics := pipeline.Compile(unit.Module, pipeline.Options{Verify: true})
		require.NotContains(t, diagnostics.Error(), "internal error")
	})
}
