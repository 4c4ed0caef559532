package isa_test

import (
	"flag"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/isa/testenv"
)

var slow = flag.Bool("slow", false, "also check the digests that take 2^23 inputs each")

func vectors(t *testing.T, name string) []testenv.Row {
	return testenv.Table(t, "spu/vectors/"+name+".tsv")
}

// quad reads a register, or one lane to repeat across it.
func quad(t *testing.T, row testenv.Row, column string) isa.Quad {
	if len(row[column]) == 8 {
		return isa.Splat(row.Hex(t, column))
	}
	q, err := isa.ParseQuad(row[column])
	require.NoError(t, err, column)
	return q
}

func has(row testenv.Row, column string) bool { return row[column] != "" && row[column] != "-" }

func lookup(t *testing.T, mnemonic string) isa.Op {
	op, ok := isa.Lookup(mnemonic)
	require.True(t, ok, mnemonic)
	return op
}

func eval(op isa.Op, args ...isa.Quad) isa.Quad { return isa.Eval(op, 0, args, nil) }

func TestConsoleVectors(t *testing.T) {
	for _, name := range []string{"integer", "shift", "single", "single-scalar", "estimate", "convert", "double", "double-policy"} {
		t.Run(name, func(t *testing.T) {
			for _, row := range vectors(t, name) {
				checkVector(t, row)
			}
		})
	}
}

func checkVector(t *testing.T, row testenv.Row) {
	op := lookup(t, row["mnemonic"])
	var args []isa.Quad
	for _, field := range op.Reads() {
		args = append(args, quad(t, row, [...]string{"rt_in", "ra", "rb", "rc"}[field]))
	}
	var imm int32
	if has(row, "imm") {
		imm = int32(row.Number(t, "imm"))
	}
	var status isa.FPSCR
	if has(row, "fpscr_in") {
		status.Write(quad(t, row, "fpscr_in"))
	}
	want := quad(t, row, "expected").String()
	assert.Equal(t, want, isa.Eval(op, imm, args, &status).String(), row)
	if has(row, "fpscr_out") {
		assert.Equal(t, row["fpscr_out"], isa.Quad(status).String(), row)
	}
	if has(row, "flags") {
		assert.Equal(t, row.Hex(t, "flags"), status[0]&7, row)
	}
	if has(row, "word") {
		inst, _ := isa.Decode(row.Hex(t, "word"))
		assert.Equal(t, want, isa.Eval(inst.Op, inst.Imm, args, &status).String(), "decoded, with the flags up: %v", row)
	}
}

func TestEstimateTables(t *testing.T) {
	for _, row := range vectors(t, "estimate-tables") {
		x := 0x40000000 | uint32(row.Number(t, "index"))<<18
		assert.Equal(t, row.Hex(t, "fraction"), eval(lookup(t, row["mnemonic"]), isa.Splat(x))[0]%(1<<23), row)
	}
}

func refine(sequence string, estimateOf, x isa.Quad) isa.Quad {
	one, half := isa.Splat(0x3f800000), isa.Splat(0x3f000000)
	if sequence == "recip" {
		y := eval(isa.FI, x, eval(isa.FREST, estimateOf))
		return eval(isa.FMA, eval(isa.FNMS, x, y, one), y, y)
	}
	y := eval(isa.FI, x, eval(isa.FRSQEST, estimateOf))
	return eval(isa.FMA, eval(isa.FNMS, eval(isa.FM, x, y), y, one), eval(isa.FM, y, half), y)
}

func TestRefinement(t *testing.T) {
	for _, row := range vectors(t, "refine") {
		got := refine(row["sequence"], quad(t, row, "x_est"), quad(t, row, "x"))
		for lane, want := range quad(t, row, "expected") {
			assert.InDelta(t, want, got[lane], row.Number(t, "ulps"), row)
		}
	}
}

type digest uint32

func (d *digest) add(q isa.Quad) {
	for _, w := range q {
		*d = *d*31 + digest(w)
	}
}

func TestDigests(t *testing.T) {
	for _, row := range vectors(t, "digests") {
		var got digest
		switch test, parameter := row["test"], uint32(row.Number(t, "parameter")); {
		case test != "recip" && test != "rsqrt":
			got = conversionDigest(lookup(t, test), int32(parameter))
		case !*slow:
			continue
		default:
			for x := parameter << 23; x < (parameter+1)<<23; x += 4 {
				q := isa.Quad{x, x + 1, x + 2, x + 3}
				got.add(refine(test, q, q))
			}
		}
		assert.Equal(t, row.Hex(t, "digest"), uint32(got), row)
	}
}

func conversionDigest(op isa.Op, scale int32) (d digest) {
	var inputs isa.Quad
	state := uint32(0x2545f491)
	for k := range uint32(4096) {
		if inputs[k%4] = k>>1<<23 | k%2*0x7fffff; k >= 1024 {
			state ^= state << 13
			state ^= state >> 17
			state ^= state << 5
			inputs[k%4] = state
		}
		if k%4 == 3 {
			var status isa.FPSCR
			if d.add(isa.Eval(op, scale, []isa.Quad{inputs}, &status)); op.Float() {
				d.add(isa.Quad(status))
			}
		}
	}
	return d
}
