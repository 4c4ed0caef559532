package debuginfo

import (
	"encoding/binary"
	"strings"

	"github.com/spagen/spu/emit/internal/object"
	"github.com/spagen/spu/isa"
)

// section is a DWARF section in the making.
type section struct{ *object.Section }

func newSection(name string) section { return section{object.NewSection(name, object.Metadata)} }

func (s section) len() int { return len(s.Bytes) }

func (s section) bytes(b ...byte) { s.Bytes = append(s.Bytes, b...) }

func (s section) half(v int) { s.Bytes = binary.BigEndian.AppendUint16(s.Bytes, uint16(v)) }

func (s section) word(v int) { s.Bytes = binary.BigEndian.AppendUint32(s.Bytes, uint32(v)) }

func (s section) string(text string) {
	s.Bytes = append(append(s.Bytes, strings.ReplaceAll(text, "\x00", " ")...), 0)
}

func (s section) unsigned(v int) { s.Bytes = binary.AppendUvarint(s.Bytes, uint64(v)) }

func (s section) signed(v int) {
	for ; v < -64 || v > 63; v >>= 7 {
		s.bytes(byte(v) | 0x80)
	}
	s.bytes(byte(v) & 0x7f)
}

// address leaves a word for the linker to fill with a place in another section.
func (s section) address(in *object.Section, offset int) {
	s.Relocs = append(s.Relocs, object.Reloc{Offset: s.len(), Type: isa.RelocADDR32, Symbol: in.Start, Addend: int32(offset)})
	s.word(0)
}

// sized puts before what body writes a word with its length.
func (s section) sized(body func()) {
	s.word(0)
	start := s.len()
	body()
	binary.BigEndian.PutUint32(s.Bytes[start-4:], uint32(s.len()-start))
}
