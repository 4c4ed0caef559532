package opt

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// BenchmarkScaling shows the time for each instruction of a function as it grows.
func BenchmarkScaling(b *testing.B) {
	shapes := []struct{ name, open, unit, close string }{
		{"loop", "loop:", "lqd t, #*16%4096(p); shli u, t, 3; fma x, u, y, x; xor t, t, x; stqd t, #*16%4096(q); ai y, y, 1",
			"ai p, p, 16; ai q, q, 16; ai n, n, -1; brnz n, loop"},
		{"branches", "loop:", "lqd t, #*16%4096(p); cgt m, t, x; brz m, skip#; a x, x, t; stqd x, 0(q)\nskip#: ai q, q, 16",
			"ai p, p, 16; ai n, n, -1; brnz n, loop"},
		{"loops", "", "mov i, n\nloop#: lqd t, 0(p); stqd t, 0(q); ai p, p, 16; ai i, i, -1; brnz i, loop#", ""},
	}
	for _, shape := range shapes {
		for _, units := range []int{100, 1000} {
			body := "O3\n" + shape.open + "\n"
			for i := range units {
				body += strings.ReplaceAll(shape.unit, "#", fmt.Sprint(i)) + "\n"
			}
			f := parseBody(b, body+shape.close)
			b.Run(fmt.Sprintf("%s/%d", shape.name, 6*units), func(b *testing.B) {
				for b.Loop() {
					require.NoError(b, optimise(f.Clone()))
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*6*units), "ns/inst")
			})
		}
	}
}
