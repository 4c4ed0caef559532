package isa_test

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/isa/testenv"
)

func TestTableAgreesWithTheOpcodeList(t *testing.T) {
	listed := map[isa.Op]bool{}
	for _, row := range testenv.Table(t, "spu/opcodes.tsv") {
		op := lookup(t, row["mnemonic"])
		listed[op] = true
		var reads []string
		for _, field := range op.Reads() {
			reads = append(reads, field.String())
		}
		if !strings.HasPrefix(op.String(), "iret") { // the list leaves out its optional operand
			assert.Equal(t, strings.Trim(row["reads"], "-"), strings.Join(reads, ","), row)
		}
		assert.Equal(t, row["writes"] == "rt", op.Writes(), row)
		assert.Equal(t, row["class"], op.Class().String(), row)
		assert.Equal(t, row["pipe"], op.Pipe().String(), row)
		if op.Writes() && row["latency"] != "?" {
			assert.Equal(t, row["latency"], fmt.Sprint(isa.Cell.Latency(op)), row)
		}
	}
	assert.Len(t, listed, int(isa.NumOps)-1)
}

// limits returns op with each operand in turn at each end of its range, and in between.
func limits(op isa.Op) []isa.Inst {
	insts := []isa.Inst{{Op: op}}
	for _, o := range op.Operands() {
		// GNU as 2.40 takes a nop with an operand for a directive.
		if o.HasReg() && op != isa.NOP {
			for _, r := range []isa.Reg{1, 85, 127} {
				in := isa.Inst{Op: op}
				in.SetReg(o.Field, r)
				insts = append(insts, in)
			}
		}
		if legal, align := o.Imm.Range(), o.Imm.Align(); o.Imm != isa.NoImm {
			for _, v := range []int32{legal.Min, legal.Min + align, legal.Max / 3 &^ (align - 1), legal.Max &^ (align - 1), legal.Max} {
				if o.Imm.IsHint() {
					insts = append(insts, isa.Inst{Op: op, Hint: v})
				} else {
					insts = append(insts, isa.Inst{Op: op, Imm: v})
				}
			}
		}
	}
	return insts
}

func allLimits() (insts []isa.Inst) {
	for op := isa.Invalid + 1; op < isa.NumOps; op++ {
		insts = append(insts, limits(op)...)
	}
	return insts
}

func TestEncodesAsGNUAsDoes(t *testing.T) {
	var source strings.Builder
	insts := allLimits()
	for _, in := range insts {
		if in.Op == isa.BRSL { // given a plain number, it leaves no relocation
			fmt.Fprintln(&source, in.Format(fmt.Sprint(in.Imm), ""))
		} else {
			fmt.Fprintln(&source, in)
		}
	}
	object := testenv.TempFile(t, "limits.o", nil)
	testenv.Run(t, testenv.Binutil(t, "as"), "--no-warn", "-o", object, testenv.TempFile(t, "limits.s", []byte(source.String())))
	file, err := elf.Open(object)
	require.NoError(t, err)
	defer func() { require.NoError(t, file.Close()) }()
	text, err := file.Section(".text").Data()
	require.NoError(t, err)
	want := make([]uint32, len(insts))
	require.NoError(t, binary.Read(bytes.NewReader(text), binary.BigEndian, want))
	for i, in := range insts {
		word, err := in.Encode()
		require.NoError(t, err)
		assert.Equal(t, want[i], word, "%v", in)
	}
}

func TestDecodeInvertsEncode(t *testing.T) {
	for _, in := range allLimits() {
		word, err := in.Encode()
		require.NoError(t, err)
		decoded, ok := isa.Decode(word)
		require.True(t, ok, in)
		if in.Op != isa.LR {
			assert.Equal(t, in.Op, decoded.Op)
		}
		again, err := decoded.Encode()
		require.NoError(t, err)
		assert.Equal(t, word, again, "%v", in)
	}
}

func TestEncodeRefusesWhatDoesNotFit(t *testing.T) {
	for want, in := range map[string]isa.Inst{
		"ai: 512 is outside -512..511":      {Op: isa.AI, Imm: 512},
		"ila: -1 is outside 0..262143":      {Op: isa.ILA, Imm: -1},
		"hbrr: 1024 is outside -1024..1023": {Op: isa.HBRR, Hint: 1024},
		"shufb: there is no register $128":  {Op: isa.SHUFB, RC: 128},
		"lqd: -8193 is outside -8192..8191": {Op: isa.LQD, Imm: -8193},
		"csflt: 128 is outside 0..127":      {Op: isa.CSFLT, Imm: 128},
		"invalid instruction":               {},
	} {
		_, err := in.Encode()
		assert.EqualError(t, err, want)
	}
}
