package simtest

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"reflect"
	"unsafe"

	"github.com/spagen/spu/isa"
)

// A layout says where the numbers lie in a type, or in any array of it.
type layout struct {
	size    int
	numbers []number
}

type number struct{ offset, size int }

func layoutOf(t reflect.Type) (layout, error) {
	l := layout{size: int(t.Size())}
	switch t.Kind() {
	case reflect.Bool, reflect.Int8, reflect.Uint8, reflect.Int16, reflect.Uint16, reflect.Int32, reflect.Uint32,
		reflect.Int64, reflect.Uint64, reflect.Float32, reflect.Float64:
		l.numbers = []number{{0, l.size}}
	case reflect.Array:
		return layoutOf(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			inner, err := layoutOf(field.Type)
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

// swapped returns a copy of memory, turned from Go's byte order to the SPU's or back.
func (l layout) swapped(memory []byte) []byte {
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

// memoryOf returns the bytes behind a slice or a pointer. Going through them,
// not through reflect, reaches unexported fields and keeps every NaN's bits.
func memoryOf(v reflect.Value) []byte {
	size := int(v.Type().Elem().Size())
	if v.Kind() == reflect.Slice {
		size *= v.Len()
	}
	return unsafe.Slice((*byte)(v.UnsafePointer()), size)
}

func isAggregate(kind reflect.Kind) bool { return kind == reflect.Array || kind == reflect.Struct }

// toRegisters returns the registers that pass v, with noise in the bytes that it leaves.
func toRegisters(v reflect.Value, noise isa.Quad) (registers []isa.Quad, err error) {
	switch kind := v.Kind(); {
	case v.CanInt() && kind != reflect.Int64 && v.Int() >= math.MinInt32 && v.Int() <= math.MaxUint32:
		v = reflect.ValueOf(uint32(v.Int()))
	case v.CanUint() && kind != reflect.Uint64 && v.Uint() <= math.MaxUint32:
		v = reflect.ValueOf(uint32(v.Uint()))
	case kind == reflect.Int || kind == reflect.Uint:
		return nil, fmt.Errorf("%v does not fit 32 bits: pass an int64 or a uint64", v)
	case kind == reflect.Bool && v.Bool():
		v = reflect.ValueOf(uint32(1))
	case kind == reflect.Bool:
		v = reflect.ValueOf(uint32(0))
	}
	l, err := layoutOf(v.Type())
	if err != nil {
		return nil, err
	}
	pointer := reflect.New(v.Type())
	pointer.Elem().Set(v)
	for data := l.swapped(memoryOf(pointer)); len(data) > 0; {
		register := noise.Bytes()
		data = data[copy(register[:], data):]
		registers = append(registers, isa.QuadFromBytes(register))
	}
	return registers, nil
}

// fromRegister sets what pointer points to from q, and returns a mask of the bits that it took.
func fromRegister(pointer reflect.Value, q isa.Quad) (used isa.Quad, err error) {
	v := pointer.Elem()
	switch v.Kind() {
	case reflect.Int:
		v.SetInt(int64(int32(q[0])))
		return isa.Quad{math.MaxUint32}, nil
	case reflect.Uint:
		v.SetUint(uint64(q[0]))
		return isa.Quad{math.MaxUint32}, nil
	}
	l, err := layoutOf(v.Type())
	memory, register := memoryOf(pointer), q.Bytes()
	if err != nil {
		return used, err
	}
	if len(memory) > len(register) {
		return used, fmt.Errorf("%v is larger than a register", v.Type())
	}
	slot := 0
	if !isAggregate(v.Kind()) {
		slot = max(4-len(memory), 0)
	}
	copy(memory, l.swapped(register[slot:slot+len(memory)]))
	if v.Kind() == reflect.Bool {
		v.SetBool(register[slot] != 0)
	}
	var mask [16]byte
	copy(mask[slot:], bytes.Repeat([]byte{0xff}, len(memory)))
	return isa.QuadFromBytes(mask), nil
}
