package vmath_test

import (
	"cmp"
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/spagen/spu/spagen"
	. "github.com/spagen/spu/spagen/vmath"
)

var (
	samples = flag.Int("samples", 1<<15, "how many random arguments to try for each function")
	every   = flag.Uint("every", 0, "try every Nth single in the domain of each function of one argument: 1 is all")
	from    = flag.Float64("from", 0, "with -every, the least size to try")
	to      = flag.Float64("to", math.MaxFloat32, "with -every, the greatest size to try")
)

type floats = spagen.F32x4

// domain is the numbers from least to most, less those that are smaller in size than tiny.
type domain struct{ least, most, tiny float64 }

const leastNormal, largest = 0x1p-126, math.MaxFloat32

func within(size float64) domain { return domain{-size, size, 0} }

func sizes(least, most float64) domain { return domain{-most, most, least} }

func (d domain) has(x float64) bool {
	return d.least <= x && x <= d.most && math.Abs(x) >= max(d.tiny, leastNormal)
}

// draw is uniform in value, in the exponent, or in the exponent of the distance to 1 or an end.
func (d domain) draw(r *rand.Rand) float32 {
	for {
		x := d.least + (d.most-d.least)*r.Float64()
		switch r.IntN(4) {
		case 0:
			x = float64(math.Float32frombits(r.Uint32()))
		case 1:
			x = math.Ldexp(2*r.Float64()-1, 8-r.IntN(16))
		case 2:
			x = []float64{1, -1, d.least, d.most}[r.IntN(4)] * (1 + math.Ldexp(2*r.Float64()-1, -r.IntN(25)))
		}
		if d.has(float64(float32(x))) {
			return float32(x)
		}
	}
}

// accuracy is how far a function may be from the truth: so many ulps, or else so many bits.
type accuracy struct {
	ulps, bits float64
	floor      float64 // a smaller result counts as if it had this size
}

func (a accuracy) String() string {
	switch {
	case a.bits > 0:
		return fmt.Sprint(a.bits, " bits")
	case a.ulps == 1:
		return "1 ulp"
	case a.ulps > 0:
		return fmt.Sprint(a.ulps, " ulps")
	}
	return "exact"
}

func ulps(n float64) accuracy { return accuracy{ulps: n} }

// measure is the error in ulps or, where bits are counted, as a share of the result.
func (a accuracy) measure(got, want float64) float64 {
	size := max(math.Abs(want), a.floor, leastNormal)
	if a.bits == 0 {
		size = math.Float64frombits(math.Float64bits(size)&(0x7ff<<52)) * 0x1p-23
	}
	return math.Abs(got-want) / size
}

// single is a function of singles, with its truth.
type single struct {
	name           string
	vector, scalar body
	want           func(a, b float64) float64
	a, b           domain // b is zero for one argument
	results        domain // if not zero, other results are outside the function's domain
	accuracy
}

func unary(name string, v func(floats) floats, s func(spagen.F32) spagen.F32, want func(float64) float64, d domain, a accuracy) single {
	return single{name, one(v), one(s), func(x, _ float64) float64 { return want(x) }, d, domain{}, domain{}, a}
}

