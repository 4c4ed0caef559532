package simtest

import (
	"bytes"
	"fmt"
	"math"
	"reflect"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim/internal/byteorder"
)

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
	l, err := byteorder.Of(v.Type())
	if err != nil {
		return nil, err
	}
	pointer := reflect.New(v.Type())
	pointer.Elem().Set(v)
	for data := l.Swapped(byteorder.Memory(pointer)); len(data) > 0; {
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
	l, err := byteorder.Of(v.Type())
	memory, register := byteorder.Memory(pointer), q.Bytes()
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
	copy(memory, l.Swapped(register[slot:slot+len(memory)]))
	if v.Kind() == reflect.Bool {
		v.SetBool(register[slot] != 0)
	}
	var mask [16]byte
	copy(mask[slot:], bytes.Repeat([]byte{0xff}, len(memory)))
	return isa.QuadFromBytes(mask), nil
}
