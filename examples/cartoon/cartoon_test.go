package cartoon

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/emit"
	"github.com/spagen/spu/pipeline"
	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen/spa"
)

func (o options) compile(t *testing.T, level int) (*mach.Module, []byte) {
	defines := []spa.Define{{Text: fmt.Sprint("BLUR_TAPS=", o.blurTaps)}, {Text: fmt.Sprint("SHADE_BITS=", o.shadeBits)}}
	if o.scharr {
		defines = append(defines, spa.Define{Text: "SCHARR"})
	}
	if o.keepAlpha {
		defines = append(defines, spa.Define{Text: "KEEP_ALPHA"})
	}
	unit, diagnostics := spa.ParseFile("cartoon.spa", spa.Options{Defines: defines, IncludeDirs: []string{"lib"}, Settings: &ir.Settings{Level: level}})
	require.Empty(t, diagnostics)
	module, diagnostics := pipeline.Compile(unit.Module, pipeline.Options{})
	require.NoError(t, diagnostics.Err())
	object, err := emit.Object(module, emit.Options{})
	require.NoError(t, err)
	return module, object
}

func TestCartoon(t *testing.T) {
	for _, o := range []options{{blurTaps: 5, shadeBits: 3}, {blurTaps: 3, shadeBits: 2, scharr: true, keepAlpha: true}} {
		module, code := o.compile(t, 2)
		_, twin := o.compile(t, 0)
		for _, f := range module.Funcs {
			checkPipelined(t, f)
		}
		for _, size := range [][2]int{{64, 1}, {64, 2}, {128, 3}, {192, 7}, {448, 5}} {
			t.Run(fmt.Sprint(o, size), func(t *testing.T) {
				stages{t, simtest.Object{Code: code, Twin: twin}}.check(o, photograph(size[0], size[1]), size[0])
			})
		}
	}
}

func checkPipelined(t *testing.T, f *mach.Func) {
	require.NotEmpty(t, f.Loops, f.Name)
	for _, l := range f.Loops {
		assert.True(t, l.Pipelined || l.Name == "rows", "%s: %s", f.Name, l.Name)
	}
}

// photograph is noisy ramps, with hard borders where they wrap round.
func photograph(width, height int) []byte {
	random := rand.New(rand.NewPCG(1, 2))
	rgba := make([]byte, 4*width*height)
	for i := range rgba {
		rgba[i] = byte(i/4%width*(i%4+3) + i/4/width*9 + random.IntN(24))
	}
	return rgba
}

// stages runs each stage on the SPU, and compares it with plain Go.
type stages struct {
	*testing.T
	object simtest.Object
}

func (s stages) call(name string, args ...any) { simtest.Call(s, s.object, name, args...) }

func (s stages) stencil(name string, src plane, reference func(neighbourhood) int, scratch ...any) plane {
	dst := src.blank()
	s.call(name, slices.Concat([]any{dst.pix, src.pix}, scratch, []any{src.width, src.height()})...)
	require.Equal(s, src.filter(reference), dst, name)
	return dst
}

func (s stages) inPlace(name string, src plane, reference func(plane) plane, args ...any) plane {
	dst := src.clone()
	s.call(name, append([]any{dst.pix}, args...)...)
	require.Equal(s, reference(src), dst, name)
	return dst
}

func (s stages) check(o options, rgba []byte, width int) {
	pixels, want := len(rgba)/4, split(rgba, width)
	planes := [4]plane{want[0].blank(), want[0].blank(), want[0].blank(), want[0].blank()}
	s.call("cartoonSplit", planes[0].pix, planes[1].pix, planes[2].pix, planes[3].pix, rgba, pixels)
	require.Equal(s, want, planes)

	colours, luma := planes[:3], planes[3]
	for i, p := range colours {
		p = s.stencil("cartoonMedian", p, median)
		p = s.stencil("cartoonSharpen", p, sharpen)
		colours[i] = s.inPlace("cartoonDither", p, o.dither, width, p.height())
	}
	s.inPlace("cartoonLevels", luma.blank(), levels, pixels)
	luma = s.inPlace("cartoonLevels", luma, levels, pixels)
	luma = s.stencil("cartoonBlur", luma, o.blur, make([]uint16, width+8))
	edges := s.stencil("cartoonThicken", s.stencil("cartoonEdges", luma, o.edges), thicken)

	const inkAbove, alpha = 90, 200
	vivid := []int16{380, -90, -34, -50, 340, -30, -20, -80, 356}
	painted := o.paint(rgba, colours, edges, vivid, inkAbove, alpha)
	s.call("cartoonPaint", rgba, colours[0].pix, colours[1].pix, colours[2].pix, edges.pix, vivid, inkAbove, pixels, alpha)
	require.Equal(s, painted, rgba)
}
