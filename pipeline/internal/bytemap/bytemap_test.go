package bytemap_test

import (
	"testing"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/pipeline/internal/bytemap"
	"github.com/spagen/spu/pipeline/internal/form"
	"github.com/spagen/spu/pipeline/internal/opt/opttest"
)

func TestByteMapsAgreeWithTheInstructions(t *testing.T) {
	for _, s := range opttest.Samples {
		m, ok := bytemap.Of(s.Value)
		if !ok {
			continue
		}
		var bytes [16]byte
		for i, p := range m {
			if bytes[i] = p.N; p.From != nil {
				bytes[i] = s.QuadOf(form.TermOf(p.From)).Bytes()[p.N]
			}
		}
		if isa.QuadFromBytes(bytes) != s.Result() {
			t.Fatalf("%v %d of %v is not %v", s.Op, s.Imm, s.Quads, m)
		}
	}
}
