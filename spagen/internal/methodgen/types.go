package main

import (
	"fmt"
	"slices"
)

// valueType is one of the types of package spagen.
type valueType struct {
	name   string
	shape  shape
	letter string // I, U or F; empty if the lanes are no numbers
	bits   int
}

type shape int

const (
	vector shape = iota
	scalar
	mask
	shuffle
	quad
)

func allTypes() []valueType {
	var types []valueType
	for _, s := range []shape{vector, scalar} {
		for _, bits := range []int{8, 16, 32, 64} {
			types = append(types, number(s, "I", bits), number(s, "U", bits))
		}
		types = append(types, number(s, "F", 32), number(s, "F", 64))
	}
	for _, bits := range []int{8, 16, 32, 64} {
		types = append(types, valueType{name: maskName(bits), shape: mask, bits: bits})
	}
	return append(types, valueType{name: "Shuffle", shape: shuffle, bits: 8}, valueType{name: "Quad", shape: quad, bits: 32})
}

func number(s shape, letter string, bits int) valueType {
	t := valueType{name: fmt.Sprint(letter, bits), shape: s, letter: letter, bits: bits}
	if s == vector {
		t.name += fmt.Sprint("x", t.lanes())
	}
	return t
}

func maskName(bits int) string { return fmt.Sprintf("Mask%dx%d", bits, 128/bits) }

func (t valueType) lanes() int { return 128 / t.bits }

func (t valueType) isNumber() bool { return t.letter != "" }

func (t valueType) isInteger() bool { return t.letter == "I" || t.letter == "U" }

// maskType is what comparing two of t gives.
func (t valueType) maskType() string {
	if t.shape == scalar {
		return "Cond"
	}
	return maskName(t.bits)
}

// goType is the Go type of a lane.
func (t valueType) goType() string {
	return fmt.Sprint(map[string]string{"I": "int", "U": "uint", "F": "float", "": "uint"}[t.letter], t.bits)
}

// elem is the name of the lane's mach.Elem.
func (t valueType) elem() string {
	if t.shape == quad {
		return "Opaque"
	}
	return capitalised(t.goType())
}

func (t valueType) doc() string {
	noun := map[string]string{"I": "signed %d-bit integer", "U": "unsigned %d-bit integer", "F": "%d-bit float"}[t.letter]
	switch t.shape {
	case vector:
		return fmt.Sprintf("is a vector of %d "+noun+"s.", t.lanes(), t.bits)
	case scalar:
		return fmt.Sprintf("is one "+noun+", in the preferred slot. The rest of its register is undefined.", t.bits)
	case mask:
		return fmt.Sprintf("is %d lanes of %d bits, each all ones or all zeros.", t.lanes(), t.bits)
	case shuffle:
		return "is a pattern for Shufb. [Func.Shuffle] and [Func.ShuffleOf] make one."
	default:
		return "is 128 untyped bits. It has every instruction, as a register in assembly does."
	}
}

// A set picks types.
type set func(valueType) bool

// numbers picks the vectors and scalars with any of the letters and so many bits.
// Scalars below a word have only the lane-neutral methods.
func numbers(bits int, letters ...string) set {
	return func(t valueType) bool {
		return t.bits == bits && slices.Contains(letters, t.letter) && (t.shape == vector || bits >= 32)
	}
}

func shapes(list ...shape) set {
	return func(t valueType) bool { return slices.Contains(list, t.shape) }
}

func (s set) only(other set) set { return func(t valueType) bool { return s(t) && other(t) } }

func (s set) or(other set) set { return func(t valueType) bool { return s(t) || other(t) } }

func named(names ...string) set {
	return func(t valueType) bool { return slices.Contains(names, t.name) }
}
