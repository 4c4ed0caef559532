// Package byteorder turns Go values into the bytes that the SPU has for them, and back.
package byteorder

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"reflect"
	"unsafe"
)

// A Layout says where the numbers lie in a type, or in any array of it.
type Layout struct {
	size    int
	numbers []number
}

type number struct{ offset, size int }

// Of returns the layout of a type, which must be made of numbers of a fixed size.
func Of(t reflect.Type) (Layout, error) {
	l := Layout{size: int(t.Size())}
	switch t.Kind() {
	case reflect.Bool, reflect.Int8, reflect.Uint8, reflect.Int16, reflect.Uint16, reflect.Int32, reflect.Uint32,
		reflect.Int64, reflect.Uint64, reflect.Float32, reflect.Float64:
		l.numbers = []number{{0, l.size}}
	case reflect.Array:
		return Of(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			inner, err := Of(field.Type)
			if err != nil {
				return l, fmt.Errorf("field %s: %w", field.Name, err)
			}
			for at := field.Offset; at < field.Offset+field.Type.Size(); at += uintptr(inner.size) {
				for _, n := range inner.numbers {
					l.numbers = append(l.numbers, number{int(at) + n.offset, n.size})
				}
			}
		}
	default:
		return l, fmt.Errorf("%v has no meaning in the local store: use numbers of a fixed size, such as int32", t)
	}
	return l, nil
}

// Swapped returns a copy of memory, turned from Go's byte order to the SPU's or back.
func (l Layout) Swapped(memory []byte) []byte {
	swapped, host, spu := bytes.Clone(memory), binary.NativeEndian, binary.BigEndian
	for at := 0; at < len(swapped); at += l.size {
		for _, n := range l.numbers {
			switch b := swapped[at+n.offset:]; n.size {
			case 2:
				spu.PutUint16(b, host.Uint16(b))
			case 4:
				spu.PutUint32(b, host.Uint32(b))
			case 8:
				spu.PutUint64(b, host.Uint64(b))
			}
		}
	}
	return swapped
}

// Encode returns the SPU's bytes for what a slice or a pointer holds. Padding, in which
// Go leaves anything, is zero.
func (l Layout) Encode(v reflect.Value) []byte {
	swapped := l.Swapped(Memory(v))
	clean := make([]byte, len(swapped))
	for at := 0; at < len(swapped); at += l.size {
		for _, n := range l.numbers {
			copy(clean[at+n.offset:][:n.size], swapped[at+n.offset:])
		}
	}
	return clean
}

// Memory returns the bytes behind a slice or a pointer. Going through them,
// not through reflect, reaches unexported fields and keeps every NaN's bits.
func Memory(v reflect.Value) []byte {
	size := int(v.Type().Elem().Size())
	if v.Kind() == reflect.Slice {
		size *= v.Len()
	}
	return unsafe.Slice((*byte)(v.UnsafePointer()), size)
}
