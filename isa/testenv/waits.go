package testenv

import (
	"bytes"
	"debug/elf"
	"encoding/binary"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa"
)

// WithoutWaits returns a copy of an ELF file for each wait for DMA in one of its
// functions, in which that wait is an lnop.
func WithoutWaits(t testing.TB, file []byte, function string) (copies [][]byte) {
	t.Helper()
	f, err := elf.NewFile(bytes.NewReader(file))
	require.NoError(t, err)
	symbols, err := f.Symbols()
	require.NoError(t, err)
	lnop, _ := isa.Inst{Op: isa.LNOP}.Encode()
	for _, sym := range symbols {
		if sym.Name != function {
			continue
		}
		section := f.Sections[sym.Section]
		start := section.Offset + sym.Value - section.Addr
		for at := start; at < start+sym.Size; at += 4 {
			if in, _ := isa.Decode(binary.BigEndian.Uint32(file[at:])); in.Op == isa.RDCH && in.Imm == isa.ChRdTagStat {
				copies = append(copies, bytes.Clone(file))
				binary.BigEndian.PutUint32(copies[len(copies)-1][at:], lnop)
			}
		}
	}
	require.NotEmpty(t, copies, "%s has no wait", function)
	return copies
}
