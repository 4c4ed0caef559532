package vmath_test

import (
	"flag"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/spagen"
	. "github.com/spagen/spu/spagen/vmath"
)

var update = flag.Bool("update", false, "rewrite the figures in the manual and the doc comments")

// row is a function on one type, whose error other tests hold it to.
type row struct {
	name, on string
	body
	accuracy
}

func bySeven[T Integer](f func(T, int) T) body { return one(func(a T) T { return f(a, 7) }) }

func rows() (rows []row) {
	for _, s := range singles() {
		if rows = append(rows, row{s.name, "F32x4", s.vector, s.accuracy}); s.name == "Cos" {
			rows = append(rows, row{"SinCos", "F32x4", pairOfOne(SinCos[floats]), accuracy{ulps: max(s.ulps, rows[len(rows)-2].ulps)}})
		}
	}
	for _, d := range doubles() {
		rows = append(rows, row{d.name, "F64x2", d.vector, ulps(d.ulps)})
	}
	type (
		U32x4 = spagen.U32x4
		I32x4 = spagen.I32x4
		I16x8 = spagen.I16x8
		U8x16 = spagen.U8x16
	)
	exact := func(name, on string, b body) { rows = append(rows, row{name, on, b, accuracy{}}) }
	exact("Div", "U32x4", two(Div[U32x4]))
	exact("Div", "I32x4", two(Div[I32x4]))
	exact("Div", "I16x8", two(Div[I16x8]))
	exact("Div", "U8x16", two(Div[U8x16]))
	exact("Div", "U64x2", two(Div[spagen.U64x2]))
	exact("Rem", "U32x4", two(Rem[U32x4]))
	exact("Rem", "I32x4", two(Rem[I32x4]))
	exact("DivBy", "U32x4", bySeven(DivBy[U32x4]))
	exact("DivBy", "I32x4", bySeven(DivBy[I32x4]))
	exact("DivBy", "I16x8", bySeven(DivBy[I16x8]))
	exact("DivBy", "U8x16", bySeven(DivBy[U8x16]))
	exact("RemBy", "U32x4", bySeven(RemBy[U32x4]))
	exact("MulWide", "U32x4", pairOfTwo(MulWide[U32x4]))
	exact("MulWide", "I32x4", pairOfTwo(MulWide[I32x4]))
	exact("MulWide", "I16x8", pairOfTwo(MulWide[I16x8]))
	exact("FromHalves", "U16x8", pairOfOne(FromHalves))
	exact("FromHalf", "U32x4", one(FromHalf))
	exact("FastFromHalves", "U16x8", pairOfOne(FastFromHalves))
	return append(rows,
		row{"ToHalves", "F32x4", two(ToHalves), ulps(0.5)},
		row{"ToHalf", "F32x4", one(ToHalf), ulps(0.5)},
		row{"FastToHalves", "F32x4", two(FastToHalves), ulps(0.5)})
}

// peer is a row of testdata/peers.tsv.
type peer struct{ cycles, goal float64 }

func peers(t *testing.T) map[string]peer {
	all := map[string]peer{}
	for _, line := range strings.Split(strings.TrimSpace(read(t, "testdata/peers.tsv")), "\n")[1:] {
		fields := strings.Fields(line)
		cycles, err := strconv.ParseFloat(fields[len(fields)-3], 64)
		require.NoError(t, err)
		goal, err := strconv.ParseFloat(fields[len(fields)-1], 64)
		require.NoError(t, err)
		all[fields[0]] = peer{cycles, goal}
	}
	return all
}

func (r row) peerName() string {
	if r.on == "F32x4" {
		return strings.ToLower(r.name)
	}
	return strings.ToLower(r.name + "_" + r.on[:3])
}

func read(t *testing.T, path string) string {
	text, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(text)
}

// texts is files whose figures are being brought up to date.
type texts map[string]string

// set replaces the first group of a pattern, which some file must match.
func (files texts) set(t *testing.T, pattern, figures string) {
	found, re := false, regexp.MustCompile(pattern)
	for path, text := range files {
		if at := re.FindStringSubmatchIndex(text); at != nil {
			files[path], found = text[:at[2]]+figures+text[at[3]:], true
		}
	}
	assert.True(t, found, "no text matches %s", pattern)
}

func (files texts) compare(t *testing.T) {
	for path, text := range files {
		if *update {
			require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		}
		assert.Equal(t, text, read(t, path), "%s is stale: run go test ./spagen/vmath -run Figures -update", path)
	}
}

func TestFigures(t *testing.T) {
	const manual = "../../docs/vmath.md"
	page, sources := texts{manual: read(t, manual)}, texts{}
	paths, err := filepath.Glob("*.go")
	require.NoError(t, err)
	for _, path := range paths {
		if !strings.HasSuffix(path, "_test.go") {
			sources[path] = read(t, path)
		}
	}
	others, product, compared := peers(t), 1.0, 0
	for _, r := range rows() {
		usual, best := compile(t, 2, r.body).cycles(), compile(t, 3, r.body).cycles()
		against := ""
		if p, ok := others[r.peerName()]; ok {
			delete(others, r.peerName())
			against = fmt.Sprintf("%.1f (%.1fx) ", p.cycles, p.cycles/best)
			assert.Less(t, best, p.cycles, "%s on %s", r.name, r.on)
			assert.LessOrEqual(t, r.ulps, p.goal, "%s on %s", r.name, r.on)
			if r.on == "F32x4" {
				product, compared = product*p.cycles/best, compared+1
			}
		}
		if r.peerName() == "div_u32" {
			assert.LessOrEqual(t, usual, 36.0)
		}
		page.set(t, "\n\\| `"+r.name+"` \\| `"+r.on+"` \\|[^|]*\\|[^|]*\\|(.*)", fmt.Sprintf(" %v | %.1f | %.1f | %s|", r.accuracy, usual, best, against))
		sources.set(t, `//   - `+r.on+`:(.*)(?:\n//.*)*\nfunc `+r.name+`\b`, fmt.Sprintf(" %v, %.1f cycles.", r.accuracy, best))
	}
	mean := math.Pow(product, 1/float64(compared))
	assert.Empty(t, others)
	assert.GreaterOrEqual(t, mean, 2.0)
	page.set(t, `\*\*([\d.]+) times`, fmt.Sprintf("%.2f", mean))
	page.compare(t)
	sources.compare(t)
}
