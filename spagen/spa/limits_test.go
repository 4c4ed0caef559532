package spa_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/spagen/spa"
)

func inFunction(body string) string { return ".cfunc void f(int n)\n" + body + "\n.endfunc\n" }

// numbered repeats a format, with the number of each repeat as its argument.
func numbered(n int, format string) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, format, i)
	}
	return b.String()
}

// doubling calls a macro whose body is leaf 2^60 times.
func doubling(leaf string) string {
	return ".macro M(n)\n.if n\nM(n-1)\nM(n-1)\n.else\n" + leaf + "\n.endif\n.endmacro\n" + inFunction("M(60)")
}

type excess struct{ name, source, message string }

func excesses() []excess {
	const expansion = "more than the limit of 4000000 tokens"
	return []excess{
		{"file", strings.Repeat(" ", 16<<20+1), "larger than the limit of 16 MiB"},
		{"word", strings.Repeat("x", 2000), "longer than the limit of 1024 bytes"},
		{"statement", ".data\n.byte " + strings.Repeat("1,", 1<<20), "longer than the limit"},
		{"parentheses", ".set X, " + strings.Repeat("(", 5000), "deeper than the limit of 1000"},
		{"signs", ".set X, " + strings.Repeat("- ", 5000), "deeper than the limit of 1000"},
		{"mutual recursion", ".macro A\nB\n.endmacro\n.macro B\nA\n.endmacro\nA", "calls itself"},
		{"macro calls", doubling(""), expansion},
		{"growing argument", ".macro M(x)\nM(x x)\n.endmacro\nM(1)", "than the limit"},
		{"growing word", ".macro M(x)\nM(x##x)\n.endmacro\nM(a)", "at most 1024 bytes"},
		{"registers", doubling(".localreg" + numbered(200, " r%d,") + " r"), "limit of 131072 names"},
		{"labels", doubling(numbered(200, "l%d_##@@:\n")), "limit of 131072 names"},
		{"instructions", doubling(strings.Repeat("sync\n", 100)), "more than 65536 instructions"},
		{"data", ".data\n.byte 1\n.align 17\n.byte 1\n.align 17\n.byte 1", "does not fit in the 256 KiB"},
		{"errors", inFunction(numbered(20000, ".reg known%d\n") + numbered(20000, "il unknown%d, 0\n")), "giving up after 500 errors"},
		{"one error, often", doubling(strings.Repeat("bad\n", 1000)), "unknown instruction"},
		{"one note, often", doubling(strings.Repeat(".align 3\n", 1000)), "giving up"},
		{"registers across blocks", inFunction(
			numbered(5000, ".reg r%d\nil r%[1]d, 0\n") + numbered(2000, "l%d: brz n, l%[1]d\n") + numbered(5000, "stqd r%d, 0(n)\n")),
			"too many registers live across too many branches"},
		{"calls", inFunction(strings.Repeat("brsl $0, g\n", 20000)), "too many registers live across"},
		{"loops", inFunction(numbered(101, "l%d: ai n, n, 1\n") + numbered(101, "brz n, l%d\n")), "deeper than the limit of 100"},
		{"branches", inFunction(numbered(30000, "l%d: ai n, n, 1\n") + numbered(30000, "brz n, l%d\n")), "limit of 8192"},
	}
}

func TestLimits(t *testing.T) {
	for _, e := range excesses() {
		t.Run(e.name, func(t *testing.T) {
			_, diagnostics := spa.Parse("t.spa", []byte(e.source), spa.Options{})
			require.Error(t, diagnostics.Err())
			assert.Contains(t, diagnostics[len(diagnostics)-1].Message+diagnostics[0].Message, e.message)
		})
	}
}

func BenchmarkRefusal(b *testing.B) {
	for _, e := range excesses() {
		b.Run(e.name, func(b *testing.B) { benchmarkParse(b, e.source) })
	}
}

func BenchmarkParse(b *testing.B) {
	const step = ".macro Step(x, offset)\n.localreg t\nlqd t, offset(n)\nfma x, x, t, t\n.endmacro\n"
	for _, n := range []int{60, 600, 6000} {
		b.Run(fmt.Sprintf("plain %d", n), func(b *testing.B) {
			benchmarkParse(b, inFunction(numbered(n/2, ".reg r%d\nlqd r%[1]d, 16(n) // a comment\na n, n, r%[1]d\n")))
		})
		b.Run(fmt.Sprintf("macros %d", n), func(b *testing.B) {
			benchmarkParse(b, step+inFunction(strings.Repeat("Step(n, 0x20)\n", n/2)))
		})
	}
}

func benchmarkParse(b *testing.B, source string) {
	text := []byte(source)
	b.ReportAllocs()
	for b.Loop() {
		_, _ = spa.Parse("t.spa", text, spa.Options{})
	}
}
