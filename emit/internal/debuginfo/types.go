package debuginfo

import (
	"encoding/binary"

	"github.com/spagen/spu/pipeline/mach"
)

var baseTypes = [...]struct {
	name     string
	encoding byte
}{
	mach.Int8: {"int8_t", encodingSigned}, mach.Uint8: {"uint8_t", encodingUnsigned},
	mach.Int16: {"int16_t", encodingSigned}, mach.Uint16: {"uint16_t", encodingUnsigned},
	mach.Int32: {"int32_t", encodingSigned}, mach.Uint32: {"uint32_t", encodingUnsigned},
	mach.Int64: {"int64_t", encodingSigned}, mach.Uint64: {"uint64_t", encodingUnsigned},
	mach.Float32: {"float", encodingFloat}, mach.Float64: {"double", encodingFloat},
}

// typeOf gives the offset of a type's entry, which it writes if there is none yet. So
// it must first be asked outside any function's entry.
func (u *unit) typeOf(t mach.Type) int {
	t.C, t.Const = "", false
	if offset, known := u.types[t]; known {
		return offset
	}
	s := u.info
	var offset int
	switch {
	case t.Pointer && t == mach.Type{Pointer: true}:
		offset = u.entry(voidPointerEntry)
		s.unsigned(addressBytes)
	case t.Pointer:
		to := u.typeOf(mach.Type{Elem: t.Elem, Vector: t.Vector, Struct: t.Struct})
		offset = u.entry(pointerEntry)
		s.unsigned(addressBytes)
		s.word(to)
	case t.Struct != nil:
		offset = u.structure(t.Struct)
	case t.Elem == mach.Opaque:
		offset = u.typeOf(mach.Type{Elem: mach.Uint32, Vector: true})
	case t.Vector:
		offset = u.array(vectorEntry, mach.Type{Elem: t.Elem}, t.Size()/t.Elem.Size())
	default:
		offset = u.entry(baseEntry)
		s.string(baseTypes[t.Elem].name)
		s.unsigned(t.Size())
		s.bytes(baseTypes[t.Elem].encoding)
	}
	u.types[t] = offset
	return offset
}

func (u *unit) array(shape byte, of mach.Type, count int) int {
	element := u.typeOf(of)
	offset := u.entry(shape)
	u.info.word(element)
	if shape == vectorEntry {
		u.info.bytes(1)
	}
	u.entry(boundEntry)
	u.info.unsigned(count - 1)
	u.info.bytes(0)
	return offset
}

func (u *unit) structure(t *mach.Struct) int {
	members := make([]int, len(t.Fields))
	for i, f := range t.Fields {
		if members[i] = u.typeOf(f.Type); f.Count > 0 {
			members[i] = u.array(arrayEntry, f.Type, f.Count)
		}
	}
	s, offset := u.info, u.entry(structEntry)
	s.string(t.Name)
	s.unsigned(t.Size)
	for i, f := range t.Fields {
		u.entry(memberEntry)
		s.string(f.Name)
		s.word(members[i])
		place := binary.AppendUvarint([]byte{opPlusConstant}, uint64(f.Offset))
		s.bytes(byte(len(place)))
		s.bytes(place...)
	}
	s.bytes(0)
	return offset
}
