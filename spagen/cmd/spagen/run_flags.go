package main

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"github.com/spagen/spu/isa"
	"github.com/spagen/spu/sim"
)

// An argument is a register, as a function takes it and as a thread does.
// A thread's integers are doublewords.
type argument struct{ call, thread isa.Quad }

// Decode takes the next word even if it looks like a flag, as a negative number does.
func (a *argument) Decode(ctx *kong.DecodeContext) error {
	s := ctx.Scan.Pop().String()
	digits, isHex := strings.CutPrefix(strings.ToLower(s), "0x")
	if q, err := isa.ParseQuad(digits); isHex && err == nil {
		*a = argument{q, q}
		return nil
	}
	if lanes := strings.Split(s, ","); len(lanes) > 1 {
		q, err := parseLanes(lanes)
		*a = argument{q, q}
		return err
	}
	if n, isWord, ok := parseInteger(s); ok {
		wide := isa.Bits{Hi: n}.Quad()
		if *a = (argument{wide, wide}); isWord {
			a.call = isa.Quad{uint32(n)}
		}
		return nil
	}
	if bits, ok := parseFloat(s); ok && strings.ContainsAny(s, ".eE") {
		*a = argument{isa.Quad{bits}, isa.Quad{bits}}
		return nil
	}
	return fmt.Errorf("%q is neither a number nor 0x and 32 hexadecimal digits", s)
}

// parseLanes reads four words. If one is no integer, all are floats.
func parseLanes(lanes []string) (isa.Quad, error) {
	var integers, floats isa.Quad
	if len(lanes) != len(integers) {
		return integers, fmt.Errorf("a vector takes 4 numbers, not %d", len(lanes))
	}
	areIntegers, areFloats := true, true
	for i, lane := range lanes {
		lane = strings.TrimSpace(lane)
		n, isWord, isInteger := parseInteger(lane)
		bits, isFloat := parseFloat(lane)
		integers[i], areIntegers = uint32(n), areIntegers && isWord
		floats[i], areFloats = bits, areFloats && isFloat && (isWord || !isInteger)
	}
	switch {
	case areIntegers:
		return integers, nil
	case areFloats:
		return floats, nil
	}
	return integers, fmt.Errorf("%q is neither 4 integers of 32 bits nor 4 floats", strings.Join(lanes, ","))
}

func parseFloat(s string) (bits uint32, ok bool) {
	f, err := strconv.ParseFloat(strings.TrimSuffix(s, "f"), 32)
	return math.Float32bits(float32(f)), err == nil && !strings.ContainsAny(s, "xX")
}

func parseInteger(s string) (n uint64, isWord, ok bool) {
	if n, err := strconv.ParseInt(s, 0, 64); err == nil {
		return uint64(n), math.MinInt32 <= n && n <= math.MaxUint32, true
	}
	n, err := strconv.ParseUint(s, 0, 64)
	return n, false, err == nil
}

func parseAddress(program *sim.Program, text string) (uint64, error) {
	if addr, ok := program.Symbol(text); ok {
		return uint64(addr), nil
	}
	addr, err := strconv.ParseUint(text, 0, 64)
	if err != nil {
		return 0, fmt.Errorf("%q is neither an address nor a symbol", text)
	}
	return addr, nil
}

func fitsLocalStore(addr, size uint64) error {
	if addr > isa.LocalStoreSize || size > isa.LocalStoreSize-addr {
		return fmt.Errorf("%d bytes at %#x run past the end of the local store, %#x", size, addr, isa.LocalStoreSize)
	}
	return nil
}

// parseLoad reads ADDR=FILE, and the file.
func parseLoad(program *sim.Program, text string, limit int64) (addr uint64, data []byte, err error) {
	where, path, ok := strings.Cut(text, "=")
	if !ok {
		return 0, nil, errors.New("write it as ADDR=FILE")
	}
	if addr, err = parseAddress(program, where); err == nil {
		data, err = readFile(path, limit)
	}
	return addr, data, err
}

// parseDumps reads each ADDR:BYTES.
func parseDumps(program *sim.Program, texts []string) (dumps []sim.Buffer, err error) {
	for _, text := range texts {
		where, count, _ := strings.Cut(text, ":")
		size, err := strconv.ParseUint(count, 0, 64)
		if err != nil {
			return nil, fmt.Errorf("--dump %s: write it as ADDR:BYTES", text)
		}
		addr, err := parseAddress(program, where)
		if err == nil {
			err = fitsLocalStore(addr, size)
		}
		if err != nil {
			return nil, fmt.Errorf("--dump %s: %w", text, err)
		}
		dumps = append(dumps, sim.Buffer{Addr: uint32(addr), Size: uint32(size)})
	}
	return dumps, nil
}