func singles() []single {
	var (
		all, positive = within(largest), domain{0, largest, 0}
		divisible     = sizes(0x1p-100, 0x1p125)
		exponent, log = domain{-126, 128 - 0x1p-17, 0}, domain{-87, 88, 0}
		recip         = func(x float64) float64 { return 1 / x }
		rsqrt         = func(x float64) float64 { return 1 / math.Sqrt(x) }
		div           = func(a, b float64) float64 { return a / b }
		log2          = func(x float64) float64 { return math.Log(x) * math.Log2E } // math.Log2 cancels near 1
		log10         = func(x float64) float64 { return math.Log(x) * math.Log10E }
		acos          = func(x float64) float64 { return 2 * math.Atan2(math.Sqrt(1-x), math.Sqrt(1+x)) } // math.Acos cancels near 1
		mod           = func(a, b float64) float64 { return math.Mod(a, b) + inside(math.Abs(a/b) < 0x1p21) }
		atan2         = func(y, x float64) float64 { return math.Atan2(y, x) + inside(divisible.has(y/x)) }
		exact         = accuracy{}
	)
	type F32 = spagen.F32
	return []single{
		unary("Recip", Recip, Recip, recip, sizes(0x1p-125, 0x1p125), ulps(2)),
		{"Div", two(Div[floats]), two(Div[F32]), div, divisible, divisible, divisible, ulps(2)},
		unary("Sqrt", Sqrt, Sqrt, math.Sqrt, domain{0x1p-100, largest, 0}, ulps(2)),
		unary("Rsqrt", Rsqrt, Rsqrt, rsqrt, positive, ulps(2)),
		unary("Cbrt", Cbrt, Cbrt, math.Cbrt, all, ulps(3)),
		unary("Floor", Floor, Floor, math.Floor, all, exact),
		unary("Ceil", Ceil, Ceil, math.Ceil, all, exact),
		unary("Trunc", Trunc, Trunc, math.Trunc, all, exact),
		unary("Round", Round, Round, math.Round, all, exact),
		{"Mod", two(Mod[floats]), two(Mod[F32]), mod, all, divisible, domain{}, exact},
		{"CopySign", two(CopySign[floats]), two(CopySign[F32]), math.Copysign, all, all, domain{}, exact},
		unary("Sin", Sin, Sin, math.Sin, within(1e4), accuracy{ulps: 2, floor: 0.5}),
		unary("Cos", Cos, Cos, math.Cos, within(1e4), accuracy{ulps: 4, floor: 0.5}),
		unary("Tan", Tan, Tan, math.Tan, within(1e4), ulps(8)),
		unary("Asin", Asin, Asin, math.Asin, within(1), ulps(2)),
		unary("Acos", Acos, Acos, acos, within(1), ulps(4)),
		unary("Atan", Atan, Atan, math.Atan, all, ulps(5)),
		{"Atan2", two(Atan2[floats]), two(Atan2[F32]), atan2, divisible, divisible, domain{}, ulps(6)},
		unary("Exp2", Exp2, Exp2, math.Exp2, exponent, ulps(3)),
		unary("Exp", Exp, Exp, math.Exp, log, ulps(4)),
		unary("Log2", Log2, Log2, log2, positive, ulps(4)),
		unary("Log", Log, Log, math.Log, positive, ulps(5)),
		unary("Log10", Log10, Log10, log10, positive, ulps(4)),
		{"Pow", two(Pow[floats]), two(Pow[F32]), math.Pow, domain{0.125, 8, 0}, within(8), domain{}, ulps(40)},
		unary("Tanh", Tanh, Tanh, math.Tanh, sizes(0x1p-100, largest), ulps(5)),

		unary("FastRecip", FastRecip, FastRecip, recip, sizes(0x1p-125, 0x1p125), accuracy{bits: 12}),
		{"FastDiv", two(FastDiv[floats]), two(FastDiv[F32]), div, divisible, divisible, divisible, accuracy{bits: 12}},
		unary("FastSqrt", FastSqrt, FastSqrt, math.Sqrt, positive, accuracy{bits: 12}),
		unary("FastRsqrt", FastRsqrt, FastRsqrt, rsqrt, positive, accuracy{bits: 12}),
		unary("FastSin", FastSin, FastSin, math.Sin, within(1000), accuracy{bits: 12, floor: 1}),
		unary("FastCos", FastCos, FastCos, math.Cos, within(1000), accuracy{bits: 12, floor: 1}),
		unary("FastExp2", FastExp2, FastExp2, math.Exp2, exponent, accuracy{bits: 12}),
		unary("FastExp", FastExp, FastExp, math.Exp, log, accuracy{bits: 12}),
		unary("FastLog2", FastLog2, FastLog2, log2, positive, accuracy{bits: 12, floor: 1}),
		unary("FastLog", FastLog, FastLog, math.Log, positive, accuracy{bits: 12, floor: 1}),
		{"FastPow", two(FastPow[floats]), two(FastPow[F32]), math.Pow, domain{0, 1e6, 1e-6}, within(2.5), domain{}, accuracy{bits: 11}},
	}
}

// inside is zero for arguments in a domain, and otherwise NaN, which is not compared.
func inside(holds bool) float64 {
	if holds {
		return 0
	}
	return math.NaN()
}

// value reads a single as the SPU does.
func value(x float32) float64 {
	switch bits := math.Float32bits(x); bits >> 23 & 0xff {
	case 0:
		return 0
	case 0xff:
		return 2 * float64(math.Float32frombits(bits-1<<23))
	}
	return float64(x)
}

