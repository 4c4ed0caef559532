package main

import (
	"fmt"

	j "github.com/dave/jennifer/jen"
)

// addMany adds a method with several results, which the body gives as they are.
func (n neutral) addMany(name, doc, results string, body *j.Statement, params ...field) {
	method{field{"ra", n.name}, name, doc, params, "(" + results + ")", body, true}.addTo(n.file)
}

func (n neutral) binary(name, op, doc, result string) {
	n.add(name, doc, result, j.Id("binary").Call(operation(op), n.element(), reg("ra"), reg("rb")), field{"rb", n.name})
}

func (n neutral) twoFromTwo(name, first, second, operand string) *j.Statement {
	return j.Id("twoFromTwo").Types(j.Id(first), j.Id(second)).Call(operation(name), n.element(), reg("ra"), reg(operand))
}

// integerMethods are those of integers, in a vector or alone.
func (n neutral) integerMethods() {
	n.binary("AddSat", "AddSat", "is ra + rb, or the nearest number to it that fits.", n.name)
	n.binary("SubSat", "SubSat", "is ra - rb, or the nearest number to it that fits.", n.name)
	if n.bits < 64 {
		n.binary("MulHigh", "MulHigh", "is the high half of ra * rb, of which Mul is the low half.", n.name)
	}
}

// bitMethods see the bits of a number in another way.
func (n neutral) bitMethods() {
	if n.bits > 8 {
		n.unary("ByteSwap", "reverses the bytes of each number.", n.name)
	}
	as := func(name, doc, letter string) {
		n.add(name, doc, number(n.shape, letter, n.bits).name, j.Add(reg("ra")))
	}
	switch n.letter {
	case "F":
		as("Bits", "reinterprets ra as integers, at no cost.", "U")
	case "I":
		as("Unsigned", "reinterprets ra, at no cost.", "U")
	default:
		as("Signed", "reinterprets ra, at no cost.", "I")
		if n.bits >= 32 {
			as("AsFloat", "reinterprets ra as floats, at no cost. It undoes Bits.", "F")
		}
	}
}

// arrangements move the lanes of vectors.
func (n neutral) arrangements() {
	rb := field{"rb", n.name}
	n.add("SplatLane", "copies lane i to every lane.", n.name, j.Id("splatLane").Call(n.element(), reg("ra"), j.Id("i")), field{"i", "int"})
	n.addMany("Interleave", "takes a lane from ra and from rb in turn, to fill two vectors.",
		"first, second "+n.name, n.twoFromTwo("Interleave", n.name, n.name, "rb"), rb)
	n.addMany("Deinterleave", "gives every second lane of ra and then rb, and the lanes between. It undoes Interleave.",
		"even, odd "+n.name, n.twoFromTwo("Deinterleave", n.name, n.name, "rb"), rb)
	n.addMany("Compress", "moves the lanes that keep marks to the front, in their order, and counts them. The lanes after them are undefined.",
		fmt.Sprintf("packed %s, count I32", n.name), n.twoFromTwo("Compress", n.name, "I32", "keep"), field{"keep", n.maskType()})
	if n.bits < 64 {
		wide := number(vector, n.letter, 2*n.bits).name
		n.addMany("Widen", "gives the same numbers in lanes of twice the size.",
			"first, second "+wide, j.Id("widenLanes").Types(j.Id(wide)).Call(n.element(), reg("ra")))
	}
	const packs = "gives the numbers of ra and then rb in %slanes of half the size. %s"
	narrow := func(letter string) string { return number(vector, letter, n.bits/2).name }
	switch {
	case n.letter == "F" && n.bits == 64:
		n.binary("Pack", "Narrow", fmt.Sprintf(packs, "", "They are rounded as by Frds."), narrow("F"))
	case n.isInteger() && n.bits > 8:
		const saturates = "One that does not fit becomes the nearest that does."
		n.binary("Pack", "Narrow", fmt.Sprintf(packs, "", "Their high bits are dropped."), narrow(n.letter))
		n.binary("PackSat", "PackSat", fmt.Sprintf(packs, "", saturates), narrow(n.letter))
		if n.letter == "I" {
			n.binary("PackSatUnsigned", "PackSatUnsigned", fmt.Sprintf(packs, "unsigned ", saturates), narrow("U"))
		}
	}
}
