package main

import (
	"cmp"
	"math"
	"math/rand/v2"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim/simtest"
	"github.com/spagen/spu/spagen"
	"github.com/spagen/spu/spagen/vmath/internal/reduce"
)

// sample is the form of a function at one argument.
type sample struct {
	u, scale, offset float32
	want, ulp        float64
}

// errorWith is the error, in ulps, of what the SPU computes with some coefficients.
func (s sample) errorWith(coefficients []float32) float64 {
	sum := coefficients[len(coefficients)-1]
	for i := len(coefficients) - 2; i >= 0; i-- {
		sum = fma(sum, s.u, coefficients[i])
	}
	return (float64(fma(sum, s.scale, s.offset)) - s.want) / s.ulp
}

func fma(a, b, c float32) float32 {
	all := func(x float32) isa.Quad { return isa.Splat(math.Float32bits(x)) }
	return math.Float32frombits(isa.Eval(isa.FMA, 0, []isa.Quad{all(a), all(b), all(c)}, nil)[0])
}

// reduced is the fields of a form, for a vector of arguments.
type reduced struct {
	U, Scale, Offset [4]float32
	Flip, Segment    [4]uint32
}

// sample runs the reduction in the simulator, and sorts what it gives by segment.
func (t target) sample() (segments [][]sample, err error) {
	const vectors = 2048 // which nearly fill the local store
	object, err := t.compile()
	if err != nil {
		return nil, err
	}
	random := rand.New(rand.NewPCG(1, 2))
	for batch := 0; batch < len(segments) || batch < 2; batch++ {
		in, out := make([]float32, 4*vectors), make([]reduced, vectors)
		for i := range in {
			in[i] = float32(t.argument(random))
		}
		if _, err := simtest.Try(simtest.Object{Code: object}, "reduce", out, in, vectors); err != nil {
			return nil, err
		}
		for i, x := range in {
			r, lane, want := out[i/4], i%4, t.want(float64(x))
			if r.Flip[lane] != 0 {
				want = -want
			}
			segment := int(r.Segment[lane] % reduce.Segments)
			for len(segments) <= segment {
				segments = append(segments, nil)
			}
			// An ulp is least at the top of a binade, and the samples need not come near one.
			if ulp := max(math.Abs(want), 2*t.absolute) * 0x1p-24; ulp > 0 {
				segments[segment] = append(segments[segment], sample{r.U[lane], r.Scale[lane], r.Offset[lane], want, ulp})
			}
		}
	}
	return segments, nil
}

func (t target) compile() ([]byte, error) {
	m := spagen.NewModule()
	f := m.Func("reduce")
	out, in := spagen.RestrictParam[spagen.Quad](f, "out"), spagen.RestrictParam[spagen.F32x4](f, "in")
	f.Loop(spagen.Param[spagen.I32](f, "n"), func(l *spagen.Loop) {
		r, none := t.form(in.Walk(l, 1).Load(0)), f.U32x4(0)
		fields := []spagen.Value{r.U, cmp.Or(r.Scale, f.F32x4(1)), cmp.Or(r.Offset, none.AsFloat()), cmp.Or(r.Flip, none), cmp.Or(r.Segment, none)}
		for i, v := range fields {
			out.Walk(l, len(fields)).Store(i, v.Quad())
		}
	})
	return m.Object()
}