// worst is the greatest error so far.
type worst struct {
	error float64
	a, b  float32
	tried int
}

func (w *worst) try(s single, k *kernel, a, b []float32) {
	for i, got := range run[float32](k, a, b)[:len(a)] {
		want := s.want(float64(a[i]), float64(b[i]))
		if math.IsNaN(want) || s.results != (domain{}) && !s.results.has(want) {
			continue
		}
		if w.tried++; s.measure(value(got), want) > w.error {
			w.error, w.a, w.b = s.measure(value(got), want), a[i], b[i]
		}
	}
}

func (s single) arguments(r *rand.Rand, n int) (a, b []float32) {
	for range n {
		a, b = append(a, s.a.draw(r)), append(b, cmp.Or(s.b, s.a).draw(r))
	}
	return a, b
}

// walk tries the singles of the domain in their order.
func (w *worst) walk(s single, k *kernel) {
	var a []float32
	for bits := math.Float32bits(float32(*from)); bits <= math.Float32bits(float32(*to)); bits += uint32(*every) {
		for _, x := range [...]float32{math.Float32frombits(bits), -math.Float32frombits(bits)} {
			if s.a.has(float64(x)) {
				a = append(a, x)
			}
		}
		if len(a) >= 4*batch-1 {
			w.try(s, k, a, a)
			a = a[:0]
		}
	}
	w.try(s, k, a, a)
}

func TestErrorsOfSingles(t *testing.T) {
	for _, s := range singles() {
		t.Run(s.name, func(t *testing.T) {
			var w worst
			k, random := compile(t, 2, s.vector), rand.New(rand.NewPCG(7, 8))
			for done := 0; done < *samples; done += 4 * batch {
				a, b := s.arguments(random, 4*batch)
				w.try(s, k, a, b)
			}
			if *every > 0 && s.b == (domain{}) {
				w.walk(s, k)
			}
			assert.Greater(t, w.tried, *samples/8)
			if s.bits > 0 {
				t.Logf("%.2f bits at %v, %v, of %d", -math.Log2(w.error), w.a, w.b, w.tried)
				assert.LessOrEqual(t, w.error, math.Exp2(-s.bits))
			} else {
				t.Logf("%.3f ulps at %v, %v, of %d", w.error, w.a, w.b, w.tried)
				assert.LessOrEqual(t, w.error, s.ulps)
			}
		})
	}
}

func TestErrorOfPowGrowsWithTheResult(t *testing.T) {
	random, a, b := rand.New(rand.NewPCG(19, 20)), make([]float32, *samples), make([]float32, *samples)
	for i := range a {
		a[i] = within(largest).draw(random)
		y := (250*random.Float64() - 125) / (math.Abs(math.Log2(math.Abs(float64(a[i])))) + 1e-7)
		if b[i] = float32(y); a[i] < 0 {
			b[i] = float32(math.Trunc(y))
		}
	}
	for i, got := range run[float32](compile(t, 2, two(Pow[floats])), a, b)[:len(a)] {
		want := math.Pow(float64(a[i]), float64(b[i]))
		if off := ulps(0).measure(value(got), want); off > 4+3*math.Abs(math.Log2(math.Abs(want))) {
			t.Fatalf("Pow(%v, %v) = %v, which is %.1f ulps from %v", a[i], b[i], got, off, want)
		}
	}
}

// The scalar form runs at level 0, with any bits at all in the lanes beside it.
func TestScalarsAndVectorsAgreeWhateverIsInOtherLanes(t *testing.T) {
	for _, s := range singles() {
		random := rand.New(rand.NewPCG(9, 10))
		a, b := s.arguments(random, 256)
		want := run[uint32](compile(t, 1, s.vector), a, b)
		var noisy [2][]float32
		for i := range 4 * len(a) {
			for j, args := range [...][]float32{a, b} {
				if noisy[j] = append(noisy[j], math.Float32frombits(random.Uint32())); i%4 == 0 {
					noisy[j][i] = args[i/4]
				}
			}
		}
		got := run[uint32](compile(t, 0, s.scalar), noisy[0], noisy[1])
		for i := range want {
			if got[4*i] != want[i] {
				t.Errorf("%s(%v, %v) is %#x alone, and %#x in lane %d", s.name, a[i], b[i], got[4*i], want[i], i%4)
				break
			}
		}
	}
}
