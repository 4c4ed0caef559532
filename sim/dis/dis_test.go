package dis_test

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/isa/testenv"
	"github.com/spagen/spu/sim/dis"
	"github.com/spagen/spu/sim/internal/elfread"
)

func disassemble(t *testing.T, file []byte) string {
	text, err := dis.Disassemble(file)
	require.NoError(t, err)
	return string(text)
}

// contents lists the bytes of each loaded section, and where each relocation points.
func contents(t *testing.T, file []byte) map[string]string {
	f, err := elfread.Parse(file)
	require.NoError(t, err)
	all := map[string]string{}
	for _, s := range f.Sections {
		if !s.Allocated() || s.Size == 0 {
			continue
		}
		all[s.Name] = fmt.Sprintf("%d %x", s.Size, s.Data)
		for _, r := range s.Relocs {
			sym := &f.Symbols[r.Symbol]
			base, offset := sym.Name, int64(r.Addend)
			if home := f.Home(sym); home != nil {
				base, offset = home.Name, offset+int64(sym.Value)
			}
			all[fmt.Sprint(s.Name, r.Offset, r.Type)] = fmt.Sprint(base, offset)
		}
	}
	return all
}

func checkRoundTrip(t *testing.T, file []byte) {
	assert.Equal(t, contents(t, file), contents(t, testenv.Assemble(t, disassemble(t, file))))
}

func TestGCCsCode(t *testing.T) {
	paths, err := filepath.Glob(filepath.Join(testenv.Shared(t, "kernels/gcc-9.2"), "*.s"))
	require.NoError(t, err)
	require.Len(t, paths, 48)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			source, err := os.ReadFile(path)
			require.NoError(t, err)
			file := testenv.Assemble(t, string(source))
			checkRoundTrip(t, file)

			name, _, _ := strings.Cut(filepath.Base(path), ".")
			linked := testenv.Link(t, [][]byte{file}, "-e", name)
			dump := testenv.Run(t, testenv.Binutil(t, "objdump"), "-d", "-z", testenv.TempFile(t, "linked", linked))
			theirs, ours := objdumpInstructions(dump), ourInstructions(disassemble(t, linked))
			require.NotEmpty(t, theirs)
			assert.Equal(t, theirs, ours)
		})
	}
}

var (
	objdumpLine = regexp.MustCompile(`(?m)^ *([0-9a-f]+):\t[0-9a-f ]+\t(\w+)\t?([^\t\n]*)(?:\t# ([0-9a-f]+))?`)
	ourLine     = regexp.MustCompile(`(?m)^\t(\w+) *(\S*) +# ([0-9a-f]+):`)
	symbolNote  = regexp.MustCompile(` <[^>]*>`)
	hexAddress  = regexp.MustCompile(`(?:\.L\d+_|0x)([0-9a-f]+)`)
)

// objdumpInstructions returns objdump's instructions, with each address as a bare hexadecimal number.
func objdumpInstructions(dump string) (lines []string) {
	for _, m := range objdumpLine.FindAllStringSubmatch(dump, -1) {
		operands := strings.TrimSpace(symbolNote.ReplaceAllString(m[3], ""))
		if m[2] == "nop" || m[2] == "hbrp" {
			operands = "" // it prints fields that are zero and mean nothing
		}
		lines = append(lines, fmt.Sprint(m[1], " ", m[2], " ", hexAddress.ReplaceAllString(operands, "$1")))
	}
	return lines
}

func ourInstructions(text string) (lines []string) {
	for _, m := range ourLine.FindAllStringSubmatch(text, -1) {
		at, _ := strconv.ParseInt(m[3], 16, 64)
		operands := hexAddress.ReplaceAllString(m[2], "$1")
		if before, displacement, found := strings.Cut(operands, ",."); found {
			n, _ := strconv.ParseInt(displacement, 10, 64)
			operands = fmt.Sprintf("%s,%x", before, at+n)
		}
		lines = append(lines, fmt.Sprintf("%x %s %s", at, m[1], operands))
	}
	return lines
}

func TestSymbolsAndRelocations(t *testing.T) {
	checkRoundTrip(t, testenv.Assemble(t, `
	.global f, "odd name", limit
	.weak maybe
	.comm shared,32,16
	.set limit,77
f:	hbrr 1f,g; ila $3,table+16; ilhu $4,table@h; iohl $4,table@l; lqr $5,zeros; lqa $5,shared
	lqd $5,maybe($3); ai $5,$5,maybe; il $5,maybe; shli $5,$5,maybe; brsl $0,local; brsl $0,8
1:	br g
local:	.long 0x4020007f, 0x00800000
	.reloc .,SPU_ADD_PIC,maybe
	a $3,$3,$126
	br f
"odd name": .byte 1,2
	.data
table:	.long f, local+4, f-., 7
	.byte 1
	.quad g@ppu
	.section .bss
zeros:	.space 100
`))
}

func TestAnyWordSurvives(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var source strings.Builder
	for opcode := range uint32(1 << 11) {
		fmt.Fprintf(&source, ".long %#x, %#x\n", opcode<<21|random.Uint32()>>11, opcode<<21|random.Uint32()&0x3fff)
	}
	checkRoundTrip(t, testenv.Assemble(t, source.String()))
}

func TestAnExecutableWithoutSections(t *testing.T) {
	file := testenv.Link(t, [][]byte{testenv.Assemble(t, ".global f\nf: ai $3,$3,1; bi $0\n")}, "-e", "f")
	const shoff, shnum = 32, 48
	binary.BigEndian.PutUint32(file[shoff:], 0)
	binary.BigEndian.PutUint32(file[shnum:], 0)
	assert.Contains(t, disassemble(t, file), "ai $3,$3,1")
}

func TestJumpTableIsListedAsData(t *testing.T) {
	for code, entries := range map[string]int{
		"bi $3":                   2,
		"bi $3\nlnop":             2,
		"biz $3,$4":               0,
		"brz $3,1f\nbi $3\n1:":    0,
		"selb $0,$1,$2,$3\nbi $3": 2,
	} {
		file := testenv.Assemble(t, ".type f,@function\nf:\n"+code+"\n.long 0x800fff80,0x800fff90\n.size f,.-f\ng: bi $0\n")
		assert.Equal(t, entries, strings.Count(disassemble(t, file), "jump table"), code)
		checkRoundTrip(t, file)
	}
}
